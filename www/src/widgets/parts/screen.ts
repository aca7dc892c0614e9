/** Keeps slurs out of what the dictionary says, as word lists do. The word itself is never hidden. */
import type { Meaning, Meanings } from "../../types";
import { isSlur } from "./slurs";

const WITHHELD = "An offensive meaning, which is not shown";

const WORD = /[\p{L}\p{M}]+/gu;

function screen(meaning: Meaning, word: string): Meaning {
  const own = [word, meaning.lemma.toLowerCase()];
  const offends = (each: string) => isSlur(each.toLowerCase()) && !own.includes(each.toLowerCase());
  const masked = (text: string) => text.replace(WORD, (each) => (offends(each) ? "…" : each));
  const { label, definition, example, neighbours, ...rest } = meaning;
  if (meaning.offensive) return { ...rest, label: WITHHELD };
  return {
    ...rest,
    label: masked(label),
    definition: definition && masked(definition),
    example: example?.match(WORD)?.some(offends) ? undefined : example,
    neighbours: neighbours?.filter((each) => !offends(each)),
  };
}

/** Afterwards `offensive` marks the meanings that are withheld, and that a list should leave out. */
export const screened = (found: Meanings, unfiltered: boolean): Meanings => ({
  ...found,
  meanings: found.meanings.map((meaning) =>
    unfiltered ? { ...meaning, offensive: false } : screen(meaning, found.word),
  ),
});
