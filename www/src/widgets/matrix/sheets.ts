/** Opens a spreadsheet's file, or cells pasted from one, with a guess at which column is which. */

import {
  headerAmong,
  type Recogniser,
  type Row,
  reader,
  refuse,
  SAMPLE_ROWS,
  shapesOf,
  widthOf,
  worded,
} from "../../internal/readers/tables";
import { megabytes } from "../parts/format";
import { columnCount, isOfForm, type Mode, namesAll, namesEnough, suffice } from "./columns";
import { type Guess, guess } from "./guess";
import {
  areOwnLines,
  barredRows,
  chosenCells,
  gather,
  hasTabs,
  MOST_BYTES,
  type Reading,
  rowsOf,
  toLines,
  withoutFences,
} from "./rows";

export interface Sheet extends Guess {
  /** Its name in a workbook. */
  name: string;
  header?: Row;
  /** Those under the header. */
  rows: Row[];
}

/** The surest sign of a header first, since a title may well be “Sentences”. */
const recognisers = (mode: Mode): Recogniser[] => [
  (row) => namesAll(row, mode),
  (row) => isOfForm(row) || (widthOf(row) > 1 && namesEnough(row, mode)),
  (row) => namesEnough(row, mode),
];

export function toSheet(name: string, all: Row[], mode: Mode, header?: Row): Sheet {
  const rows = all.filter(({ line }) => line > (header?.line ?? 0));
  return { name, header, rows, ...guess(header, rows, mode) };
}

function headerOf(rows: Row[], mode: Mode): Row | undefined {
  const below = (row: Row) => rows.slice(rows.indexOf(row) + 1).slice(0, SAMPLE_ROWS);
  const isOverData = (row: Row) => widthOf(row) > 1 && reader.standsOverData(row, below(row));
  return [...recognisers(mode), isOverData].map((test) => headerAmong(rows, test)).find(Boolean);
}

/** In a file that is not `delimited` by name, commas and semicolons are a sentence's own. */
export function sheetOfText(source: string, mode: Mode, delimited: boolean): Sheet {
  const text = withoutFences(source);
  const table = shapesOf(text);
  const isTable = delimited || hasTabs(text);
  const headed = recognisers(mode)
    .slice(0, isTable ? undefined : 1)
    .map((recognise) => table.headed(recognise))
    .find(Boolean);
  if (headed) return toSheet("", rowsOf(text, headed, mode), mode, headed.header);

  const lines = gather(barredRows(text), mode);
  const isBarred = lines.filter(({ cells }) => cells.length > 1).length * 2 >= lines.length;
  const shape = table.evenest;
  const isSettled = shape.width && !",;".includes(shape.delimiter);
  if (!isSettled && (isBarred || (!isTable && mode === "sentences"))) {
    const sheet = toSheet("", lines, mode, headerOf(lines, mode));
    if (sheet.header || !areOwnLines(lines, mode)) return sheet;
    const width = Math.max(...lines.map(widthOf));
    const places = Array.from({ length: columnCount(mode) }, (_, at) => (at < width ? at : -1));
    return { ...sheet, places, isSure: true };
  }
  const rows = rowsOf(text, shape, mode);
  const sheet = toSheet("", rows, mode, headerOf(rows, mode));
  const isRagged = new Set(sheet.rows.map(({ cells }) => cells.length)).size > 1;
  if (isRagged && !sheet.header && shape.delimiter !== "\t") {
    const names = mode === "pairs" ? "a, b, rating" : "sentence, label";
    refuse(`The columns cannot be told apart. Add a header row that names them “${names}”.`);
  }
  return sheet;
}

/** The sheets of a file that have rows. There is at least one. */
export async function openFile(file: File, mode: Mode): Promise<Sheet[]> {
  if (file.size > MOST_BYTES) {
    const limit = `the limit of ${MOST_BYTES / 1e6} MB`;
    refuse(`It has ${megabytes(file.size)} MB, over ${limit}.`, "over-limit");
  }
  if (/\.(xls|ods|numbers)$/i.test(file.name)) {
    refuse("This kind of spreadsheet cannot be opened here. Save it as .xlsx or “CSV UTF-8”.");
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  const sheets = /\.xls[xm]$/i.test(file.name)
    ? worded(() => reader.sheets(bytes)).map(({ name, rows }) =>
        toSheet(name, gather(rows, mode), mode, headerOf(rows, mode)),
      )
    : [
        sheetOfText(
          worded(() => reader.decode(bytes)),
          mode,
          /\.[ct]sv$/i.test(file.name),
        ),
      ];
  const filled = sheets.filter(({ rows }) => rows.length > 0);
  return filled.length > 0 ? filled : refuse(`It has no ${mode} in it. Choose another file.`);
}

/** A workbook often opens with a page of notes: the table is the sheet with the most rows. */
export const likeliest = (sheets: Sheet[]): number =>
  sheets.findIndex(({ rows }) => sheets.every((other) => other.rows.length <= rows.length));

const NEEDED = {
  sentences: "No column seems to hold sentences. Choose one.",
  pairs: "Rated pairs need three columns: two texts and a rating.",
};

/** The chosen columns, as lines for the text box. */
export function linesOf({ header, rows, places }: Sheet, mode: Mode): Reading<string> {
  if (!suffice(places, mode)) refuse(NEEDED[mode]);
  const lines = toLines(chosenCells(rows, places, header), mode);
  return lines.entries.length > 0 ? lines : refuse(`The chosen columns have no ${mode} in them.`);
}
