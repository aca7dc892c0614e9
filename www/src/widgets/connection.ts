import type { ReactiveController, ReactiveElement } from "lit";
import { openEngine } from "../internal/engine";
import type { Engine } from "../public/engine";
import type { LoadOptions, ModelSource } from "../public/source";
import type { Info } from "../types";

export type Status =
  | { is: "idle" }
  | { is: "loading"; loaded: number; total: number }
  | { is: "ready"; engine: Engine; info: Info }
  | { is: "failed"; error: Failure };

export type Failure = Error & { code?: string };

/** A widget that is only being moved, or swapped for another, should not unload the model. */
const GRACE_MS = 10_000;

/** A quick download is over before it has been drawn, and does not wait for the drawing. */
const REDRAW_MS = 200;

export function fire(element: Element, name: string, detail?: unknown): void {
  element.dispatchEvent(
    new CustomEvent(`polyseme-${name}`, { detail, bubbles: true, composed: true }),
  );
}

export function fireError(element: Element, { code = "failed", message }: Failure): void {
  fire(element, "error", { code, message });
}

/** A widget's share in a model, from download to release. */
export class Connection implements ReactiveController {
  status: Status = { is: "idle" };
  /** Once it is ready: the download's progress, while a question waits for it. */
  arriving?: { loaded: number; total: number };
  readonly #host: ReactiveElement;
  readonly #onReady: () => void;
  #attempt = 0;
  #redraw?: ReturnType<typeof setTimeout>;
  #release?: ReturnType<typeof setTimeout>;

  /** `onReady` should ask the first question, and redraw the host with its answer. */
  constructor(host: ReactiveElement, onReady: () => void) {
    this.#onReady = onReady;
    this.#host = host;
    host.addController(this);
  }

  async open(source: ModelSource | undefined, options?: LoadOptions): Promise<void> {
    this.close();
    const attempt = this.#attempt;
    const onProgress = (loaded: number, total: number) => {
      if (attempt !== this.#attempt) return;
      const isReady = this.status.is === "ready";
      this.arriving = isReady && loaded < total ? { loaded, total } : undefined;
      this.#becomeQuietly(isReady ? this.status : { is: "loading", loaded, total });
      fire(this.#host, "progress", { loaded, total });
    };
    this.#become({ is: "loading", loaded: 0, total: 0 });
    try {
      const engine = await openEngine(source, { ...options, onProgress });
      const info = await engine.info();
      if (attempt !== this.#attempt) return engine.close();
      this.#becomeQuietly({ is: "ready", engine, info });
      this.#onReady();
    } catch (error) {
      if (attempt === this.#attempt) this.fail(error as Failure);
    }
  }

  fail(error: Failure): void {
    this.close();
    this.#become({ is: "failed", error });
    fireError(this.#host, error);
  }

  close(): void {
    this.#attempt += 1;
    if (this.status.is === "ready") this.status.engine.close();
    this.status = { is: "idle" };
    this.arriving = undefined;
  }

  hostConnected(): void {
    clearTimeout(this.#release);
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    this.#release = setTimeout(() => this.close(), GRACE_MS);
  }

  hostUpdated(): void {
    clearTimeout(this.#redraw);
    this.#redraw = undefined;
  }

  #becomeQuietly(status: Status): void {
    this.status = status;
    this.#redraw ??= setTimeout(() => this.#host.requestUpdate(), REDRAW_MS);
  }

  #become(status: Status): void {
    this.status = status;
    this.#host.requestUpdate();
  }
}
