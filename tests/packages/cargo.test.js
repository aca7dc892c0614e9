import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { TARGET } from "../../scripts/lib/paths.js";
import { output } from "../../scripts/lib/shell.js";
import { load } from "../../www/bundle/index.js";
import { scratchFolder } from "../support/command.js";
import { repositoryOfWorkTree, withoutRust } from "../support/consumer.js";
import { assertClose, MARKED } from "../support/example.js";

test("after cargo install --git, the command compares and writes a site by itself", async () => {
  const cwd = scratchFolder();
  // Unoptimised, and on the dependencies that are compiled already.
  const cheaply = ["--debug", "--target-dir", TARGET];
  // At one address for every run, or cargo would keep each run's build.
  const repository = repositoryOfWorkTree(join(TARGET, "snapshot"));
  const source = ["--git", repository, "--locked", "polyseme"];
  // Cargo sees no change among its own checkouts, and would install an earlier run's libraries.
  output("cargo", ["clean", "--workspace", "--target-dir", TARGET]);
  output("cargo", ["install", ...source, "--root", cwd, ...cheaply], { cwd });

  const polyseme = (...args) =>
    output(join(cwd, "bin/polyseme"), args, { cwd, env: withoutRust() });
  const { similarity } = JSON.parse(polyseme("compare", ...MARKED, "--json"));
  assertClose(similarity, (await load()).similarity(...MARKED));

  polyseme("site", "-o", "site");
  assert.ok(existsSync(join(cwd, "site/index.html")));
  const written = await import(join(cwd, "site/polyseme.js"));
  assertClose((await written.load()).similarity(...MARKED), similarity);
});

test("the library crates that embed no model are ready to publish", () => {
  const others = ["polyseme", "polyseme-english", "polyseme-python", "polyseme-wasm"].map(
    (name) => `--exclude=${name}`,
  );
  // It packs each crate, builds it from its package, and uploads nothing.
  const dryRun = ["publish", "--dry-run", "--allow-dirty", "--registry=crates-io", "--workspace"];
  // In a new folder, or cargo would take an earlier run's packages for these, by their version.
  const env = { ...process.env, CARGO_TARGET_DIR: scratchFolder(), CARGO_PROFILE_DEV_DEBUG: "0" };
  assert.doesNotThrow(() => output("cargo", [...dryRun, ...others], { env }));
});
