/** An answer as plain text, to announce and to copy. */
import type { Info, Neighbour, WordSenses } from "../../types";
import { type Column, KIND_NAMES } from "../beside";
import { counted, percent, quoted } from "../parts/format";
import type { Answer } from "./answer";
import { groupName } from "./groups";

const listed = (words: Neighbour[]) => words.map(({ word }) => word).join(", ");

const describeGroups = (senses: WordSenses, info: Info) =>
  senses.groups.map(
    (group, index) =>
      `Group ${groupName(info, senses, index)}, ${percent(group.share)} of uses${group.thin ? " (thin evidence)" : ""}: ${listed(group.neighbours)}`,
  );

export function reportVectors(answer: Answer, info: Info): [string, ...string[]] {
  const { entry, text, nearWord, nearPhrase } = answer;
  const phrase = [`Text: ${text}`, `Nearest to the whole text: ${listed(nearPhrase)}`];
  if (!entry) return ["No word is chosen.", ...phrase];
  const { senses } = entry;
  const here =
    nearWord.length > 0 ? ` In this text it is nearest to ${listed(nearWord.slice(0, 4))}.` : "";
  const has = senses.known
    ? `has ${counted(senses.groups.length || 1, "group")} of vectors`
    : "is not in the model";
  return [`${quoted(senses.word)} ${has}.${here}`, ...phrase, ...describeGroups(senses, info)];
}

export function reportSecond(column?: Column<Answer>): string[] {
  if (!column?.found.entry) return [];
  const { name, senseKind, checksum } = column.info;
  const model = `${KIND_NAMES[senseKind]} (${name}, checksum ${checksum}):`;
  return [model, ...describeGroups(column.found.entry.senses, column.info)];
}
