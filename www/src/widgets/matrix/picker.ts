/** A table that the reader opened or pasted: its first rows, and a choice of the columns to use. */
import { html, nothing } from "lit";
import { widthOf } from "../../internal/readers/tables";
import type { Failure } from "../connection";
import { choiceField } from "../parts/fields";
import { counted, numbered, quoted, shorten } from "../parts/format";
import { problem } from "../parts/notices";
import { table } from "../parts/table";
import type { Mode } from "./columns";
import type { Reading } from "./rows";
import { likeliest, linesOf, type Sheet, toSheet } from "./sheets";

const SHOWN_ROWS = 3;

const ROLES = {
  sentences: ["Sentences", "Labels"],
  pairs: ["First texts", "Second texts", "Ratings"],
};

/** What the picker tells its widget. */
export interface Host {
  use(lines: string): void;
  /** Takes what was pasted as lines of text. A file has none. */
  usePlain?: () => void;
  fail(failure: Failure): void;
  redraw(): void;
  close(): void;
}

export const unread = (name: string, { code, message }: Failure, action?: unknown) =>
  problem(
    `${quoted(name)} was not read.`,
    message + (code === "over-limit" ? " Take it in parts." : ""),
    action,
  );

export const asPlainLines = (use?: () => void) =>
  use ? html`<button class="quiet" @click=${use}>Not a table: paste all of it</button>` : nothing;

export class Picker {
  readonly #name: string;
  readonly #sheets: Sheet[];
  readonly #mode: Mode;
  readonly #host: Host;
  #chosen: number;
  #outcome?: Reading<string> | Failure;

  constructor(name: string, sheets: Sheet[], mode: Mode, host: Host) {
    this.#name = name;
    this.#sheets = sheets;
    this.#mode = mode;
    this.#host = host;
    this.#chosen = likeliest(sheets);
  }

  get #sheet(): Sheet {
    return this.#sheets[this.#chosen] as Sheet;
  }

  /** Uses the guess at a sheet's columns if it is sure, and otherwise waits for the reader. */
  propose(sheet = this.#sheet): void {
    this.#sheets[this.#chosen] = sheet;
    this.#outcome = undefined;
    if (sheet.isSure) this.#apply();
    this.#host.redraw();
  }

  /** Hands the chosen columns to the widget. If they cannot be read, it keeps what it has. */
  #apply(): void {
    try {
      this.#outcome = linesOf(this.#sheet, this.#mode);
      this.#host.use(this.#outcome.entries.join("\n"));
    } catch (error) {
      this.#outcome = error as Failure;
      this.#host.fail(this.#outcome);
    }
  }

  view() {
    const { header, rows, places, isSure } = this.#sheet;
    const { close, usePlain } = this.#host;
    const accept = () => this.propose({ ...this.#sheet, isSure: true });
    const first = rows.slice(0, SHOWN_ROWS);
    const width = Math.max(...[header ?? [], first].flat().map(widthOf), Math.max(...places) + 1);
    const names = Array.from({ length: width }, (_, place) =>
      shorten(header?.cells[place] || `Column ${place + 1}`, 50),
    );
    const marked = (text: string, place: number) =>
      places.includes(place) ? html`<mark>${text}</mark>` : text;
    const cells = first.map(({ cells }) =>
      names.map((_, place) => marked(shorten(cells[place] ?? "", 60), place)),
    );
    return html`<section class="picker panel stack" aria-label="Columns of the file">
      <h3>Which columns of ${quoted(this.#name)} should be used?</h3>
      <div class="fields">${this.#sheetChoice()}${this.#columnChoices(names)}</div>
      ${table("Its first rows", names.map(marked), cells)}
      ${this.#summary()}
      <div class="row">
        <button class="primary" @click=${isSure ? close : accept}>${isSure ? "Done" : "Use these columns"}</button>
        ${isSure ? nothing : html`<button @click=${close}>Cancel</button>`}
        <label class="choice"><input type="checkbox" .checked=${!!header} @change=${() => this.#toggleHeader()} />
          The first row names the columns</label>
        ${asPlainLines(usePlain)}
      </div>
    </section>`;
  }

  #sheetChoice() {
    if (this.#sheets.length < 2) return nothing;
    const names = this.#sheets.map(({ name }) => name);
    return choice("Sheet", names, this.#chosen, (chosen) => {
      this.#chosen = chosen;
      this.propose();
    });
  }

  #columnChoices(names: string[]) {
    const sheet = this.#sheet;
    return ROLES[this.#mode].map((role, column) => {
      const place = sheet.places[column] ?? -1;
      const pick = (to: number) =>
        this.propose({
          ...sheet,
          places: sheet.places.map((was, at) => (at === column ? to : was)),
        });
      return choice(role, names, place, pick, role === "Labels" || place < 0);
    });
  }

  #toggleHeader(): void {
    const { name, header, rows } = this.#sheet;
    const all = header ? [header, ...rows] : rows;
    this.propose(toSheet(name, all, this.#mode, header ? undefined : rows[0]));
  }

  #summary() {
    const outcome = this.#outcome;
    if (!outcome) {
      return html`<p role="status">Nothing is used yet. The columns that you choose go into this view’s links.</p>`;
    }
    if ("message" in outcome) return unread(this.#name, outcome);
    const { entries, skipped } = outcome;
    const read = counted(entries.length, this.#mode === "pairs" ? "pair" : "sentence");
    return html`<p role="status">${read} read. ${skipped.length > 0 ? skippedNote(skipped) : nothing}</p>`;
  }
}

export const skippedNote = (lines: number[]): string =>
  `Skipped, for a blank answer: ${numbered("line", lines)}.`;

function choice(
  label: string,
  names: string[],
  chosen: number,
  choose: (place: number) => void,
  offersNone = false,
) {
  const choices = names.map((name, place): [string, string] => [`${place}`, name]);
  const set = (place?: string) => choose(Number(place));
  const control = { value: `${chosen}`, locked: false, hidden: false, set };
  return choiceField(label, control, offersNone ? [["-1", "None"], ...choices] : choices);
}
