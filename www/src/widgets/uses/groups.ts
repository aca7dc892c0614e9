/** A word's groups as they are shown: named, coloured, and screened as other views' meanings are. */
import type { Group, Listed, UnusedMeaning, Use, Uses } from "../../types";
import { whole } from "../parts/format";
import { masked, WITHHELD } from "../parts/screen";
import { isSlur } from "../parts/slurs";

/** The topics' colours, in an order that keeps the largest groups far apart. */
const HUES = [7, 3, 0, 1, 2, 11, 5, 4, 6, 10, 8, 9];

/** Something that lines can be put in. */
export interface Place {
  id: string;
  /** The reader's name for it, or else its definition, or else its label. */
  name: string;
  partOfSpeech?: string;
  definition?: string;
  hue: string;
}

export type Shown = Omit<Group, keyof Place | "label"> & Place;

export interface Sorting {
  groups: Shown[];
  /** The dictionary's other meanings of the word, which have no line. */
  unused: Place[];
  count: number;
}

/** A label begins with its lemma, as in `crane: wading bird`. */
export const withoutLemma = (label: string): string => label.replace(/^[^:]+: /, "");

/** A group keeps its colour through corrections, whatever its rank becomes. */
export class Palette {
  readonly #hues = new Map<string, string>();

  of(id: string): string {
    const hue = this.#hues.get(id) ?? `hue-${HUES[this.#hues.size % HUES.length]}`;
    this.#hues.set(id, hue);
    return hue;
  }
}

export function sortingOf(uses: Uses, palette: Palette, unfiltered: boolean): Sorting {
  const own = [uses.word, ...uses.forms.map(({ form }) => form.toLowerCase())];
  const mask = (text: string) => (unfiltered ? text : masked(text, own));
  const described = (meaning: Group | UnusedMeaning) => {
    const isWithheld = meaning.offensive && !unfiltered;
    const name = isWithheld ? WITHHELD : mask(meaning.name);
    const definition = isWithheld || !meaning.definition ? undefined : mask(meaning.definition);
    const kind = meaning.partOfSpeech === "other" ? "grammar word" : meaning.partOfSpeech;
    return { id: meaning.id, name, definition, partOfSpeech: kind ?? undefined };
  };
  const groups = uses.groups.map((group) => ({
    ...group,
    ...described(group),
    // The reader's own words are never screened.
    ...(group.corrected && group.name === group.label && { name: group.name }),
    hue: group.doubtful ? "hue-none" : palette.of(group.id),
    neighbours: group.neighbours.filter((word) => unfiltered || !(group.offensive || isSlur(word))),
  }));
  const unused = uses.unused
    .filter(({ offensive }) => unfiltered || !offensive)
    .map((meaning) => ({ ...described(meaning), hue: "hue-none" }));
  return { groups, unused, count: groups.reduce((sum, group) => sum + group.uses.length, 0) };
}

/** A group as a file of CSV should have it. */
export const listed = ({ id, name, definition = "", uses }: Shown): Listed => ({
  id,
  name,
  definition,
  lines: uses.map((line) => line.id),
});

/** Whether its definition says more than its name does. */
export const isNamedApart = ({ name, definition }: Place): boolean =>
  !!definition && !definition.endsWith(name);

/** Its name in full. */
export const titleOf = (place: Place): string =>
  isNamedApart(place) ? place.name : (place.definition ?? place.name);

/** Where a line is in its file. */
export function placeOf({ file, page, line }: Use): string {
  if (page) return `page ${whole(page)}`;
  const unit = /\.(docx|x?html?|epub)( \(\d+\))?$/i.test(file) ? "paragraph" : "line";
  return line ? `${unit} ${whole(line)}` : "";
}

/** A rate per 10,000 words, to one decimal unless that would hide it. */
export const rate = (value: number): string =>
  value.toLocaleString(
    "en",
    value < 1 ? { maximumSignificantDigits: 2 } : { maximumFractionDigits: 1 },
  );
