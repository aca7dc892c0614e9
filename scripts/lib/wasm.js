/** Provides the wasm module and the script that binds it, compiling them only if it must. */
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { BUNDLE, ROOT, TARGET } from "./paths.js";
import { output, run } from "./shell.js";
import { outputHash, recorded, WASM_CRATE, wasmHash } from "./sources.js";
import { WASM_TARGET, wasmEnvironment } from "./toolchain.js";

const BUILD = join(TARGET, "wasm");
const STAGED = join(BUILD, "bindings");
const STAMP = join(STAGED, "sources.txt");

const WASM_BUILD = ["--package", WASM_CRATE, "--target", WASM_TARGET];

export const BINDINGS = join(STAGED, "polyseme.js");
export const WASM = join(STAGED, "polyseme_bg.wasm");

/**
 * Less inlining and unrolling, with the loops still vectorised. An opt-level of "s" for the core
 * would save little more, and makes inference three times slower.
 */
const RESTRAINT = ["inline-threshold=60", "inlinehint-threshold=100", "unroll-runtime=false"].map(
  (setting) => `-Cllvm-args=-${setting}`,
);

/** The environment in which cargo builds the wasm and its tests. */
export function cargoForWasm() {
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  const registry = join(cargoHome, "registry/src");
  // Panic messages name their source files, and should not name the builder's folders.
  // A dry run of `cargo publish` leaves folders there that start with a hyphen.
  const indexes = existsSync(registry) ? readdirSync(registry) : [];
  const remap = indexes
    .filter((index) => !index.startsWith("-"))
    .map((index) => `--remap-path-prefix=${join(registry, index)}=crates`);
  return {
    ...wasmEnvironment(),
    CARGO_TARGET_DIR: BUILD,
    CARGO_ENCODED_RUSTFLAGS: ["-Ctarget-feature=+simd128", ...remap, ...RESTRAINT].join("\x1f"),
  };
}

/** Without wasm-opt, which makes this module larger once gzipped. */
function compile() {
  const env = cargoForWasm();
  run("cargo", ["build", ...WASM_BUILD, "--profile", "wasm"], { env });
  const bind = ["--target=web", "--out-name=polyseme", `--out-dir=${STAGED}`];
  const omit = [
    "--no-typescript",
    "--omit-default-module-path",
    "--remove-name-section",
    "--remove-producers-section",
  ];
  const compiled = join(BUILD, WASM_TARGET, "wasm/polyseme_wasm.wasm");
  run("wasm-bindgen", [...bind, ...omit, compiled], { env });
}

function copyCommitted() {
  const assets = join(BUNDLE, "site/assets");
  const wasm = readdirSync(assets).find((name) => name.endsWith(".wasm"));
  cpSync(join(assets, wasm), WASM);
  cpSync(join(BUNDLE, "bindings.js"), BINDINGS);
}

/** Whether the committed wasm is whole, and was built from the Rust sources as they stand. */
function committedIsCurrent() {
  const { crates, wasm, output } = recorded();
  return wasm === wasmHash(crates) && output === outputHash();
}

/** The names of the crates that go into the wasm. */
export function wasmCrates() {
  if (committedIsCurrent()) return recorded().crates;
  const listing = ["--edges", "normal,build", "--prefix", "none"];
  const tree = output("cargo", ["tree", ...WASM_BUILD, ...listing], { env: cargoForWasm() });
  return [...new Set(tree.split("\n").map((line) => line.split(" ")[0]))].sort();
}

/** Makes `WASM` and `BINDINGS` match the Rust sources. */
export function ensureWasm() {
  const sources = wasmHash(wasmCrates());
  if (existsSync(STAMP) && readFileSync(STAMP, "utf8") === sources) return;
  if (committedIsCurrent()) {
    copyCommitted();
  } else {
    console.log("The Rust sources differ from the committed wasm's: compiling them");
    compile();
  }
  writeFileSync(join(STAGED, "package.json"), '{ "type": "module" }');
  writeFileSync(STAMP, sources);
}

/** The exports of the wasm that `ensureWasm` provided. */
export async function importBindings() {
  const bindings = await import(pathToFileURL(BINDINGS));
  bindings.initSync({ module: readFileSync(WASM) });
  return bindings;
}

/** One of the English models with its dictionary. */
export async function openEnglish(name) {
  const bindings = await importBindings();
  const file = (suffix) => readFileSync(join(ROOT, "models", `${name}.${suffix}`));
  const model = bindings.Model.fromBytes(file("polyseme"));
  model.addDictionary(file("dictionary"));
  return model;
}
