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

/** Each file's name in the site's models/, and in the repository's. */
export const MODELS = {
  "default.polyseme": "english.polyseme",
  "default.dictionary": "english.dictionary",
  "default.definitions": "english.definitions",
  "lite.polyseme": "english-lite.polyseme",
  "lite.dictionary": "english-lite.dictionary",
  "lite.definitions": "english-lite.definitions",
  "clusters.polyseme": "english-clusters.polyseme",
  ...Object.fromEntries(
    COMPOSERS.map((kind) => [`default.${kind}.composer`, `english.${kind}.composer`]),
  ),
};
