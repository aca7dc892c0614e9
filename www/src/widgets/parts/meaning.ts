/** The meaning that a word has in one text, with the evidence and the runners-up. */
import { html, nothing } from "lit";
import type { Meaning, Meanings, Token } from "../../types";
import { counted, percent, quoted } from "./format";

const MOST_CUES = 3;
const MOST_RUNNERS_UP = 5;

/** A word in a text, and what it may mean there. */
export interface Use extends Meanings {
  /** The words that pointed to the likeliest meaning, strongest first. */
  cues: string[];
  /** Whether the text leaves the meaning open. */
  isOpen: boolean;
}

/** `text` is as it was asked, with its mark. A verdict has its own say on whether it is open. */
export function useOf(found: Meanings, text: string, tokens: Token[], isOpen = found.open): Use {
  const words = new Set(found.meanings[0]?.cues.map(({ start, end }) => text.slice(start, end)));
  // “The” points to a noun, but a reader learns more from “river”.
  const telling = [...words].filter(
    (word) => !tokens.some((each) => each.stop && each.text === word),
  );
  const cues = (telling.length > 0 ? telling : [...words]).slice(0, MOST_CUES);
  return { ...found, cues, isOpen };
}

/** A probability, which is never quite certain. */
export const chance = (probability: number): string =>
  probability >= 0.995 ? ">99%" : probability < 0.005 ? "<1%" : percent(probability);

/** A label begins with its lemma, as in `crane: wading bird`. */
export const shortName = ({ label, lemma }: Meaning): string =>
  label.startsWith(`${lemma}: `) ? label.slice(lemma.length + 2) : label;

export const glossOf = (meaning: Meaning): string => meaning.definition ?? shortName(meaning);

/** The part of speech, after the dictionary's form of the word if that is another. */
export function kindOf({ lemma, partOfSpeech }: Meaning, word: string): string {
  const kind = partOfSpeech === "other" ? "grammar word" : partOfSpeech;
  return lemma === word ? kind : `${lemma}, ${kind}`;
}

export const entry = (meaning: Meaning, word: string) =>
  html`<span class="kind">${kindOf(meaning, word)}</span> <bdi class="gloss">${glossOf(meaning)}</bdi>`;

export const exampleOf = ({ example }: Meaning) =>
  example ? html`<p class="note example">For example: <bdi>${example}</bdi></p>` : nothing;

/** How sure the first meaning is, and why. */
function evidence({ meanings, cues, isOpen }: Use, first: Meaning): [sure: string, why: string] {
  if (meanings.length === 1) return ["Its only meaning", " in the dictionary"];
  if (isOpen) return ["Only a guess", ": the sentence gives no clear clue"];
  return [
    `${chance(first.probability)} sure`,
    cues.length > 0 ? `, from ${cues.map(quoted).join(", ")}` : "",
  ];
}

export function describeUse(use: Use): string {
  const [first] = use.meanings;
  if (!first) return "not in the dictionary";
  return `${glossOf(first)} (${kindOf(first, use.word)}). ${evidence(use, first).join("")}.`;
}

function runnersUp({ meanings, word }: Use) {
  const others = meanings.slice(1).filter(({ offensive }) => !offensive);
  const rest = meanings.length - 1 - Math.min(others.length, MOST_RUNNERS_UP);
  return html`<ol class="runners-up">${others
    .slice(0, MOST_RUNNERS_UP)
    .map(
      (meaning) =>
        html`<li><span>${entry(meaning, word)}</span> <b>${percent(meaning.probability)}</b></li>`,
    )}</ol>
    ${rest > 0 ? html`<p class="note">Not listed: ${counted(rest, "more meaning")}.</p>` : nothing}`;
}

/** `alone` is for a view that lists the other meanings itself. */
export function meaningCard(use: Use, alone = false) {
  const [first] = use.meanings;
  if (!first)
    return html`<p class="meaning note">${quoted(use.word)} is not in the dictionary.</p>`;
  const [sure, why] = evidence(use, first);
  const line = html`<span class="evidence"><b>${sure}</b>${why}</span>`;
  return html`<div class="meaning ${use.isOpen ? "open" : ""}" role="group"
    aria-label="Meaning of ${quoted(use.word)}">
    <p class="entry">${entry(first, use.word)}</p>
    ${
      alone || use.meanings.length === 1
        ? line
        : html`<details>
            <summary>${line}<span class="opener">Other meanings</span></summary>
            ${runnersUp(use)}
          </details>`
    }
  </div>`;
}
