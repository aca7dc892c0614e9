/** Which word of each text is compared. */
import type { Engine } from "../../public/engine";
import type { Token } from "../../types";
import type { Finder } from "../parts/forms";
import { marked, pickOf } from "../parts/marks";

export const SIDES = ["a", "b"] as const;

export type Side = (typeof SIDES)[number];

export type Both<T> = Record<Side, T>;

export const ORDINALS: Both<string> = { a: "first", b: "second" };

/** Stop words that are worth comparing all the same. */
const AMBIGUOUS = ["can", "may", "might", "mine", "will"];

/** Each shared word costs a comparison, and each word tried a look-up. */
const MOST_SHARED = 8;
const MOST_TRIED = 60;

const isTelling = ({ stop, word }: Token) => !stop || AMBIGUOUS.includes(word);

/** Of the words that both texts have, the one whose two uses differ most. */
export async function sharedWord(
  engine: Engine,
  texts: Both<string>,
  tokens: Both<Token[]>,
  find: Finder,
): Promise<Both<Token> | undefined> {
  const partners = tokens.b.filter(isTelling);
  const shared: Both<Token>[] = [];
  for (const a of tokens.a.filter(isTelling).slice(0, MOST_TRIED)) {
    if (shared.length === MOST_SHARED || shared.some((pair) => pair.a.word === a.word)) continue;
    const b = await find(partners, a.word);
    if (b) shared.push({ a, b });
  }
  if (shared.length < 2) return shared[0];
  const similarities = await engine.similarities(
    shared.map(({ a, b }) => [marked(texts.a, a), marked(texts.b, b)]),
  );
  const scores = similarities.map((similarity) => similarity ?? 1);
  return shared[scores.indexOf(Math.min(...scores))];
}

/** The attributes that pick these tokens. A token without a partner is sought in both texts. */
export function picking(tokens: Both<Token[]>, picked: Partial<Both<Token>>) {
  const [a, b] = SIDES.map((side) => picked[side] && pickOf(tokens[side], picked[side]));
  const word = a ?? b ?? "";
  return { word, "word-b": b === word ? undefined : b };
}
