/** Hashes of what the committed bundle is built from, and of its own bytes. They need only Node. */
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { BUNDLE, filesAt, ROOT } from "./paths.js";

export const RECORD = "sources.json";

/** The wasm modules. `name` starts the names of their files. */
export const CORE = { name: "polyseme", crate: "polyseme-wasm" };
export const READERS = { name: "readers", crate: "polyseme-readers-wasm" };
/** It goes inside the scripts that use it. */
export const TABLES = { name: "tables", crate: "polyseme-tables-wasm" };
/** Only the build runs this one. */
export const WRITER = { name: "writer", crate: "polyseme-site-wasm" };
export const MODULES = [CORE, READERS, TABLES, WRITER];

const WEB_SOURCES = [
  "index.html",
  "embed.html",
  "www/single-file.html",
  "www/src",
  "package-lock.json",
  "tsconfig.json",
  "scripts/bundle.js",
  "scripts/lib/site.js",
  "models/wordnet-licence.txt",
  // The first screen's example is computed from these.
  "models/english.polyseme",
  "models/english.dictionary",
];

export function hashOf(root, paths, settings = "") {
  const hash = createHash("sha256").update(settings);
  for (const path of paths.flatMap((path) => filesAt(root, path))) {
    const content = readFileSync(join(root, path));
    hash.update(`${path}\0${content.length}\0`).update(content);
  }
  return hash.digest("hex");
}

/** The version and checksum of each of `crates` that `top` leads to in Cargo.lock. */
function lockedVersions(lock, top, crates) {
  const field = (entry, key) => entry.match(new RegExp(`^${key} = "(.+)"`, "m"))?.[1];
  const entries = lock.split("[[package]]");
  const reached = new Set();
  const visit = (name, version) => {
    if (!crates.includes(name)) return;
    const entry = entries.find(
      (entry) => field(entry, "name") === name && (!version || field(entry, "version") === version),
    );
    if (!entry || reached.has(entry)) return;
    reached.add(entry);
    for (const [, needed] of entry.matchAll(/^ "(.+)",$/gm)) visit(...needed.split(" "));
  };
  visit(top);
  return [...reached]
    .map((entry) => ["name", "version", "checksum"].map((key) => field(entry, key)).join(" "))
    .sort();
}

/** The lines of the workspace's manifest that shape the wasm. */
function manifestLines(manifest, crates) {
  return manifest.split(/^(?=\[)/m).flatMap((section) => {
    const lines = section.split("\n").filter((line) => line && !line.startsWith("#"));
    if (/^\[(workspace\.package|profile\.(wasm|release)|patch)\b/.test(section)) return lines;
    if (!section.startsWith("[workspace.dependencies]")) return [];
    return lines.filter((line) => crates.includes(line.split(/[ .=]/)[0]));
  });
}

/** The sources of those of `crates` that are the workspace's own, without their tests. */
function ownSources(root, crates) {
  const nameIn = (manifest) =>
    readFileSync(join(root, manifest), "utf8").match(/^name = "(.+)"/m)[1];
  return filesAt(root, "crates")
    .filter((path) => /^crates\/[^/]+\/Cargo\.toml$/.test(path) && crates.includes(nameIn(path)))
    .flatMap((manifest) => [manifest, join(manifest, "../build.rs"), join(manifest, "../src")]);
}

/**
 * `crates` names those that are compiled into the wasm. Cargo.lock cannot tell, as it also has what
 * only tests or the trainer's features need, so `npm run bundle` asks cargo and records the answer.
 */
export function wasmHash(module, crates, root = ROOT) {
  const read = (name) => readFileSync(join(root, name), "utf8");
  const settings = [
    ...lockedVersions(read("Cargo.lock"), module.crate, crates),
    ...manifestLines(read("Cargo.toml"), crates),
  ];
  return hashOf(root, [...ownSources(root, crates), "scripts/lib/wasm.js"], settings.join("\n"));
}

export const webHash = (root = ROOT) => hashOf(root, WEB_SOURCES);

export function outputHash(bundle = BUNDLE) {
  const built = readdirSync(bundle).filter((name) => name !== RECORD && !name.startsWith("."));
  return hashOf(bundle, built.sort());
}

export function recorded(bundle = BUNDLE) {
  const path = join(bundle, RECORD);
  return { modules: {}, ...(existsSync(path) && JSON.parse(readFileSync(path, "utf8"))) };
}

/** Whether a module in the bundle was built from the Rust sources as they stand. */
export function isCurrent(module, bundle = BUNDLE) {
  const { crates = [], hash } = recorded(bundle).modules[module.name] ?? {};
  return hash === wasmHash(module, crates);
}

/** Why the bundle cannot be trusted, if it cannot. */
export function faultOf(bundle = BUNDLE) {
  const { web, output } = recorded(bundle);
  if (output !== outputHash(bundle)) return "has been changed since it was built";
  if (!MODULES.every((it) => isCurrent(it, bundle))) return "is older than the wasm's sources";
  if (web !== webHash()) return "is older than the site's sources";
  return undefined;
}
