import { existsSync, readdirSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve, sep } from "node:path";

export const ROOT = resolve(import.meta.dirname, "../..");
export const DIST = join(ROOT, "dist");
export const BUNDLE = join(ROOT, "www/bundle");

/** Cargo's output. Scripts keep their own intermediate files there too. */
export const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");

/** Installed tools, which every checkout shares. */
export const CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "polyseme");

export const COMPOSERS = ["rnn", "gru", "lstm", "cnn"];

/** The files at or under a path, without hidden ones such as .DS_Store. */
export function filesAt(root, path) {
  if (!existsSync(join(root, path))) return [];
  if (statSync(join(root, path)).isFile()) return [path.replaceAll(sep, "/")];
  return readdirSync(join(root, path))
    .filter((name) => !name.startsWith("."))
    .sort()
    .flatMap((name) => filesAt(root, join(path, name)));
}
