import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { readdirSync } from "node:fs";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { output } from "../../scripts/lib/shell.js";
import { load } from "../../www/bundle/index.js";
import { scratchFolder } from "../support/command.js";
import { repositoryOfWorkTree, withoutRust } from "../support/consumer.js";
import { assertClose } from "../support/example.js";
import { heard, similarityIn, visit } from "../support/host.js";
import { useSite } from "../support/site.js";

const site = useSite();

async function addressPrintedBy(child) {
  for await (const line of createInterface(child.stdout)) {
    const [, address] = line.match(/^Polyseme is at (\S+)/) ?? [];
    if (address) return address;
  }
  assert.fail("npm start ended without serving the site");
}

test("npm start works on a fresh clone, with no Rust and an empty tool cache", async (t) => {
  const cwd = scratchFolder();
  output("git", ["clone", "--quiet", repositoryOfWorkTree(), cwd]);
  const { CARGO_TARGET_DIR: _, ...env } = withoutRust();
  const stdio = ["ignore", "pipe", "inherit"];
  const start = spawn("npm", ["start", "--", "--port", "0"], { cwd, env, stdio, detached: true });
  t.after(() => start.exitCode ?? process.kill(-start.pid));

  const page = await visit(site, t, await addressPrintedBy(start));
  const model = await load();
  const [{ a, b }] = model.info().examples;
  assertClose(await similarityIn(page), model.similarity(a, b));
  assert.ok((await heard(page, "result")).at(-1).verdict.a.meanings[0].definition);
  assert.deepEqual(readdirSync(env.XDG_CACHE_HOME), []);
});
