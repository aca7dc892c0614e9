import { assets } from "#assets";
import { loadOptions } from "../internal/arguments.ts";
import { chosenIn, filesOf, forgetExtras, siteExtras } from "../internal/catalogue.ts";
import { locate } from "../internal/locate.ts";
import { scriptMissing } from "../internal/script.ts";
import type { Model } from "../types.ts";
import type { LoadOptions, ModelSource } from "./source.ts";

/** Loads a model whose methods answer at once, on this thread: in a page, a worker or Node. */
export async function load(source?: ModelSource, options?: LoadOptions): Promise<Model> {
  const { onProgress, composers, ...rest } = loadOptions(options);
  const file = locate(source);
  const [{ answer, openModel }, { handleTo }, files] = await Promise.all([
    import("../internal/runtime.ts").catch(scriptMissing),
    import("../internal/handle.ts").catch(scriptMissing),
    filesOf(file, chosenIn(rest)),
  ]);
  let model: Model | undefined;
  try {
    const opened = await openModel({ wasm: assets.wasm(), ...files }, onProgress);
    model = handleTo(opened, file === assets.defaultModel() ? (await siteExtras()).composers : []);
    if (composers) {
      const { addComposers } = await import("../internal/side-files.ts").catch(scriptMissing);
      await addComposers(file, composers, async (...asked) => answer(opened, ...asked));
    }
    return model;
  } catch (error) {
    model?.free();
    forgetExtras();
    throw error;
  }
}
