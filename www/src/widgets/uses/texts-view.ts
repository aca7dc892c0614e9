/** The ways to give texts, the list of those that are read, and what became of the others. */
import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { repeat } from "lit/directives/repeat.js";
import type { StudyFile, Unread } from "../../types";
import { typed } from "../parts/fields";
import { asSentence, counted, quoted, shorten } from "../parts/format";
import { hint } from "../parts/notices";
import { wordsIn } from "./answer";
import { MOST_WORDS } from "./limits";
import type { Fault, Shelf } from "./shelf";
import { ACCEPTED, fromFile, fromFolder, inOrder, type Source } from "./sources";
import { offer, someOf } from "./status";

const MOST_FILES_LISTED = 500;

export interface Giver {
  give(sources: Source[]): void;
  paste(text: string): void;
  removeAll(): void;
  /** After the shelf was changed. */
  refresh(): void;
  redraw(): void;
}

export class TextsView {
  readonly #shelf: Shelf;
  readonly #giver: Giver;
  #isPasting = false;
  #draft = "";

  constructor(shelf: Shelf, giver: Giver) {
    this.#shelf = shelf;
    this.#giver = giver;
  }

  /** Before there is any text. */
  invitation(useSample?: () => void) {
    return html`<div class="stack invitation">
      <div class="stack tight">
        <p class="lead">Drop files or a folder here</p>
        <p class="note kinds">Plain text, Markdown, HTML, Word, PDF, EPUB, or a table with a text column.
          Up to ${MOST_WORDS}, and none of them leaves this device.</p>
      </div>
      ${this.#ways(true)}
      ${
        useSample &&
        html`<p class="note">No texts to hand?
          <button class="quiet" @click=${useSample}>Use the sample: State of the Union addresses</button></p>`
      }
    </div>`;
  }

  list(isLocked: boolean) {
    const { files, unread } = this.#shelf;
    const [only] = files;
    const table = only && files.length === 1 && this.#shelf.tableOf(only.name);
    const what =
      only && files.length === 1 ? shorten(only.name, 50) : counted(files.length, "text");
    const unlisted = files.length - MOST_FILES_LISTED;
    const rows = () => {
      const counting = new Set(files.map(({ name }) => name));
      const refused = unread.filter(({ file }) => !counting.has(file));
      return [
        repeat(
          files.slice(0, MOST_FILES_LISTED),
          ({ name }) => name,
          (file) => this.#file(file, isLocked),
        ),
        refused.slice(0, MOST_FILES_LISTED).map((file) => this.#refused(file, isLocked)),
      ];
    };
    return html`<details class="texts">
      <summary><span><bdi>${what}</bdi> <span class="note size">${counted(wordsIn(files), "word")}${table ? `, in the column ${quoted(table.chosen)}` : ""}</span></span>
        ${isLocked ? nothing : html`<span class="opener">Add or remove</span>`}</summary>
      <div class="stack">
        ${isLocked ? nothing : this.#ways(false)}
        <div class="scroller" role="group" aria-label="Texts" tabindex="0">
          <ul>${guard([files, isLocked], rows)}</ul>
        </div>
        ${unlisted > 0 ? html`<p class="note">Not listed: ${counted(unlisted, "more text")}.</p>` : nothing}
      </div>
    </details>`;
  }

  notices() {
    const shelf = this.#shelf;
    const { repeats, namesakes, undoable } = shelf;
    const both = `Here already, with other words: ${someOf(namesakes.map(({ name }) => name))}. The old and the new both count.`;
    return [
      this.#faults(),
      repeats.length > 0 ? hint(`Here already, and counted once: ${someOf(repeats)}.`) : nothing,
      namesakes.length > 0
        ? offer(
            both,
            "Keep only the new",
            this.#changing(() => shelf.preferNewer()),
          )
        : nothing,
      undoable &&
        offer(
          undoable,
          "Undo",
          this.#changing(() => shelf.undo()),
        ),
    ];
  }

  #changing(change: () => void) {
    return () => {
      change();
      this.#giver.refresh();
    };
  }

