/** A second model, which a widget asks the same question and draws beside the first. */
import { html, nothing, type ReactiveElement } from "lit";
import { isTrained } from "../internal/protocol";
import { hasClusteredTwin } from "../internal/side-files";
import type { Engine } from "../public/engine";
import type { ModelSource } from "../public/source";
import type { Info, Options, SenseKind } from "../types";
import { Connection, type Failure } from "./connection";
import type { Control } from "./parts/fields";
import { counted, megabytes } from "./parts/format";
import { downloading, loadFailed, refused } from "./parts/notices";
import { Offer } from "./parts/offer";

export const KIND_NAMES: Record<SenseKind, string> = {
  topics: "Topic senses",
  clusters: "Clustered senses",
  none: "One vector a word",
};

/** What one model makes of the question. */
export interface Column<T> {
  info: Info;
  found: T;
}

export type Outcome<T> = Column<T> | { refusal: Failure };

export const columnIn = <T>(outcome?: Outcome<T>): Column<T> | undefined =>
  outcome && "found" in outcome ? outcome : undefined;

/** Topic numbers and trained composers belong to the first model, and some methods may too. */
function optionsFor({ methods }: Info, { topic: _, method, compose, ...rest }: Options): Options {
  return {
    ...rest,
    method: method && methods.includes(method) ? method : undefined,
    compose: isTrained(compose) ? undefined : compose,
  };
}

export class Beside {
  readonly #connection: Connection;
  readonly #twin: Offer<boolean>;
  /** The last one named, which stays on offer when the reader turns it off. */
  #source?: string;

  /** `refresh` makes the host ask again. */
  constructor(host: ReactiveElement, refresh: () => void) {
    this.#connection = new Connection(host, refresh);
    this.#twin = new Offer(host, hasClusteredTwin);
  }

  /** Never waits for a download: until the model is here, there is no outcome. */
  async ask<T>(
    source: string | undefined,
    options: Options,
    question: (engine: Engine, options: Options) => Promise<T>,
  ): Promise<Outcome<T> | undefined> {
    const connection = this.#connection;
    if (source !== this.#source) connection.close();
    if (!source) return undefined;
    this.#source = source;
    if (connection.status.is === "idle") void connection.open(source);
    if (connection.status.is !== "ready") return undefined;
    const { engine, info } = connection.status;
    try {
      return { info, found: await question(engine, optionsFor(info, options)) };
    } catch (error) {
      const refusal = error as Failure;
      if (refusal.code === "crashed") connection.fail(refusal);
      return { refusal };
    }
  }

  /** The box that turns it on, if there is anything to put beside `model`. */
  choice(control: Control, model: ModelSource | undefined) {
    const source = control.value || this.#source || (this.#twin.for(model) && "clusters");
    if (!source || control.hidden) return undefined;
    const label =
      source === "clusters"
        ? "Show topic senses and clustered senses side by side"
        : "Show the second model beside this one";
    return html`<label class="choice"><input type="checkbox" .checked=${!!control.value}
      ?disabled=${control.locked} @change=${() => control.set(control.value ? undefined : source)} />
      ${label}</label>`;
  }

  columns<T>(own: Column<T>, other: Outcome<T> | undefined, draw: (column: Column<T>) => unknown) {
    const column = (each: Column<T>) => {
      const { name, senseKind, dim, bytes } = each.info;
      return html`<div class="stack tight">
        <div><h3>${KIND_NAMES[senseKind]}</h3>
          <p class="note">${name}: ${counted(dim, "dimension")}, ${megabytes(bytes)} MB</p></div>
        ${draw(each)}
      </div>`;
    };
    const second = columnIn(other);
    return html`<div class="columns beside">${column(own)}${second ? column(second) : this.#notice(other)}</div>`;
  }

  #notice(outcome: Outcome<unknown> | undefined) {
    const { status } = this.#connection;
    if (status.is === "loading") return downloading(status.loaded, status.total);
    if (status.is === "failed") {
      return loadFailed(status.error, () => this.#connection.open(this.#source));
    }
    return outcome && "refusal" in outcome ? refused(outcome.refusal, nothing) : nothing;
  }
}
