/** Notices when one English sentence denies the other, which no score here can see. */
import type { Token } from "../../types";
import type { Both } from "./picks";

const NEGATIONS = new Set(
  "not no never cannot neither nor none nobody nothing nowhere without".split(" "),
);

/** With the apostrophe, or as it is typed in a hurry. */
const CONTRACTED = /n't$|^(do|does|did|is|are|was|were|ca|wo|has|have|had|could|would|should)nt$/;

const PREFIX = /^(un|non|dis|im|in|il|ir)(?=.{4})/;

/** Two sentences are about one thing if they share more than this of their words, or of their content words. */
const LEAST_OVERLAP = 0.5;

/** Enough of a word to match “likes” with “does not like”. */
const stem = (word: string) => word.slice(0, 4);

function read(tokens: Token[], other: Token[]) {
  const [own, others] = [tokens, other].map((some) => new Set(some.map(({ word }) => word)));
  const denials: Token[] = [];
  const [words, content] = [new Set<string>(), new Set<string>()];
  for (const token of tokens) {
    const { word } = token;
    const base = word.replace(PREFIX, "");
    const isPrefixed = others?.has(base) && !others.has(word) && !own?.has(base);
    const isNegation = NEGATIONS.has(word) || CONTRACTED.test(word);
    if (isNegation || isPrefixed) denials.push(token);
    if (isNegation) continue;
    const plain = stem(isPrefixed ? base : word);
    words.add(plain);
    if (!token.stop) content.add(plain);
  }
  return { denials, words, content };
}

const overlap = (one: Set<string>, other: Set<string>) =>
  [...one].filter((word) => other.has(word)).length >
  LEAST_OVERLAP * Math.max(one.size, other.size);

/** The negating word that one text has over the other, if they otherwise say much the same. */
export function negationIn(tokens: Both<Token[]>): Token | undefined {
  const [a, b] = [read(tokens.a, tokens.b), read(tokens.b, tokens.a)];
  const isAlike = overlap(a.words, b.words) || overlap(a.content, b.content);
  const surplus = a.denials.length - b.denials.length;
  return isAlike && surplus !== 0 ? (surplus > 0 ? a : b).denials.at(-1) : undefined;
}