  /** Files that failed for one cause share a line. */
  #faults() {
    const byCause = new Map<string, Fault[]>();
    for (const fault of this.#shelf.faults) {
      const alike = byCause.get(fault.cause) ?? [];
      alike.push(fault);
      byCause.set(fault.cause, alike);
    }
    if (byCause.size === 0) return nothing;
    const dismiss = () => {
      this.#shelf.faults = [];
      this.#giver.redraw();
    };
    const line = ([cause, faults]: [string, Fault[]]) =>
      html`<p><strong>${faults[0]?.isPartial ? "Read in part" : "Not read"}: ${someOf(faults.map(({ name }) => name))}.</strong>
        ${asSentence(cause)}</p>`;
    return html`<div class="notice problem undo">
      <div class="stack tight" role="alert">${[...byCause].map(line)}</div>
      <button class="quiet" @click=${dismiss}>Close</button>
    </div>`;
  }

  #ways(isFirst: boolean) {
    const toggle = async ({ target }: Event) => {
      this.#isPasting = !this.#isPasting;
      this.#giver.redraw();
      await new Promise(requestAnimationFrame);
      (target as Element).closest(".stack")?.querySelector("textarea")?.focus();
    };
    return html`<div class="row">
        <label class="button ${isFirst ? "primary" : ""}">${isFirst ? "Choose files" : "Add files"}
          <input class="unseen" type="file" multiple accept=${ACCEPTED.join()} @change=${this.#choose} /></label>
        <label class="button">${isFirst ? "Choose a folder" : "Add a folder"}
          <input class="unseen" type="file" webkitdirectory @change=${this.#choose} /></label>
        <button aria-expanded=${this.#isPasting} @click=${toggle}>Paste text</button>
        <label class="button">Open saved work
          <input class="unseen" type="file" accept=".json" @change=${this.#choose} /></label>
        <button class="quiet last" ?hidden=${isFirst} @click=${() => this.#giver.removeAll()}>Remove all</button>
      </div>
      ${this.#isPasting ? this.#pasteBox() : nothing}`;
  }

  #pasteBox() {
    const add = () => {
      if (!this.#draft.trim()) return;
      this.#giver.paste(this.#draft);
      [this.#draft, this.#isPasting] = ["", false];
    };
    const note = (event: Event) => {
      this.#draft = typed(event);
    };
    return html`<div class="stack tight pasting">
      <label class="field"><span class="caption">Your text</span>
        <textarea dir="auto" rows="6" spellcheck="false" .value=${this.#draft} @input=${note}></textarea></label>
      <div class="row"><button class="primary" @click=${add}>Add this text</button></div>
    </div>`;
  }

  readonly #choose = ({ target }: Event) => {
    const input = target as HTMLInputElement;
    const sources = [...(input.files ?? [])].flatMap((file) =>
      file.webkitRelativePath ? fromFolder(file, file.webkitRelativePath) : fromFile(file),
    );
    // Or choosing the same file again would be no change.
    input.value = "";
    this.#giver.give(inOrder(sources));
  };

  #file({ name, words, unread }: StudyFile, isLocked: boolean) {
    const table = this.#shelf.tableOf(name);
    const choose = (event: Event) => {
      this.#shelf.chooseColumn(name, typed(event));
      this.#giver.refresh();
    };
    return html`<li>
      <bdi class="file">${name}</bdi>
      ${
        table && table.columns.length > 1
          ? html`<label class="choice note">Text column <select ?disabled=${isLocked} @change=${choose}>${table.columns.map(
              (column) =>
                html`<option value=${column} .selected=${column === table.chosen}>${shorten(column, 40)}</option>`,
            )}</select></label>`
          : nothing
      }
      <span class="note">${counted(words, "word")}</span>
      ${this.#remover(name, isLocked)}
      ${unread && html`<span class="note cause">${asSentence(unread)}</span>`}
    </li>`;
  }

  #refused({ file, cause }: Unread, isLocked: boolean) {
    return html`<li>
      <bdi class="file">${file}</bdi> <span class="note">not counted</span>
      ${this.#remover(file, isLocked)}
      <span class="note cause">${asSentence(cause)}</span>
    </li>`;
  }

  #remover(name: string, isLocked: boolean) {
    return html`<button class="quiet" aria-label="Remove ${name}" ?hidden=${isLocked}
      @click=${this.#changing(() => this.#shelf.remove(name))}>×</button>`;
  }
}
