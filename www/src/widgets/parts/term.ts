import { css, html, LitElement } from "lit";
import { define } from "./define";
import { clamp } from "./format";
import { GLOSSARY } from "./glossary";

type Name = keyof typeof GLOSSARY;

const MARGIN = 8;

/** A word that shows its definition when tapped. */
class Term extends LitElement {
  static override properties = { name: {}, shown: {} };
  static override styles = css`
    button {
      all: unset;
      text-decoration: underline dotted var(--accent) 0.1em;
      text-underline-offset: 0.22em;
      cursor: help;
    }
    button:focus-visible {
      outline: 2px solid var(--accent);
      outline-offset: 2px;
    }
    [popover] {
      position: absolute;
      inset: 0 auto auto 0;
      box-sizing: border-box;
      width: min(21em, 100vw - ${2 * MARGIN}px);
      margin: 0;
      padding: 0.7em 0.9em;
      border: 0;
      border-radius: var(--radius);
      background: var(--text);
      color: var(--bg);
      font: 400 max(0.95rem, 0.9em) / 1.45 var(--sans);
      text-align: start;
      box-shadow: 0 0.4em 1.5em rgb(0 0 0 / 25%);
    }
    [popover]:not(.placed) {
      visibility: hidden;
    }
  `;

  declare name: Name;
  declare shown: string;

  override render() {
    return html`<button type="button" popovertarget="meaning">${this.shown}</button
      ><span id="meaning" popover role="note" @toggle=${this.#place}>${GLOSSARY[this.name]}</span>`;
  }

  /** Puts the definition under the word, or over it at the foot of the window. */
  #place(event: ToggleEvent) {
    const note = event.target as HTMLElement;
    const word = this.getBoundingClientRect();
    const left = clamp(word.left, MARGIN, innerWidth - note.offsetWidth - MARGIN);
    const fitsBelow = word.bottom + note.offsetHeight + 2 * MARGIN < innerHeight;
    const top = fitsBelow ? word.bottom + MARGIN : word.top - note.offsetHeight - MARGIN;
    note.style.left = `${left + scrollX}px`;
    note.style.top = `${Math.max(top, 0) + scrollY}px`;
    note.classList.toggle("placed", event.newState === "open");
  }
}

define("polyseme-term", Term);

export const term = (name: Name, shown: string = name) =>
  html`<polyseme-term name=${name} shown=${shown}></polyseme-term>`;
