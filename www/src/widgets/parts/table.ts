import { html } from "lit";

/** A table whose first column names its rows. It scrolls, by keyboard too, when it overflows. */
export const table = (name: string, head: unknown[], rows: unknown[][]) =>
  html`<div class="scroller" role="group" aria-label=${name} tabindex="0">
    <table>
      <thead><tr>${head.map((cell) => html`<th scope="col">${cell}</th>`)}</tr></thead>
      <tbody>${rows.map(
        ([first, ...rest]) =>
          html`<tr><th scope="row">${first}</th>${rest.map((cell) => html`<td>${cell}</td>`)}</tr>`,
      )}</tbody>
    </table>
  </div>`;
