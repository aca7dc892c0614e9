/** What the lesson's chapters are made of. */
import { html, render } from "lit";
import { createRef, ref } from "lit/directives/ref.js";
import type { Params } from "../../public/fragment";
import type { CompareWidget } from "../../widgets/compare/element";
import { EXERCISES } from "./exercises";
import type { Specimen } from "./specimens";

export function exercise(id: keyof typeof EXERCISES) {
  const { question, choices, answer, why, hint } = EXERCISES[id];
  const reply = createRef<HTMLElement>();
  const check = (event: SubmitEvent) => {
    event.preventDefault();
    const right = new FormData(event.target as HTMLFormElement).get(id) === answer;
    const text = right ? html`<b>Right.</b> ${why}` : html`<b>Not quite.</b> ${hint}`;
    if (!reply.value) return;
    reply.value.className = right ? "right" : "wrong";
    render(text, reply.value);
  };
  return html`<form class="exercise" @submit=${check}>
    <fieldset>
      <legend><span class="kicker">Exercise</span> ${question}</legend>
      ${choices.map((choice) => html`<label><input type="radio" name=${id} value=${choice} required /> ${choice}</label>`)}
    </fieldset>
    <button>Check</button>
    <p role="status" ${ref(reply)}></p>
  </form>`;
}

/** A compare widget, with a button for each of several specimens. */
export function specimens(cases: Specimen[], params: Params = {}) {
  const widget = createRef<CompareWidget>();
  const paramsOf = ({ name: _, ...specimen }: Specimen) => ({
    hide: "examples",
    ...params,
    ...specimen,
  });
  const choose = (event: Event, specimen: Specimen) => {
    const chosen = event.currentTarget as HTMLElement;
    for (const button of chosen.parentElement?.children ?? []) {
      button.setAttribute("aria-pressed", `${button === chosen}`);
    }
    if (widget.value) widget.value.params = paramsOf(specimen);
  };
  return html`<div class="cases" role="group" aria-label="Examples" ?hidden=${cases.length < 2}>${cases.map(
    (specimen, at) =>
      html`<button aria-pressed=${at === 0} @click=${(event: Event) => choose(event, specimen)}>${specimen.name}</button>`,
  )}</div>
    <polyseme-compare ${ref(widget)} .params=${cases[0] && paramsOf(cases[0])}></polyseme-compare>`;
}

export const equation = (formula: unknown, name = "") =>
  html`<p class="equation"><span>${formula}</span><small>${name}</small></p>`;

export const grid = (caption: string, head: string[], rows: [string, ...unknown[]][]) =>
  html`<table>
    <caption>${caption}</caption>
    <thead><tr>${head.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
    <tbody>${rows.map(
      ([name, ...cells]) =>
        html`<tr><th scope="row">${name}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`,
    )}</tbody>
  </table>`;
