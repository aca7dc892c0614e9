import assert from "node:assert/strict";
import { appendFileSync, cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { BUNDLE, ROOT } from "../../scripts/lib/paths.js";
import {
  CORE,
  faultOf,
  MODULES,
  outputHash,
  READERS,
  RECORD,
  WRITER,
  wasmHash,
  webHash,
} from "../../scripts/lib/sources.js";
import { describeModules } from "../../scripts/lib/wasm.js";
import { scratchFolder } from "../support/command.js";

const modules = describeModules();

/** Whether an edit to one of the workspace's two files changes the wasm's hash. */
function makesStale(file, pattern, replacement, module = CORE) {
  const { crates } = modules[module.name];
  const root = scratchFolder();
  for (const name of ["Cargo.toml", "Cargo.lock"]) cpSync(join(ROOT, name), join(root, name));
  const [before, text] = [wasmHash(module, crates, root), readFileSync(join(root, file), "utf8")];
  assert.match(text, pattern);
  writeFileSync(join(root, file), text.replace(pattern, replacement));
  return wasmHash(module, crates, root) !== before;
}

const versionOf = (crate) => new RegExp(`name = "${crate}"\nversion = "`);

test("what only the trainer or the tests need does not make the wasm stale", () => {
  assert.ok(!makesStale("Cargo.lock", versionOf("clap"), "$&9"));
  assert.ok(!makesStale("Cargo.lock", versionOf("proptest"), "$&9"));
  assert.ok(!makesStale("Cargo.lock", /name = "ndarray"[^[]*\[\n/, '$& "rayon",\n'));
  assert.ok(!makesStale("Cargo.toml", /^rayon = "/m, "$&9"));
});

test("what goes into the wasm does, however indirectly", () => {
  assert.ok(makesStale("Cargo.lock", versionOf("wasm-bindgen"), "$&9"));
  assert.ok(makesStale("Cargo.lock", versionOf("itoa"), "$&9"));
  assert.ok(makesStale("Cargo.toml", /^serde = .*"derive"/m, '$&, "rc"'));
  assert.ok(makesStale("Cargo.toml", /^lto = true/m, "lto = false"));
});

test("the readers of documents go stale on their own", () => {
  assert.ok(makesStale("Cargo.lock", versionOf("hayro-syntax"), "$&9", READERS));
  assert.ok(!makesStale("Cargo.lock", versionOf("hayro-syntax"), "$&9", CORE));
  assert.ok(!makesStale("Cargo.lock", versionOf("ndarray"), "$&9", READERS));
});

test("a module's sources are those of the workspace's crates in it, without their tests", () => {
  const root = scratchFolder();
  for (const name of ["Cargo.toml", "Cargo.lock", "crates"]) {
    cpSync(join(ROOT, name), join(root, name), { recursive: true });
  }
  const hashOf = (module) => wasmHash(module, modules[module.name].crates, root);
  const madeStaleBy = (path) => {
    const before = MODULES.map(hashOf);
    appendFileSync(join(root, "crates", path), "\n");
    return MODULES.filter((module, at) => hashOf(module) !== before[at]);
  };
  assert.deepEqual(madeStaleBy("core/src/lib.rs"), [CORE, WRITER]);
  assert.deepEqual(madeStaleBy("meanings/src/lib.rs"), [CORE, WRITER]);
  assert.deepEqual(madeStaleBy("uses/src/lib.rs"), [CORE]);
  assert.deepEqual(madeStaleBy("documents/Cargo.toml"), [READERS]);
  assert.deepEqual(madeStaleBy("site/src/lib.rs"), [WRITER]);
  assert.deepEqual(madeStaleBy("site/tests/docs.rs"), []);
  assert.deepEqual(madeStaleBy("training/src/lib.rs"), []);
});

test("an edit to the docs does not make the bundle stale, and one to a page does", () => {
  const root = scratchFolder();
  const paths = ["README.md", "CHANGELOG.md", "docs/tour.md", "index.html"];
  for (const path of paths) cpSync(join(ROOT, path), join(root, path));
  const makesWebStale = (path) => {
    const before = webHash(root);
    appendFileSync(join(root, path), "\n");
    return webHash(root) !== before;
  };
  assert.deepEqual(paths.filter(makesWebStale), ["index.html"]);
});

test("a bundle with a file changed, added or removed is refused", () => {
  for (const tamper of [
    (bundle) => appendFileSync(join(bundle, "index.js"), ";"),
    (bundle) => writeFileSync(join(bundle, "site/assets/more.js"), ""),
    (bundle) => rmSync(join(bundle, "site/embed.html")),
  ]) {
    const bundle = scratchFolder();
    cpSync(BUNDLE, bundle, { recursive: true });
    const record = { modules, web: webHash(), output: outputHash(bundle) };
    writeFileSync(join(bundle, RECORD), JSON.stringify(record));
    assert.equal(faultOf(bundle), undefined);
    tamper(bundle);
    assert.match(faultOf(bundle), /has been changed/);
  }
});
