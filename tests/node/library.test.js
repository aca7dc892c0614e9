import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { MARKED } from "../support/example.js";
import { importPolyseme, SITE } from "../support/site.js";

const { load, openEngine, PolysemeError, encodeFragment, decodeFragment } = await importPolyseme();
const path = join(SITE, "models/lite.polyseme");
const bytes = readFileSync(path);
const model = await load("lite");

test("a model loads from a path, a file URL, or its bytes in any container", async () => {
  const padded = Buffer.concat([Buffer.from("pad"), bytes]).subarray(3);
  const buffer = new Uint8Array(bytes).buffer;
  for (const source of [
    path,
    relative(".", path),
    pathToFileURL(path),
    padded,
    buffer,
    new Blob([bytes]),
  ]) {
    const loaded = await load(source);
    assert.equal(loaded.info().checksum, model.info().checksum);
    loaded.free();
  }
});

test("a buffer that is filled again gives its new model", async () => {
  const buffer = new Uint8Array(bytes);
  await load(buffer);
  await assert.rejects(load(buffer.fill(0)), /not a (Polyseme )?model/i);
});

test("progress ends at the size of the file", async () => {
  let last;
  await load(path, { dictionary: "none", onProgress: (...progress) => (last = progress) });
  assert.deepEqual(last, [bytes.length, bytes.length]);
});

test("a missing, empty, cut or damaged model is refused with its cause", async () => {
  const flipped = Uint8Array.from(bytes);
  flipped[bytes.length >> 1] ^= 1;
  for (const [source, cause] of [
    ["nowhere.polyseme", /nowhere\.polyseme.*no such file/],
    [new Uint8Array(), /empty|not a (Polyseme )?model/i],
    [bytes.subarray(0, bytes.length >> 1), /cut|truncated/i],
    [flipped, /damaged|checksum/i],
    [42, /URL, or given as its bytes/],
  ]) {
    await assert.rejects(
      load(source),
      (error) => error instanceof PolysemeError && cause.test(error.message),
    );
  }
});

test("an argument of the wrong type is an error with a code, and the model lives on", () => {
  const before = model.similarity(...MARKED);
  for (const call of [
    () => model.similarity("one text"),
    () => model.embed(42),
    () => model.embed(null),
    () => model.matrix("not a list"),
    () => model.embed("bank", { method: "magic" }),
  ]) {
    assert.throws(call, (error) => typeof error.code === "string", `${call}`);
  }
  assert.equal(model.similarity(...MARKED), before);
});

test("an engine answers every question as the model does", async () => {
  const engine = await openEngine("lite");
  const questions = {
    similarity: MARKED,
    embed: [MARKED[0]],
    analyse: [MARKED[0]],
    compare: MARKED,
    matrix: [MARKED],
    similarities: [[MARKED]],
    senses: ["bank"],
    meanings: [MARKED[0]],
    verdict: MARKED,
    neighbours: [MARKED[0]],
    map: ["bank"],
    locate: [MARKED[0]],
    topics: [],
    trace: ["river bank"],
    spearman: [
      [1, 2, 3],
      [1, 3, 2],
    ],
    agreement: [
      [
        [1, 0.5],
        [0.5, 1],
      ],
      ["x", "y"],
    ],
    info: [],
  };
  for (const [name, args] of Object.entries(questions)) {
    assert.deepEqual(await engine[name](...args), model[name](...args), name);
  }
  assert.ok(new Set(await Promise.all([1, 2, 3].map(engine.freshSeed))).size > 1);
  engine.close();
});

test("closing an engine, even twice, leaves the others on its model open", async () => {
  const [first, second] = await Promise.all([openEngine("toy"), openEngine("toy")]);
  first.close();
  first.close();
  await assert.rejects(first.info(), { code: "closed" });
  assert.equal((await second.info()).topics, 3);
  second.close();
  assert.equal((await (await openEngine("toy")).info()).topics, 3);
});

test("a fragment carries any text through a URL and back", () => {
  for (const a of ["", "a+b & c=d #1 100%", "line\nbreak\t[[bank]]", "берег 😀 *(x)*", "A stop."]) {
    const fragment = encodeFragment({ widget: "compare", a });
    assert.match(fragment, /^[\w%+&=.-]*[^.]$/);
    assert.deepEqual(decodeFragment(new URL(`http://host/#${fragment}`).hash), {
      widget: "compare",
      a,
    });
  }
});

test("a fragment that a mail program cut mid-character still gives its other values", () => {
  assert.equal(decodeFragment("#word=bank&a=caf%C3%A").word, "bank");
});

test("uses puts every occurrence in one group, in a model and in an engine", async (t) => {
  const documents = [{ name: "a.txt", text: "We sat on the river bank.\nBanks lend money." }];
  const found = model.uses("bank", documents);
  const lines = ({ groups }) =>
    groups.flatMap(({ uses }) => uses.map(({ line, form }) => `${line} ${form}`)).sort();
  assert.deepEqual(lines(found), ["1 bank", "2 Banks"]);
  assert.deepEqual(lines(model.uses("bank", documents, { exact: true })), ["1 bank"]);
  assert.throws(() => model.uses("bank", ["a bank"]), { code: "bad-option" });

  const engine = await openEngine("lite");
  t.after(engine.close);
  assert.deepEqual(await engine.uses("bank", documents), found);
});
