import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { COMPOSERS } from "../../scripts/lib/paths.js";
import { polyseme } from "../support/command.js";
import { assertClose, MARKED } from "../support/example.js";
import { loadModel, SITE } from "../support/site.js";

const models = {
  default: await loadModel(undefined, { composers: COMPOSERS }),
  lite: await loadModel("lite"),
  clusters: await loadModel("clusters"),
};

const PAIRS = [
  MARKED,
  ["The café’s “Straße” menu 😀 lists 12 zorblatted plants", "DON’T water the power plant"],
  ["The cell divides and each membrane closes. ".repeat(60), "He phoned from his prison cell"],
  ["?!", "no words on the other side"],
];

/** Numbers agree within 1e-5, and all else exactly. */
function assertSame(actual, expected, path = "result") {
  if (typeof expected === "number") return assertClose(actual, expected, path);
  if (expected === null || typeof expected !== "object")
    return assert.equal(actual, expected, path);
  assert.deepEqual(Object.keys(actual).sort(), Object.keys(expected).sort(), path);
  for (const key of Object.keys(expected)) assertSame(actual[key], expected[key], `${path}.${key}`);
}

for (const { model: name = "default", ...options } of [
  {},
  { method: "contextual" },
  { method: "paper" },
  { method: "static" },
  { compose: "add" },
  { compose: "multiply" },
  { alpha: 0.5, seed: 4_000_000_000 },
  { context: "The ferry left the shore." },
  { topic: 1 },
  ...COMPOSERS.map((compose) => ({ compose })),
  { compose: "lstm", method: "paper" },
  { model: "clusters" },
  { model: "clusters", method: "own-topic" },
]) {
  const flags = Object.entries(options).map(([name, value]) => `--${name}=${value}`);
  const model = models[name];
  const file = join(SITE, `models/${name}.polyseme`);
  const native = (...args) => JSON.parse(polyseme(...args, "--json", "--model", file));

  test(`wasm and the command agree on the ${name} model with ${flags.join(" ") || "the defaults"}`, () => {
    for (const [a, b] of PAIRS) {
      assertSame(model.compare(a, b, options), native("compare", a, b, ...flags));
      const vector = model.embed(a, options);
      assertSame(vector && [...vector], native("embed", a, ...flags), "vector");
    }
  });
}

const USES = [
  MARKED,
  ["“Café” 😀: please [[book]] a table", "She read two [[Books]] about zorblats"],
  ["He [[ran]] the company", "She [[runs]] a small shop"],
  ["[[spring]]", "They sent a [[tweet]] about it"],
  ["A [[zorblat]] sang", "The [[zorblat]] slept"],
];

for (const name of ["default", "lite"]) {
  const model = models[name];
  const file = join(SITE, `models/${name}.polyseme`);
  const native = (...args) => JSON.parse(polyseme(...args, "--json", "--model", file));

  test(`wasm and the command agree on meanings and verdicts of the ${name} model`, () => {
    for (const [a, b] of USES) {
      assertSame(model.meanings(a), native("meanings", a));
      assertSame(model.verdict(a, b), native("compare", a, b).verdict);
    }
    assertSame(model.meanings("crane"), native("meanings", "crane"));
  });
}
