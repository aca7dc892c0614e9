import type { Model } from "../types.ts";
import type { LoadOptions, ModelSource } from "./source.ts";
/** Loads a model whose methods answer at once, on this thread: in a page, a worker or Node. */
export declare function load(source?: ModelSource, options?: LoadOptions): Promise<Model>;
