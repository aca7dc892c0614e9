import type { Model } from "../types.ts";
import type { LoadOptions, ModelSource } from "./source.ts";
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
export declare function openEngine(source?: ModelSource, options?: LoadOptions): Promise<Engine>;
export {};
