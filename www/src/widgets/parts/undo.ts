/** Keeps what a reader typed or loaded when something else takes its place. */
import { html, nothing } from "lit";
import type { Params } from "../../public/fragment";
import type { Changes } from "../attributes";
import { quoted } from "./format";

/** The attributes that can hold a reader's work. */
const TEXTS = ["a", "b", "text", "sentences", "pairs", "query", "context"];

export class Undo {
  /** Each with the values to restore, and the text that makes them worth it. Latest first. */
  readonly #kept: { values: Changes; text: string }[] = [];
  readonly #examples = new Set<string | undefined>();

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

  /** To be called before `changes` overwrite `current`, of which only `prized` may be a loss. */
  keep(current: Params, changes: Changes, prized = TEXTS): void {
    this.#kept.unshift(...this.#loss(current, changes, prized));
  }

  /** The values to restore. What they overwrite joins the queue, so that undoing loses nothing. */
  take(current: Params): Changes {
    const values = this.#kept.shift()?.values ?? {};
    this.#kept.push(...this.#loss(current, values));
    return values;
  }

  view(undo: () => void) {
    const [latest] = this.#kept;
    return latest
      ? html`<p class="notice undo"><span>Your text ${quoted(latest.text)} was put aside.</span>
          <button @click=${undo}>Undo</button></p>`
      : nothing;
  }

  #ownText(params: Changes): string | undefined {
    const texts = TEXTS.map((name) => params[name]);
    return texts.find((text) => text?.trim() && !this.#examples.has(text));
  }

  #loss(current: Params, changes: Changes, prized = TEXTS) {
    const before = Object.keys(changes).map((name) => [name, current[name]] as const);
    const overwritten = before.filter(
      ([name, value]) => prized.includes(name) && value !== changes[name],
    );
    const text = this.#ownText(Object.fromEntries(overwritten));
    return text ? [{ values: Object.fromEntries(before), text }] : [];
  }
}
