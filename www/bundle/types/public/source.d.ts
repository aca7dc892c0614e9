import type { TrainedComposer } from "../types.ts";
/**
 * Where a model comes from: `"lite"` (the small English model), `"clusters"` (English, with senses
 * found by clustering), `"toy"` (three topics, for working by hand), a URL, a path in Node, or the
 * file itself. Without one, the default model.
 */
export type ModelSource = string | URL | Blob | ArrayBuffer | Uint8Array;
/** A kind, such as `"lstm"`, names the file beside the model. Any other is named as a model is. */
export type ComposerSource = TrainedComposer | ModelSource;
/** A `.dictionary` or `.definitions` file, named as a model is, or `"none"`. */
export type DictionarySource = ModelSource;
export interface LoadOptions {
    /**
     * Called as the bytes of the model, its dictionary and its definitions arrive.
     * An engine calls it again, with a larger total, whenever a question waits for more pieces.
     */
    onProgress?: (loaded: number, total: number) => void;
    /** Trained composers to load with it. An engine also fetches a side file when first asked for it. */
    composers?: ComposerSource[];
    /** In place of the dictionary beside the model. */
    dictionary?: DictionarySource;
    /** In place of the definitions beside the dictionary. */
    definitions?: DictionarySource;
}
