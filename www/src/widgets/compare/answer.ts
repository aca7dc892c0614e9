import type { Engine } from "../../public/engine";
import type { Comparison, Options, Token } from "../../types";
import { isMarked, marked, tokenOf, withoutMarks, withWholeMark } from "../parts/marks";
import type { Use } from "../parts/meaning";
import { type Both, SIDES, type Side } from "./picks";

/** Two sentences that differ only in the order of their words. */
export const WORD_ORDER = { a: "The dog bit the man", b: "The man bit the dog", word: "" };

export interface Question extends Both<string> {
  /** The word picked in each text, by its name. */
  picks: Both<string>;
  /** Whether a word that the texts share may stand in for a pick that neither has. */
  isOpen?: boolean;
}

export interface Answer extends Question {
  /** Its spans index the texts as they were typed. */
  comparison: Comparison;
  /** The picked tokens. While only one text has one, whole texts are compared. */
  picked: Partial<Both<Token>>;
  /** A word of both texts. It is compared if neither has the pick, and offered if one has. */
  shared?: Both<Token>;
  /** What the picked words mean, by the dictionary's method. */
  uses?: Partial<Both<Use>>;
}

export const tokensOf = ({ comparison: { a, b } }: Answer): Both<Token[]> => ({
  a: a.tokens,
  b: b.tokens,
});

/** The answer for texts whose marks the reader does not see. */
export function answerWithoutMarks(question: Question, result: Comparison): Answer {
  const comparison = { ...result, a: withoutMarks(result.a), b: withoutMarks(result.b) };
  const [a, b] = SIDES.map((side) => comparison[side].tokens.find((token) => token.marked));
  return { ...question, comparison, picked: { a, b } };
}

/** A text with its picked word marked. `text` may be a copy with other words blanked out. */
export function asAsked(answer: Answer, side: Side, text = answer[side]): string {
  const token = answer.comparison.kind === "words" && answer.picked[side];
  return isMarked(text) || !token ? text : marked(text, token);
}

export async function compare(
  engine: Engine,
  question: Question,
  options: Options,
): Promise<Answer> {
  const { a, b, picks, isOpen = false } = question;
  const found = await engine.picks([a, b], [picks.a, picks.b], isOpen, options);
  let answer: Answer;
  if (found.a && found.b && !isMarked(a) && !isMarked(b)) {
    const result = await engine.compare(found.a.marked, found.b.marked, options);
    answer = answerWithoutMarks(question, result);
  } else {
    const result = await engine.compare(a, b, options);
    const comparison = { ...result, a: withWholeMark(result.a), b: withWholeMark(result.b) };
    const [inA, inB] = SIDES.map((side) => tokenOf(comparison[side].tokens, found[side]));
    answer = { ...question, comparison, picked: { a: inA, b: inB } };
  }
  const [inA, inB] = SIDES.map((side, at) =>
    tokenOf(tokensOf(answer)[side], found.shared?.[at] ?? null),
  );
  return { ...answer, shared: inA && inB && { a: inA, b: inB } };
}
