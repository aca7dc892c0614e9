/** The sentences, grouped by the dictionary meaning that the target word has in each. */
import { html, nothing } from "lit";
import type { Engine } from "../../public/engine";
import type { Meaning, Options } from "../../types";
import { figure } from "../parts/figure";
import { counted, percent, quoted, shorten } from "../parts/format";
import { entry, glossOf, useOf } from "../parts/meaning";
import { screened } from "../parts/screen";
import type { Item } from "./answer";

export interface Group {
  /** Absent for the sentences in which the model cannot tell. */
  meaning?: Meaning;
  word: string;
  members: { item: Item; probability: number | null }[];
}

const UNTOLD = "The model cannot tell: no clear clue, or a word that is not in its dictionary";

/** Largest first, with the doubtful sentences last. Every item must have a marked word. */
export async function groupByMeaning(
  engine: Engine,
  items: Item[],
  options: Options,
  unfiltered: boolean,
): Promise<Group[]> {
  const groups: Group[] = [];
  for (const item of items) {
    const found = screened(await engine.meanings(item.asked, options), unfiltered);
    const { isOpen } = useOf(found, item.asked, []);
    const meaning = isOpen && found.meanings.length > 1 ? undefined : found.meanings[0];
    // The order of a meaning's keys depends on the text.
    const holdsIt = ({ meaning: other }: Group) =>
      meaning ? other?.keys.some((key) => meaning.keys.includes(key)) : !other;
    const member = { item, probability: meaning?.probability ?? null };
    const group = groups.find(holdsIt);
    if (group) group.members.push(member);
    else groups.push({ meaning, word: found.word, members: [member] });
  }
  const size = ({ meaning, members }: Group) => (meaning ? members.length : 0);
  return groups.sort((one, other) => size(other) - size(one));
}

const nameOf = ({ meaning }: Group) => (meaning ? glossOf(meaning) : UNTOLD);

export const describeGroups = (groups: Group[]): string[] =>
  groups.map((group) => {
    const numbers = group.members.map(({ item }) => item.number);
    return `${nameOf(group)}: ${numbers.join(", ")}`;
  });

export function groupsView(groups: Group[], word: string) {
  const rows = () => [
    ["number", "sentence", "label", "meaning", "key", "probability"],
    ...groups.flatMap(({ meaning, members }) =>
      members.map(({ item, probability }) => [
        item.number,
        item.text,
        item.label,
        meaning ? glossOf(meaning) : null,
        meaning?.keys[0] ?? null,
        probability,
      ]),
    ),
  ];
  const member = ({ item, probability }: Group["members"][number]) =>
    html`<li><span>${item.number}. <bdi>${shorten(item.text, 160)}</bdi>
      <span class="caption label">${item.label}</span></span>
      ${probability === null ? nothing : html`<span class="note">${percent(Math.min(probability, 0.99))} sure</span>`}</li>`;
  const group = (each: Group) =>
    html`<div class="group">
      <p><b>${counted(each.members.length, "sentence")}</b>
        ${each.meaning ? entry(each.meaning, each.word) : UNTOLD}</p>
      <ul>${each.members.map(member)}</ul>
    </div>`;
  const heading = `What does ${word ? quoted(word) : "the marked word"} mean in each?`;
  return figure(
    { heading, file: "meanings", rows },
    html`<div class="scroller groups stack" role="group" aria-label="Sentences by meaning" tabindex="0">
      ${groups.map(group)}</div>`,
  );
}
