/** One connection for each model, however many engines use it. */
import { assets } from "#assets";
import type { PolysemeError } from "../public/errors.ts";
import type { ModelSource } from "../public/source.ts";
import { connect } from "./connect.ts";
import { locate } from "./locate.ts";
import { type Connection, closedError, type Progress, type Resource } from "./protocol.ts";

const pool = new Map<Resource, SharedModel>();

class SharedModel {
  readonly #model: Resource;
  readonly #connection: Promise<Connection>;
  readonly #watchers = new Set<{ onProgress?: Progress }>();
  #users = 0;

  constructor(model: Resource) {
    this.#model = model;
    this.#connection = connect({ wasm: assets.wasm(), model }, (loaded, total) => {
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
    const connection = await this.#connection.finally(() => this.#watchers.delete(watcher));
    let open = true;
    return {
      thread: connection.thread,
      ask: async (question, args) => {
        if (!open) throw closedError();
        return connection.ask(question, args).catch((error: PolysemeError) => {
          if (error.code === "crashed") this.#forget();
          throw error;
        });
      },
      close: () => {
        if (open && --this.#users === 0) {
          this.#forget();
          connection.close();
        }
        open = false;
      },
    };
  }

  #forget(): void {
    if (pool.get(this.#model) === this) pool.delete(this.#model);
  }
}

/** A share in the model's connection. Closing the last share closes the connection. */
export function lease(source?: ModelSource, onProgress?: Progress): Promise<Connection> {
  const model = locate(source);
  const shared = pool.get(model) ?? new SharedModel(model);
  pool.set(model, shared);
  return shared.lease(onProgress);
}
