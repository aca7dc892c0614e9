/** The settings that shape a result, shown beside it. */
import { html, nothing } from "lit";
import type { Composer, Info, Method } from "../../types";
import { COMPOSER_NAMES, type Control, methodName } from "./fields";
import { quoted, shorten } from "./format";
import { topicName } from "./topics";

/** What each setting is called, and how its value reads. */
const WORDING: Record<string, [string, (value: string, info: Info) => string | undefined]> = {
  method: ["Method:", (method, info) => methodName(method as Method, info)],
  compose: ["Composer:", (composer) => COMPOSER_NAMES[composer as Composer]],
  topic: [
    "Pinned to",
    (topic, info) => info.labels[Number(topic)] && topicName(info, Number(topic)),
  ],
  context: ["Passage:", quoted],
  alpha: ["Alpha:", String],
  seed: ["Seed:", String],
};

/** A chip for each setting that is not at its default, but for those that are `inView` anyway. */
export function chips(info: Info, control: (name: string) => Control, inView: string[]) {
  const { method, alpha, seed } = info.defaults;
  const defaults: Record<string, unknown> = { method, alpha, seed };
  const shown = Object.entries(WORDING).flatMap(([name, [label, reading]]) => {
    const { value, locked, hidden, set } = control(name);
    if (!value || value === `${defaults[name]}` || hidden || inView.includes(name)) return [];
    const text = `${label} ${shorten(reading(value, info) ?? value, 60)}`;
    const remove = html`<button aria-label="Remove ${text}" @click=${() => set(undefined)}>×</button>`;
    return html`<li><span>${text}</span>${locked ? nothing : remove}</li>`;
  });
  return shown.length > 0
    ? html`<ul class="chips" aria-label="Settings in use">${shown}</ul>`
    : nothing;
}
