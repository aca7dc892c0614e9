/** What opens over the lines: a paragraph, two lines in Compare, and the choices of a correction. */
import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { ref } from "lit/directives/ref.js";
import type { Change, Passage, Use } from "../../types";
import "../compare/element";
import type { Failure } from "../connection";
import { asSentence, counted, percent, quoted } from "../parts/format";
import { chance } from "../parts/meaning";
import { problem } from "../parts/notices";
import type { Widget } from "../widget";
import { isNamedApart, type Place, placeOf, type Shown, type Sorting, titleOf } from "./groups";
import { uniqueId } from "./keeper";

const LONGEST_NAME = 80;

/** The id of the doubtful lines' group, which is there to move lines to even when it has none. */
const DOUBTFUL: Place = { id: "doubtful", name: "Doubtful", hue: "hue-none" };

type Correct = (change: Change) => void;

interface Open {
  title: string;
  content: unknown;
  isWide?: boolean;
}

/** The events of the Compare inside are not this widget's. */
const contain = (event: Event) => event.stopPropagation();

export class Dialogs {
  readonly #host: Widget<unknown>;
  readonly #passageOf: (use: Use) => Promise<Passage>;
  #open?: Open;
  #element?: HTMLDialogElement;

  constructor(host: Widget<unknown>, passageOf: (use: Use) => Promise<Passage>) {
    this.#host = host;
    this.#passageOf = passageOf;
  }

  view() {
    const open = this.#open;
    if (!open) return nothing;
    const onBackdrop = ({ target }: Event) => target === this.#element && this.close();
    const onClose = () => this.#open === open && this.close();
    return keyed(
      open,
      html`<dialog class=${open.isWide ? "wide" : ""} aria-labelledby="dialog-title" ${ref(this.#place)}
        @close=${onClose} @mousedown=${onBackdrop}><div class="stack">
        <div class="spread">
          <h3 id="dialog-title"><bdi>${open.title}</bdi></h3>
          <button @click=${() => this.close()}>Close</button>
        </div>
        ${open.content}
      </div></dialog>`,
    );
  }

  close(): void {
    this.#element?.close();
    this.#open = undefined;
    this.#host.requestUpdate();
  }

