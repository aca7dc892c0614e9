import { css } from "lit";

export const shareStyles = css`
  :host { display: block; }
  :host([hidden]) { display: none; }
  .row { display: flex; flex-wrap: wrap; align-items: center; gap: 0.25rem 0.5rem; }
  .row:has(> .quiet) { column-gap: 0; }
  .note, [role="status"] { color: var(--muted); font-size: 0.875em; }
  .row > [role="status"] { padding-inline: 0.6em; }
  p { margin: 0; }
  textarea[readonly] { padding-block: 0.3em 0; font: 0.8em/1.6 ui-monospace, monospace; }
`;
