/**
 * A model that answers from the pieces that have arrived. The wasm notes any read of a row that it
 * lacks. That answer is thrown away, and the question is asked again once the row is here.
 */
import { Assembly } from "#bindings";
import { PolysemeError } from "../public/errors.ts";
import type { Example, Model, Options } from "../types.ts";
import { Arrivals } from "./arrivals.ts";
import { Unreachable } from "./download.ts";
import {
  asPolysemeError,
  closedError,
  type Delivery,
  type Held,
  type Progress,
  type Question,
  type Resources,
} from "./protocol.ts";
import { answer, start, withExamples } from "./runtime.ts";
import { obtain } from "./store.ts";

type Asked = [question: Question, args: unknown[]];

/** These change the model, so each new one is given them again. */
const ADDITIONS: Question[] = ["addComposer", "addDictionary", "addDefinitions"];

/** Nothing, if the model has no pieces or its head cannot be used: the whole files then serve. */
export async function holdInPieces(
  { wasm, pieces = [], savesData, examples }: Resources,
  onProgress: Progress,
): Promise<Held | undefined> {
  const [head] = pieces;
  if (!head) return undefined;
  const ready = start(wasm);
  ready.catch(() => {});
  try {
    const open = (file: Uint8Array) => ready.then(() => new Assembly(file));
    const assembly = await obtain(head, open, (loaded) => onProgress(loaded, head.bytes));
    if (assembly.pieces() !== pieces.length) {
      assembly.free();
      throw new Error("models/extras.json lists other pieces than the first of them does.");
    }
    return new Piecewise(assembly, new Arrivals(pieces, onProgress), { savesData, examples });
  } catch (error) {
    await ready;
    if (error instanceof Unreachable) throw error;
    console.warn(`Polyseme loads the whole model instead: ${(error as Error).message}`);
    return undefined;
  }
}

/** A model of the pieces that had arrived when it was made. */
interface Draft {
  model: Model;
  /** It has read a blank, which its caches may hold. It can still tell what else is lacking. */
  isSpoilt: boolean;
}

class Piecewise implements Held {
  readonly #arrivals: Arrivals;
  readonly #examples?: Example[];
  readonly #additions: Asked[] = [];
  readonly #unanswered = new Set<Promise<unknown>>();
  readonly #wanted = latch();
  readonly #whole = latch();
  /** Until the model is whole. */
  #assembly?: Assembly;
  #draft?: Draft;
  #lastAddition?: Promise<unknown>;

  constructor(
    assembly: Assembly,
    arrivals: Arrivals,
    { savesData, examples }: Pick<Resources, "savesData" | "examples">,
  ) {
    this.#assembly = assembly;
    this.#arrivals = arrivals;
    this.#examples = examples;
    if (!savesData) this.#wanted.open();
    if (arrivals.isComplete) this.#whole.open();
  }

