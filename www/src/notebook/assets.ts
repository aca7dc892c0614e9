/** The files of a notebook's page, which are those that its kernels have sent. */
import { type Assets, type Resource, TRAINED } from "../internal/protocol.ts";
import InlineReader from "../internal/readers/worker.ts?worker&inline";
import InlineWorker from "../internal/worker.ts?worker&inline";

/** The two wasm modules, and the built-in models by their names. */
export const known = new Map<string, Blob>();

/** For each model, the side files that have arrived, by suffix. */
export const sideFiles = new Map<Resource, Map<string, Blob>>();

const ABSENT = new Blob();
const named = (name: string) => () => known.get(name) ?? ABSENT;

export const assets: Assets = {
  embedPage: null,
  script: null,
  wasm: named("wasm"),
  defaultModel: named("english"),
  liteModel: named("lite"),
  clustersModel: named("clusters"),
  beside: (model, suffix) => sideFiles.get(model)?.get(suffix) ?? null,
  extras: () => ({ composers: TRAINED, clusters: true }),
  template: named("template"),
  worker: () => new InlineWorker(),
  readers: { wasm: named("readers"), worker: () => new InlineReader() },
};
