/** Turns a cosine into a plain verdict, by where it lies among the corpus's own pairs. */
import type { Info } from "../../types";
import type { Answer } from "./answer";

export interface Scale {
  /** The cosines at which the second and the third zone begin. */
  cuts: [number, number];
  zones: [string, string, string];
  verdicts: [string, string, string];
  /** What the model's quantiles are taken over. */
  population: string;
}

const WORDS = {
  shares: [0.15, 0.4],
  zones: ["different", "shifted", "same"],
  verdicts: ["Different meanings", "A shift in meaning", "Much the same meaning"],
  population: "pairs of uses of one word",
} as const;

const TEXTS = {
  shares: [0.75, 0.97],
  zones: ["unrelated", "related", "alike"],
  verdicts: ["Little in common", "Somewhat related", "Very much alike"],
  population: "sampled pairs of sentences",
} as const;

export const isOneWord = ({ comparison, picked }: Answer): boolean =>
  comparison.kind === "words" && picked.a?.word === picked.b?.word;

/**
 * The scale that fits an answer. The quantiles were taken with the default method and composer,
 * on two uses of one word or on two sentences, so they say nothing of other comparisons.
 */
export function scaleFor(answer: Answer, info: Pick<Info, "scales" | "defaults">): Scale | null {
  const { kind, settings } = answer.comparison;
  const { method, compose } = info.defaults;
  const usual = settings.method === method && (kind === "words" || settings.compose === compose);
  const quantiles = info.scales?.[kind];
  if (!quantiles || !usual || (kind === "words" && !isOneWord(answer))) return null;
  const { shares, zones, verdicts, population } = kind === "words" ? WORDS : TEXTS;
  const cut = (share: number) => quantiles[Math.round(share * (quantiles.length - 1))] ?? 1;
  return {
    cuts: [cut(shares[0]), cut(shares[1])],
    zones: [...zones],
    verdicts: [...verdicts],
    population,
  };
}

export const zoneOf = ({ cuts }: Scale, similarity: number): 0 | 1 | 2 =>
  similarity < cuts[0] ? 0 : similarity < cuts[1] ? 1 : 2;

export function verdictOf(answer: Answer, scale: Scale | null): string {
  const { similarity, kind } = answer.comparison;
  if (similarity === null) return "Nothing to compare yet";
  if (similarity > 0.9999) return "No difference at all";
  if (scale) return scale.verdicts[zoneOf(scale, similarity)];
  const how =
    similarity < 0.3 ? "Far apart" : similarity < 0.6 ? "Some way apart" : "Close together";
  return `${how} as ${kind === "words" ? "words" : "sentences"}`;
}
