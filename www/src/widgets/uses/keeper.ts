/** Work that is in no file stays on this device, until the reader saves it or deletes it. */
import { createStore, del, delMany, set, type UseStore, values } from "idb-keyval";

export interface KeptWork {
  id: string;
  /** The address of the page that it was done on: several sites may share an origin. */
  page: string;
  time: number;
  summary: string;
  /** As “Save work” writes it. */
  file: Blob;
}

type Draft = Pick<KeptWork, "summary" | "file">;

const LEAST_PAUSE_MS = 300;
/** Writing a large corpus holds up the next search, so it waits for a longer pause. */
const WORDS_IN_A_MS = 2000;

const thisPage = () => location.pathname.replace(/index\.html$/, "");

export const uniqueId = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");

let store: UseStore | undefined;
let isCleared = false;

/** Storage throws in a sandboxed frame, and when it is full. Then the browser's prompt must do. */
async function attempt<Result>(use: (store: UseStore) => Promise<Result>) {
  try {
    store ??= createStore("polyseme-uses", "work");
    return await use(store);
  } catch {
    return undefined;
  }
}

const keptHere = async (store: UseStore) =>
  (await values<KeptWork>(store)).filter(({ page }) => page === thisPage());

/** Deletes all the work that was done on this page. Nothing more is kept until it is loaded again. */
export function forgetAllWork(): Promise<unknown> {
  isCleared = true;
  return attempt(async (store) =>
    delMany(
      (await keptHere(store)).map(({ id }) => id),
      store,
    ),
  );
}

export class Keeper {
  /** From other visits and other tabs, the latest first. */
  earlier: KeptWork[] = [];
  /** That of the work in hand. Each visit has its own, so that none writes over another's. */
  id = uniqueId();

  readonly #redraw: () => void;
  readonly #written = new Set<string>();
  /** The earlier work that an id goes on from, which stays until that is kept in its place. */
  readonly #originals = new Map<string, string | undefined>();
  #isDeclined = false;
  #pause?: ReturnType<typeof setTimeout>;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(redraw: () => void) {
    this.#redraw = redraw;
    this.#list();
  }

  get isKeeping(): boolean {
    return this.#written.has(this.id);
  }

  /** After a pause, keeps what `draft` gives in place of what was kept. */
  keep(words: number, draft: () => Promise<Draft | undefined>): void {
    clearTimeout(this.#pause);
    const { id } = this;
    const write = async (store: UseStore) => {
      const work = !this.#isDeclined && id === this.id && (await draft());
      if (!work || isCleared) return;
      await set(id, { ...work, id, page: thisPage(), time: Date.now() }, store);
      this.#written.add(id);
      await this.#dropOriginal(id, store);
    };
    this.#pause = setTimeout(() => this.#inTurn(write), LEAST_PAUSE_MS + words / WORDS_IN_A_MS);
  }

  /** The work in hand is in a file, or there is none. */
  release(): void {
    clearTimeout(this.#pause);
    const { id } = this;
    this.#inTurn((store) => this.#forget(id, store));
  }

  /** Keeps nothing more during this visit. */
  decline(): void {
    this.#isDeclined = true;
    this.release();
  }

  /** Other work has been opened, and what was kept of the last stays. Returns the way back. */
  turnTo(original?: string): () => void {
    const { id, earlier } = this;
    this.id = uniqueId();
    this.#originals.set(this.id, original);
    this.earlier = earlier.filter((work) => work.id !== original);
    return () => {
      this.id = id;
      // With what was done in the meantime.
      this.#list();
    };
  }

  delete({ id }: KeptWork): void {
    this.#inTurn(async (store) => {
      await del(id, store);
      this.earlier = this.earlier.filter((work) => work.id !== id);
    });
  }

  #list(): void {
    this.#inTurn(async (store) => {
      this.earlier = (await keptHere(store))
        .filter(({ id }) => id !== this.id)
        .sort((one, other) => other.time - one.time);
    });
  }

  async #forget(id: string, store: UseStore): Promise<void> {
    if (this.#written.delete(id)) await del(id, store);
    await this.#dropOriginal(id, store);
  }

  async #dropOriginal(id: string, store: UseStore): Promise<void> {
    const original = this.#originals.get(id);
    this.#originals.delete(id);
    if (original) await del(original, store);
  }

  #inTurn(task: (store: UseStore) => Promise<void>): void {
    this.#queue = this.#queue.then(() => attempt(task)).then(this.#redraw);
  }
}
