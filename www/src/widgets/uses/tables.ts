/** A table with a text column, as a document for each row. Its other columns go with the row. */
import type { Document } from "../../types";
import { isOfForm, standsOverData } from "../matrix/columns";
import { decode, rowsOfWorkbook } from "../matrix/sheets";
import { DelimitedText, headerAmong, type Row, refuse, widthOf } from "../matrix/table";
import { quoted, shorten } from "../parts/format";
import type { Contents } from "./sources";

export const TABLES = [".csv", ".tsv", ".xlsx", ".xlsm", ".jsonl", ".ndjson"];

export interface TextColumn {
  columns: string[];
  chosen: string;
}

interface Entry {
  line: number;
  fields: Record<string, unknown>;
}

interface Sheet {
  name?: string;
  header?: string[];
  entries(): Iterable<Entry>;
}

const TEXT = /^(text|sentence|paragraph|content|body|essay|speech|transcript)s?$/i;

/** How many rows are looked at to find the header and the text column. */
const SAMPLE_ROWS = 30;

/** A cell of another column labels a bar, so it need not be kept at length. */
const LONGEST_LABEL = 100;

const namesText = ({ cells }: Row) => cells.some((cell) => TEXT.test(cell));

const isName = (cell: string) => /^\P{N}/u.test(cell) && !/[.!?]$|(\S+\s+){3}/.test(cell);

/** The surest sign of a header first, since a title may well be “Essays”. */
const recognisers = (rows: Row[]) => [
  (row: Row) => widthOf(row) > 1 && (namesText(row) || isOfForm(row)),
  (row: Row) =>
    widthOf(row) > 1 &&
    (row.cells.filter(Boolean).every(isName) ||
      standsOverData(
        row,
        rows.filter(({ line }) => line > row.line),
      )),
  namesText,
];

function first<Item>(items: Iterable<Item>): Item[] {
  const some: Item[] = [];
  for (const item of items) if (some.push(item) === SAMPLE_ROWS) break;
  return some;
}

function* named(rows: Iterable<Row>, header?: Row): Generator<Entry> {
  const names = (header?.cells ?? []).map((name, place, all) =>
    name && all.indexOf(name) < place ? `${name} (column ${place + 1})` : name,
  );
  for (const { line, cells } of rows) {
    // Sheets that were joined have their header more than once.
    if (header && cells.every((cell, place) => cell === header.cells[place])) continue;
    const fields = cells.flatMap((cell, place) =>
      names[place] || cell ? [[names[place] || `Column ${place + 1}`, cell]] : [],
    );
    yield { line, fields: Object.fromEntries(fields) };
  }
}

function delimited(text: string): () => Iterable<Entry> {
  const table = new DelimitedText(text);
  const even = table.evenest();
  const sample = table.sample(even.separator);
  const layout =
    recognisers(sample)
      .map((recognise) => table.headed(recognise))
      .find(Boolean) ?? even;
  return () => named(table.rows(layout), layout.header);
}

/** The sheet with the most rows comes first, as a workbook often opens with a page of notes. */
async function workbook(bytes: ArrayBuffer): Promise<Sheet[]> {
  const sheets = (await rowsOfWorkbook(new Blob([bytes]))).filter(({ rows }) => rows.length > 0);
  return sheets
    .sort((one, other) => other.rows.length - one.rows.length)
    .map(({ name, rows }) => {
      const sample = first(rows);
      const header = recognisers(sample)
        .map((recognise) => headerAmong(sample, recognise))
        .find(Boolean);
      const below = rows.filter(({ line }) => line > (header?.line ?? 0));
      return { name, header: header?.cells, entries: () => named(below, header) };
    });
}

export function* jsonLines(text: string): Generator<Entry> {
  for (const [at, line] of text.split(/\r\n?|\n/).entries()) {
    if (!line.trim()) continue;
    let fields: unknown;
    try {
      fields = JSON.parse(line);
    } catch {
      refuse(`Line ${at + 1} is not JSON.`);
    }
    if (Object.prototype.toString.call(fields) !== "[object Object]") {
      refuse(`Line ${at + 1} is not an object such as {"text": "…"}.`);
    }
    yield { line: at + 1, fields: fields as Entry["fields"] };
  }
}

const asText = (value: unknown) => (typeof value === "object" ? "" : `${value ?? ""}`);

/** The column that is named as text, or else the one with the most words. */
function textColumn(sample: Entry[], columns: string[]): string | undefined {
  const wordsIn = (column: string) =>
    sample.flatMap(({ fields }) => asText(fields[column]).match(/\p{L}+/gu) ?? []).length;
  const wordy = columns
    .map((column) => ({ column, words: wordsIn(column) }))
    .filter(({ words }) => words > 0)
    .sort((one, other) => other.words - one.words);
  return (wordy.find(({ column }) => TEXT.test(column)) ?? wordy[0])?.column;
}

function* documentsOf(
  name: string,
  entries: Iterable<Entry>,
  chosen: string,
  unread?: string,
): Generator<Document> {
  let isEmpty = true;
  for (const { line, fields } of entries) {
    const { [chosen]: cell, ...others } = fields;
    const text = asText(cell);
    if (!text.trim()) continue;
    const labels = Object.entries(others)
      .map(([column, value]) => [column, shorten(asText(value), LONGEST_LABEL)])
      .filter(([, label]) => label);
    const columns = Object.fromEntries(labels);
    yield { name, text, layout: "row", line, columns, ...(isEmpty && unread && { unread }) };
    isEmpty = false;
  }
  if (isEmpty) refuse(`Its column ${quoted(chosen)} has no text.`);
}

async function sheetsOf(name: string, bytes: ArrayBuffer): Promise<Sheet[]> {
  if (/\.xls.$/i.test(name)) return workbook(bytes);
  const text = decode(bytes);
  return [{ entries: /\.[ct]sv$/i.test(name) ? delimited(text) : () => jsonLines(text) }];
}

/** The rows of several sheets say which they are from. */
function* joined(sheets: Sheet[]): Generator<Entry> {
  for (const { name, entries } of sheets) {
    for (const { line, fields } of entries()) {
      yield { line, fields: sheets.length > 1 ? { sheet: name, ...fields } : fields };
    }
  }
}

export async function readTable(
  name: string,
  bytes: ArrayBuffer,
  wanted?: string,
): Promise<Contents> {
  const sheets = await sheetsOf(name, bytes);
  const sample = first(sheets[0]?.entries() ?? []);
  const columns = [...new Set(sample.flatMap(({ fields }) => Object.keys(fields)))];
  const chosen = wanted ?? textColumn(sample, columns) ?? refuse("It has no column of text.");
  const read = sheets.filter(({ header }, at) => at === 0 || header?.includes(chosen));
  const rest = sheets.filter((sheet) => !read.includes(sheet)).map(({ name = "" }) => quoted(name));
  const which = `${rest.length > 1 ? "sheets" : "sheet"} ${rest.join(", ")}`;
  const unread =
    rest.length > 0 ? `There is no column ${quoted(chosen)} in its ${which}.` : undefined;
  return {
    documents: documentsOf(name, joined(read), chosen, unread),
    size: bytes.byteLength,
    table: { columns, chosen },
  };
}
