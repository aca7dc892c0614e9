/** Reads sentences and rated pairs, as people type them or save them from a spreadsheet. */
import Papa from "papaparse";
import { PolysemeError } from "../../public/errors";
import { megabytes, quoted, whole } from "../parts/format";
import { isMarked } from "../parts/marks";

export type Mode = "sentences" | "pairs";

export interface Sentence {
  text: string;
  label: string;
}

export interface Pair {
  a: string;
  b: string;
  rating: number;
}

/** The cells that matter of one line, in the order of the mode's columns. */
interface Row {
  line: number;
  cells: string[];
}

export const MOST_ROWS = { sentences: 200, pairs: 2500 };
const MOST_FILE_BYTES = 5e6;

/** A header may stand under this many lines of titles. */
const TITLE_LINES = 20;

/** Rows copied from a chat or a README often come between these lines. */
const CODE_FENCE = /^ *(```+|~~~+) *\w* *$/gm;

const SIDE = "(sentence|text|phrase|word|s)";

const LAYOUTS = {
  sentences: {
    columns: [
      /^(sentence|text|phrase|example)s?$/,
      /^(sense|label|senselabel|meaning|class|category|group|tag)s?$/,
    ],
    required: 1,
    header: "sentence, label",
    line: "sentence | label",
  },
  pairs: {
    columns: [
      new RegExp(`^(a|first${SIDE}?|${SIDE}[1a])$`),
      new RegExp(`^(b|second${SIDE}?|${SIDE}[2b])$`),
      /^(mean|human|gold)?(rating|score|similarity|gold|human|mean)s?$/,
    ],
    required: 3,
    header: "a, b, rating",
    line: "first | second | rating",
  },
};

function refuse(message: string, code = "bad-table"): never {
  throw new PolysemeError(code, message);
}

const width = ({ cells }: Row) => cells.findLastIndex((cell) => cell !== "") + 1;

/** The lines that are not blank, and where a quotation mark was left open, if one was. */
function split(text: string, delimiter: string): { rows: Row[]; broken?: number } {
  let { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: "\n" });
  // Between tabs or bars, a stray quotation mark is part of the sentence.
  if (errors.length > 0 && "\t|".includes(delimiter)) {
    ({ data, errors } = Papa.parse<string[]>(text, { delimiter, newline: "\n", fastMode: true }));
  }
  const tidy = (cell: string) => cell.replace(/\s+/g, " ").trim();
  const rows = data.map((cells, at) => ({ line: at + 1, cells: cells.map(tidy) }));
  return { rows: rows.filter(width), broken: errors[0] && (errors[0].row ?? 0) + 1 };
}

/** The line near the top that names the most columns, with the place of each column in it. */
function findHeader(text: string, mode: Mode, spreadsheet: boolean) {
  const { columns, required } = LAYOUTS[mode];
  const top = text.split("\n", TITLE_LINES).join("\n");
  const candidates = ["\t", "|", ";", ","].flatMap((delimiter) =>
    split(top, delimiter).rows.flatMap((row, at) => {
      const names = row.cells.map((cell) => cell.toLowerCase().replace(/[^\p{L}\p{N}]/gu, ""));
      const places = columns.map((column) => names.findIndex((name) => column.test(name)));
      const named = places.filter((place) => place >= 0).length;
      // A typed sentence may well start with "Text," and is no header for that.
      const likely = spreadsheet || named === columns.length || (at === 0 && width(row) === 1);
      const enough = !places.slice(0, required).includes(-1);
      return likely && enough ? { ...row, delimiter, places, named } : [];
    }),
  );
  return candidates.sort(
    (one, other) => other.named - one.named || other.cells.length - one.cells.length,
  )[0];
}

function underHeader(text: string, mode: Mode, spreadsheet: boolean): Row[] | undefined {
  const header = findHeader(text, mode, spreadsheet);
  if (!header) return undefined;
  const { rows, broken } = split(text, header.delimiter);
  if (broken) refuse(`Line ${broken} has a quotation mark that is never closed. Close it.`);
  const body = rows.filter(
    ({ line, cells }) => line > header.line && `${cells}` !== `${header.cells}`,
  );
  const wide = body.find((row) => width(row) > header.cells.length);
  if (wide) {
    refuse(`Line ${wide.line} has more columns than the header. Put its sentence in quotes.`);
  }
  return body.map(({ line, cells }) => ({
    line,
    cells: header.places.map((at) => cells[at] ?? ""),
  }));
}

function withoutHeader(text: string, mode: Mode, spreadsheet: boolean): Row[] {
  const { columns, header, line } = LAYOUTS[mode];
  const typed = ["\t", "|"].find((delimiter) => text.includes(delimiter));
  if (typed || (!spreadsheet && mode === "sentences")) {
    const { rows } = split(text, typed ?? "|");
    const wide = rows.find((row) => width(row) > columns.length);
    return wide
      ? refuse(`Line ${wide.line} has too many columns. Write each line as “${line}”.`)
      : rows;
  }
  const [semicolons, commas] = [split(text, ";"), split(text, ",")];
  const fits = (count: number) => (table: typeof commas) =>
    !table.broken && table.rows.every((row) => width(row) === count);
  const table = [semicolons, commas].find(fits(columns.length)) ?? [commas].find(fits(1));
  return (
    table?.rows ??
    refuse(`The columns cannot be told apart. Add a header row that names them “${header}”.`)
  );
}

function readRows(source: string, mode: Mode, spreadsheet: boolean): Row[] {
  const text = source.replace(/\r\n?/g, "\n").replace(CODE_FENCE, "");
  if (text.length > MOST_FILE_BYTES)
    refuse(`The limit is ${whole(MOST_FILE_BYTES)} characters.`, "over-limit");
  const rows = underHeader(text, mode, spreadsheet) ?? withoutHeader(text, mode, spreadsheet);
  if (rows.length > MOST_ROWS[mode]) {
    refuse(
      `${whole(rows.length)} ${mode} is over the limit of ${whole(MOST_ROWS[mode])}.`,
      "over-limit",
    );
  }
  return rows;
}

export function readSentences(source: string, spreadsheet = false): Sentence[] {
  // "River." and "river" are one label, spelt as it first appears.
  const spellings = new Map<string, string>();
  return readRows(source, "sentences", spreadsheet).map(
    ({ line, cells: [text = "", label = ""] }) => {
      if (!text) refuse(`Line ${line} has a label but no sentence. Add one, or remove the line.`);
      const key = label.normalize("NFKC").toLowerCase().replace(/\.$/, "");
      const spelling = spellings.get(key) ?? label;
      spellings.set(key, spelling);
      return { text, label: spelling };
    },
  );
}

export function readPairs(source: string, spreadsheet = false): Pair[] {
  return readRows(source, "pairs", spreadsheet).map(
    ({ line, cells: [a = "", b = "", cell = ""] }) => {
      if (!a || !b || !cell)
        refuse(`Line ${line} is incomplete. Write it as “${LAYOUTS.pairs.line}”.`);
      if (/^-?[1-9]\d{0,2},\d{3}$/.test(cell)) {
        refuse(
          `Line ${line}: the comma in ${quoted(cell)} could mean decimals or thousands. Use a point, or none.`,
        );
      }
      const rating = Number(cell.replace(",", ".").replace("−", "-"));
      if (!Number.isFinite(rating)) {
        const header = `If it is a header, name the columns “${LAYOUTS.pairs.header}”.`;
        refuse(
          `Line ${line}: the rating ${quoted(cell)} is not a number. ${line === 1 ? header : "Correct it, or remove the line."}`,
        );
      }
      if (isMarked(a) !== isMarked(b))
        refuse(`Line ${line} marks a [[word]] on one side only. Mark both, or neither.`);
      return { a, b, rating };
    },
  );
}

function decode(bytes: ArrayBuffer): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return refuse("It is not UTF-8 text. In your spreadsheet, save it as “CSV UTF-8”.");
  }
}

/** A file's rows, as the lines that the widget's text box holds. */
export async function readFile(file: File, mode: Mode): Promise<string> {
  if (file.size > MOST_FILE_BYTES) {
    refuse(
      `It has ${megabytes(file.size)} MB, over the limit of ${MOST_FILE_BYTES / 1e6} MB.`,
      "over-limit",
    );
  }
  const text = decode(await file.arrayBuffer());
  const spreadsheet = /\.[ct]sv$/i.test(file.name);
  const rows =
    mode === "pairs"
      ? readPairs(text, spreadsheet).map(({ a, b, rating }) => [a, b, `${rating}`])
      : readSentences(text, spreadsheet).map(({ text, label }) => (label ? [text, label] : [text]));
  if (rows.length === 0) refuse(`It has no ${mode} in it. Choose another file.`);
  // A bar within a cell becomes a broken bar, which the model reads as punctuation just the same.
  return rows.map((cells) => cells.map((cell) => cell.replaceAll("|", "¦")).join(" | ")).join("\n");
}
