/** Which column of a table is which: by its name if it has a known one, or else by what it holds. */
import { type Recogniser, type Row, widthOf } from "./table";

export type Mode = "sentences" | "pairs";

/** For each of a mode's columns, its place in the table, or −1. */
export type Places = number[];

const SIDE = "(sentence|sent|text|phrase|word|question|s)";

const NAMES = {
  sentences: [
    /^(sentence|text|phrase|example)s?$/,
    /^(sense|label|senselabel|meaning|class|category|group|tag)s?$/,
  ],
  pairs: [
    new RegExp(`^(a|first${SIDE}?|${SIDE}[1a])$`),
    new RegExp(`^(b|second${SIDE}?|${SIDE}[2b])$`),
    /^(mean|human|gold)?(rating|score|similarity|gold|human|mean)s?$/,
  ],
};

/** Columns that say who answered a form, and when. */
const ABOUT_THE_WRITER =
  /^(timestamp|(start|completion)time|email(address)?|(user|student|full)?name|student(id)?)$/;

/** Beside those, these are the writer's, and not the sentence's. */
const SCHOOL_CLASS = /^(class|group)$/;

/** How many rows are looked at to see what a column holds. */
const SAMPLE_ROWS = 30;

export const columnCount = (mode: Mode): number => NAMES[mode].length;

const namesIn = ({ cells }: Row) =>
  cells.map((cell) => cell.toLowerCase().replace(/[^\p{L}\p{N}]/gu, ""));

export const isOfForm: Recogniser = (row) =>
  widthOf(row) > 1 && namesIn(row).some((name) => ABOUT_THE_WRITER.test(name));

export function namedPlaces(header: Row, mode: Mode): Places {
  const isForm = isOfForm(header);
  const names = namesIn(header).map((name) => (isForm && SCHOOL_CLASS.test(name) ? "" : name));
  return NAMES[mode].map((column) => names.findIndex((name) => column.test(name)));
}

/** Whether every column is there but the label, which may be missing. */
export const suffice = (places: Places, mode: Mode): boolean =>
  !places.slice(0, mode === "sentences" ? 1 : undefined).includes(-1);

export const namesAll = (row: Row, mode: Mode): boolean => !namedPlaces(row, mode).includes(-1);

export const namesEnough = (row: Row, mode: Mode): boolean => suffice(namedPlaces(row, mode), mode);

const isNumber = (cell: string) => /^[-−]?[\d.,]+$/.test(cell);

/** A number, a date, a time or an email address. */
const isDatum = (cell: string) => /^[-−]?\d[\d\s.,:/TZ+-]*([ap]m\b.*)?$|^\S+@\S+$/i.test(cell);

const answersIn = (rows: Row[], place: number) =>
  rows.slice(0, SAMPLE_ROWS).flatMap(({ cells }) => cells[place] || []);

/** Whether `first` has a word over a column of numbers, dates or addresses, in whatever language. */
export function standsOverData(first: Row, rest: Row[]): boolean {
  return first.cells.some((cell, place) => {
    const answers = answersIn(rest, place);
    return cell && !isDatum(cell) && answers.length > 0 && answers.every(isDatum);
  });
}

export function guessPlaces(header: Row | undefined, rows: Row[], mode: Mode): Places {
  const named = header ? namedPlaces(header, mode) : [];
  const names = header ? namesIn(header) : [];
  const width = Math.max(
    ...[...rows.slice(0, SAMPLE_ROWS), ...(header ? [header] : [])].map(widthOf),
  );
  const free = Array.from({ length: width }, (_, place) => {
    const answers = answersIn(rows, place);
    const share = (test: typeof isDatum) => answers.filter(test).length / (answers.length || 1);
    const length = answers.join("").length * (1 - share(isDatum));
    return { place, name: names[place] ?? "", length, isNumeric: share(isNumber) > 0.5 };
  }).filter(({ place, name }) => !named.includes(place) && !ABOUT_THE_WRITER.test(name));
  const longestFirst = [...free].sort((one, other) => other.length - one.length);
  const take = (column: number, ...candidates: (typeof free)[]) => {
    const found = candidates.flat().find(({ place }) => !named.includes(place));
    if ((named[column] ?? -1) < 0) named[column] = found?.place ?? -1;
  };
  const mentioning = (word: RegExp) => longestFirst.filter(({ name }) => word.test(name));

  if (mode === "sentences") {
    // Without a header, two columns of words are in the order that the text box has.
    const isPlain = !header && free.length === 2 && (free[0]?.length ?? 0) > 0;
    take(0, isPlain ? free : mentioning(/sentence/), longestFirst);
    take(1, isPlain ? free : mentioning(/meaning|sense|label/));
  } else {
    const numeric = free.filter(({ isNumeric }) => isNumeric).reverse();
    take(2, numeric, free.length === 3 ? free.slice(2) : []);
    const sides = longestFirst.filter(({ place }) => !named.includes(place)).slice(0, 2);
    for (const side of [0, 1])
      take(
        side,
        free.filter((column) => sides.includes(column)),
      );
  }
  return named;
}
