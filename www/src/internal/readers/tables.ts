/**
 * The reader of tables, crates/tables-wasm. A paste must be judged before its event ends, and a page
 * in one file has nothing to fetch, so the module travels inside this script and runs on this thread.
 */
import init, * as reader from "#tables";
import address from "#tables.wasm?url&inline";
import { PolysemeError } from "../../public/errors.ts";
import { asSentences } from "./wording.ts";

export type { Row, Shape } from "#tables";
export { reader };

export type Recogniser = (row: reader.Row) => boolean;

/** How many rows are looked at to see what a column holds. */
export const SAMPLE_ROWS = 30;

export const MOST_COLUMNS = 500;

// A page's policy may forbid fetching a `data:` address.
const binary = atob(address.slice(address.indexOf(",") + 1));

/** Nothing else here may be called before this has resolved. */
export const ready = init({
  module_or_path: Uint8Array.from(binary, (byte) => byte.charCodeAt(0)),
});

export function refuse(message: string, code = "bad-table"): never {
  throw new PolysemeError(code, message);
}

/** Calls the reader, and puts its refusal in the page's words. */
export function worded<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (!Array.isArray(error)) refuse("It is damaged, or too large for this browser's memory.");
    const [code, message, line] = error as [string, string, number?];
    const own: Record<string, string> = {
      quote: `Line ${line} has a quotation mark that is never closed. Close it, or remove it.`,
      width: `Line ${line} has more columns than the table. Put its sentence in quotes.`,
      "too-wide": `Line ${line} has over ${MOST_COLUMNS} columns.`,
      "no-text": "It has no column of text.",
      "not-utf8": "It is not UTF-8 text. In your spreadsheet, save it as “CSV UTF-8” or .xlsx.",
    };
    return refuse(own[code] ?? asSentences(message), code === "over-limit" ? code : undefined);
  }
}

/** The number of cells, without the empty ones at the end. */
export const widthOf = ({ cells }: reader.Row): number => cells.findLastIndex(Boolean) + 1;

/** The first of `rows` that is recognised, and has nothing above it that could be data. */
export function headerAmong(rows: reader.Row[], recognise: Recogniser): reader.Row | undefined {
  const lines = reader.possibleHeaders(rows.slice(0, SAMPLE_ROWS));
  return rows.find((row) => lines.includes(row.line) && recognise(row));
}

/** The shape that cuts a text most evenly, and a way to find that of a header. */
export function shapesOf(text: string) {
  const [evenest, all] = reader.shapes(text);
  const headed = (recognise: Recogniser) => all.find(({ header }) => header && recognise(header));
  return { evenest, headed };
}
