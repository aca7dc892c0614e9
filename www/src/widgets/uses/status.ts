/** What stands around the lines: the work under way, the corrections, and what is left out or kept. */
import { html, nothing } from "lit";
import type { Unplaced, Unread } from "../../types";
import { counted, shorten, whole } from "../parts/format";
import type { Found } from "./answer";
import type { Keeper, KeptWork } from "./keeper";
import type { Research } from "./research";

const MOST_NAMES = 8;
const MOST_UNPLACED = 200;

/** Runs an action, and then asks again. */
type Act = (action: () => void) => () => void;

/** What has happened, with one thing that can be done about it. */
export const offer = (what: string, label: string, act: () => void) =>
  html`<p class="notice offer"><span role="status">${what}</span><button @click=${act}>${label}</button></p>`;

export function someOf(names: string[]): string {
  const rest = names.length - MOST_NAMES;
  const shown = names.slice(0, MOST_NAMES).map((name) => shorten(name, 80));
  return `${shown.join(", ")}${rest > 0 ? ` and ${whole(rest)} more` : ""}`;
}

export function progress(research: Research, act: Act) {
  if (research.isStopped) {
    return offer(
      "The search was stopped.",
      "Go on",
      act(() => research.resume()),
    );
  }
  if (!research.activity) return undefined;
  const { what, share } = research.activity;
  return html`<div class="working">
    <p class="note"><bdi>${what}</bdi>…</p>
    <progress aria-label=${what} value=${share}></progress>
    <button @click=${act(() => research.stop())}>Cancel</button>
  </div>`;
}

/** Stays in sight at the foot of the window: the selection, or else the last correction. */
export function bar(research: Research, found: Found, selection: unknown, undo?: () => void) {
  const { corrections, outcome } = research;
  const count = found.applied.length;
  const saved = corrections.isUnsaved ? "not saved" : "saved";
  const state = count > 0 ? `${counted(count, "correction")}, ${saved}.` : "";
  const isLate = found.made !== corrections.all;
  return html`<div class="bar spread ${selection || state || isLate || outcome ? "" : "unseen"}">
    ${selection}
    <span role="status" ?hidden=${!!selection}>${isLate ? "Regrouping…" : outcome} <span class="note">${state}</span></span>
    <button ?hidden=${!!selection || !state || !undo} @click=${undo}>Undo</button>
  </div>`;
}

/** It goes wherever a count does. */
export const leftOut = (unread: Unread[] = []) =>
  unread.length > 0
    ? html`<p class="note">Not read, or not whole: <bdi>${someOf(unread.map(({ file }) => file))}</bdi></p>`
    : nothing;

export function unplaced(lost: Unplaced[] = []) {
  if (lost.length === 0) return nothing;
  const rest = lost.length - MOST_UNPLACED;
  return html`<details class="notice problem unplaced" open>
    <summary><strong role="status">${counted(lost.length, "correction")} can no longer be placed</strong></summary>
    <div class="scroller" role="group" aria-label="Corrections that cannot be placed" tabindex="0">
      <ul>${lost.slice(0, MOST_UNPLACED).map(({ what }) => html`<li><bdi>${what}</bdi></li>`)}
        ${rest > 0 ? html`<li>and ${whole(rest)} more</li>` : nothing}</ul>
    </div>
    <p>Each is kept, and applies again if its line or its meaning comes back.</p>
  </details>`;
}

export function earlierWork(keeper: Keeper, open: (work: KeptWork) => void) {
  return keeper.earlier.map((work) => {
    const when = new Date(work.time).toLocaleString("en-GB", {
      dateStyle: "medium",
      timeStyle: "short",
    });
    return html`<div class="notice" role="group" aria-label="Work of ${when}">
      <span><strong>Work that was not saved</strong> is kept on this device: <bdi>${work.summary}</bdi> (${when}).</span>
      <span class="row">
        <button @click=${() => open(work)}>Go on with it</button>
        <button class="quiet" @click=${() => keeper.delete(work)}>Delete it</button>
      </span>
    </div>`;
  });
}

export const keeping = (keeper: Keeper) =>
  keeper.isKeeping
    ? html`<p class="note">Until you save it, this work is kept on this device with its texts.
        <button class="quiet" @click=${() => keeper.decline()}>Do not keep it</button></p>`
    : nothing;
