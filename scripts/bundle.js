/** `npm run bundle`: rebuilds www/bundle. With --check, only fails if it is stale. */
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { ensurePackages } from "./lib/dependencies.js";
import { BUNDLE } from "./lib/paths.js";
import { main, runPackage, Stop } from "./lib/shell.js";
import { faultOf, MODULES, outputHash, RECORD, TABLES, WRITER, webHash } from "./lib/sources.js";
import { bindingsOf, bundledBindings, describeModules, ensureWasm, wasmOf } from "./lib/wasm.js";

const README = `# Generated: do not edit

\`npm run bundle\` writes this folder. It is committed so that \`npm start\` and an install from git
need no Rust, and so that \`cargo install\` has a site to embed. CI fails when it is stale.

| path | what |
| --- | --- |
| site/ | the static site, without its models and its docs' pages |
| index.js, types/ | the npm package's entry and its types |
| writer_bg.wasm | writes the models, the docs and the definitions when Node builds a site |
| tables_bg.wasm | the reader of tables, which the site's scripts carry inside them |
| *-bindings.js | wasm-bindgen's script for those, and for each wasm in site/assets |
| sources.json | hashes of all this and of its sources, and the crates in the wasm |
`;

/** Moves the npm entry out of the site, into the folder above. */
function movePackageEntry(bundle) {
  const built = join(bundle, "site/package.js");
  const entry = readFileSync(built, "utf8").replace(/(["'`])\.\//g, "$1./site/");
  writeFileSync(join(bundle, "index.js"), entry);
  rmSync(built);
}

function writeTypes(bundle) {
  const all = join(bundle, "declarations");
  const emit = ["--noEmit", "false", "--declaration", "--emitDeclarationOnly", "--noCheck"];
  runPackage("typescript", "tsc", [...emit, "--rootDir", "www/src", "--outDir", all]);
  for (const path of ["answers.d.ts", "types.d.ts", "public"]) {
    cpSync(join(all, path), join(bundle, "types", path), { recursive: true });
  }
  rmSync(all, { recursive: true });
}

/** Builds elsewhere first, so that a failure leaves the old bundle whole. */
async function refresh() {
  ensurePackages();
  const sources = { web: webHash(), modules: describeModules() };
  ensureWasm();
  const bundle = mkdtempSync(join(tmpdir(), "polyseme-bundle-"));
  try {
    const { buildSite } = await import("./lib/site.js");
    await buildSite(join(bundle, "site"));
    movePackageEntry(bundle);
    writeTypes(bundle);
    for (const module of MODULES) cpSync(bindingsOf(module), join(bundle, bundledBindings(module)));
    for (const wasm of [WRITER, TABLES].map(wasmOf)) cpSync(wasm, join(bundle, basename(wasm)));
    writeFileSync(join(bundle, "README.md"), README);
    const record = { output: outputHash(bundle), ...sources };
    writeFileSync(join(bundle, RECORD), `${JSON.stringify(record, null, 2)}\n`);
    rmSync(BUNDLE, { recursive: true, force: true });
    cpSync(bundle, BUNDLE, { recursive: true });
  } finally {
    rmSync(bundle, { recursive: true });
  }
}

await main(async () => {
  const { values } = parseArgs({ options: { check: { type: "boolean" } } });
  if (!values.check) await refresh();
  const fault = faultOf();
  if (fault) throw new Stop(`www/bundle ${fault}. Run \`npm run bundle\`, and commit it.`);
  console.log("www/bundle matches its sources.");
});
