import type { Model } from "../types";
import { answerWithoutMarks } from "../widgets/compare/answer";
import type { Opening } from "../widgets/compare/element";
import { sampleFor } from "../widgets/parts/examples";

/** The model's first example, compared. The build puts it in the page, to show at first paint. */
export function openingFor(model: Model): Opening | null {
  const info = model.info();
  const [example] = info.examples;
  if (!example) return null;
  const { a, b, word } = sampleFor(info);
  const result = model.compare(example.a, example.b);
  // The first screen shows the leading topics only.
  for (const analysis of [result.a, result.b]) {
    for (const part of [analysis, ...analysis.tokens]) part.topics.splice(2);
  }
  return {
    info: { ...info, training: {}, credits: [] },
    answer: answerWithoutMarks({ a, b, picks: { a: word, b: word } }, result),
  };
}
