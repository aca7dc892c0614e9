import type { Engine } from "../../public/engine";
import type { Comparison, Options, Token } from "../../types";
import { bySpelling, type Finder } from "../parts/forms";
import { findPick, isMarked, marked, withoutMarks, withWholeMark } from "../parts/marks";
import type { Use } from "../parts/meaning";
import { type Both, SIDES, type Side, sharedWord } from "./picks";

/** Two sentences that differ only in the order of their words. */
export const WORD_ORDER = { a: "The dog bit the man", b: "The man bit the dog", word: "" };

export interface Question extends Both<string> {
  /** The word picked in each text, as `findPick` reads it. */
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

const isMark = (token: Token) => token.marked;

/** The answer for texts whose marks the reader does not see. */
export function answerWithoutMarks(question: Question, result: Comparison): Answer {
  return answerAsTyped(question, {
    ...result,
    a: withoutMarks(result.a),
    b: withoutMarks(result.b),
  });
}

function answerAsTyped(question: Question, result: Comparison): Answer {
  const comparison = { ...result, a: withWholeMark(result.a), b: withWholeMark(result.b) };
  const pick = (side: Side) => {
    const { tokens } = comparison[side];
    return tokens.find(isMark) ?? findPick(tokens, question.picks[side]);
  };
  return { ...question, comparison, picked: { a: pick("a"), b: pick("b") } };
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
  find: Finder = bySpelling,
): Promise<Answer> {
  const { a, b, picks } = question;
  if (!picks.a || SIDES.some((side) => isMarked(question[side]))) {
    return answerAsTyped(question, await engine.compare(a, b, options));
  }
  const read = async (text: string) => (await engine.analyse(text, { method: "static" })).tokens;
  const [inA, inB] = await Promise.all([read(a), read(b)]);
  const found = { a: await find(inA, picks.a), b: await find(inB, picks.b) };
  const seeks = question.isOpen && !(found.a && found.b);
  const shared = seeks ? await sharedWord(engine, question, { a: inA, b: inB }, find) : undefined;
  const pair = found.a || found.b ? found : shared;
  if (pair?.a && pair.b) {
    const result = await engine.compare(marked(a, pair.a), marked(b, pair.b), options);
    return { ...answerWithoutMarks(question, result), shared };
  }
  const comparison = await engine.compare(a, b, options);
  const within = (side: Side) =>
    comparison[side].tokens.find(({ start }) => start === found[side]?.start);
  return { ...question, comparison, picked: { a: within("a"), b: within("b") }, shared };
}
