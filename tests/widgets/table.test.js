/** The reader of tables as the page calls it, on the cases that it must pass natively too. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../../scripts/lib/paths.js";
import { importSource } from "./support.js";

const { reader, shapesOf, worded } = await importSource("internal/readers/tables.ts");
const { namedPlaces } = await importSource("widgets/matrix/columns.ts");

const { cases, pairHeaders } = JSON.parse(
  readFileSync(join(ROOT, "crates/input/tests/fixtures/tables.json"), "utf8"),
);

const MESSAGES = { quote: "a quotation mark that is never closed", width: "more columns" };

function read(file) {
  const table = shapesOf(file);
  const namesText = ({ cells }) => cells.some((cell) => /^\W*text\W*$/i.test(cell));
  const shape = table.headed(namesText) ?? table.evenest;
  const rows = worded(() => reader.rows(file, shape, 1000)).map(({ line, cells }) => [
    line,
    ...cells,
  ]);
  return { header: shape.header?.cells ?? null, rows };
}

for (const { name, file, error, ...expected } of cases) {
  test(name, () => {
    if (error)
      assert.throws(() => read(file), RegExp(`Line ${error[1]} has ${MESSAGES[error[0]]}`));
    else assert.deepEqual(read(file), expected);
  });
}

test("the command's names for a pair's columns are the page's too", () => {
  for (const header of pairHeaders) {
    assert.deepEqual(namedPlaces({ cells: header.split(",") }, "pairs"), [0, 1, -1], header);
  }
});
