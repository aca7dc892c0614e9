/** The words that the model lacks, whose vectors it guesses from their spelling. */
import { html, nothing } from "lit";
import type { Analysis } from "../../types";
import { numbered, quoted, whole } from "../parts/format";
import { problem } from "../parts/notices";

export interface Unknown {
  /** Of a sentence or a pair, from 1. */
  number: number;
  words: string[];
  /** Whether its score rests on them alone. */
  isGuess: boolean;
}

const MOST_NAMED = 12;

/** The marked word decides a score, or else the words that are not stop words. */
function isGuess({ tokens }: Analysis): boolean {
  const marked = tokens.filter(({ marked }) => marked);
  const deciding = marked.length > 0 ? marked : tokens.filter(({ stop }) => !stop);
  return deciding.length > 0 && !deciding.some(({ known }) => known);
}

/** One entry for the texts of a row, or none if the model knows all their words. */
export function unknownIn(number: number, texts: Analysis[]): Unknown[] {
  const words = [...new Set(texts.flatMap(({ unknown }) => unknown))];
  return words.length > 0 ? [{ number, words, isGuess: texts.some(isGuess) }] : [];
}

export const guessesAmong = (unknown: Unknown[]): Unknown[] =>
  unknown.filter(({ isGuess }) => isGuess);

/** For a column of a CSV file. */
export const wordsOf = (unknown: Unknown[], number: number): string =>
  unknown.find((row) => row.number === number)?.words.join(" ") ?? "";

export function listOf(unknown: Unknown[]): string {
  const words = [...new Set(unknown.flatMap(({ words }) => words))];
  const rest = words.length > MOST_NAMED ? ` and ${whole(words.length - MOST_NAMED)} more` : "";
  return words.slice(0, MOST_NAMED).map(quoted).join(", ") + rest;
}

/** What to say of the rows that are guesses, and of those that only have a guessed word. */
export function describeUnknown(unknown: Unknown[], noun: string): [string, string] {
  const rows = (some: Unknown[]) =>
    numbered(
      noun,
      some.map(({ number }) => number),
    );
  const guesses = guessesAmong(unknown);
  const others = unknown.filter(({ isGuess }) => !isGuess);
  return [
    guesses[0]
      ? `The scores of ${rows(guesses)} are guesses from spelling: the model does not know ${listOf(guesses)}.`
      : "",
    others[0]
      ? `Not in the model, so guessed from spelling: ${listOf(others)}, in ${rows(others)}.`
      : "",
  ];
}

export function unknownNotes(unknown: Unknown[], noun: string) {
  const [guesses, others] = describeUnknown(unknown, noun);
  return [
    guesses ? problem("Unknown words.", guesses) : nothing,
    others ? html`<p class="note">${others}</p>` : nothing,
  ];
}
