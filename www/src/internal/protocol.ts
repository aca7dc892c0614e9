/** What the page and its worker say to each other. */
import { PolysemeError } from "../public/errors.ts";
import type { Example, Model, Options, TrainedComposer } from "../types.ts";

/** An absolute URL, or the bytes themselves. */
export type Resource = string | Blob | ArrayBuffer;

/** The one model that has no file: the WebAssembly module builds it. */
export const TOY = "toy";

export const TRAINED: readonly TrainedComposer[] = ["rnn", "gru", "lstm", "cnn"];

export const isTrained = (name: unknown): name is TrainedComposer =>
  TRAINED.includes(name as TrainedComposer);

/** The trained composer that a question's options choose. */
export const composerIn = (args: unknown[]): TrainedComposer | undefined =>
  args.map((arg) => (arg as Options | undefined)?.compose).find(isTrained);

/** What stands in place of `polyseme` in the name of a file beside a model. */
export type Suffix = "dictionary" | "definitions" | `${TrainedComposer}.composer`;

/** A file in models/ that is named by its content. */
interface Edition {
  name: string;
  bytes: number;
}

export interface Piece {
  url: string;
  bytes: number;
}

/** What a site has, as its models/extras.json lists it. */
export interface Extras {
  /** These two come with the default model, and are fetched only when chosen. */
  composers: readonly TrainedComposer[];
  clusters: boolean;
  /** In place of the default model's own. */
  examples?: Example[];
  /** The file in models/ that has the sample of Uses. */
  sample?: string;
  /** For each file in models/, its copy that is named by its content. */
  files?: Record<string, Edition>;
  /** For a model in models/, it and its dictionary and definitions in pieces, with the head first. */
  pieces?: Record<string, Edition[]>;
}

export interface Wanted {
  resource: Resource;
  bytes?: number;
  /** Whether the caller named it, the site says that it exists, or it only might. */
  standing: "required" | "listed" | "guessed";
}

export interface ModelFiles {
  model: Wanted;
  dictionary?: Wanted;
  definitions?: Wanted;
  examples?: Example[];
}

export interface Resources extends ModelFiles {
  wasm: Resource;
  /** What an engine fetches in place of the files. */
  pieces?: Piece[];
  /** Whether the pieces after the head wait for a text of the reader's own. */
  savesData?: boolean;
}

/** Where the product's files are. A site and a single HTML file each have their own. */
export interface Assets {
  /** The page that shows the view in its fragment, and the script that another page can include. */
  embedPage: string | null;
  script: string | null;
  wasm(): Resource;
  defaultModel(): Resource;
  liteModel(): Resource;
  clustersModel(): Resource;
  /** A side file that its name would not lead to; null if it is known not to exist. */
  beside(model: Resource, suffix: Suffix): Resource | null | undefined;
  /** The list, or its address. */
  extras(): Extras | string;
  /** The page that "Download as one HTML file" fills. */
  template(): Resource;
  /** Throws, or returns a worker that fails, where the page may not have one. */
  worker(): Worker;
  /** A single HTML file does without, as they would make it a megabyte larger. */
  readers?: Readers;
}

/** The readers of documents other than plain text. */
export type Readers = Pick<Assets, "wasm" | "worker">;

export type Progress = (loaded: number, total: number) => void;

export const QUESTIONS = [
  "similarity",
  "embed",
  "analyse",
  "compare",
  "matrix",
  "similarities",
  "meanings",
  "headwords",
  "pick",
  "picks",
  "verdict",
  "uses",
  "senses",
  "neighbours",
  "map",
  "locate",
  "topics",
  "trace",
  "spearman",
  "agreement",
  "info",
  "addComposer",
  "addDictionary",
  "addDefinitions",
  "dictionaryKeys",
  "freshSeed",
] as const satisfies (keyof Model | "freshSeed")[];

/**
 * Four are no methods of an engine. `study` carries the calls of studies.ts. `wanted` says, once
 * they are, whether pieces are wanted; `deliver` brings one; `whole` is answered when all are here.
 */
export type Question = (typeof QUESTIONS)[number] | "study" | "wanted" | "deliver" | "whole";

/** A piece, or why the latest try at one failed. */
export type Delivery =
  { number: number; file: Uint8Array } | { failure: { code: string; message: string } };

/** A model that is loaded, or enough of it to start with. */
export interface Held {
  ask(question: Question, args: unknown[]): Promise<unknown>;
  close(): void;
}

/** The same, on whichever thread. */
export interface Connection extends Held {
  thread: "worker" | "main";
}

export type Request =
  { open: Resources } | { supply: Piece[] } | { question: Question; args: unknown[] };

export type Reply =
  | { kind: "started" }
  | { kind: "progress"; loaded: number; total: number }
  | { kind: "delivery"; delivery: Delivery }
  | { kind: "answer"; id: number; value: unknown }
  | { kind: "failure"; id: number; code: string; message: string };

/** Errors from Rust carry a code. Any other means that the module stopped, as when memory runs out. */
export function asPolysemeError(cause: unknown): PolysemeError {
  if (cause instanceof PolysemeError) return cause;
  if (cause instanceof Error && "code" in cause && typeof cause.code === "string") {
    return new PolysemeError(cause.code, cause.message, { cause });
  }
  if (cause instanceof TypeError || (cause instanceof Error && cause.name === "DataCloneError")) {
    return new PolysemeError("bad-option", cause.message, { cause });
  }
  return new PolysemeError(
    "crashed",
    `The model stopped (${cause}). Close other tabs to free some memory, then try again.`,
    { cause },
  );
}

export function closedError(): PolysemeError {
  return new PolysemeError("closed", "This engine is closed. Open another with openEngine().");
}
