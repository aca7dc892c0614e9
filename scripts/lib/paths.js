import { homedir } from "node:os";
import { join, resolve } from "node:path";

export const ROOT = resolve(import.meta.dirname, "../..");
export const DIST = join(ROOT, "dist");
export const BUNDLE = join(ROOT, "www/bundle");

/** Cargo's output. Scripts keep their own intermediate files there too. */
export const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");

/** Installed tools, which every checkout shares. */
export const CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "polyseme");

export const COMPOSERS = ["rnn", "gru", "lstm", "cnn"];

/** Each model's and composer's place in the site, and its file in the repository. */
export const MODELS = {
  "models/default.polyseme": "models/english.polyseme",
  "models/lite.polyseme": "models/english-lite.polyseme",
  "models/clusters.polyseme": "models/english-clusters.polyseme",
  ...Object.fromEntries(
    COMPOSERS.map((kind) => [`models/default.${kind}.composer`, `models/english.${kind}.composer`]),
  ),
};
