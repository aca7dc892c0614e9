/** Provides the wasm modules and the scripts that bind them, compiling them only if it must. */
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { BUNDLE, ROOT, TARGET } from "./paths.js";
import { output, run } from "./shell.js";
import {
  CORE,
  isCurrent,
  MODULES,
  outputHash,
  READERS,
  recorded,
  TABLES,
  WRITER,
  wasmHash,
} from "./sources.js";
import { WASM_TARGET, wasmEnvironment, withProgram } from "./toolchain.js";

const BUILD = join(TARGET, "wasm");
const STAGED = join(BUILD, "bindings");

export const bindingsOf = ({ name }) => join(STAGED, `${name}.js`);
export const wasmOf = ({ name }) => join(STAGED, `${name}_bg.wasm`);
/** The name under which the bundle keeps a module's bindings. */
export const bundledBindings = ({ name }) => `${name}-bindings.js`;

/** The names by which the site's sources import the modules. */
export const ALIASES = Object.entries({ bindings: CORE, readers: READERS, tables: TABLES }).flatMap(
  ([name, module]) => [
    { find: RegExp(`^#${name}\\.wasm`), replacement: wasmOf(module) },
    { find: `#${name}`, replacement: bindingsOf(module) },
  ],
);

const selecting = ({ crate }) => ["--package", crate, "--target", WASM_TARGET];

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

/** Both choices are for gzip: inlining hides repeats, and like functions have like names. */
const SHRINK = [
  "-O2",
  "--skip-pass=inlining-optimizing",
  "--converge",
  "--reorder-functions-by-name",
  "--strip-debug",
];

function compile(module) {
  const env = cargoForWasm();
  const profile = [READERS, TABLES].includes(module) ? "wasm-small" : "wasm";
  run("cargo", ["build", ...selecting(module), "--profile", profile], { env });
  const bind = ["--target=web", `--out-name=${module.name}`, `--out-dir=${STAGED}`];
  // The readers start afresh after each file, which frees its memory and outlives a trap.
  if (module === READERS) bind.push("--experimental-reset-state-function");
  const omit = ["--no-typescript", "--omit-default-module-path", "--remove-producers-section"];
  if (module !== CORE) omit.push("--remove-name-section");
  const compiled = join(BUILD, WASM_TARGET, profile, `${module.crate.replaceAll("-", "_")}.wasm`);
  run("wasm-bindgen", [...bind, ...omit, compiled], { env });
  if (module === CORE) {
    const wasm = wasmOf(module);
    run("wasm-opt", [wasm, ...SHRINK, "-o", wasm], { env: withProgram(env, "wasm-opt") });
  }
}

function copyCommitted(module) {
  const assets = [WRITER, TABLES].includes(module) ? BUNDLE : join(BUNDLE, "site/assets");
  const wasm = readdirSync(assets).find((name) => name.startsWith(`${module.name}_bg`));
  cpSync(join(assets, wasm), wasmOf(module));
  cpSync(join(BUNDLE, bundledBindings(module)), bindingsOf(module));
}

/** Whether a committed module is whole, and was built from the Rust sources as they stand. */
const committedIsCurrent = (module) => isCurrent(module) && recorded().output === outputHash();

/** The names of the crates that go into a module. */
function cratesOf(module) {
  if (committedIsCurrent(module)) return recorded().modules[module.name].crates;
  const listing = [...selecting(module), "--edges", "normal,build", "--prefix", "none"];
  const tree = output("cargo", ["tree", ...listing], { env: cargoForWasm() });
  return [...new Set(tree.split("\n").map((line) => line.split(" ")[0]))].sort();
}

/** What the bundle records of each module, by its name. */
export function describeModules(modules = MODULES) {
  const describe = (module, crates) => [module.name, { hash: wasmHash(module, crates), crates }];
  return Object.fromEntries(modules.map((module) => describe(module, cratesOf(module))));
}

/** Makes each module and its bindings match the Rust sources. */
export function ensureWasm(modules = MODULES) {
  const described = describeModules(modules);
  for (const module of modules) {
    const [stamp, { hash }] = [join(STAGED, `${module.name}.sources`), described[module.name]];
    if (existsSync(stamp) && readFileSync(stamp, "utf8") === hash) continue;
    if (committedIsCurrent(module)) {
      copyCommitted(module);
    } else {
      console.log(
        `The sources of ${module.crate} differ from the committed wasm's: compiling them`,
      );
      compile(module);
    }
    writeFileSync(join(STAGED, "package.json"), '{ "type": "module" }');
    writeFileSync(stamp, hash);
  }
}

/** The exports of a module that `ensureWasm` provided. */
export async function importBindings(module = CORE) {
  const bindings = await import(pathToFileURL(bindingsOf(module)));
  bindings.initSync({ module: readFileSync(wasmOf(module)) });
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
