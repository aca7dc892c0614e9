/** The example that the first screen shows before the model has arrived. */
import type { Comparison, Info, Model } from "../types";
import { answerWithoutMarks } from "../widgets/compare/answer";
import type { Opening } from "../widgets/compare/element";
import { usesIn } from "../widgets/compare/uses";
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
  for (const use of comparison.verdict ? [comparison.verdict.a, comparison.verdict.b] : []) {
    // The built page is committed, so it names meanings by their labels, not in WordNet's words.
    use.meanings = use.meanings
      .filter(({ offensive }) => !offensive)
      .map(({ definition: _, example: __, ...meaning }) => ({ ...meaning, preview: [] }));
  }
  const dictionary = info.dictionary && { ...info.dictionary, credits: [], licence: null };
  return { info: { ...info, training: {}, credits: [], dictionary }, comparison };
}

export function readOpening(json: string): Opening | undefined {
  const stored: Stored | null = JSON.parse(json);
  if (!stored) return undefined;
  const { a, b, word } = sampleFor(stored.info);
  const question = { a, b, picks: { a: word, b: word } };
  const answer = answerWithoutMarks(question, stored.comparison);
  return { info: stored.info, answer: { ...answer, uses: usesIn(answer) } };
}
