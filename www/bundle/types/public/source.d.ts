/**
 * Where a model comes from: `"lite"` (the small English model), `"toy"` (three topics, for working
 * by hand), a URL, a path in Node, or the file itself. Without one, the default model.
 */
export type ModelSource = string | URL | Blob | ArrayBuffer | Uint8Array;
export interface LoadOptions {
    /** Called as the bytes arrive. */
    onProgress?: (loaded: number, total: number) => void;
}
