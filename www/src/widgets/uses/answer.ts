/** What a search came to, in words and as rows for a spreadsheet. */
import { html, nothing } from "lit";
import type { Correction, StudyFile, Tally, Uses } from "../../types";
import { counted, percent, quoted, shorten, whole } from "../parts/format";
import type { Cell } from "../parts/save";
import { meter } from "../parts/topics";
import { swatch } from "./dialogs";
import { rate, type Sorting } from "./groups";

export interface Found {
  /** Of the search that it answers. */
  key: string;
  files: StudyFile[];
  uses: Uses;
  corrections: Correction[];
  sorting: Sorting;
  tallies: Tally[];
  /** What the tallies are by, if not by file. */
  column?: string;
}

export interface Answer {
  files: StudyFile[];
  /** Absent without a word or a text, and when the reader stopped the search. */
  found?: Found;
}

const MOST_LISTED = 8;

export const wordsIn = (files: StudyFile[]): number =>
  files.reduce((sum, { words }) => sum + words, 0);

export function detailOf({ files, found }: Answer) {
  const none = { word: "", groups: [], forms: [], unused: [], words: wordsIn(files) };
  return { ...(found?.uses ?? none), files, corrections: found?.corrections ?? [] };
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
export function reportOf({ files, found }: Answer): [string, ...string[]] {
  const texts = `${counted(files.length, "text")}, ${counted(wordsIn(files), "word")}`;
  if (!found) return [`${texts}.`];
  const { uses, sorting, corrections } = found;
  return [
    `${quoted(uses.word)}: ${headline(found)}. ${spread(found)}`,
    `Texts: ${texts}`,
    ...sorting.groups.map(
      ({ name, uses: { length } }) =>
        `${whole(length)} (${percent(length / sorting.count)}): ${name}`,
    ),
    ...(corrections.length > 0 ? [`Corrections by the reader: ${corrections.length}`] : []),
  ];
}

export const columnsIn = (files: StudyFile[]): string[] => [
  ...new Set(files.flatMap(({ columns }) => columns)),
];

const HEADER = "file,line,page,left,form,right,meaning,definition,keys,probability,placed";

export function rowsOf({ sorting, files }: Found): Cell[][] {
  const others = columnsIn(files);
  return [
    [...HEADER.split(","), ...others],
    ...sorting.groups.flatMap(({ label, definition = "", keys, uses }) =>
      uses.map(({ file, line, page, left, form, right, probability, placed, columns }) => [
        ...[file, line ?? null, page ?? null, left.trim(), form, right.trim()],
        ...[label, definition, keys.join(" "), Number(probability.toFixed(3)), placed],
        ...others.map(
          (column) => (columns && Object.hasOwn(columns, column) && columns[column]) || "",
        ),
      ]),
    ),
  ];
}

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
    ${found.uses.by === "vectors" ? html`<p class="note">${byVectors}</p>` : nothing}
  </div>`;
}
