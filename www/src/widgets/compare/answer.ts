import type { Engine } from "../../public/engine";
import type { Comparison, Options, Token } from "../../types";
import { findPick, isMarked, marked, withoutMarks } from "../parts/marks";

export const SIDES = ["a", "b"] as const;

export type Side = (typeof SIDES)[number];

/** Two sentences that differ only in the order of their words. */
export const WORD_ORDER = { a: "The dog bit the man", b: "The man bit the dog", word: "" };

export interface Question {
  a: string;
  b: string;
  /** The word picked in each text, as `findPick` reads it. */
  picks: Record<Side, string>;
}

export interface Answer extends Question {
  /** Its spans index the texts as they were typed. */
  comparison: Comparison;
  /** The picked tokens. While only one text has one, whole texts are compared. */
  picked: Partial<Record<Side, Token>>;
}

/** The answer for texts whose marks the reader does not see. */
export function answerWithoutMarks(question: Question, result: Comparison): Answer {
  return answerAsTyped(question, {
    ...result,
    a: withoutMarks(result.a),
    b: withoutMarks(result.b),
  });
}

function answerAsTyped(question: Question, comparison: Comparison): Answer {
  const pick = (side: Side) => {
    const { tokens } = comparison[side];
    return tokens.find((token) => token.marked) ?? findPick(tokens, question.picks[side]);
  };
  return { ...question, comparison, picked: { a: pick("a"), b: pick("b") } };
}

/** A text with its picked word marked. `text` may be a copy with other words blanked out. */
export function asAsked(answer: Answer, side: Side, text = answer[side]): string {
  const token = answer.comparison.kind === "words" && answer.picked[side];
  return isMarked(text) || !token ? text : marked(text, token);
}

export async function compare(engine: Engine, question: Question, options: Options) {
  const { a, b, picks } = question;
  if (picks.a && picks.b && !isMarked(a) && !isMarked(b)) {
    const [inA, inB] = await Promise.all(
      SIDES.map(async (side) => {
        const { tokens } = await engine.analyse(question[side], { method: "static" });
        return findPick(tokens, picks[side]);
      }),
    );
    if (inA && inB) {
      const result = await engine.compare(marked(a, inA), marked(b, inB), options);
      return answerWithoutMarks(question, result);
    }
  }
  return answerAsTyped(question, await engine.compare(a, b, options));
}
