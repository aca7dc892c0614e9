/** Finds or installs what compiles and tests the wasm. What it installs goes in the user's cache. */
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { CACHE, ROOT } from "./paths.js";
import { output, run, Stop, which } from "./shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";

const CONDA = join(CACHE, "toolchain");
const CONDA_RUST = "1.96.0";
const CONDA_PACKAGES = [
  `rust=${CONDA_RUST}`,
  `rust-std-${WASM_TARGET}=${CONDA_RUST}`,
  "binaryen",
  "wasm-pack",
  "geckodriver",
];

// Windows spells it Path, which a copy of the environment would keep.
const inherited = () => ({ ...process.env, PATH: process.env.PATH });
const pathFirst = (env, folder) => ({ ...env, PATH: folder + delimiter + env.PATH });
const pathLast = (env, folder) => ({ ...env, PATH: env.PATH + delimiter + folder });

function hasWasmTarget(env) {
  if (!which("rustc", env)) return false;
  const print = ["--print", "target-libdir", "--target", WASM_TARGET];
  return existsSync(output("rustc", print, { env }));
}

/** The Rust on the PATH if it has the wasm target; else one from conda-forge; else rustup's. */
function rustForWasm() {
  const env = inherited();
  if (hasWasmTarget(env)) return env;

  const conda = pathFirst(env, join(CONDA, "bin"));
  if (hasWasmTarget(conda)) return conda;
  if (which("micromamba")) {
    console.log(`Installing a Rust that compiles to wasm in ${CONDA}`);
    const channel = ["--override-channels", "--channel", "conda-forge"];
    run("micromamba", ["create", "--yes", "--prefix", CONDA, ...channel, ...CONDA_PACKAGES]);
    return conda;
  }
  if (which("rustup")) {
    run("rustup", ["target", "add", WASM_TARGET]);
    return env;
  }
  throw new Stop("This needs Rust. Install it from https://rustup.rs, then run the command again.");
}

/** Puts a crate's programs on the PATH. They are built unoptimised, which is much quicker. */
function withCrate(env, { crate, version, programs }) {
  const root = join(CACHE, version ? `${programs[0]}-${version}` : programs[0]);
  const extended = pathLast(pathFirst(env, join(root, "bin")), join(CONDA, "bin"));
  const usable = (program) =>
    which(program, extended) &&
    (!version || output(program, ["--version"], { env: extended }).includes(` ${version}`));
  if (!programs.every(usable)) {
    console.log(`Installing ${crate} in ${root}`);
    const wanted = [version ? `${crate}@${version}` : crate, ...programs.map((p) => `--bin=${p}`)];
    run("cargo", ["install", "--debug", "--root", root, ...wanted], {
      env: { ...env, CARGO_PROFILE_DEV_DEBUG: "false" },
    });
  }
  return extended;
}

/** An environment for compiling the wasm. wasm-bindgen must be of the version in Cargo.lock. */
export function wasmEnvironment() {
  const lock = readFileSync(join(ROOT, "Cargo.lock"), "utf8");
  const [, version] = lock.match(/name = "wasm-bindgen"\s+version = "(.+)"/);
  const programs = ["wasm-bindgen", "wasm-bindgen-test-runner"];
  return withCrate(rustForWasm(), { crate: "wasm-bindgen-cli", version, programs });
}

/** `env`, with the program of a crate of the same name, such as wasm-pack or wasm-opt. */
export const withProgram = (env, name) => withCrate(env, { crate: name, programs: [name] });

/** An environment for native builds: the user's own Rust, if there is one. */
export const nativeEnvironment = () => (which("cargo") ? inherited() : rustForWasm());
