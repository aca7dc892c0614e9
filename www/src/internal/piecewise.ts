/**
 * A model that answers from the pieces that have arrived. The wasm notes any read of a row that it
 * lacks. That answer is thrown away, and the question is asked again once the piece is here.
 */
import { Assembly } from "#bindings";
import { PolysemeError } from "../public/errors.ts";
import type { Example, Model } from "../types.ts";
import { Unreachable } from "./download.ts";
import {
  asPolysemeError,
  closedError,
  type Held,
  type Progress,
  type Question,
  type Resources,
} from "./protocol.ts";
import { answer, start, withExamples } from "./runtime.ts";
import { forgetOtherPieces, obtain } from "./store.ts";
import { Supply } from "./supply.ts";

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
    void forgetOtherPieces(pieces);
    const supply = new Supply(pieces, (number, file) => assembly.add(number, file), onProgress);
    if (!savesData) void supply.fetchRest();
    return new Piecewise(assembly, supply, examples);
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
  pieces: number;
  /** It has read a blank, which its caches may hold. It can still tell what else is lacking. */
  isSpoilt: boolean;
}

class Piecewise implements Held {
  readonly #supply: Supply;
  readonly #whole: Promise<void>;
  readonly #examples?: Example[];
  readonly #additions: Asked[] = [];
  readonly #unanswered = new Set<Promise<unknown>>();
  /** Until the model is whole. */
  #assembly?: Assembly;
  #draft?: Draft;
  #lastAddition?: Promise<unknown>;
  #everything?: Promise<void>;

  constructor(assembly: Assembly, supply: Supply, examples?: Example[]) {
    this.#assembly = assembly;
    this.#supply = supply;
    this.#examples = examples;
    // Made now, so that the pieces' memory is free at once. The next question reports a failure.
    this.#whole = supply.completion.then(() => void this.#current()).catch(() => {});
  }

  /** Questions do not wait for each other, but an addition keeps its place among them. */
  async ask(question: Question, given: unknown[]): Promise<unknown> {
    if (question === "whole") return this.#whole;
    const args = given.map(repeatable);
    const isAddition = ADDITIONS.includes(question);
    const turn = Promise.allSettled(isAddition ? this.#unanswered : [this.#lastAddition]);
    const answered = turn.then(async () => {
      // A study keeps what it has read, so it cannot be asked twice. Whole texts need most pieces.
      if (question === "study" || question === "uses") await this.#fetchEverything();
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
    this.#supply.close();
    this.#discardDraft();
    this.#assembly?.free();
    this.#assembly = undefined;
  }

  async #answer(asked: Asked): Promise<unknown> {
    for (;;) {
      const draft = this.#current();
      const outcome = attempt(() => answer(draft.model, ...asked));
      const missed = [...(this.#assembly?.takeMissed() ?? [])];
      draft.isSpoilt ||= missed.length > 0;
      if (!draft.isSpoilt) return outcome();
      if (missed.some((piece) => !this.#supply.has(piece))) await this.#supply.fetch(missed);
      else if (missed.length > 0 && draft.pieces === this.#supply.count) throw incomplete();
      if (this.#draft === draft) this.#discardDraft();
    }
  }

  /** One promise for all who wait, so that they go on in their order. */
  #fetchEverything(): Promise<void> {
    this.#everything ??= this.#supply.fetch().catch((error) => {
      this.#everything = undefined;
      throw error;
    });
    return this.#everything;
  }

  #current(): Draft {
    const [assembly, { count, isComplete }] = [this.#assembly, this.#supply];
    if (this.#draft && !(assembly && isComplete)) return this.#draft;
    if (!assembly) throw closedError();
    this.#discardDraft();
    const model = withExamples(assembly.model(), this.#examples);
    this.#draft = { model, pieces: count, isSpoilt: false };
    for (const addition of this.#additions) answer(model, ...addition);
    if (isComplete) {
      if (assembly.takeMissed().length > 0) throw incomplete();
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

const incomplete = () =>
  new PolysemeError("model-damaged", "The model's pieces lack a part of it. Publish it again.");
