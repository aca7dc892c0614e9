/** What a search came to, in words. */
import { html, nothing } from "lit";
import type { Correction, StudyFile, Tally, Unread, Uses } from "../../types";
import { counted, percent, quoted, shorten, whole } from "../parts/format";
import { meter } from "../parts/topics";
import { swatch } from "./dialogs";
import { rate, type Sorting } from "./groups";
import { leftOut } from "./status";

export interface Found {
  /** Of the search that it answers. */
  key: string;
  files: StudyFile[];
  uses: Uses;
  /** The reader's corrections for all words, and those of them that act on these lines. */
  made: Correction[];
  applied: Correction[];
  sorting: Sorting;
  tallies: Tally[];
  /** What the tallies are by, if not by file. */
  column?: string;
}

export interface Answer {
  files: StudyFile[];
  unread: Unread[];
  /** Absent without a word or a text, and when the reader stopped the search. */
  found?: Found;
}

const MOST_LISTED = 8;

export const wordsIn = (files: StudyFile[]): number =>
  files.reduce((sum, { words }) => sum + words, 0);

export function detailOf({ files, unread, found }: Answer) {
  const none = { word: "", groups: [], forms: [], unused: [], words: wordsIn(files) };
  const result = found?.uses ?? { ...none, ...(unread.length > 0 && { unread }) };
  return { ...result, files, corrections: found?.applied ?? [] };
}

function spread({ uses, sorting, files }: Found): string {
  const having = new Set<string>();
  for (const group of uses.groups) for (const { file } of group.uses) having.add(file);
  const where =
    files.length > 1 ? `In ${whole(having.size)} of ${whole(files.length)} texts, ` : "";
  return `${where}${rate((sorting.count * 1e4) / (uses.words || 1))} per 10,000 words.`;
}

function headline({ uses, sorting }: Found): string {
  const clear = sorting.groups.filter(({ doubtful }) => !doubtful).length;
  const groups = counted(clear, uses.by === "meanings" ? "meaning" : "group");
  return `${counted(sorting.count, "use")}${clear > 0 ? ` in ${groups}` : ""}`;
}

/** It names no file and quotes no line, as it goes wherever the link does. */
export function reportOf({ files, unread, found }: Answer): [string, ...string[]] {
  const missed =
    unread.length > 0 ? `; ${counted(unread.length, "file")} not read, or not whole` : "";
  const texts = `${counted(files.length, "text")}, ${counted(wordsIn(files), "word")}${missed}`;
  if (!found) return [`${texts}.`];
  const { uses, sorting, applied } = found;
  return [
    `${quoted(uses.word)}: ${headline(found)}. ${spread(found)}`,
    `Texts: ${texts}`,
    ...sorting.groups.map(
      ({ name, uses: { length } }) =>
        `${whole(length)} (${percent(length / sorting.count)}): ${name}`,
    ),
    ...(applied.length > 0 ? [`Corrections by the reader: ${applied.length}`] : []),
  ];
}

export const columnsIn = (files: StudyFile[]): string[] => [
  ...new Set(files.flatMap(({ columns }) => columns)),
];

/** The result at a glance. `visit` goes to a group's lines. */
export function overview(found: Found, visit: (group: string) => void) {
  const { groups, count } = found.sorting;
  const { forms } = found.uses;
  const listed = groups.filter(({ doubtful }, at) => doubtful || at < MOST_LISTED);
  const rest = groups.length - listed.length;
  const byVectors =
    "With no dictionary meanings to go by, these uses are grouped by their contexts and named by their neighbours.";
  return html`<div class="panel stack tight overview">
    <p class="spread"><strong>${headline(found)}</strong> <span class="note">${spread(found)}</span></p>
    <p class="note" ?hidden=${forms.length < 2}>As ${forms.map(
      ({ form, count }, at) =>
        html`${at > 0 ? ", " : ""}<i><bdi>${form}</bdi></i>&nbsp;${whole(count)}`,
    )}</p>
    ${meter(...groups.map(({ uses, hue }): [number, string] => [uses.length / count, hue]))}
    <ul>${listed.map(
      (group) => html`<li><button @click=${() => visit(group.id)}>${swatch(group)}
        <bdi>${shorten(group.name, 50)}</bdi> <small>${whole(group.uses.length)}</small></button></li>`,
    )}${rest > 0 ? html`<li class="note">and ${whole(rest)} rarer</li>` : nothing}</ul>
    ${leftOut(found.uses.unread)}
    ${found.uses.by === "vectors" ? html`<p class="note">${byVectors}</p>` : nothing}
  </div>`;
}
