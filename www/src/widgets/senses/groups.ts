/** A word's vectors in groups of topics or clusters, each with its share and its neighbours. */
import { html, nothing } from "lit";
import type { Info, Sense, SenseGroup, Token, WordSenses } from "../../types";
import { figure } from "../parts/figure";
import { counted, fixed, percent, quoted } from "../parts/format";
import { hint } from "../parts/notices";
import { term } from "../parts/term";
import {
  isClustered,
  meter,
  shortLabel,
  topicHue,
  topicName,
  topicTag,
  unitOf,
} from "../parts/topics";
import { wordList } from "../parts/word-list";
import { weightOf } from "./answer";

/** Groups past these, and thin ones, are folded away. */
const MOST_OPEN = 4;

export interface SenseList {
  senses: WordSenses;
  /** The word in the reader's text. */
  token: Token | undefined;
  info: Info;
  explore: ((word: string) => void) | undefined;
}

/** A letter, and a word for the group's commonest topic or cluster. */
export function groupName(info: Info, { senses, groups }: WordSenses, group: number): string {
  const letter = group < 26 ? String.fromCharCode(65 + group) : group + 1;
  const first = senses.find((sense) => sense.group === group);
  const name = shortLabel(info, first?.topic ?? 0) || first?.contextWords[0];
  return `${letter}: ${name || groups[group]?.neighbours[0]?.word}`;
}

const thin = html`<span class="thin">thin evidence</span>`;

function tag(sense: Sense, { info }: SenseList) {
  const typical = sense.contextWords.join(", ");
  return html`${topicTag(info, sense.topic)}${typical && ` (used with ${typical})`}`;
}

function member(sense: Sense, list: SenseList) {
  return html`<li>
    ${tag(sense, list)} ${percent(sense.share)} ${sense.thin ? thin : nothing}
    <span class="note">${sense.neighbours
      .slice(0, 5)
      .map(({ word }) => word)
      .join(", ")}</span>
  </li>`;
}

function card(group: SenseGroup, index: number, list: SenseList) {
  const { senses, token, info } = list;
  const name = groupName(info, senses, index);
  const colour = topicHue(group.topics[0] ?? null);
  const here = token?.topics.length ? weightOf(group, token) : null;
  const members = senses.senses.filter((sense) => sense.group === index);
  const others = members.length - 1;
  return html`<li class="sense ${colour} ${here !== null && here >= 0.5 ? "chosen" : ""}">
    <div class="row"><h4>Group ${name}</h4>${group.thin ? thin : nothing}</div>
    <div class="shares note">
      <span>In the corpus</span>${meter([group.share, "hue-none"])}<span>${percent(group.share)}</span>
      ${here === null ? nothing : html`<span>In this text</span>${meter([here, colour])}<b>${percent(here)}</b>`}
    </div>
    ${wordList(`Neighbours of group ${name}`, group.neighbours.slice(0, 6), list.explore)}
    <details>
      <summary><span>${members[0] && tag(members[0], list)}
        ${others > 0 ? `and ${counted(others, "more topic")}` : ""} · ${counted(group.count, "use")}</span></summary>
      <ul class="members">${members.map((sense) => member(sense, list))}</ul>
    </details>
  </li>`;
}

function rows({ senses, info }: SenseList) {
  return [
    ["group", unitOf(info), "uses", "share", "thin evidence", "neighbours"],
    ...senses.senses.map((sense) => [
      groupName(info, senses, sense.group),
      topicName(info, sense.topic),
      sense.count,
      sense.share,
      sense.thin ? "yes" : "no",
      sense.neighbours.map(({ word, similarity }) => `${word} ${fixed(similarity)}`).join("; "),
    ]),
  ];
}

/** Why a word that the model knows has no senses. */
export function singleVector({ word }: WordSenses, { senseKind }: Info) {
  const why = {
    topics: html`it is a ${term("stop word")}, or too rare for more`,
    clusters: html`only the commoner content words have ${term("cluster", "clusters")}`,
    none: "this model has one for each word, and no topics or senses",
  };
  return hint(html`${quoted(word)} has a single vector: ${why[senseKind]}.`);
}

const caution = ({ senses }: WordSenses, info: Info) =>
  isClustered(info)
    ? html`Each group is one ${term("cluster")} of its uses. One meaning may fill several clusters.`
    : html`The word has a ${term("vector")} for each of ${counted(senses.length, "topic")}, and very close vectors
        form a group. A ${term("topic")} is not a meaning: one meaning may fill several groups.`;

export function senseList(list: SenseList) {
  const { senses, token, info } = list;
  const cards = senses.groups.map((group, index) => ({
    card: card(group, index, list),
    open:
      index === 0 ||
      (index < MOST_OPEN && !group.thin) ||
      (token && weightOf(group, token) >= 0.25),
  }));
  const pile = (some: typeof cards) =>
    html`<ul class="senses">${some.map((each) => each.card)}</ul>`;
  const folded = cards.filter(({ open }) => !open);
  const heading = `${counted(senses.groups.length, "group")} of vectors for ${quoted(senses.word)}`;
  return figure(
    { heading, file: "senses", rows: () => rows(list) },
    html`<div class="stack tight">
      <p class="note">${caution(senses, info)} “Thin evidence” means too few uses to trust.</p>
      ${pile(cards.filter(({ open }) => open))}
      ${folded.length > 0 ? html`<details class="rarer"><summary>${counted(folded.length, "rarer group")}</summary>${pile(folded)}</details>` : nothing}
    </div>`,
  );
}
