/** The example that the first screen shows before the model has arrived. */
import type { Comparison, Info, Model } from "../types";
import { answerWithoutMarks } from "../widgets/compare/answer";
import type { Opening } from "../widgets/compare/element";
import { sampleFor } from "../widgets/parts/examples";

interface Stored {
  info: Info;
  comparison: Comparison;
}

/** The model's first example, compared. The build puts it in the page as JSON. */
export function openingFor(model: Model): Stored | null {
  const info = model.info();
  const [example] = info.examples;
  if (!example) return null;
  const comparison = model.compare(example.a, example.b);
  // The first screen shows the leading topics only.
  for (const analysis of [comparison.a, comparison.b]) {
    for (const part of [analysis, ...analysis.tokens]) part.topics.splice(2);
  }
  return { info: { ...info, training: {}, credits: [] }, comparison };
}

export function readOpening(json: string): Opening | undefined {
  const stored: Stored | null = JSON.parse(json);
  if (!stored) return undefined;
  const { a, b, word } = sampleFor(stored.info);
  const question = { a, b, picks: { a: word, b: word } };
  return { info: stored.info, answer: answerWithoutMarks(question, stored.comparison) };
}
