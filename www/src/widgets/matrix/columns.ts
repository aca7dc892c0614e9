/** Which column of a table is which, by the names in its header. */
import { type Recogniser, type Row, reader, widthOf } from "../../internal/readers/tables";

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

/** Beside a name or a timestamp, these are the writer's, and not the sentence's. */
const SCHOOL_CLASS = /^(class|group)$/;

export const columnCount = (mode: Mode): number => NAMES[mode].length;

export const namesIn = ({ cells }: Row): string[] =>
  cells.map((cell) => cell.toLowerCase().replace(/[^\p{L}\p{N}]/gu, ""));

export const isOfForm: Recogniser = (row) =>
  widthOf(row) > 1 && row.cells.some(reader.isAboutWriter);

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
