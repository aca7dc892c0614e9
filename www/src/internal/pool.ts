/** One connection for each model, however many engines use it. */
import { assets } from "#assets";
import type { PolysemeError } from "../public/errors.ts";
import type { ModelSource } from "../public/source.ts";
import type { Options, TrainedComposer } from "../types.ts";
import { connect } from "./connect.ts";
import { locate } from "./locate.ts";
import {
  type Connection,
  closedError,
  isTrained,
  type Progress,
  type Resource,
} from "./protocol.ts";
import { scriptMissing } from "./script.ts";

/** By URL, or by the object that holds the bytes. */
const pool = new Map<unknown, SharedModel>();

class SharedModel {
  readonly #key: unknown;
  readonly #model: Resource;
  readonly #composers = new Map<TrainedComposer, Promise<void>>();
  readonly #connection: Promise<Connection>;
  readonly #watchers = new Set<{ onProgress?: Progress }>();
  #users = 0;
  #progress?: [loaded: number, total: number];

  constructor(key: unknown, model: Resource) {
    this.#key = key;
    this.#model = model;
    this.#connection = connect({ wasm: assets.wasm(), model }, (loaded, total) => {
      this.#progress = [loaded, total];
      // In tasks of their own, so that a listener that throws cannot break the others' download.
      for (const { onProgress } of this.#watchers)
        queueMicrotask(() => onProgress?.(loaded, total));
    });
    this.#connection.catch(() => this.#forget());
  }

  async lease(onProgress?: Progress): Promise<Connection> {
    const watcher = { onProgress };
    this.#users += 1;
    this.#watchers.add(watcher);
    queueMicrotask(() => this.#progress && onProgress?.(...this.#progress));
    const connection = await this.#connection.finally(() => this.#watchers.delete(watcher));
    let open = true;
    const ask: Connection["ask"] = async (question, args) => {
      if (!open) throw closedError();
      const compose = args.map((arg) => (arg as Options | undefined)?.compose).find(isTrained);
      if (compose) await this.#provide(compose, connection);
      if (!open) throw closedError();
      return connection.ask(question, args);
    };
    return {
      thread: connection.thread,
      ask: (question, args) =>
        ask(question, args).catch((error: PolysemeError) => {
          if (error.code === "crashed") this.#forget();
          throw error;
        }),
      close: () => {
        if (open && --this.#users === 0) {
          this.#forget();
          connection.close();
        }
        open = false;
      },
    };
  }

  /** Fetches a composer when it is first chosen. After a failure, the next question tries again. */
  #provide(kind: TrainedComposer, { ask }: Connection): Promise<void> {
    const provided =
      this.#composers.get(kind) ??
      import("./side-files.ts").then(
        ({ provide }) => provide(this.#model, kind, ask),
        scriptMissing,
      );
    this.#composers.set(kind, provided);
    provided.catch(() => this.#composers.delete(kind));
    return provided;
  }

  #forget(): void {
    if (pool.get(this.#key) === this) pool.delete(this.#key);
  }
}

/** A share in the model's connection. Closing the last share closes the connection. */
export function lease(source?: ModelSource, onProgress?: Progress): Promise<Connection> {
  const model = locate(source);
  const key = typeof model === "string" || !source ? model : source;
  const shared = pool.get(key) ?? new SharedModel(key, model);
  pool.set(key, shared);
  return shared.lease(onProgress);
}
