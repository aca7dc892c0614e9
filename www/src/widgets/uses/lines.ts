/** The keyword-in-context lines, group by group, with the reader's selection and corrections. */
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import type { Change, Use } from "../../types";
import { choiceField, lineField } from "../parts/fields";
import { counted, percent, quoted, whole } from "../parts/format";
import { chance } from "../parts/meaning";
import { hint } from "../parts/notices";
import { arranged, ORDERS, type Order } from "./arrange";
import type { Dialogs } from "./dialogs";
import { isNamedApart, placeOf, type Shown, type Sorting, titleOf } from "./groups";

/** How many lines a group opens with, by how many groups there are to see. */
const firstLines = (groups: number) => (groups > 4 ? 4 : groups > 1 ? 6 : 25);

const MOST_NEIGHBOURS = 8;

/** The characters on each side of the keyword that a phone shows. */
const NEAR = 42;

const DOUBT = "No meaning is clear in these lines. A dot has the colour of the likeliest.";

export interface Editor {
  redraw(): void;
  correct(change: Change): void;
}

export class Lines {
  readonly #editor: Editor;
  readonly #dialogs: Dialogs;
  readonly #selected = new Map<string, Use>();
  /** How many lines are on show, of each group that the reader has opened further. */
  readonly #opened = new Map<string, number>();
  #arranged = new WeakMap<Shown, Use[]>();
  #filter = "";
  #order: Order = "text";
  /** Where the reader was working, and so where the focus returns to. */
  #touched?: HTMLElement;
  /** Until a move is drawn: the groups before it, and the place of the line that had the focus. */
  #moving?: { from: Sorting; place: number };

  constructor(editor: Editor, dialogs: Dialogs) {
    this.#editor = editor;
    this.#dialogs = dialogs;
  }

  /** For the lines of another search. */
  reset(): void {
    this.#selected.clear();
    this.#opened.clear();
    this.#filter = "";
  }

