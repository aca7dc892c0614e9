/** What the lesson's chapters are made of. */
import { html, render } from "lit";
import { EXERCISES } from "./exercises";
import { recalled, remember } from "./memory";

interface Attempt {
  choice?: string;
  isChecked?: boolean;
}

export function exercise(id: keyof typeof EXERCISES) {
  const { question, choices, answer, why, hint } = EXERCISES[id];
  const key = `exercise:${id}`;
  const form = Object.assign(document.createElement("form"), { className: "exercise" });
  let attempt = recalled<Attempt>(key) ?? {};

  function record(changed: Attempt): void {
    attempt = changed;
    remember(key, attempt);
    draw();
  }

  function draw(): void {
    const [mark, reply] =
      attempt.choice === answer
        ? ["right", html`<b>Right.</b> ${why}`]
        : ["wrong", html`<b>Not quite.</b> ${hint}`];
    const option = (choice: string) =>
      html`<label><input type="radio" name=${id} value=${choice} required
        .checked=${choice === attempt.choice} @change=${() => record({ choice })} /> ${choice}</label>`;
    render(
      html`<fieldset>
          <legend><span class="kicker">Exercise</span> ${question}</legend>
          ${choices.map(option)}
        </fieldset>
        <button>Check</button>
        <p role="status" class=${attempt.isChecked ? mark : ""}>${attempt.isChecked ? reply : ""}</p>`,
      form,
    );
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    record({ ...attempt, isChecked: true });
  });
  draw();
  return form;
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
