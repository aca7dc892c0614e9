export type * from "../types.ts";
export { type Engine, openEngine } from "./engine.ts";
export { PolysemeError } from "./errors.ts";
export { decodeFragment, encodeFragment, type Params } from "./fragment.ts";
export { load } from "./load.ts";
export type { ComposerSource, DictionarySource, LoadOptions, ModelSource } from "./source.ts";
