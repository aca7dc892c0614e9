import { homedir } from "node:os";
import { join, resolve } from "node:path";

export const ROOT = resolve(import.meta.dirname, "../..");
export const DIST = join(ROOT, "dist");
export const BUNDLE = join(ROOT, "www/bundle");

/** Cargo's output. Scripts keep their own intermediate files there too. */
export const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");

/** Installed tools, which every checkout shares. */
export const CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "polyseme");

/** Each model's place in the site, and its file in the repository. */
export const MODELS = {
  "models/default.polyseme": "models/english.polyseme",
  "models/lite.polyseme": "models/english-lite.polyseme",
};
