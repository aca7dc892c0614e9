import { loadOptions, questionArguments } from "../internal/arguments.ts";
import { locate } from "../internal/locate.ts";
import { lease } from "../internal/pool.ts";
import { QUESTIONS } from "../internal/protocol.ts";
import { scriptMissing } from "../internal/script.ts";
import type { Model } from "../types.ts";
import type { LoadOptions, ModelSource } from "./source.ts";

export type { ModelSource };

type Promised<T> = {
  [K in keyof T]: T[K] extends (...args: infer A) => infer R ? (...args: A) => Promise<R> : never;
};

/** A model's methods as promises, computed off the main thread wherever a worker may run. */
export interface Engine extends Promised<Omit<Model, "free">> {
  readonly thread: "worker" | "main";
  /** A random value for the `seed` option. */
  freshSeed(): Promise<number>;
  /** Gives up this engine. The model's memory is released when its last engine is closed. */
  close(): void;
}

/**
 * Opens an engine. All engines of one source and dictionary share one download and one copy in memory.
 * A failure is not remembered: to retry, call this again.
 */
export async function openEngine(source?: ModelSource, options?: LoadOptions): Promise<Engine> {
  const { thread, ask, close } = await lease(source, loadOptions(options));
  try {
    if (options?.composers) {
      const { addComposers } = await import("../internal/side-files.ts").catch(scriptMissing);
      await addComposers(locate(source), options.composers, ask);
    }
  } catch (error) {
    close();
    throw error;
  }
  const methods = QUESTIONS.map((name) => [
    name,
    async (...args: unknown[]) => ask(name, questionArguments(name, args)),
  ]);
  return { ...Object.fromEntries(methods), thread, close };
}
