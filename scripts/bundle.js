/** `npm run bundle`: rebuilds www/bundle. With --check, only fails if it is stale. */
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isDeepStrictEqual, parseArgs } from "node:util";
import { ensurePackages } from "./lib/dependencies.js";
import { BUNDLE } from "./lib/paths.js";
import { main, runPackage, Stop } from "./lib/shell.js";
import { currentSources, recordedSources } from "./lib/sources.js";
import { BINDINGS, ensureWasm } from "./lib/wasm.js";

const README = `# Generated: do not edit

\`npm run bundle\` writes this folder. It is committed so that \`npm start\` and an install from git
need no Rust, and so that \`cargo install\` has a site to embed. CI fails when it is stale.

| path | what |
| --- | --- |
| site/ | the static site, without its models |
| index.js, types/ | the npm package's entry and its types |
| bindings.js | wasm-bindgen's script for the wasm in site/assets |
| sources.json | hashes of the sources that all this was built from |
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
  for (const path of ["types.d.ts", "public"]) {
    cpSync(join(all, path), join(bundle, "types", path), { recursive: true });
  }
  rmSync(all, { recursive: true });
}

/** Builds elsewhere first, so that a failure leaves the old bundle whole. */
async function refresh() {
  ensurePackages();
  const sources = currentSources();
  ensureWasm();
  const bundle = mkdtempSync(join(tmpdir(), "polyseme-bundle-"));
  try {
    const { buildSite } = await import("./lib/site.js");
    await buildSite(join(bundle, "site"));
    movePackageEntry(bundle);
    writeTypes(bundle);
    cpSync(BINDINGS, join(bundle, "bindings.js"));
    writeFileSync(join(bundle, "README.md"), README);
    writeFileSync(join(bundle, "sources.json"), `${JSON.stringify(sources, null, 2)}\n`);
    rmSync(BUNDLE, { recursive: true, force: true });
    cpSync(bundle, BUNDLE, { recursive: true });
  } finally {
    rmSync(bundle, { recursive: true });
  }
}

await main(async () => {
  const { values } = parseArgs({ options: { check: { type: "boolean" } } });
  if (!values.check) await refresh();
  if (!isDeepStrictEqual(recordedSources(), currentSources())) {
    throw new Stop("www/bundle is older than its sources. Run `npm run bundle`, and commit it.");
  }
  console.log("www/bundle matches its sources.");
});
