/** One connection for each model and dictionary, however many engines use it. */
import { assets } from "#assets";
import type { PolysemeError } from "../public/errors.ts";
import type { LoadOptions, ModelSource } from "../public/source.ts";
import type { TrainedComposer } from "../types.ts";
import { type Chosen, chosenIn, filesOf, forgetExtras, piecesOf } from "./catalogue.ts";
import { connect } from "./connect.ts";
import { sendFor } from "./courier.ts";
import { locate } from "./locate.ts";
import {
  type Connection,
  closedError,
  composerIn,
  type Progress,
  type Resource,
} from "./protocol.ts";
import { savesData } from "./save-data.ts";
import { scriptMissing } from "./script.ts";

const pool = new Set<SharedModel>();

let onFullyLoaded: () => void;

/** Resolves once a model of this page is whole. */
export const fullyLoaded = new Promise<void>((resolve) => {
  onFullyLoaded = resolve;
});

class SharedModel {
  /** Its files, each by its URL or by the object that holds its bytes. */
  readonly key: unknown[];
  readonly #model: Resource;
  readonly #composers = new Map<TrainedComposer, Promise<void>>();
  readonly #connection: Promise<Connection>;
  readonly #watchers = new Set<{ onProgress?: Progress }>();
  readonly #release = new AbortController();
  #users = 0;
  #progress?: [loaded: number, total: number];

  constructor(key: unknown[], model: Resource, chosen: Chosen) {
    this.key = key;
    this.#model = model;
    const resources = Promise.all([filesOf(model, chosen), piecesOf(model, chosen)]).then(
      ([files, pieces]) => ({ wasm: assets.wasm(), ...files, pieces, savesData: savesData() }),
    );
    this.#connection = connect(resources, (loaded, total) => {
      this.#progress = [loaded, total];
      // In tasks of their own, so that a listener that throws cannot break the others' download.
      for (const { onProgress } of this.#watchers)
        queueMicrotask(() => onProgress?.(loaded, total));
    });
    this.#connection.catch(() => {
      pool.delete(this);
      forgetExtras();
    });
    this.#connection
      .then(async (connection) => {
        const { pieces } = await resources;
        if (pieces) sendFor(pieces, connection, this.#release.signal).catch(() => {});
        await connection.ask("whole", []);
        onFullyLoaded();
      })
      .catch(() => {});
  }

  async lease(onProgress?: Progress): Promise<Connection> {
    const watcher = { onProgress };
    this.#users += 1;
    this.#watchers.add(watcher);
    queueMicrotask(() => this.#progress && onProgress?.(...this.#progress));
    const connection = await this.#connection;
    let open = true;
    const ask: Connection["ask"] = async (question, args) => {
      if (!open) throw closedError();
      const compose = composerIn(args);
      if (compose) await this.#provide(compose, connection);
      if (!open) throw closedError();
      return connection.ask(question, args);
    };
    return {
      thread: connection.thread,
      ask: (question, args) =>
        ask(question, args).catch((error: PolysemeError) => {
          if (error.code === "crashed") pool.delete(this);
          throw error;
        }),
      close: () => {
        this.#watchers.delete(watcher);
        if (open && --this.#users === 0) {
          pool.delete(this);
          this.#release.abort();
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
}

/** A share in the model's connection. Closing the last share closes the connection. */
export function lease(source: ModelSource | undefined, options: LoadOptions): Promise<Connection> {
  const [model, chosen] = [locate(source), chosenIn(options)];
  const identity = (file: unknown, given: unknown) => (file instanceof Blob && given) || file;
  const key = [
    identity(model, source),
    identity(chosen.dictionary, options.dictionary),
    identity(chosen.definitions, options.definitions),
  ];
  const shared =
    [...pool].find((other) => other.key.every((part, at) => part === key[at])) ??
    new SharedModel(key, model, chosen);
  pool.add(shared);
  return shared.lease(options.onProgress);
}