  /** The groups with the lines that pass the filter, in the order that is chosen. */
  sifted({ groups }: Sorting): Shown[] {
    return groups.map((group) => ({ ...group, uses: this.#linesOf(group) }));
  }

  view(sorting: Sorting, isLocked: boolean) {
    const groups = sorting.groups.filter((group) => this.#linesOf(group).length > 0);
    const field = (value: string, set: (value?: string) => void) => ({
      value,
      set,
      locked: false,
      hidden: false,
    });
    const filter = field(this.#filter, (text = "") => this.#arrange(text, this.#order));
    const order = field(this.#order, (name) => this.#arrange(this.#filter, name as Order));
    return html`<div class="sieve">
        ${lineField("Only lines with", filter, "Word or file")}
        ${choiceField("Order", order, Object.entries(ORDERS))}
        <p class="note">Tap a line for its paragraph. Tick lines to ${isLocked ? "compare two" : "move them, start a group of your own, or compare two"}.</p>
      </div>
      ${groups.length === 0 ? hint(`No line has ${quoted(this.#filter)}.`) : nothing}
      ${repeat(
        groups,
        ({ id }) => id,
        (group) => this.#group(group, sorting, isLocked),
      )}`;
  }

  /** What can be done with the lines that are ticked, if any are. */
  selection(sorting: Sorting, isLocked: boolean) {
    const lines = [...this.#selected.values()];
    if (lines.length === 0) return undefined;
    return html`<span role="status"><b>${counted(lines.length, "line")}</b> selected</span>
      <span class="row">
        <button class="primary" ?hidden=${isLocked} @click=${() => this.#move(lines, sorting)}>Move…</button>
        <button ?disabled=${lines.length !== 2} title="Compare two lines"
          @click=${() => this.#dialogs.compare(lines)}>Compare</button>
        <button class="quiet" @click=${() => this.#clear()}>Clear</button>
      </span>`;
  }

  /** A move may take away the line that had the focus, which then goes to the one in its place. */
  keepPlace(root: ShadowRoot, sorting?: Sorting): void {
    if (!this.#moving || this.#moving.from === sorting) return;
    const boxes = root.querySelectorAll<HTMLElement>(".lines input");
    const next = boxes[Math.min(this.#moving.place, boxes.length - 1)];
    this.#moving = undefined;
    if (!root.activeElement?.matches(":not(h2)")) next?.focus({ preventScroll: true });
  }

  #arrange(filter: string, order: Order): void {
    [this.#filter, this.#order] = [filter, order];
    this.#arranged = new WeakMap();
    this.#editor.redraw();
  }

  #linesOf(group: Shown): Use[] {
    const lines = this.#arranged.get(group) ?? arranged(group.uses, this.#filter, this.#order);
    this.#arranged.set(group, lines);
    return lines;
  }

  #clear(): void {
    this.#selected.clear();
    this.#touched?.focus({ preventScroll: true });
    this.#editor.redraw();
  }

  #move(lines: Use[], sorting: Sorting): void {
    this.#dialogs.move(lines, sorting, (change) => {
      const all = this.#touched?.closest(".result")?.querySelectorAll(".lines li") ?? [];
      const place = [...all].findIndex((line) => line.contains(this.#touched ?? null));
      this.#moving = { from: sorting, place };
      this.#clear();
      this.#editor.correct(change);
    });
  }

  #group(group: Shown, sorting: Sorting, isLocked: boolean) {
    const lines = this.#linesOf(group);
    const fewest = firstLines(sorting.groups.length);
    const shown = this.#opened.get(group.id) ?? fewest;
    const more = Math.min(lines.length - shown, shown < 100 ? 50 : 500);
    const show = (count: number) => {
      this.#opened.set(group.id, count);
      this.#editor.redraw();
    };
    const fold = ({ target }: Event) => {
      show(fewest);
      const section = (target as Element).closest("section");
      section?.querySelector("h3")?.focus();
    };
    const edit = () => this.#dialogs.edit(group, sorting, this.#editor.correct);
    const matching = lines.length < group.uses.length ? `${whole(lines.length)} of ` : "";
    return html`<section class="group ${group.hue} ${group.doubtful ? "doubtful" : ""}" data-group=${group.id}>
      <div class="about">
        <h3 tabindex="-1">${group.partOfSpeech ? html`<span class="kind">${group.partOfSpeech}</span> ` : nothing}<bdi class="title">${titleOf(group)}</bdi>
          ${group.corrected ? html`<span class="tag">edited by you</span>` : nothing}</h3>
        <p class="count">${matching}<b>${counted(group.uses.length, "line")}</b> · ${percent(group.uses.length / sorting.count)}</p>
        ${this.#definition(group)}${this.#neighbours(group)}
      </div>
      <ul class="lines">${lines.slice(0, shown).map((use) => this.#line(use, group, sorting, isLocked))}</ul>
      <div class="row">
        <button class="quiet" ?hidden=${more <= 0} @click=${() => show(shown + more)}>Show ${whole(more)} more</button>
        <button class="quiet" ?hidden=${shown <= fewest} @click=${fold}>Show fewer</button>
        <button class="quiet last" ?hidden=${isLocked || group.doubtful} @click=${edit}>Rename or merge<span class="unseen">: ${group.name}</span></button>
      </div>
    </section>`;
  }

  #definition(group: Shown) {
    const text = group.doubtful ? DOUBT : isNamedApart(group) && group.definition;
    return text ? html`<p class="definition"><bdi>${text}</bdi></p>` : nothing;
  }

  #neighbours({ neighbours, name }: Shown) {
    if (neighbours.length === 0) return nothing;
    const toggle = (word: string) => this.#arrange(word === this.#filter ? "" : word, this.#order);
    return html`<div class="near" role="group" aria-label="Typical neighbours: ${name}">
      <span class="caption" aria-hidden="true">Often near</span>
      ${neighbours
        .slice(0, MOST_NEIGHBOURS)
        .map(
          (word) =>
            html`<button aria-pressed=${word === this.#filter} @click=${() => toggle(word)}><bdi>${word}</bdi></button>`,
        )}
    </div>`;
  }

  #line(use: Use, group: Shown, sorting: Sorting, isLocked: boolean) {
    const tick = ({ target }: Event) => {
      this.#touched = target as HTMLElement;
      if (!this.#selected.delete(use.id)) this.#selected.set(use.id, use);
      this.#editor.redraw();
    };
    const onKey = (event: KeyboardEvent) => {
      if (event.key !== "Enter" || isLocked) return;
      event.preventDefault();
      this.#touched = event.target as HTMLElement;
      this.#move([...new Map(this.#selected).set(use.id, use).values()], sorting);
    };
    const open = ({ currentTarget }: Event) => {
      this.#touched = currentTarget as HTMLElement;
      this.#dialogs.passage(use, group, isLocked ? undefined : () => this.#move([use], sorting));
    };
    const isSelected = this.#selected.has(use.id);
    const excerpt = `${use.left.slice(-30)}${use.form}${use.right.slice(0, 30)}`;
    return html`<li class=${isSelected ? "selected" : ""}>
      <label><input type="checkbox" aria-label="Select: ${excerpt}" .checked=${live(isSelected)}
        @change=${tick} @keydown=${onKey} /></label>
      <button class="line" @click=${open}>
        ${keywordInContext(use)}
        <span class="source">${mark(use, sorting)}<bdi title="${use.file}, ${placeOf(use)}">${use.file}</bdi></span>
      </button>
    </li>`;
  }
}

/** A phone wraps the line, and shows only the words that are near. */
function keywordInContext({ left, form, right }: Use) {
  const start = left.length > NEAR ? left.indexOf(" ", left.length - NEAR) + 1 : 0;
  const end = right.length > NEAR ? right.lastIndexOf(" ", NEAR) : -1;
  const cut = end < 0 ? right.length : end;
  const far = (text: string) => (text ? html`<span class="far">${text}</span>` : nothing);
  return html`<span class="kwic" dir="auto"><span class="left"><span>${far(left.slice(0, start))}${left.slice(start)}</span></span><b>${form}</b><span class="right">${right.slice(0, cut)}${far(right.slice(cut))}</span></span>`;
}

/** Why a line is where it is, unless the model simply put it there. */
function mark({ placed, guess, probability }: Use, { groups, unused }: Sorting) {
  if (placed === "reader") return html`<span class="tag own">yours</span>`;
  if (placed === "followed") return html`<span class="tag">followed</span>`;
  const likeliest = guess && [...groups, ...unused].find(({ id }) => id === guess);
  if (!likeliest) return nothing;
  const title = `Perhaps ${quoted(likeliest.name)}: ${chance(probability)}`;
  return html`<span class="dot ${likeliest.hue}" role="img" aria-label=${title} title=${title}></span>`;
}
