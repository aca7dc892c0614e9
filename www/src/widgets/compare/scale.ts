/** Puts a cosine into words, where the model has a scale that was measured on its like. */
import type { Info } from "../../types";
import type { Answer } from "./answer";

type Three = readonly [string, string, string];

interface Words {
  /** What the scale was measured on. */
  population: string;
  /** The shares of those pairs that lie under the second zone and the third. */
  shares: readonly [number, number];
  zones: Three;
  verdicts: Three;
}

export interface Scale extends Words {
  /** The cosines at which the second and the third zone begin. */
  cuts: readonly [number, number];
}

/** Topics and clusters follow a word's company, so these words claim nothing about its meaning. */
const WORDS: Record<"words" | "texts", Words> = {
  words: {
    population: "same-word pairs",
    shares: [0.2, 0.4],
    zones: ["changed", "shifted", "same"],
    verdicts: ["A change of subject", "A small change of subject", "The same subject"],
  },
  texts: {
    population: "sentence pairs",
    shares: [0.75, 0.95],
    zones: ["unrelated", "related", "alike"],
    verdicts: ["Little in common", "Somewhat related", "Very much alike"],
  },
};

/** The lite English model carries the full model's scales, and its own cosines run differently. */
const LITE_CHECKSUM = "ecf59740c4bf99d4";

export const isOneSpelling = ({ comparison, picked }: Answer): boolean =>
  comparison.kind === "words" && picked.a?.word === picked.b?.word;

/** What the model's scale was not measured on, if that is true of anything in this answer. */
export function unmeasured(answer: Answer, info: Info): string | undefined {
  const { kind, settings } = answer.comparison;
  const { compose, alpha } = info.defaults;
  // Without senses, every two uses of a word score 1, which makes no scale.
  const isFlat = kind === "words" && info.senseKind === "none";
  if (kind === "words" && !isOneSpelling(answer)) return "two different words";
  if (!info.scales || isFlat || info.checksum === LITE_CHECKSUM) return "this model";
  // On whole texts, the dictionary's method is the contextual one.
  const methods = kind === "texts" ? ["contextual", "meanings"] : ["contextual"];
  if (!methods.includes(settings.method)) return "this method";
  if (kind === "texts" && settings.compose !== compose) return "this composer";
  return settings.topic !== null || settings.alpha !== alpha ? "these settings" : undefined;
}

export function scaleFor(answer: Answer, info: Info): Scale | undefined {
  const { kind } = answer.comparison;
  const quantiles = info.scales?.[kind];
  if (!quantiles || unmeasured(answer, info)) return undefined;
  const words = WORDS[kind];
  const cut = (share: number) => quantiles[Math.round(share * (quantiles.length - 1))] ?? 1;
  return { ...words, cuts: [cut(words.shares[0]), cut(words.shares[1])] };
}

export const zoneOf = ({ cuts }: Scale, similarity: number): 0 | 1 | 2 =>
  similarity < cuts[0] ? 0 : similarity < cuts[1] ? 1 : 2;
