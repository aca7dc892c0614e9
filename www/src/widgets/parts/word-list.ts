import { html } from "lit";
import type { Neighbour } from "../../types";
import { fixed } from "./format";
import { isSlur } from "./slurs";

/** How many more words to ask for than are shown, so that a list stays full without its slurs. */
export const SPARE_WORDS = 4;

export function listable<T extends { word: string }>(
  words: T[],
  most: number,
  unfiltered: boolean,
): T[] {
  return words.filter(({ word }) => unfiltered || !isSlur(word)).slice(0, most);
}

/** Neighbours with their cosines. A tap on one calls `explore`. */
export const wordList = (name: string, words: Neighbour[], explore?: (word: string) => void) =>
  html`<ul class="words" aria-label=${name}>${words.map(
    ({ word, similarity }) =>
      html`<li><button ?disabled=${!explore} @click=${() => explore?.(word)}>
        <bdi>${word}</bdi> <small>${fixed(similarity)}</small></button></li>`,
  )}</ul>`;
