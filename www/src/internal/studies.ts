/** The readers' texts that this thread holds, each set under a number that the page chose. */
import { Study } from "#bindings";
import type * as Types from "../types.ts";
import type { Change, Correction, Document, Model, Use, UsesOptions } from "../types.ts";

/** What a file of saved work holds. */
export interface Work {
  word: string;
  exact: boolean;
  corrections: Correction[];
  documents: Document[];
}

export interface OpenedWork {
  work: Work;
  sameModel: boolean;
}

/** The `Study` of crates/wasm/src/uses.rs. */
export interface BindingsClass {
  new (): Bindings;
  open(model: Model, file: Uint8Array): [work: Uint8Array, sameModel: boolean];
  countsAsCsv(tallies: Types.Tally[], groups: Types.Listed[], by: string): string[];
}

interface Bindings {
  add(model: Model, documents: Document[]): void;
  remove(name: string): void;
  files(): Types.StudyFile[];
  areCopies(one: string, other: string): boolean;
  search(model: Model, word: string, options: UsesOptions): void;
  advance(model: Model): Types.SearchProgress;
  uses(model: Model, corrections: Correction[]): Types.Uses;
  correction(change: Change): Uint8Array;
  tally(column?: string): Types.Tally[];
  linesAsCsv(groups: Types.Listed[]): string[];
  passage(line: string): Types.Passage;
  survey(model: Model): Types.SurveyProgress;
  save(model: Model, word: string, exact: boolean, corrections: Correction[]): BlobPart;
  free(): void;
}

const parsed = (json: Uint8Array) => JSON.parse(new TextDecoder().decode(json));

/** A study with its model. study.ts calls these methods from the page. */
export class Session {
  readonly #model: Model;
  readonly #study = new Study();
  #unsent: Use[] = [];

  constructor(model: Model) {
    this.#model = model;
  }

  add = (documents: Document[]) => this.#study.add(this.#model, documents);
  remove = (name: string) => this.#study.remove(name);
  files = () => this.#study.files();
  areCopies = (one: string, other: string) => this.#study.areCopies(one, other);
  search = (word: string, options: UsesOptions) => this.#study.search(this.#model, word, options);
  advance = () => this.#study.advance(this.#model);
  correction = (change: Change): Correction => parsed(this.#study.correction(change));
  tally = (column?: string) => this.#study.tally(column);
  linesAsCsv = (groups: Types.Listed[]) => this.#study.linesAsCsv(groups);
  countsAsCsv = Study.countsAsCsv;
  passage = (line: string) => this.#study.passage(line);
  survey = () => this.#study.survey(this.#model);
  free = () => this.#study.free();

  open(file: Uint8Array): OpenedWork {
    const [work, sameModel] = Study.open(this.#model, file);
    return { work: parsed(work), sameModel };
  }

  save(word: string, exact: boolean, corrections: Correction[]): Blob {
    return new Blob([this.#study.save(this.#model, word, exact, corrections)], {
      type: "application/json",
    });
  }

  /** The groups without their lines, which would stall the page if they all came in one message. */
  sort(corrections: Correction[]) {
    const { groups, ...rest } = this.#study.uses(this.#model, corrections);
    this.#unsent = groups.flatMap(({ uses }) => uses);
    return {
      ...rest,
      groups: groups.map(({ uses, ...group }) => ({ ...group, size: uses.length })),
    };
  }

  /** The next lines of the last `sort`, group after group. */
  take = (most: number) => this.#unsent.splice(0, most);
}

const sessions = new Map<number, Session>();

export function askStudy(model: Model, call: unknown[]): unknown {
  const [id, method, args] = call as [number, keyof Session, unknown[]];
  const session = sessions.get(id) ?? new Session(model);
  if (method === "free") sessions.delete(id);
  else sessions.set(id, session);
  return Reflect.apply(session[method], session, args);
}
