/** An answer in words: the verdict, and its reason. */
import type { Info } from "../../types";
import { quoted } from "../parts/format";
import { type Answer, tokensOf } from "./answer";
import { negationIn } from "./negation";
import { scaleFor, unmeasured, zoneOf } from "./scale";

export interface Wording {
  verdict: string;
  reason: string;
}

const IDENTICAL = 0.9999;

export function wordingOf(answer: Answer, info: Info): Wording {
  const { similarity, kind, settings } = answer.comparison;
  if (similarity === null) return { verdict: "Nothing to compare yet", reason: "" };
  if (similarity > IDENTICAL) return { verdict: "The model sees no difference", reason: "" };
  const scale = scaleFor(answer, info);
  if (scale) {
    const verdict = scale.verdicts[zoneOf(scale, similarity)];
    const reason = "This score follows the words around it. It cannot tell you the meaning.";
    return { verdict, reason: kind === "words" ? reason : "" };
  }
  const reason = settings.method.startsWith("avg-sim")
    ? "This method averages over many vectors, so even two equal sentences can score under 1."
    : `There is no scale for ${unmeasured(answer, info)}. Compare the score with that of another pair.`;
  return { verdict: "Score only", reason };
}

export function negationNote(answer: Answer): string | undefined {
  const negation = negationIn(tokensOf(answer));
  return (
    negation &&
    `Only one sentence says ${quoted(negation.text)}. The score cannot see negation: a sentence and its opposite look almost the same to it.`
  );
}
