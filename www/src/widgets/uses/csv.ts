/** Lines and counts as rows for a spreadsheet. The columns are those that the command prints. */
import type { Tally } from "../../types";
import type { Cell } from "../parts/save";
import { measured } from "./charts";
import type { Shown } from "./groups";

const OF_A_LINE = "file,line,page,left,form,right,meaning,definition,keys,probability,placed";
const OF_A_COUNT = ["words", "meaning", "count", "per 10,000 words", "share"];

/** A table may well have a `line` or a `meaning` of its own. */
const apart = (name: string, taken: string[]): string =>
  taken.includes(name) ? apart(`column_${name}`, taken) : name;

export function lineRows(groups: Shown[], others: string[]): Cell[][] {
  const header = OF_A_LINE.split(",");
  for (const other of others) header.push(apart(other, header));
  return [
    header,
    ...groups.flatMap(({ name, definition = "", keys, uses }) =>
      uses.map(({ file, line, page, left, form, right, probability, placed, columns }) => [
        ...[file, line ?? null, page ?? null, left.trim(), form, right.trim()],
        ...[name, definition, keys.join(" "), Number(probability.toFixed(3)), placed],
        ...others.map(
          (column) => (columns && Object.hasOwn(columns, column) && columns[column]) || "",
        ),
      ]),
    ),
  ];
}

/** Every measure that the chart can show. */
export const countRows = (unit: string, tallies: Tally[], groups: Shown[]): Cell[][] => [
  [apart(unit, OF_A_COUNT), ...OF_A_COUNT],
  ...tallies.flatMap((tally) =>
    groups.map(({ name }, at) => {
      const count = tally.counts[at] ?? 0;
      const figures = [count, measured(count, tally, "rate"), measured(count, tally, "share")];
      return [tally.name, tally.words, name, ...figures];
    }),
  ),
];
