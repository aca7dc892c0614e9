/** One comparison, in each form that it takes. */
import assert from "node:assert/strict";

export const PARAMS = {
  a: "He sat on the bank of the river",
  b: "The bank raised its rates",
  word: "bank",
};
export const MARKED = [PARAMS.a, PARAMS.b].map((text) => text.replace("bank", "[[bank]]"));
export const EMBED = `embed.html#${new URLSearchParams({ widget: "compare", ...PARAMS })}`;

export const widget = (attributes = "") =>
  `<polyseme-compare a="${PARAMS.a}" b="${PARAMS.b}" word="bank" ${attributes}></polyseme-compare>`;

/** The agreement that Polyseme promises across platforms. */
export function assertClose(actual, expected, what = "the similarity") {
  assert.equal(typeof actual, "number", `${what} is ${actual}`);
  assert.ok(Math.abs(actual - expected) <= 1e-5, `${what} is ${actual}, not ${expected}`);
}
