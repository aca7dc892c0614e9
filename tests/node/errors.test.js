import assert from "node:assert/strict";
import { test } from "node:test";
import { MARKED } from "../support/example.js";
import { importPolyseme } from "../support/site.js";

const { load, openEngine, PolysemeError, decodeFragment } = await importPolyseme();
const [model, engine] = [await load("lite"), await openEngine("lite")];
const [A, B] = MARKED;

for (const [question, args, message, code = "bad-option"] of [
  ["similarity", [A], "a text must be a string, not undefined"],
  ["embed", [42], "a text must be a string, not 42"],
  ["embed", [[A]], "a text must be a string, not a list"],
  ["embed", [A, "static"], "options must be an object, not “static”"],
  ["embed", [A, new Map([["seed", 1]])], "options must be a plain object, not this Map"],
  ["embed", [A, { method: "magic" }], /^method must be one of .*static.*, not “magic”$/],
  ["embed", [A, { compose: 1 }], /^compose must be one of add, .*, not 1$/],
  ["embed", [A, { alpha: Number.NaN }], "alpha must be a number, not NaN"],
  ["embed", [A, { seed: 0.5 }], "seed must be a whole number, 0 or more, not 0.5"],
  ["embed", [A, { seed: "7" }], "seed must be a whole number, 0 or more, not “7”"],
  ["embed", [A, { context: {} }], "context must be a string, not an object"],
  ["senses", ["bank", { limit: -1 }], "limit must be a whole number, 0 or more, not -1"],
  ["senses", ["bank", { limit: 2 ** 40 }], /over the limit/, "over-limit"],
  ["matrix", ["abc"], "texts must be a list, not “abc”"],
  ["matrix", [[A, null]], "texts[1] must be a string, not null"],
  ["similarities", [MARKED], /^pairs\[0\] must be a list, not “He sat/],
  ["similarities", [[MARKED, [A]]], "pairs[1] must hold two texts, not 1"],
  ["similarities", [[MARKED, [A, "bank"]]], /^pairs\[1\]: .*one side only/, "bad-mark"],
  ["spearman", [[1, 2], [1]], "x and y must be equally long, not 2 and 1"],
  ["spearman", [[1], [Number.NaN]], "y[0] must be a number, not NaN"],
  ["agreement", [[[Number.NaN]], ["x"]], "matrix[0][0] must be a finite number or null, not NaN"],
  ["agreement", [[[1]], [1]], "labels[0] must be a string, not 1"],
  ["addComposer", ["lstm"], "a file must be a Uint8Array or an ArrayBuffer, not “lstm”"],
]) {
  test(`${question} says: ${message}`, async () => {
    const expected = { name: "PolysemeError", code, message };
    assert.throws(() => model[question](...args), expected);
    await assert.rejects(engine[question](...args), expected);
  });
}

test("lists may be any iterable, and whole numbers BigInts", () => {
  assert.deepEqual(model.matrix(new Set(MARKED), { seed: 7n }), model.matrix(MARKED, { seed: 7 }));
  assert.equal(model.spearman(Float32Array.of(1, 2, 3), [3, 2, 1]), -1);
});

test("a large seed is folded, and the answer names a seed that repeats it", () => {
  const seedOf = (seed) => model.compare(A, B, { seed }).settings.seed;
  const now = 1_800_000_000_000;
  assert.deepEqual(model.compare(A, B, { seed: now }), model.compare(A, B, { seed: seedOf(now) }));
  assert.equal(new Set([now, now + 1, now + 2 ** 32].map(seedOf)).size, 3);
  assert.equal(seedOf(2 ** 32 - 1), 2 ** 32 - 1);
});

test("a method works apart from its model, as in texts.map(model.embed)", async () => {
  const vectors = [model.embed(A), model.embed(B)];
  assert.deepEqual(MARKED.map(model.embed), vectors);
  assert.deepEqual(await Promise.all(MARKED.map(engine.embed)), vectors);
  assert.equal(["bank"].map(model.senses)[0].word, "bank");
});

test("a freed model says so, and freeing it again is harmless", async () => {
  const toy = await load("toy", null);
  toy.free();
  toy[Symbol.dispose]();
  assert.throws(() => toy.embed("bank"), { code: "closed", message: /freed/ });
});

test("a misspelt option is refused by every question that takes options", async () => {
  const questions = {
    topics: [],
    embed: [A],
    analyse: [A],
    matrix: [MARKED],
    similarities: [[MARKED]],
    meanings: [A],
    senses: ["bank"],
    neighbours: [A],
    locate: [A],
    trace: [A],
    similarity: MARKED,
    compare: MARKED,
    verdict: MARKED,
    uses: ["bank", [{ name: "a.txt", text: "A bank" }]],
  };
  const expected = { name: "PolysemeError", code: "bad-option", message: /“metod”.* method,/ };
  for (const [question, args] of Object.entries(questions)) {
    assert.throws(() => model[question](...args, { metod: "static" }), expected, question);
    await assert.rejects(engine[question](...args, { metod: "static" }), expected, question);
  }
});

test("so is one of loading, and one question's options may be passed to another", async () => {
  for (const open of [load, openEngine]) {
    await assert.rejects(open("toy", { composer: ["lstm"] }), {
      message: /“composer”.* composers,/,
    });
    await assert.rejects(open("toy", "none"), { code: "bad-option" });
  }
  assert.equal(model.similarity(A, B, { limit: 3 }), model.similarity(A, B));
});

test("the other functions' errors have a code too", async () => {
  assert.throws(() => decodeFragment(), PolysemeError);
  await assert.rejects(load("toy", { dictionary: 1 }), {
    code: "bad-option",
    message: /dictionary/,
  });
  await assert.rejects(openEngine("toy", { composers: [1] }), { message: /^A composer is named/ });
});
