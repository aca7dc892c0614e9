/** Turns a cosine into a plain verdict, by where it lies among the corpus's own pairs. */
import type { Info } from "../../types";
import type { Answer } from "./answer";

type Three = readonly [string, string, string];

export interface Scale {
  /** The cosines at which the second and the third zone begin. */
  cuts: readonly [number, number];
  zones: Three;
  verdicts: Three;
  /** What the cuts are quantiles of. Absent when they are fixed. */
  population?: string;
}

const ONE_WORD: Scale = {
  cuts: [0.7, 0.85],
  zones: ["different", "shifted", "same"],
  verdicts: ["Different meanings", "A shift in meaning", "Much the same"],
};

const TWO_THINGS: Scale = {
  cuts: [0.25, 0.55],
  zones: ["unrelated", "related", "alike"],
  verdicts: ["Little in common", "Somewhat related", "Very much alike"],
};

/** The shares of the corpus's pairs that lie under each cut. */
const QUANTILES = {
  words: { shares: [0.2, 0.4], population: "same-word pairs" },
  texts: { shares: [0.75, 0.95], population: "sentence pairs" },
} as const;

export const isOneWord = ({ comparison, picked }: Answer): boolean =>
  comparison.kind === "words" && picked.a?.word === picked.b?.word;

/**
 * The scale that fits an answer. The model's quantiles were taken with its default method and
 * composer, on two uses of one word or on two sentences. Other comparisons get fixed cuts.
 */
export function scaleFor(
  answer: Answer,
  info: Pick<Info, "scales" | "defaults" | "senseKind">,
): Scale {
  const { kind, settings } = answer.comparison;
  const { method, compose } = info.defaults;
  const scale = isOneWord(answer) ? ONE_WORD : TWO_THINGS;
  // Without senses, every two uses of a word score 1, which makes no scale.
  const varies = scale === ONE_WORD && info.senseKind !== "none";
  const measured = kind === "words" ? varies : settings.compose === compose;
  const quantiles = info.scales?.[kind];
  if (!quantiles || !measured || settings.method !== method) return scale;
  const { shares, population } = QUANTILES[kind];
  const cut = (share: number) => quantiles[Math.round(share * (quantiles.length - 1))] ?? 1;
  return { ...scale, cuts: [cut(shares[0]), cut(shares[1])], population };
}

export const zoneOf = ({ cuts }: Scale, similarity: number): 0 | 1 | 2 =>
  similarity < cuts[0] ? 0 : similarity < cuts[1] ? 1 : 2;

export function verdictOf({ comparison: { similarity } }: Answer, scale: Scale): string {
  if (similarity === null) return "Nothing to compare yet";
  return similarity > 0.9999 ? "No difference at all" : scale.verdicts[zoneOf(scale, similarity)];
}
