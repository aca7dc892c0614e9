import { assets } from "#assets";
import { locate } from "../internal/locate.ts";
import type { Model } from "../types.ts";
import type { LoadOptions, ModelSource } from "./source.ts";

/** Loads a model whose methods answer at once, on this thread: in a page, a worker or Node. */
export async function load(source?: ModelSource, options: LoadOptions = {}): Promise<Model> {
  const { answer, openModel } = await import("../internal/runtime.ts");
  const file = locate(source);
  const model = await openModel({ wasm: assets.wasm(), model: file }, options.onProgress);
  if (!options.composers) return model;
  try {
    const { addComposers } = await import("../internal/side-files.ts");
    await addComposers(file, options.composers, async (...asked) => answer(model, ...asked));
    return model;
  } catch (error) {
    model.free();
    throw error;
  }
}