  passage(use: Use, group: Shown, move?: () => void): void {
    const where = [placeOf(use), `${percent(use.position)} of the way through`];
    const why = {
      reader: "You put it here.",
      followed: "It followed your corrections.",
      model: group.doubtful ? "" : `${chance(use.probability)} sure.`,
    }[use.placed];
    void this.#withPassages([use], ([passage]) => ({
      title: use.file,
      content: html`<p class="note">${asSentence(where.filter(Boolean).join(", "))}</p>
        <p class="passage scroller ${group.hue}" dir="auto" tabindex="0" role="group" aria-label="Paragraph">${passage?.before}<mark>${passage?.form}</mark>${passage?.after}</p>
        <div class="spread">
          <p>${swatch(group)} <b><bdi>${group.name}</bdi></b> <span class="note">${why}</span></p>
          <button ?hidden=${!move} @click=${move}>Move…</button>
        </div>`,
    }));
  }

  compare(lines: Use[]): void {
    const { model, dictionary, definitions, theme, unfiltered } = this.#host;
    void this.#withPassages(lines, ([a, b]) => ({
      title: "Two lines in Compare",
      isWide: true,
      content: html`<polyseme-compare hide="share examples model" .a=${a?.marked} .b=${b?.marked}
        .model=${model} .dictionary=${dictionary} .definitions=${definitions}
        .theme=${theme} .unfiltered=${unfiltered}
        @polyseme-result=${contain} @polyseme-change=${contain} @polyseme-error=${contain}
        @polyseme-progress=${contain}></polyseme-compare>`,
    }));
  }

  move(uses: Use[], { groups, unused }: Sorting, correct: Correct): void {
    const lines = uses.map(({ id }) => id);
    const to = ({ id }: Place) => this.#finish(correct, { kind: "move", lines, to: id });
    const start = (label: string) =>
      this.#finish(correct, { kind: "new", lines, group: `own:${uniqueId()}`, label });
    const places = [...groups.filter(({ doubtful }) => !doubtful), DOUBTFUL];
    this.#show({
      title: `Move ${counted(lines.length, "line")}`,
      content: html`<p class="note">Lines like ${lines.length > 1 ? "these" : "this"} may follow. Choosing a line’s own group confirms it.</p>
        ${nameForm("Start a new group", "", "Start", start)}
        ${choices("Or put in", places, to)}
        ${
          unused.length > 0
            ? html`<details><summary>${counted(unused.length, "other meaning")} in the dictionary</summary>
                ${choices("", unused, to)}</details>`
            : nothing
        }`,
    });
  }

  edit(group: Shown, { groups }: Sorting, correct: Correct): void {
    const rename = (label: string) =>
      this.#finish(correct, { kind: "rename", group: group.id, label });
    const merge = ({ id }: Place) =>
      this.#finish(correct, { kind: "merge", from: group.id, into: id });
    const others = groups.filter((other) => other !== group && !other.doubtful);
    this.#show({
      title: `Rename or merge ${quoted(group.name)}`,
      content: html`${nameForm("Name", isNamedApart(group) || !group.definition ? group.name : "", "Rename", rename)}
        ${others.length > 0 ? choices("Or merge it into", others, merge) : nothing}`,
    });
  }

  /** Asks before saved work takes the place of work that is not saved. */
  confirmOpening(name: string, save: () => void, open: () => void): void {
    const goOn = () => {
      this.close();
      open();
    };
    this.#show({
      title: `Open ${quoted(name)}?`,
      content: html`<p>It takes the place of the texts and corrections here, which are not saved.</p>
        <div class="row">
          <button class="primary" @click=${save}>Save this work</button>
          <button @click=${goOn}>Open it</button>
        </div>`,
    });
  }

  #finish(correct: Correct, change: Change): void {
    this.close();
    correct(change);
  }

  async #withPassages(lines: Use[], draw: (passages: Passage[]) => Open): Promise<void> {
    const failed = ({ message }: Failure) => ({
      title: "No paragraph",
      content: problem("It could not be fetched.", asSentence(message)),
    });
    this.#show(await Promise.all(lines.map(this.#passageOf)).then(draw, failed));
  }

  #show(open: Open): void {
    this.#element?.close();
    this.#open = open;
    this.#host.requestUpdate();
  }

  /** Lit hands over the element before it is in the page, where alone it can be shown. */
  readonly #place = (element?: Element) => {
    if (!(element instanceof HTMLDialogElement)) return;
    this.#element = element;
    queueMicrotask(() => {
      if (!element.isConnected || element.open) return;
      element.showModal();
      const word = element.querySelector("mark");
      const box = word?.parentElement;
      if (box) box.scrollTop = word.offsetTop - box.clientHeight / 2;
    });
  };
}

export const swatch = ({ hue }: Place) => html`<span class="dot ${hue}"></span>`;

function nameForm(label: string, name: string, action: string, use: (name: string) => void) {
  // Not a form's `submit`, which a sandboxed frame forbids.
  const submit = ({ currentTarget }: Event) => {
    const input = (currentTarget as Element).closest(".naming")?.querySelector("input");
    if (input?.reportValidity()) use(input.value.trim());
  };
  const onKey = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    submit(event);
  };
  return html`<div class="naming">
    <label class="field"><span class="caption">${label}</span>
      <input type="text" dir="auto" required pattern=".*\\S.*" maxlength=${LONGEST_NAME}
        autocomplete="off" placeholder="Its name" .value=${name} @keydown=${onKey} /></label>
    <button @click=${submit}>${action}</button>
  </div>`;
}

const choices = (caption: string, places: Place[], choose: (place: Place) => void) =>
  html`<div class="stack tight">
    ${caption && html`<p class="caption">${caption}</p>`}
    ${places.map(
      (place) => html`<button class="place" @click=${() => choose(place)}>${swatch(place)}
        <span>${place.partOfSpeech && html`<span class="kind ${place.hue}">${place.partOfSpeech}</span> `}<bdi>${titleOf(place)}</bdi></span></button>`,
    )}
  </div>`;
