/** The view of a word's topic vectors, or its clusters': a map, their groups, and nearest words. */
import { html, nothing } from "lit";
import type { Info, Position, WordSenses } from "../../types";
import { figure } from "../parts/figure";
import { quoted } from "../parts/format";
import { topicHue, unitOf } from "../parts/topics";
import { wordList } from "../parts/word-list";
import type { Answer } from "./answer";
import { groupName } from "./groups";
import { senseChart } from "./map";

export function vectorMap(answer: Answer, senses: WordSenses, info: Info, trail: Position[]) {
  const { position, token, points } = answer;
  if (points.length === 0) return nothing;
  const { word } = senses;
  const nameOf = (group: number) => groupName(info, senses, group);
  const hueOf = (group: number | null) =>
    topicHue(group === null ? null : (senses.groups[group]?.topics[0] ?? null));
  const rows = () => [
    ["word", "role", "group", "x", "y"],
    ...points.map(({ word, role, group, x, y }) => [
      word,
      role,
      group === null ? "" : nameOf(group),
      x,
      y,
    ]),
    ...(position ? [[word, "in this text", "", position.x, position.y]] : []),
  ];
  const placed =
    token || !position
      ? "Type in the sentence, and the word moves."
      : `The text does not have ${quoted(word)}, so it is placed as if it came next.`;
  return figure(
    {
      heading: `Map of its ${unitOf(info)} vectors`,
      subject: answer.text || quoted(word),
      file: "sense-map",
      draw: (width) => senseChart({ word, points, position, trail, nameOf, hueOf }, width),
      rows,
    },
    html`<p class="note">${placed} The map is a flat picture of the vectors, so distances are rough.</p>`,
  );
}

export function nearestWords(
  { entry, nearWord, nearPhrase }: Answer,
  explore: ((word: string) => void) | undefined,
) {
  const word = quoted(entry?.senses.word ?? "");
  const lists = Object.entries({
    [`${word} in this text`]: nearWord,
    [`${word} with one vector`]: entry?.senses.neighbours ?? [],
    "The whole phrase": nearPhrase,
  }).filter(([, words]) => words.length > 0);
  if (lists.length === 0) return nothing;
  const rows = () => [
    ["nearest to", "word", "topic", "similarity"],
    ...lists.flatMap(([name, words]) =>
      words.map((near) => [name, near.word, near.topic, near.similarity]),
    ),
  ];
  return figure(
    { heading: "Nearest words", file: "neighbours", rows },
    html`<div class="stack">${lists.map(
      ([name, words]) =>
        html`<div class="field"><span class="caption">${name}</span>${wordList(name, words, explore)}</div>`,
    )}</div>`,
  );
}
