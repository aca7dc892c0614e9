/** When each piece is fetched: at once if a question waits for it, and otherwise in a fixed order. */
import { closedError, type Piece, type Progress } from "./protocol.ts";
import { obtain } from "./store.ts";

/** How many pieces one question fetches at a time. */
const LANES = 6;
/** One answer may take several questions, so the background does not start between them. */
const QUIET_MS = 300;

interface Transfer {
  done: Promise<void>;
  stop: AbortController;
  loaded: number;
}

export class Supply {
  readonly #pieces: Piece[];
  readonly #use: (number: number, file: Uint8Array) => void;
  readonly #onProgress: Progress;
  /** The head is here from the start. */
  readonly #arrived = new Set([0]);
  readonly #transfers = new Map<number, Transfer>();
  /** The pieces that questions have waited for, which are those that progress counts. */
  readonly #counted = new Set([0]);
  /** What each waiting question lacks, with the end of its wait. */
  readonly #demands = new Map<number[], Promise<unknown>>();
  #isClosed = false;
  #onComplete?: () => void;
  /** Resolves once every piece is here. */
  readonly completion = new Promise<void>((resolve) => {
    this.#onComplete = resolve;
  });

  /** `use` throws for a file that is not the piece. */
  constructor(
    pieces: Piece[],
    use: (number: number, file: Uint8Array) => void,
    onProgress: Progress,
  ) {
    this.#pieces = pieces;
    this.#use = use;
    this.#onProgress = onProgress;
    if (this.isComplete) this.#onComplete?.();
  }

  get count(): number {
    return this.#arrived.size;
  }

  get isComplete(): boolean {
    return this.count === this.#pieces.length;
  }

  has(number: number): boolean {
    return this.#arrived.has(number);
  }

  /** For a question. The numbers rise, so that their order says nothing of its text. */
  async fetch(numbers = [...this.#pieces.keys()]): Promise<void> {
    const lacking = numbers.filter((number) => !this.has(number));
    if (lacking.length === 0) return;
    const queue = [...lacking];
    const lane = async () => {
      for (let next = queue.shift(); next !== undefined; next = queue.shift())
        await this.#get(next);
    };
    const done = Promise.all(Array.from({ length: LANES }, lane));
    this.#demands.set(lacking, done);
    for (const [number, { stop }] of this.#transfers) {
      if (this.#isAwaited(number)) continue;
      stop.abort();
      this.#transfers.delete(number);
    }
    for (const number of lacking) this.#counted.add(number);
    this.#report();
    try {
      await done;
    } finally {
      queue.length = 0;
      this.#demands.delete(lacking);
      for (const number of lacking) {
        if (!this.has(number) && !this.#isAwaited(number)) this.#counted.delete(number);
      }
      this.#report();
    }
  }

  /** Fetches every piece, one at a time, while no question waits. */
  async fetchRest(): Promise<void> {
    await this.#quiet();
    while (!this.isComplete && !this.#isClosed) {
      for (const number of this.#pieces.keys()) await this.#getUnasked(number);
      if (!this.isComplete)
        await new Promise((back) => addEventListener("online", back, { once: true }));
    }
  }

  close(): void {
    this.#isClosed = true;
    for (const { stop } of this.#transfers.values()) stop.abort();
  }

  /** A failure here is left for the question that needs the piece, which tries again. */
  async #getUnasked(number: number): Promise<void> {
    for (let hasYielded = true; hasYielded; ) {
      while (this.#demands.size > 0) await this.#quiet();
      const done = this.#get(number);
      const transfer = this.#transfers.get(number);
      await done.catch(() => {});
      hasYielded = !!transfer?.stop.signal.aborted && !this.#isClosed;
    }
  }

  async #quiet(): Promise<void> {
    await Promise.allSettled(this.#demands.values());
    await new Promise((resolve) => setTimeout(resolve, QUIET_MS));
  }

  #isAwaited(number: number): boolean {
    return [...this.#demands.keys()].some((lacking) => lacking.includes(number));
  }

  async #get(number: number): Promise<void> {
    if (this.#isClosed) throw closedError();
    const piece = this.#pieces[number];
    if (piece && !this.has(number))
      await (this.#transfers.get(number) ?? this.#start(number, piece)).done;
  }

  #start(number: number, piece: Piece): Transfer {
    const stop = new AbortController();
    const use = (file: Uint8Array) => {
      if (this.#isClosed) return;
      this.#use(number, file);
      this.#arrived.add(number);
      if (this.isComplete) this.#onComplete?.();
    };
    const onBytes = (loaded: number) => {
      transfer.loaded = loaded;
      if (this.#isAwaited(number)) this.#report();
    };
    const done = obtain(piece, use, onBytes, stop.signal)
      .catch((error) => Promise.reject(this.#isClosed ? closedError() : error))
      .finally(() => this.#transfers.get(number) === transfer && this.#transfers.delete(number));
    const transfer: Transfer = { done, stop, loaded: 0 };
    this.#transfers.set(number, transfer);
    return transfer;
  }

  #report(): void {
    let [loaded, total] = [0, 0];
    for (const number of this.#counted) {
      const bytes = this.#pieces[number]?.bytes ?? 0;
      loaded += this.has(number) ? bytes : (this.#transfers.get(number)?.loaded ?? 0);
      total += bytes;
    }
    this.#onProgress(loaded, total);
  }
}
