/** Hashes of what the committed bundle is built from, which tell when it is stale. */
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { BUNDLE, MODELS, ROOT } from "./paths.js";

const WASM_SOURCES = [
  "Cargo.toml",
  "Cargo.lock",
  "crates/core/Cargo.toml",
  "crates/core/src",
  "crates/wasm/Cargo.toml",
  "crates/wasm/src",
  "scripts/lib/wasm.js",
];

const WEB_SOURCES = [
  "index.html",
  "embed.html",
  "www/single-file.html",
  "www/src",
  "package-lock.json",
  "tsconfig.json",
  "scripts/bundle.js",
  "scripts/lib/site.js",
  // The first screen's example is computed from it.
  MODELS["models/default.polyseme"],
];

export const RECORD = join(BUNDLE, "sources.json");

/** The files at or under a path, without hidden ones such as .DS_Store. */
function filesAt(path) {
  if (!existsSync(join(ROOT, path))) return [];
  if (statSync(join(ROOT, path)).isFile()) return [path.replaceAll(sep, "/")];
  return readdirSync(join(ROOT, path))
    .filter((name) => !name.startsWith("."))
    .sort()
    .flatMap((name) => filesAt(join(path, name)));
}

function hashOf(paths) {
  const hash = createHash("sha256");
  for (const path of paths.flatMap(filesAt)) {
    const content = readFileSync(join(ROOT, path));
    hash.update(`${path}\0${content.length}\0`).update(content);
  }
  return hash.digest("hex");
}

export const currentSources = () => ({ wasm: hashOf(WASM_SOURCES), web: hashOf(WEB_SOURCES) });

export const recordedSources = () =>
  existsSync(RECORD) ? JSON.parse(readFileSync(RECORD, "utf8")) : {};
