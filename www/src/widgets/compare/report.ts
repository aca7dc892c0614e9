/** An answer as plain text, to announce and to copy. */
import type { Info } from "../../types";
import { fixed, quoted } from "../parts/format";
import { describeTopics, leading } from "../parts/topics";
import type { Answer } from "./answer";
import { type Both, SIDES, type Side } from "./picks";
import { negationNote, wordingOf } from "./wording";

export const LABELS: Both<string> = { a: "First sentence", b: "Second sentence" };

export function report(answer: Answer, info: Info): [string, ...string[]] {
  const { comparison, picked } = answer;
  const { similarity, baseline } = comparison;
  const { verdict, reason } = wordingOf(answer, info);
  const scores =
    similarity !== null &&
    `Similarity ${fixed(similarity)}; with one vector a word, ${fixed(baseline)}.`;
  const words = SIDES.map((side) => quoted(picked[side]?.text ?? "")).join(" and ");
  const topicsOf = (side: Side) => describeTopics(info, leading(comparison[side].topics));
  return [
    [`${verdict}.`, reason, scores, negationNote(answer)].filter(Boolean).join(" "),
    `Compared: ${comparison.kind === "words" ? words : "the whole sentences"}`,
    ...SIDES.flatMap((side) => [
      `${LABELS[side]}: ${answer[side]}`,
      ...(info.topics > 0 ? [`Its topics: ${topicsOf(side) || "none"}`] : []),
    ]),
  ];
}
