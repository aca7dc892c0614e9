import { assets } from "#assets";
import { locate } from "../internal/locate.ts";
import type { Model } from "../types.ts";
import type { LoadOptions, ModelSource } from "./source.ts";

/** Loads a model whose methods answer at once, on this thread: in a page, a worker or Node. */
export async function load(source?: ModelSource, options: LoadOptions = {}): Promise<Model> {
  const { openModel } = await import("../internal/runtime.ts");
  return openModel({ wasm: assets.wasm(), model: locate(source) }, options.onProgress);
}