  /** Questions do not wait for each other, but an addition keeps its place among them. */
  async ask(question: Question, given: unknown[]): Promise<unknown> {
    if (question === "wanted") return this.#wanted.opened.then(() => true);
    if (question === "whole") return this.#whole.opened;
    if (question === "deliver") return this.#receive(given[0] as Delivery);
    const args = given.map(repeatable);
    // The words that these two look for are not texts.
    const withTexts = question === "pick" || question === "picks" ? args.slice(0, 1) : args;
    if (!this.#wanted.isOpen && this.#hasOwnText(withTexts)) this.#wanted.open();
    const isAddition = ADDITIONS.includes(question);
    const turn = Promise.allSettled(isAddition ? this.#unanswered : [this.#lastAddition]);
    const answered = turn.then(async () => {
      // A study keeps what it has read, so it cannot be asked twice. Whole texts need most pieces.
      if (question === "study" || question === "uses") {
        await this.#until(() => this.#arrivals.isComplete);
      }
      const value = await this.#answer([question, args]);
      if (isAddition && this.#assembly) this.#additions.push([question, structuredClone(args)]);
      return value;
    });
    if (isAddition) this.#lastAddition = answered;
    this.#unanswered.add(answered);
    try {
      return await answered;
    } catch (cause) {
      throw asPolysemeError(cause);
    } finally {
      this.#unanswered.delete(answered);
    }
  }

  close(): void {
    this.#arrivals.end(closedError());
    this.#discardDraft();
    this.#assembly?.free();
    this.#assembly = undefined;
  }

  #receive(delivery: Delivery): void {
    if ("failure" in delivery) {
      this.#arrivals.fail(delivery.failure);
      return;
    }
    try {
      this.#assembly?.add(delivery.number, delivery.file);
      this.#arrivals.add(delivery.number);
      if (!this.#arrivals.isComplete) return;
      // Made now, so that the pieces' memory is free at once.
      this.#current();
      this.#whole.open();
    } catch (cause) {
      this.#arrivals.end(
        asPolysemeError(cause).code === "crashed" ? asPolysemeError(cause) : unfit(),
      );
    }
  }

  /** Whether there is any text but the opening example's, whatever its words. */
  #hasOwnText(args: unknown[]): boolean {
    const texts = args.flat(2).map((arg) => (arg as Options | undefined)?.context ?? arg);
    if (!texts.some((text) => typeof text === "string")) return false;
    const { a = "", b = "" } = this.#current().model.info().examples[0] ?? {};
    const opening = [a, b].map(unmarked);
    return texts.some((text) => typeof text === "string" && !opening.includes(unmarked(text)));
  }

  #until(isEnough: () => boolean): Promise<void> {
    this.#wanted.open();
    return this.#arrivals.until(isEnough);
  }

  async #answer(asked: Asked): Promise<unknown> {
    for (;;) {
      const draft = this.#current();
      const outcome = attempt(() => answer(draft.model, ...asked));
      const missed = this.#assembly?.takeMissed();
      draft.isSpoilt ||= !!missed;
      if (!draft.isSpoilt) return outcome();
      if (missed) {
        const isEnough = () => this.#arrivals.isComplete || !!this.#assembly?.has(missed);
        await this.#until(isEnough).finally(() => missed.free());
      }
      if (this.#draft === draft) this.#discardDraft();
    }
  }

  #current(): Draft {
    const [assembly, { isComplete }] = [this.#assembly, this.#arrivals];
    if (this.#draft && !(assembly && isComplete)) return this.#draft;
    if (!assembly) throw closedError();
    this.#discardDraft();
    if (isComplete && !assembly.isWhole()) throw unfit();
    const model = withExamples(assembly.model(), this.#examples);
    this.#draft = { model, isSpoilt: false };
    for (const addition of this.#additions) answer(model, ...addition);
    if (isComplete) {
      assembly.free();
      this.#assembly = undefined;
      this.#additions.length = 0;
    }
    return this.#draft;
  }

  #discardDraft(): void {
    this.#draft?.model.free();
    this.#draft = undefined;
  }
}

function latch() {
  let resolve: () => void;
  return {
    isOpen: false,
    opened: new Promise<void>((opened) => {
      resolve = opened;
    }),
    open() {
      this.isOpen = true;
      resolve();
    },
  };
}

const unmarked = (text: string) => text.replaceAll(/\[\[|\]\]/g, "");

/** Does the work now, and gives its value or its error when that is called for. */
function attempt(work: () => unknown): () => unknown {
  try {
    const value = work();
    return () => value;
  } catch (error) {
    if ((error as PolysemeError).code === "crashed") throw error;
    return () => {
      throw error;
    };
  }
}

/** On the main thread a list may be an iterator, which a first attempt would use up. */
const repeatable = (argument: unknown) =>
  typeof (argument as Iterator<unknown> | null)?.next === "function"
    ? Array.from(argument as Iterable<unknown>)
    : argument;

const unfit = () =>
  new PolysemeError("model-damaged", "The model's pieces do not fit together. Publish it again.");
