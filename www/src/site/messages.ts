/** What the front page says when a reader changes its model, or tries to. */
import { html } from "lit";
import type { Info } from "../types";
import { asSentence, modelName, quoted } from "../widgets/parts/format";

const SPREADSHEET = /\.(csv|tsv|txt|xlsx?)$/i;

const DOCUMENT = /\.(md|html?|docx|pdf|epub|jsonl?)$/i;

const closeButton = (close: () => void) =>
  html`<button class="quiet" @click=${() => close()}>Close</button>`;

export const loading = (name: string) => html`<div><p>Opening ${quoted(name)}…</p></div>`;

export const nowUsing = (info: Info, undo: () => void, close: () => void) =>
  html`<div><p>Now using the model ${modelName(info)}${info.dictionary ? ", with a dictionary" : ""}.</p>
    <button @click=${undo}>Undo</button>${closeButton(close)}</div>`;

export function notLoaded(name: string, { message }: Error, close: () => void) {
  const toUses = html`To search it for a word, drop it on <a href="#widget=uses">Uses</a>.`;
  const cause = SPREADSHEET.test(name)
    ? html`It is not a model. To compare its sentences, drop it on the <a href="#widget=matrix">matrix</a>. ${toUses}`
    : DOCUMENT.test(name)
      ? html`It is not a model. ${toUses}`
      : asSentence(message);
  return html`<div class="problem" role="alert">
    <p><strong>${quoted(name)} was not used.</strong> ${cause} Nothing has changed.</p>
    ${closeButton(close)}</div>`;
}
