import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../../scripts/lib/paths.js";
import { loadModel } from "../support/site.js";

/** How far two uses of one sense must score above two senses. words.md promises it. */
const MARGIN = 0.15;

const model = await loadModel();

const rows = readFileSync(join(ROOT, "docs/teaching/words.md"), "utf8")
  .split("\n")
  .filter((line) => line.startsWith("|") && line.includes("**"))
  .map((line) =>
    line
      .replace(/\*\*(\w+)\*\*/g, "[[$1]]")
      .split("|")
      .slice(1, -1),
  );

test("the kit has twenty different words", () => {
  assert.equal(new Set(rows.map(([word]) => word)).size, 20);
});

for (const [word, , first, again, other] of rows) {
  test(`the model tells the senses of “${word.trim()}” apart`, () => {
    const [same, different] = [again, other].map((text) => model.compare(first, text));
    assert.equal(same.kind, "words");
    assert.deepEqual(
      [same.a, same.b, different.b].flatMap(({ unknown }) => unknown),
      [],
    );
    assert.ok(
      same.similarity - different.similarity >= MARGIN,
      `${same.similarity} and ${different.similarity}`,
    );
  });
}
