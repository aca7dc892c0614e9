/** Reads sentences and rated pairs from the widget's text box, and writes rows into it. */

import {
  headerAmong,
  MOST_COLUMNS,
  type Row,
  reader,
  refuse,
  type Shape,
  shapesOf,
  widthOf,
  worded,
} from "../../internal/readers/tables";
import { isAddress } from "../parts/cells";
import { quoted, whole } from "../parts/format";
import { isMarked } from "../parts/marks";
import { columnCount, type Mode, namedPlaces, namesAll, namesEnough, type Places } from "./columns";

export interface Sentence {
  text: string;
  label: string;
}

export interface Pair {
  a: string;
  b: string;
  rating: number;
}

export interface Reading<Entry> {
  entries: Entry[];
  /** The lines that were passed over for a blank answer. */
  skipped: number[];
}

export const MOST_ROWS = { sentences: 200, pairs: 2500 };
export const MOST_BYTES = 5e6;

/** Past this many rows, nothing more is read, even to count them. */
const MOST_READ = 20_000;

export const LINE = { sentences: "sentence | label", pairs: "first | second | rating" };

/** Rows copied from a chat or a README often come between these lines. */
const CODE_FENCE = /^ *(```+|~~~+) *\w* *$/gm;

export const withoutFences = (text: string): string => text.replace(CODE_FENCE, "");

/** Tabs at the end of a line separate nothing. */
export const hasTabs = (text: string): boolean => /\t *\S/.test(text);

export function gather(rows: Iterable<Row>, mode: Mode): Row[] {
  const all: Row[] = [];
  for (const row of rows) {
    if (widthOf(row) > MOST_COLUMNS) refuse(`Line ${row.line} has over ${MOST_COLUMNS} columns.`);
    if (all.push(row) <= MOST_READ) continue;
    const count = `More than ${whole(MOST_READ)} rows`;
    refuse(`${count} is over the limit of ${whole(MOST_ROWS[mode])}.`, "over-limit");
  }
  return all;
}

export function rowsOf(text: string, shape: Shape, mode: Mode): Row[] {
  const rows = worded(() => reader.rows(text, shape, MOST_READ + 1));
  return gather(rows, mode);
}

/** The line under the header of a Markdown table. */
const isRule = (cells: string[]) => cells.length > 1 && /^[-:]*--[-:]*$/.test(cells.join(""));

/** A row to a line, whatever its quotation marks. */
export function* barredRows(text: string): Generator<Row> {
  for (const [at, line] of text.split(/\r\n?|\n/).entries()) {
    const cells = reader.cellsOfLine(line, "|");
    if (cells.some(Boolean) && !isRule(cells)) yield { line: at + 1, cells };
  }
}

/** Whether barred rows are as the box has them: no header, no further column and no address. */
export function areOwnLines(rows: Row[], mode: Mode): boolean {
  const isHeader = (row: Row) =>
    widthOf(row) > 1 && (namesEnough(row, mode) || reader.isAboutWriter(row.cells[0] ?? ""));
  const isForeign = (row: Row) => widthOf(row) > columnCount(mode) || row.cells.some(isAddress);
  return !headerAmong(rows, isHeader) && !rows.some(isForeign);
}

/** The cells at `places` of each row. Sheets that were joined have their header more than once. */
export function chosenCells(rows: Row[], places: Places, header?: Row): Row[] {
  return rows
    .filter(({ cells }) => `${cells}` !== `${header?.cells}`)
    .map(({ line, cells }) => ({
      line,
      cells: places.map((place) => cells[place]?.replace(/\s+/g, " ") ?? ""),
    }));
}

function typedTable(text: string, mode: Mode): { header?: Row; rows: Row[]; isBarred?: true } {
  const isTabbed = hasTabs(text);
  // A typed sentence may well start with "Text," and is no header for that.
  const isHeader = (row: Row) =>
    widthOf(row) > 1 && (isTabbed ? namesEnough(row, mode) : namesAll(row, mode));
  const table = shapesOf(text);
  const headed = table.headed(isHeader);
  if (headed) return { header: headed.header, rows: rowsOf(text, headed, mode) };
  if (isTabbed) return { rows: rowsOf(text, { delimiter: "\t" }, mode) };
  if (mode === "pairs" && !text.includes("|")) {
    return { rows: rowsOf(text, table.evenest, mode) };
  }
  const rows = gather(barredRows(text), mode);
  const lone = rows.slice(0, 1).find((row) => widthOf(row) === 1 && namesEnough(row, mode));
  // Lines above a typed header are the reader's sentences, and no title.
  return { header: headerAmong(rows, isHeader) ?? lone, rows, isBarred: true };
}

function typedRows(text: string, mode: Mode): Row[] {
  if (text.length > MOST_BYTES) {
    refuse(`The limit is ${whole(MOST_BYTES)} characters.`, "over-limit");
  }
  const { header, rows } = typedTable(withoutFences(text), mode);
  const width = header?.cells.length ?? columnCount(mode);
  const wide = rows.find((row) => widthOf(row) > width);
  if (wide) refuse(`Line ${wide.line} has too many columns. Write each line as “${LINE[mode]}”.`);
  return chosenCells(rows, header ? namedPlaces(header, mode) : [0, 1, 2], header);
}

function answered(rows: Row[], mode: Mode): Reading<Row> {
  const isAnswered = ({ cells: [a, b, rating] }: Row) => a && (mode !== "pairs" || (b && rating));
  const entries = rows.filter(isAnswered);
  if (entries.length > MOST_ROWS[mode]) {
    const count = `${whole(entries.length)} ${mode}`;
    refuse(`${count} is over the limit of ${whole(MOST_ROWS[mode])}.`, "over-limit");
  }
  return { entries, skipped: rows.filter((row) => !isAnswered(row)).map(({ line }) => line) };
}

function toSentences(rows: Row[]): Reading<Sentence> {
  const { entries, skipped } = answered(rows, "sentences");
  // "River." and "river" are one label, spelt as it first appears.
  const spellings = new Map<string, string>();
  const toSentence = ({ cells: [text = "", label = ""] }: Row) => {
    const key = label.normalize("NFKC").toLowerCase().replace(/\.$/, "");
    const spelling = spellings.get(key) ?? label;
    spellings.set(key, spelling);
    return { text, label: spelling };
  };
  return { entries: entries.map(toSentence), skipped };
}

function toPair({ line, cells: [a = "", b = "", cell = ""] }: Row): Pair {
  if (/^-?[1-9]\d{0,2},\d{3}$/.test(cell)) {
    refuse(
      `Line ${line}: the comma in ${quoted(cell)} could mean decimals or thousands. Use a point, or none.`,
    );
  }
  const rating = Number(cell.normalize("NFKC").replace(",", ".").replace("−", "-"));
  if (!Number.isFinite(rating)) {
    const advice =
      line === 1
        ? "If it is a header, name the columns “a, b, rating”."
        : "Correct it, or remove the line.";
    refuse(`Line ${line}: the rating ${quoted(cell)} is not a number. ${advice}`);
  }
  if (isMarked(a) !== isMarked(b)) {
    refuse(`Line ${line} marks a [[word]] on one side only. Mark both, or neither.`);
  }
  return { a, b, rating };
}

function toPairs(rows: Row[]): Reading<Pair> {
  const { entries, skipped } = answered(rows, "pairs");
  return { entries: entries.map(toPair), skipped };
}

export const readSentences = (text: string): Reading<Sentence> =>
  toSentences(typedRows(text, "sentences"));

export const readPairs = (text: string): Reading<Pair> => toPairs(typedRows(text, "pairs"));

/** A cell as the text box holds it. The model reads a broken bar as punctuation, like a bar. */
const written = (cell: unknown) => `${cell}`.replaceAll("|", "¦");

/** Rows that have the mode's columns, as lines for the text box. */
export function toLines(rows: Row[], mode: Mode): Reading<string> {
  const { entries, skipped } = mode === "pairs" ? toPairs(rows) : toSentences(rows);
  const toLine = (entry: object) => Object.values(entry).map(written).filter(Boolean).join(" | ");
  return { entries: entries.map(toLine), skipped };
}

/** A table that an attribute put in the box, as the box's own lines: without its unread columns. */
export function asOwnLines(text: string, mode: Mode): string {
  try {
    const { header, isBarred } = typedTable(withoutFences(text), mode);
    return isBarred && !header ? text : toLines(typedRows(text, mode), mode).entries.join("\n");
  } catch {
    // The widget says why it cannot be read, and has no result to share.
    return text;
  }
}
