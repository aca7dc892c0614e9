/** Keeps slurs out of what the dictionary says, as word lists do. The word itself is never hidden. */
import type { Meaning, Meanings } from "../../types";
import { isSlur } from "./slurs";

export const WITHHELD = "An offensive meaning, which is not shown";

const WORD = /[\p{L}\p{M}]+/gu;

const offends = (word: string, own: string[]) =>
  isSlur(word.toLowerCase()) && !own.includes(word.toLowerCase());

/** The text with “…” for each slur, but for the forms of the word that it is about. */
export const masked = (text: string, own: string[]): string =>
  text.replace(WORD, (each) => (offends(each, own) ? "…" : each));

function screen(meaning: Meaning, word: string): Meaning {
  const own = [word, meaning.lemma.toLowerCase()];
  const { label, definition, example, neighbours, ...rest } = meaning;
  if (meaning.offensive) return { ...rest, label: WITHHELD };
  return {
    ...rest,
    label: masked(label, own),
    definition: definition && masked(definition, own),
    example: example?.match(WORD)?.some((each) => offends(each, own)) ? undefined : example,
    neighbours: neighbours?.filter((each) => !offends(each, own)),
  };
}

/** Afterwards `offensive` marks the meanings that are withheld, and that a list should leave out. */
export const screened = (found: Meanings, unfiltered: boolean): Meanings => ({
  ...found,
  meanings: found.meanings.map((meaning) =>
    unfiltered ? { ...meaning, offensive: false } : screen(meaning, found.word),
  ),
});
