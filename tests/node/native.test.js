import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { polyseme } from "../support/command.js";
import { assertClose, MARKED } from "../support/example.js";
import { loadModel, SITE } from "../support/site.js";

const model = await loadModel();
const native = (...args) =>
  JSON.parse(polyseme(...args, "--json", "--model", join(SITE, "models/default.polyseme")));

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

for (const options of [
  {},
  { method: "paper" },
  { method: "static" },
  { compose: "add" },
  { compose: "multiply" },
  { alpha: 0.5, seed: 4_000_000_000 },
  { context: "The ferry left the shore." },
  { topic: 1 },
]) {
  const flags = Object.entries(options).map(([name, value]) => `--${name}=${value}`);

  test(`wasm and the command agree with ${flags.join(" ") || "the defaults"}`, () => {
    for (const [a, b] of PAIRS) {
      assertSame(model.compare(a, b, options), native("compare", a, b, ...flags));
      const vector = model.embed(a, options);
      assertSame(vector && [...vector], native("embed", a, ...flags), "vector");
    }
  });
}
