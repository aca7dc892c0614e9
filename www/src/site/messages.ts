/** What the front page says when a reader changes its model, or tries to. */
import { html } from "lit";
import type { Info } from "../types";
import { asSentence, modelName, quoted } from "../widgets/parts/format";

const SPREADSHEET = /\.(csv|tsv|txt|xlsx?)$/i;

const DOCUMENT = /\.(md|html?|docx|pdf|epub|jsonl?)$/i;

const closeButton = (close: () => void) =>
  html`<button class="quiet" @click=${() => close()}>Close</button>`;

export const loading = (name: string) => html`<div><p>Opening ${quoted(name)}…</p></div>`;

export const nowUsing = (info: Info, isKept: boolean, undo: () => void, close: () => void) =>
  html`<div><p>Now using the model ${modelName(info)}${info.dictionary ? ", with a dictionary" : ""}.
    ${isKept ? "" : "This browser cannot keep the file, so drop it again after a reload."}</p>
    <button @click=${undo}>Undo</button>${closeButton(close)}</div>`;

export const stillUsing = (names: string[], leave: () => void, close: () => void) =>
  html`<div><p>Using ${names.map(quoted).join(", ")}, which this device has kept.</p>
    <button @click=${leave}>Use this site’s model</button>${closeButton(close)}</div>`;

export const noLongerKept = (names: string[], close: () => void) =>
  html`<div class="problem" role="alert">
    <p><strong>This browser no longer has ${names.map(quoted).join(", ")}.</strong>
      Drop it on the page to use it again.</p>${closeButton(close)}</div>`;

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
