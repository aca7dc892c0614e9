/** The word to look for: typed, or picked from those that the texts use in several meanings. */
import { html, nothing } from "lit";
import type { Ambiguous, SurveyProgress } from "../../types";
import { isOn } from "../attributes";
import { type Control, typed } from "../parts/fields";
import { percent, whole } from "../parts/format";
import { masked } from "../parts/screen";
import { listable } from "../parts/word-list";
import { withoutLemma } from "./groups";

/** A search can be long, and the first letters of a word are often a very common one. */
const PAUSE_MS = 450;

/** A phone shows only the fewest, until it is asked for more. */
const FEWEST_WORDS = 6;
const FIRST_WORDS = 12;
const MOST_WORDS = 60;

export class WordView {
  readonly #redraw: () => void;
  #pause?: ReturnType<typeof setTimeout>;
  #showsAll = false;

  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  field(word: Control) {
    if (word.hidden) return nothing;
    const enter = (value: string) => {
      clearTimeout(this.#pause);
      if (value !== (word.value ?? "")) word.set(value);
    };
    const onInput = (event: Event) => {
      clearTimeout(this.#pause);
      this.#pause = setTimeout(enter, PAUSE_MS, typed(event));
    };
    const onKey = (event: KeyboardEvent) => event.key === "Enter" && enter(typed(event));
    return html`<label class="field word"><span class="caption">Word</span>
      <input type="text" dir="auto" autocapitalize="none" autocomplete="off" spellcheck="false"
        enterkeyhint="search" placeholder="Any word" .value=${word.value ?? ""}
        ?readonly=${word.locked} @input=${onInput} @keydown=${onKey} /></label>`;
  }

  forms(exact: Control) {
    const toggle = () => exact.set(isOn(exact.value) ? undefined : "1");
    return html`<label class="choice forms" ?hidden=${exact.hidden}><input type="checkbox"
      .checked=${!isOn(exact.value)} ?disabled=${exact.locked} @change=${toggle} /> Other forms too</label>`;
  }

  suggestions(survey: SurveyProgress, word: Control, unfiltered: boolean) {
    const all = listable(survey.words, MOST_WORDS, unfiltered);
    const pick = (picked: string) => {
      clearTimeout(this.#pause);
      word.set(picked);
    };
    const toggle = () => {
      this.#showsAll = !this.#showsAll;
      this.#redraw();
    };
    const button = (each: Ambiguous) => {
      const meanings = each.meanings
        .map(({ label, share }) => `${withoutLemma(label)} ${percent(share)}`)
        .join(" · ");
      return html`<li><button aria-pressed=${each.word === word.value?.trim().toLowerCase()}
        title=${unfiltered ? meanings : masked(meanings, [each.word])} @click=${() => pick(each.word)}>
        <bdi>${each.word}</bdi> <small>${whole(each.count)}</small></button></li>`;
    };
    const none = survey.done ? "None is frequent enough to tell. Type any word." : "Looking…";
    return html`<div class="field suggestions">
      <span class="caption" id="suggestions">Used here in several meanings</span>
      <ul class="words ${this.#showsAll ? "" : "few"}" aria-labelledby="suggestions" aria-busy=${!survey.done}>
        ${all.slice(0, this.#showsAll ? undefined : FIRST_WORDS).map(button)}
        ${all.length === 0 ? html`<li class="note">${none}</li>` : nothing}
        <li ?hidden=${all.length <= FEWEST_WORDS}><button class="quiet" aria-expanded=${this.#showsAll}
          @click=${toggle}>${this.#showsAll ? "Fewer" : "More"}</button></li>
      </ul>
    </div>`;
  }
}
