/** `npm run types`: types the answers in TypeScript and Python, from Rust. With --check, compares. */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { ensurePackages } from "./lib/dependencies.js";
import { ROOT } from "./lib/paths.js";
import { pythonTypes } from "./lib/python-types.js";
import { main, output, runPackage, Stop } from "./lib/shell.js";
import { nativeEnvironment } from "./lib/toolchain.js";

const FILE = "www/src/answers.ts";
const PYTHON_FILE = "crates/python/polyseme/answers.py";
const HEADING = "// Generated from the Rust structs by `npm run types`: do not edit.\n\n";

/** Rustdoc's links, `None` and snake case, as a reader of TypeScript knows them. */
const translated = (comment) =>
  comment
    .replace(/\[(`.+?`)\](\(\S+?\))?/g, "$1")
    .replace(/`[^`]+`/g, (code) =>
      code.replace(/(?<=[a-z])_([a-z])/g, (_, next) => next.toUpperCase()).replace("::", "."),
    )
    .replaceAll("`None`", "null")
    .replace(/^\/\*\*\n \*(.*)\n \*\/$/, "/**$1 */");

function generate() {
  const example = ["--package", "polyseme-uses", "--features", "typescript", "--example"];
  const raw = output("cargo", ["run", ...example, "typescript"], { env: nativeEnvironment() });
  const input = HEADING + raw.replace(/\/\*\*.*?\*\//gs, translated);
  const piped = { input, stdio: "pipe", encoding: "utf8" };
  return runPackage("@biomejs/biome", "biome", ["format", `--stdin-file-path=${FILE}`], piped);
}

await main(() => {
  const { values } = parseArgs({ options: { check: { type: "boolean" } } });
  ensurePackages();
  const typescript = generate();
  for (const [file, types] of [
    [FILE, typescript],
    [PYTHON_FILE, pythonTypes(typescript)],
  ]) {
    if (!values.check) writeFileSync(join(ROOT, file), types);
    if (readFileSync(join(ROOT, file), "utf8") === types) continue;
    throw new Stop(`${file} is older than the Rust structs. Run \`npm run types\`, and commit it.`);
  }
});
