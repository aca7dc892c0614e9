/** Notices when one English sentence denies the other, which no score here can see. */
import type { Token } from "../../types";
import type { Both } from "./picks";

const NEGATIONS = new Set(
  "not no never cannot neither nor none nobody nothing nowhere without".split(" "),
);

/** With the apostrophe, or as it is typed in a hurry. */
const CONTRACTED = /n't$|^(do|does|did|is|are|was|were|ca|wo|has|have|had|could|would|should)nt$/;

const PREFIX = /^(un|non|dis|im|in|il|ir)(?=.{4})/;

/** The share of their other words that two sentences need in common to be about one thing. */
const LEAST_OVERLAP = 0.5;

/** Enough of a word to match “likes” with “does not like”. */
const stem = (word: string) => word.slice(0, 4);

function read(tokens: Token[], other: Token[]) {
  const [own, others] = [tokens, other].map((some) => new Set(some.map(({ word }) => word)));
  const denials: Token[] = [];
  const content = new Set<string>();
  for (const token of tokens) {
    const { word } = token;
    const base = word.replace(PREFIX, "");
    const isPrefixed = others?.has(base) && !others.has(word) && !own?.has(base);
    const isNegation = NEGATIONS.has(word) || CONTRACTED.test(word);
    if (isNegation || isPrefixed) denials.push(token);
    if (!isNegation && !token.stop) content.add(stem(isPrefixed ? base : word));
  }
  return { denials, content };
}

/** The negating word that one text has over the other, if they otherwise say much the same. */
export function negationIn(tokens: Both<Token[]>): Token | undefined {
  const [a, b] = [read(tokens.a, tokens.b), read(tokens.b, tokens.a)];
  const common = [...a.content].filter((word) => b.content.has(word)).length;
  const isAlike = common >= LEAST_OVERLAP * Math.max(a.content.size, b.content.size);
  const surplus = a.denials.length - b.denials.length;
  return isAlike && surplus !== 0 ? (surplus > 0 ? a : b).denials.at(-1) : undefined;
}
