/** `npm run lint`: formatting, lints and types, for JavaScript, Python and Rust. */
import { ensurePackages } from "./lib/dependencies.js";
import { pythonWith } from "./lib/python.js";
import { main, run, runPackage } from "./lib/shell.js";
import { nativeEnvironment, WASM_TARGET } from "./lib/toolchain.js";
import { cargoForWasm } from "./lib/wasm.js";

await main(() => {
  ensurePackages();
  runPackage("@biomejs/biome", "biome", ["ci", "--error-on-warnings"]);
  run(process.execPath, ["scripts/types.js", "--check"]);
  runPackage("typescript", "tsc", []);

  const python = pythonWith("lint", "bench/requirements-lint.txt");
  run(python, ["-m", "ruff", "format", "--check"]);
  run(python, ["-m", "ruff", "check"]);
  run(python, ["-m", "mypy"]);
  for (const folder of ["bench/results", "bench/training", "bench/uses"]) {
    run(python, ["-m", "mypy", "--config-file", "bench/pyproject.toml", folder]);
  }

  const env = nativeEnvironment();
  run("cargo", ["fmt", "--all", "--check"], { env });
  const strictly = ["--all-targets", "--locked", "--", "--deny", "warnings"];
  run("cargo", ["clippy", "--workspace", ...strictly], { env });
  const wasm = ["--package", "polyseme-wasm", "--target", WASM_TARGET];
  run("cargo", ["clippy", ...wasm, ...strictly], { env: cargoForWasm() });
});
