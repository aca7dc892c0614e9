/** The sentences, grouped by the dictionary meaning that the target word has in each. */
import { html } from "lit";
import type { Engine } from "../../public/engine";
import type { Meaning, Options } from "../../types";
import { figure } from "../parts/figure";
import { counted, percent, quoted, shorten } from "../parts/format";
import { entry, glossOf } from "../parts/meaning";
import { screened } from "../parts/screen";
import type { Item } from "./answer";

interface Member {
  item: Item;
  /** As this sentence alone is read. Absent where the model cannot tell. */
  meaning?: Meaning;
}

export interface Group {
  /** Absent for the sentences in which the model cannot tell. */
  meaning?: Meaning;
  word: string;
  members: Member[];
}

const UNTOLD = "The model cannot tell: no clear clue, or a word that is not in its dictionary";

/** A meaning may merge several definitions. Its group takes the one that most of its sentences have. */
function commonest(members: Member[]): Meaning | undefined {
  const meanings = members.flatMap(({ meaning }) => meaning ?? []);
  const tallies = meanings.map((meaning) => {
    const alike = meanings.filter((other) => glossOf(other) === glossOf(meaning));
    const weight = alike.reduce((sum, { probability }) => sum + probability, 0);
    return { meaning, count: alike.length, weight };
  });
  return tallies.sort((one, other) => other.count - one.count || other.weight - one.weight)[0]
    ?.meaning;
}

/** A sentence's own definition, where that is not its group's. */
const ownGloss = ({ meaning }: Member, group: Group) =>
  meaning && glossOf(meaning) !== nameOf(group) ? glossOf(meaning) : undefined;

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
    const meaning = found.open && found.meanings.length > 1 ? undefined : found.meanings[0];
    // The order of a meaning's keys depends on the text.
    const holdsIt = ({ meaning: other }: Group) =>
      meaning ? other?.keys.some((key) => meaning.keys.includes(key)) : !other;
    const group = groups.find(holdsIt);
    if (group) group.members.push({ item, meaning });
    else groups.push({ meaning, word: found.word, members: [{ item, meaning }] });
  }
  const size = ({ meaning, members }: Group) => (meaning ? members.length : 0);
  return groups
    .map((group) => ({ ...group, meaning: commonest(group.members) }))
    .sort((one, other) => size(other) - size(one));
}

const nameOf = ({ meaning }: Group) => (meaning ? glossOf(meaning) : UNTOLD);

export const describeGroups = (groups: Group[]): string[] =>
  groups.map((group) => {
    const numbers = group.members.map((member) => {
      const own = ownGloss(member, group);
      return own ? `${member.item.number} (here: ${own})` : member.item.number;
    });
    return `${nameOf(group)}: ${numbers.join(", ")}`;
  });

export function groupsView(groups: Group[], word: string) {
  const rows = () => [
    ["number", "sentence", "label", "meaning", "key", "probability", "group"],
    ...groups.flatMap((group) =>
      group.members.map(({ item, meaning }) => [
        item.number,
        item.text,
        item.label,
        meaning ? glossOf(meaning) : null,
        meaning?.keys[0] ?? null,
        meaning?.probability ?? null,
        meaning ? nameOf(group) : null,
      ]),
    ),
  ];
  const member = ({ item, meaning }: Member, own?: string) =>
    html`<li><span>${item.number}. <bdi>${shorten(item.text, 160)}</bdi>
      <span class="caption label">${item.label}</span>
      ${own && html`<span class="own">Here: <bdi>${own}</bdi></span>`}</span>
      ${meaning && html`<span class="note">${percent(Math.min(meaning.probability, 0.99))} sure</span>`}</li>`;
  const group = (each: Group) =>
    html`<div class="group">
      <p><b>${counted(each.members.length, "sentence")}</b>
        ${each.meaning ? entry(each.meaning, each.word) : UNTOLD}</p>
      <ul>${each.members.map((one) => member(one, ownGloss(one, each)))}</ul>
    </div>`;
  const heading = `What does ${word ? quoted(word) : "the marked word"} mean in each?`;
  return figure(
    { heading, file: "meanings", rows },
    html`<div class="scroller groups stack" role="group" aria-label="Sentences by meaning" tabindex="0">
      ${groups.map(group)}</div>`,
  );
}
