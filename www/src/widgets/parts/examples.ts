import type { Info } from "../../types";
import { markedWord, unmarked } from "./marks";

export interface Sample {
  a: string;
  b: string;
  word: string;
}

/** The model's own examples, as a widget shows them. */
export const samples = ({ examples }: Pick<Info, "examples">): Sample[] =>
  examples.map(({ a, b }) => ({ a: unmarked(a), b: unmarked(b), word: markedWord(a) ?? "" }));

/** The example for `word`, or the first one when no word is named. */
export const sampleFor = (info: Pick<Info, "examples">, word?: string): Sample =>
  samples(info).find((sample) => !word || sample.word === word) ?? {
    a: "",
    b: "",
    word: word ?? "",
  };

/** The example after the one that `isShown`, going round. */
export function nextSample(info: Info, isShown: (sample: Sample) => boolean): Sample | undefined {
  const all = samples(info);
  return all[(all.findIndex(isShown) + 1) % all.length];
}
