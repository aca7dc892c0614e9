/** An answer in words: the verdict, and its reason. */
import type { Info, Token, Verdict } from "../../types";
import { quoted } from "../parts/format";
import { chance } from "../parts/meaning";
import { type Answer, tokensOf } from "./answer";
import { negationIn } from "./negation";
import { scaleFor, unmeasured, zoneOf } from "./scale";

export interface Wording {
  verdict: string;
  reason: string;
}

const IDENTICAL = 0.9999;

/** The chance of one meaning, where that is what decided the verdict. Only then is it shown. */
export function decidingChance(answer: Answer): string | undefined {
  const { verdict, reason, probability = null } = answer.comparison.verdict ?? {};
  const decides = reason ? reason === "borderline" : verdict !== "related" && !isOneText(answer);
  return decides && probability !== null ? chance(probability) : undefined;
}

function isOneText(answer: Answer): boolean {
  const { a, b } = tokensOf(answer);
  const agrees = ({ word, marked }: Token, at: number) =>
    word === b[at]?.word && marked === b[at].marked;
  return a.length === b.length && a.every(agrees);
}

function whyUnsure({ reason, a }: Verdict): string {
  const addWords = (where: string) =>
    `Add a few words to ${where}, to show which ${quoted(a.word)} you mean.`;
  switch (reason) {
    case "no-clue-a":
      return addWords("the first sentence");
    case "no-clue-b":
      return addWords("the second sentence");
    case "no-clue-both":
      return addWords("each sentence");
    case "not-in-dictionary":
      return `${quoted(a.word)} is not in the dictionary. Check the spelling, or try another word.`;
    default:
      return "It could be the same or different. A few more words may settle it.";
  }
}

function whySame({ a, b }: Verdict, answer: Answer): string {
  if (isOneText(answer)) return "The two sentences are the same.";
  return a.meanings[0]?.keys.some((key) => b.meanings[0]?.keys.includes(key))
    ? "Both sentences point to one meaning in the dictionary."
    : "The dictionary has two entries for them, but they are very close.";
}

function byDictionary(judged: Verdict, answer: Answer): Wording {
  switch (judged.verdict) {
    case "same":
      return { verdict: "Same meaning", reason: whySame(judged, answer) };
    case "related":
      return {
        verdict: "Related meanings",
        reason: "Each meaning is clear. They are close, but not the same.",
      };
    case "different":
      return {
        verdict: "Different meanings",
        reason: "The sentences point to two meanings in the dictionary.",
      };
    default:
      return judged.reason === "different-words"
        ? { verdict: "Two different words", reason: "The score says how alike they are here." }
        : { verdict: "Can’t tell", reason: whyUnsure(judged) };
  }
}

export function wordingOf(answer: Answer, info: Info): Wording {
  const { similarity, kind, settings, verdict: judged } = answer.comparison;
  if (similarity === null) return { verdict: "Nothing to compare yet", reason: "" };
  if (judged) return byDictionary(judged, answer);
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
