/** A widget's line to its kernel. crates/python/polyseme/widgets is the other end. */

/** The part of anywidget's model that is used here. */
export interface Comm {
  get(trait: string): unknown;
  set(trait: string, value: unknown): void;
  save_changes(): void;
  send(message: object, callbacks?: undefined, buffers?: ArrayBuffer[]): void;
  on(event: string, listener: (message: Message, buffers: DataView[]) => void): void;
  off(event: string, listener: (message: Message, buffers: DataView[]) => void): void;
}

export type Message =
  { kind: "pong"; token: number } | { kind: "piece"; id: string; start: number; total: number };

/** What never changes about a widget. Each file is named by a hash of its contents. */
export interface Setup {
  element: string;
  /** The traits that are attributes of the element, in snake case. */
  attributes: string[];
  script: string;
  wasm: string;
  clusters: string;
  /** Of a built-in model: `english`, `lite`, `clusters` or `toy`. */
  name?: string;
  model?: string;
  /** By suffix: `dictionary`, `lstm.composer` and so on. */
  beside?: Record<string, string>;
  /** These two are for Uses. */
  documents?: string;
  readers?: string;
}

/** Gets a file. One that `isPrivate` is kept only for as long as the page is open. */
export type Fetch = (id: string, isPrivate?: boolean) => Promise<Blob>;

/** Puts the live element in place of what `host` holds, and returns what undoes that. */
export type Mount = (host: HTMLElement, comm: Comm, fetch: Fetch) => Promise<() => void>;
