/** Holds what a text says to what the model does. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../../scripts/lib/paths.js";
import { mark } from "./support.js";

/** Two scores this far apart look different when printed. */
export const MARGIN = 0.02;

export const read = (path) => readFileSync(join(ROOT, path), "utf8");

/** A specimen's two texts, with its words marked. */
export const textsOf = ({ a, b, word, "word-b": other = word }) =>
  word ? [mark(a, word), mark(b, other)] : [a, b];

/** A specimen's similarity, by topics unless the options say otherwise. */
export function scorer(model) {
  return (specimen, options) => {
    const { context, compose } = specimen;
    const settings = { method: "contextual", context, compose, ...options };
    return model.similarity(...textsOf(specimen), settings);
  };
}

/** Each key quotes the files, so that a claim cannot be reworded without its check being read. */
export function checkClaims(paths, claims) {
  const text = paths.map(read).join(" ").replace(/\s+/g, " ");
  for (const [claim, holds] of Object.entries(claims)) {
    test(claim, () => {
      assert.ok(text.includes(claim), "the text no longer says this");
      assert.equal(holds(), true);
    });
  }
}
