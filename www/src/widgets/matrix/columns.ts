/** Which column of a table is which, by the names in its header. */
import { isDatum } from "../parts/cells";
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
    /^(mean|average|avg|human|gold)?(rating|score|similarity|gold|human|mean|average)s?$/,
  ],
};

/** Columns that say who answered a form, and when. */
const ABOUT_THE_WRITER =
  /^(your)?(timestamp|(start|completion)time|email(address)?|(user|student|full|first|last|sur)?name|student(id|number)?)$/;

/** Beside those, these are the writer's, and not the sentence's. */
const SCHOOL_CLASS = /^(class|group)$/;

/** How many rows are looked at to see what a column holds. */
export const SAMPLE_ROWS = 30;

export const columnCount = (mode: Mode): number => NAMES[mode].length;

export const namesIn = ({ cells }: Row): string[] =>
  cells.map((cell) => cell.toLowerCase().replace(/[^\p{L}\p{N}]/gu, ""));

export const isAboutWriter = (name = ""): boolean => ABOUT_THE_WRITER.test(name);

export const isOfForm: Recogniser = (row) => widthOf(row) > 1 && namesIn(row).some(isAboutWriter);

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

export const answersIn = (rows: Row[], place: number): string[] =>
  rows.slice(0, SAMPLE_ROWS).flatMap(({ cells }) => cells[place] || []);

/** Whether `first` has a word over a column of numbers, dates or addresses, in whatever language. */
export function standsOverData(first: Row, rest: Row[]): boolean {
  return first.cells.some((cell, place) => {
    const answers = answersIn(rest, place);
    return cell && !isDatum(cell) && answers.length > 0 && answers.every(isDatum);
  });
}
