/** An answer as plain text, to announce and to copy. */
import type { Info } from "../../types";
import { fixed, quoted } from "../parts/format";
import { describeUse } from "../parts/meaning";
import { describeTopics, leading } from "../parts/topics";
import type { Answer } from "./answer";
import { type Both, SIDES, type Side } from "./picks";
import { decidingChance, negationNote, wordingOf } from "./wording";

export const LABELS: Both<string> = { a: "First sentence", b: "Second sentence" };

export function report(answer: Answer, info: Info): [string, ...string[]] {
  const { comparison, picked, uses } = answer;
  const { similarity, baseline } = comparison;
  const { verdict, reason } = wordingOf(answer, info);
  const scores =
    similarity !== null &&
    `Similarity ${fixed(similarity)}; with one vector a word, ${fixed(baseline)}.`;
  const chance = decidingChance(answer);
  const odds = chance && `The chance that it means the same is ${chance}.`;
  const words = SIDES.map((side) => quoted(picked[side]?.text ?? "")).join(" and ");
  const topicsOf = (side: Side) => describeTopics(info, leading(comparison[side].topics));
  return [
    [`${verdict}.`, reason, odds, scores, negationNote(answer)].filter(Boolean).join(" "),
    `Compared: ${comparison.kind === "words" ? words : "the whole sentences"}`,
    ...SIDES.flatMap((side) => [
      `${LABELS[side]}: ${answer[side]}`,
      ...(uses?.[side]
        ? [`Meaning of ${quoted(uses[side].word)}: ${describeUse(uses[side])}`]
        : []),
      ...(info.topics > 0 ? [`Its topics: ${topicsOf(side) || "none"}`] : []),
    ]),
  ];
}
