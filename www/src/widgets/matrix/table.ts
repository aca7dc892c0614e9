/**
 * Finds a table's separator and header by the command's rules (crates/input/src/table.rs).
 * Both readers must pass the cases in crates/input/tests/fixtures/tables.json.
 */
import { PolysemeError } from "../../public/errors";

export interface Row {
  /** The line that it starts on. */
  line: number;
  /** Unquoted and trimmed. */
  cells: string[];
}

export interface Layout {
  separator: string;
  /** The number of cells in the header, or else in most rows. */
  width?: number;
  header?: Row;
}

export type Recogniser = (row: Row) => boolean;

/** Where two fit equally well, the one that is rarer in prose wins. */
const SEPARATORS = ["\t", ";", ","];

/** Excel's way of declaring the separator. */
const DECLARATION = /^sep=([\t;,|])$/;

/** How many rows are looked at to find the separator and the header. */
const SAMPLE_ROWS = 30;

/** The most rows in a title that is as wide as its table. */
const TITLE_ROWS = 5;

export function refuse(message: string, code = "bad-table"): never {
  throw new PolysemeError(code, message);
}

/** The number of cells, without the empty ones at the end. */
export const widthOf = ({ cells }: Row): number => cells.findLastIndex(Boolean) + 1;

/** The first of `rows` that is recognised, and has nothing above it that could be data. */
export function headerAmong(rows: Row[], recognise: Recogniser): Row | undefined {
  const filled = ({ cells }: Row) => cells.filter(Boolean).length;
  return rows.slice(0, SAMPLE_ROWS).find((header, at) => {
    const above = rows.slice(0, at);
    const isNarrow = (row: Row) => filled(row) < Math.max(filled(header), 2);
    const isSetOff = at <= TITLE_ROWS && (above.at(-1)?.line ?? 0) + 1 < header.line;
    return (above.every(isNarrow) || isSetOff) && recognise(header);
  });
}

/** The cells of the row that `text` starts with, unless it breaks the quoting of RFC 4180. */
export function quotedCells(text: string, separator: string) {
  const mark = `\\u${separator.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const quoted = ` *"([^"]*(?:""[^"]*)*)"[^\\S\\n${mark}]*`;
  const cell = new RegExp(`(?:${quoted}|(?! *")([^\\n${mark}]*))(${mark}|\\n|$)`, "gy");
  const cells: string[] = [];
  let lines = 1;
  for (const [, inside, plain = "", end] of text.matchAll(cell)) {
    cells.push((inside?.replaceAll('""', '"') ?? plain).trim());
    lines += inside?.match(/\n/g)?.length ?? 0;
    if (end !== separator) return { cells, lines };
  }
  return undefined;
}

/** Text whose cells are separated by tabs, semicolons or commas. */
export class DelimitedText {
  readonly #text: string;
  readonly #lines: string[];
  /** Where each line starts in the text. */
  readonly #starts = [0];
  readonly #separators: string[];

  constructor(text: string) {
    this.#lines = text.replace(/^\ufeff/, "").split(/\r\n?|\n/);
    const declared = this.#lines[0]?.match(DECLARATION)?.[1];
    if (declared) this.#lines[0] = "";
    this.#separators = declared ? [declared] : SEPARATORS;
    this.#text = this.#lines.join("\n");
    for (const line of this.#lines) this.#starts.push((this.#starts.at(-1) ?? 0) + line.length + 1);
  }

  /** The layout that cuts the first rows most evenly. */
  evenest(): Layout {
    let [evenest, mostRows]: [Layout, number] = [{ separator: "\t" }, 0];
    for (const separator of this.#separators) {
      const widths = this.sample(separator).map(({ cells }) => cells.length);
      for (const width of widths.filter((width) => width > 1)) {
        const rows = widths.filter((other) => other === width).length;
        if (rows > mostRows) [evenest, mostRows] = [{ separator, width }, rows];
      }
      // Commas are common in prose and tabs are not, so tabs on half the rows settle it.
      if (separator === "\t" && mostRows * 2 >= widths.length) break;
    }
    return evenest;
  }

  /** The layout of the first header that is recognised, by whichever separator. */
  headed(recognise: Recogniser): Layout | undefined {
    const [first] = [this.evenest().separator, ...this.#separators]
      .flatMap((separator) => {
        const header = headerAmong(this.sample(separator), recognise);
        return header ? { separator, header, width: header.cells.length } : [];
      })
      .sort((one, other) => one.header.line - other.header.line);
    // The commas in a lone column are part of its text.
    return first?.width === 1 ? { ...first, separator: "\t" } : first;
  }

  /** The rows under the header that are not blank. */
  *rows(layout: Layout): Generator<Row> {
    const { header, width = Infinity } = layout;
    for (const { line, cells } of this.#cut(layout, header?.line)) {
      if (!cells) {
        refuse(`Line ${line} has a quotation mark that is never closed. Close it, or remove it.`);
      }
      if (widthOf({ line, cells }) > width) {
        const others = header ? "the header" : "most lines";
        refuse(`Line ${line} has more columns than ${others}. Put its sentence in quotes.`);
      }
      if (line !== header?.line) yield { line, cells };
    }
  }

  /** The first rows, as one separator cuts them. */
  sample(separator: string): Row[] {
    const rows: Row[] = [];
    let seen = 0;
    for (const { line, cells } of this.#cut({ separator })) {
      // A broken row may be the fault of the separator on trial.
      if (cells) rows.push({ line, cells });
      if (++seen === SAMPLE_ROWS) break;
    }
    return rows;
  }

  /** Each row that is not blank. One with a quotation mark left open has no cells. */
  *#cut(layout: Layout, firstLine = 1): Generator<{ line: number; cells?: string[] }> {
    for (let at = firstLine - 1; at < this.#lines.length; ) {
      const { cells, lines = 1 } = this.#rowAt(at, layout) ?? {};
      if (!cells || cells.some(Boolean)) yield { line: at + 1, cells };
      at += lines;
    }
  }

  #rowAt(at: number, { separator, width }: Layout) {
    const plainAt = (at: number) => this.#lines[at]?.split(separator) ?? [];
    const plain = { cells: plainAt(at).map((cell) => cell.trim()), lines: 1 };
    if (!plain.cells.some((cell) => cell.startsWith('"'))) return plain;
    const quoted = quotedCells(this.#text.slice(this.#starts[at]), separator);
    if (separator !== "\t") return quoted;
    // Many tab-separated files use no quoting, and their quotation marks are text. So quotes
    // count only if they give a row of the right width, and do not join two whole rows.
    const wanted = width ?? plain.cells.length;
    if (quoted?.cells.length !== wanted) return plain;
    const ends = [at, at + quoted.lines - 1].map(plainAt);
    const joinsRows = quoted.lines > 1 && wanted > 1 && ends.every((end) => end.length === wanted);
    return joinsRows ? plain : quoted;
  }
}
