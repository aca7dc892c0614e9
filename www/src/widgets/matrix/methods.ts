import { html, nothing } from "lit";
import type { Method } from "../../types";
import type { Control } from "../parts/fields";
import { term } from "../parts/term";

const NOTES: Record<Method, unknown> = {
  meanings: "It finds which meaning from a dictionary the word has in each sentence.",
  contextual: html`It reads a word by the ${term("topic", "topics")} of its sentence and the words near it.`,
  paper: html`It reads a word by the ${term("topic", "topics")} of its sentence alone.`,
  static: html`It gives a word the same ${term("vector")} in every sentence.`,
  "own-topic": html`It uses only the word’s likeliest ${term("sense")}.`,
  "avg-sim": html`It compares all the ${term("sense", "senses")} of two words, whatever their sentences.`,
  "avg-sim-c": html`It compares all the ${term("sense", "senses")} of two words, and the likely ones count more.`,
};

/** What the chosen method does, in plain words. */
export const methodNote = ({ value, hidden }: Control) =>
  hidden ? nothing : html`<p class="note">${NOTES[value as Method]}</p>`;
