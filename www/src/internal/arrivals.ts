/** The pieces that have come, and the questions that wait for more. Waiting asks the host for nothing. */
import { PolysemeError } from "../public/errors.ts";
import type { Piece, Progress } from "./protocol.ts";

interface Waiter {
  isEnough(): boolean;
  resolve(): void;
  reject(error: PolysemeError): void;
}

export class Arrivals {
  readonly #pieces: Piece[];
  readonly #onProgress: Progress;
  /** The head is here from the start. */
  readonly #arrived = new Set([0]);
  readonly #waiters = new Set<Waiter>();
  /** Why no more will come. */
  #end?: PolysemeError;

  constructor(pieces: Piece[], onProgress: Progress) {
    this.#pieces = pieces;
    this.#onProgress = onProgress;
  }

  get isComplete(): boolean {
    return this.#arrived.size === this.#pieces.length;
  }

  async until(isEnough: () => boolean): Promise<void> {
    if (isEnough()) return;
    if (this.#end) throw this.#end;
    await new Promise<void>((resolve, reject) => {
      this.#waiters.add({ isEnough, resolve, reject });
      this.#report();
    });
  }

  add(number: number): void {
    this.#arrived.add(number);
    this.#release(({ isEnough }) => isEnough());
  }

  /** The piece will be tried again, and a later question waits for that. */
  fail({ code, message }: Pick<PolysemeError, "code" | "message">): void {
    this.#release(() => true, new PolysemeError(code, message));
  }

  end(reason: PolysemeError): void {
    this.#end = reason;
    this.#release(() => true, reason);
  }

  #release(isDue: (waiter: Waiter) => boolean, failure?: PolysemeError): void {
    if (this.#waiters.size === 0) return;
    for (const waiter of [...this.#waiters].filter(isDue)) {
      this.#waiters.delete(waiter);
      if (failure) waiter.reject(failure);
      else waiter.resolve();
    }
    this.#report();
  }

  /** How much a question will need is not known, so the total is everything until it has enough. */
  #report(): void {
    const sum = (pieces: Piece[]) => pieces.reduce((sum, { bytes }) => sum + bytes, 0);
    const loaded = sum(this.#pieces.filter((_, number) => this.#arrived.has(number)));
    this.#onProgress(loaded, this.#waiters.size > 0 ? sum(this.#pieces) : loaded);
  }
}
