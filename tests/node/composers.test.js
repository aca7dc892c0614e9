import assert from "node:assert/strict";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { COMPOSERS } from "../../scripts/lib/paths.js";
import { scratchFolder } from "../support/command.js";
import { importPolyseme, SITE } from "../support/site.js";

const { load, openEngine } = await importPolyseme();
const inSite = (name) => join(SITE, "models", name);
const LSTM = inSite("default.lstm.composer");
const ORDERS = ["the dog bit the man", "the man bit the dog"];
const BY_LSTM = { compose: "lstm" };
const TRAIN_ONE = { code: "unsupported", message: /polyseme train-composer/ };

const english = await load(undefined, { composers: COMPOSERS });
const expected = english.similarity(...ORDERS, BY_LSTM);

test("every network sees the order that addition cannot", () => {
  const score = (compose) => english.similarity(...ORDERS, { method: "static", compose });
  assert.ok(score("add") > 0.99999);
  for (const kind of COMPOSERS) assert.ok(score(kind) < 0.9999, kind);
});

test("a composer is added by its bytes, or named by its path", async () => {
  const model = await load();
  assert.throws(() => model.similarity(...ORDERS, BY_LSTM), {
    code: "unsupported",
    message: /^The lstm composer comes with this model.*composers: \["lstm"\]/,
  });
  model.addComposer(readFileSync(LSTM));
  assert.deepEqual(model.info().composers, ["add", "sif", "multiply", "lstm"]);
  assert.equal(model.similarity(...ORDERS, BY_LSTM), expected);

  const named = await load(undefined, { composers: [LSTM] });
  assert.equal(named.similarity(...ORDERS, BY_LSTM), expected);
});

test("an engine reads the file beside a model when it is first asked for", async (t) => {
  const folder = scratchFolder();
  copyFileSync(inSite("default.polyseme"), join(folder, "week 3.v2.polyseme"));
  copyFileSync(LSTM, join(folder, "week 3.v2.lstm.composer"));
  const engine = await openEngine(join(folder, "week 3.v2.polyseme"));
  t.after(engine.close);
  assert.ok(!(await engine.info()).composers.includes("lstm"));
  assert.equal(await engine.similarity(...ORDERS, BY_LSTM), expected);
  await assert.rejects(engine.embed("dog", { compose: "gru" }), TRAIN_ONE);
});

test("an engine on bytes has no side files, and takes a composer's bytes", async (t) => {
  const engine = await openEngine(readFileSync(inSite("default.polyseme")));
  t.after(engine.close);
  await assert.rejects(engine.embed("dog", BY_LSTM), TRAIN_ONE);
  await engine.addComposer(new Uint8Array(readFileSync(LSTM)).buffer);
  assert.equal(await engine.similarity(...ORDERS, BY_LSTM), expected);
});

test("a composer that a model lacks is refused at loading, with how to train one", async () => {
  await assert.rejects(load("lite", { composers: ["lstm"] }), TRAIN_ONE);
  await assert.rejects(openEngine("toy", { composers: ["lstm"] }), TRAIN_ONE);
});

test("a wrong file is named, and leaves the model as it was", async () => {
  const [lite, lstm] = [await load("lite"), readFileSync(LSTM)];
  assert.throws(() => lite.addComposer(lstm), { code: "wrong-model" });
  for (const [file, code] of [
    [readFileSync(inSite("lite.polyseme")), "not-a-composer"],
    [lstm.subarray(0, 1000), "model-truncated"],
    ["lstm", "bad-option"],
  ]) {
    assert.throws(() => english.addComposer(file), { code });
  }
  assert.equal(english.similarity(...ORDERS, BY_LSTM), expected);
  await assert.rejects(load(LSTM), { code: "not-a-model", message: /a composer/ });
});
