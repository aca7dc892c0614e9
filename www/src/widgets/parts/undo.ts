/** Keeps what a reader typed or loaded when something else takes its place. */
import { html, nothing } from "lit";
import type { Params } from "../../public/fragment";
import type { Changes } from "../attributes";
import { quoted } from "./format";

/** The attributes that can hold a reader's work. */
const TEXTS = ["a", "b", "text", "sentences", "pairs", "query", "context"];

/** The values to restore, and the text that makes them worth it. */
interface Kept {
  /** Null for an attribute that was absent, as JSON has no `undefined`. */
  values: Record<string, string | null>;
  text: string;
}

/** All that Undo needs after a reload, as JSON. */
export interface Aside {
  kept: Kept[];
  /** The texts on show that the reader wrote, and that no link or script gave. */
  written: string[];
}

const restoring = ({ values }: Kept): Changes =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, value ?? undefined]));

export class Undo {
  /** Latest first. */
  #kept: Kept[] = [];
  #written = new Set<string>();
  readonly #examples = new Set<string | undefined>();

  /** Undefined when the reader has nothing to lose. */
  save(current: Params): Aside | undefined {
    const written = [...this.#written].filter((name) => this.#ownText({ [name]: current[name] }));
    return this.#kept.length + written.length > 0 ? { kept: [...this.#kept], written } : undefined;
  }

  restore(aside: Aside | undefined): void {
    this.#kept = [...(aside?.kept ?? [])];
    this.#written = new Set(aside?.written);
  }

  /** Notes texts that are the widget's own, and so no loss. */
  exempt(...examples: object[]): void {
    for (const example of examples.flatMap(Object.values)) this.#examples.add(example);
  }

  /** All of `params` if any text is the reader's own, since the texts belong together. */
  withoutExample(params: Params): Params {
    if (this.#ownText(params)) return params;
    const isOwn = ([name, value]: [string, string]) =>
      !TEXTS.includes(name) && !this.#examples.has(value);
    return Object.fromEntries(Object.entries(params).filter(isOwn));
  }

  /** To be called before the reader's `changes` apply to `current`. */
  noteWriting(current: Params, changes: Changes): void {
    for (const name of TEXTS.filter((name) => name in changes && changes[name] !== current[name])) {
      this.#written.add(name);
    }
  }

  /** To be called before `changes` overwrite `current`. */
  keep(current: Params, changes: Changes): void {
    this.#kept.unshift(...this.#loss(current, changes));
  }

  /** The same for a link or a script, of whose own earlier texts none is a loss. */
  keepWritten(current: Params, changes: Changes): void {
    this.#kept.unshift(...this.#loss(current, changes, [...this.#written]));
    for (const name of this.#written)
      if (changes[name] !== current[name]) this.#written.delete(name);
  }

  /** `apply` gets the values to restore. What they overwrite joins the queue, so nothing is lost. */
  view(current: Params, apply: (values: Changes) => void) {
    const [latest] = this.#kept;
    if (!latest) return nothing;
    const settle = (values: Changes) => {
      this.#kept = [...this.#kept.slice(1), ...this.#loss(current, values)];
      apply(values);
    };
    return html`<p class="notice undo"><span>Your text ${quoted(latest.text)} was put aside.</span>
      <span class="row"><button @click=${() => settle(restoring(latest))}>Undo</button>
        <button class="quiet" @click=${() => settle({})}>Discard</button></span></p>`;
  }

  #ownText(params: Changes): string | undefined {
    const texts = TEXTS.map((name) => params[name]);
    return texts.find((text) => text?.trim() && !this.#examples.has(text));
  }

  #loss(current: Params, changes: Changes, prized = TEXTS): Kept[] {
    const names = Object.keys(changes);
    const overwritten = names.filter(
      (name) => prized.includes(name) && current[name] !== changes[name],
    );
    const text = this.#ownText(
      Object.fromEntries(overwritten.map((name) => [name, current[name]])),
    );
    const values = Object.fromEntries(names.map((name) => [name, current[name] ?? null]));
    return text ? [{ values, text }] : [];
  }
}
