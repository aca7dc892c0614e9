/** Words that are more than letters, as the widgets pick and report them. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertClose } from "../support/example.js";
import { loadModel, useSite } from "../support/site.js";
import { openView, sees } from "./support.js";

const site = useSite();
const model = await loadModel();

const outcome = (page) => page.evaluate(() => outcomes[0]);
const marks = ({ tokens }) => tokens.filter((each) => each.marked).map(({ start }) => start);

test("emoji are said not to count", async (t) => {
  const page = await openView(site, t, { a: "I love it 😀", b: "I love it 😡", word: "" });
  await sees(page, "Emoji are not counted: 😡");
});

test("a sign in a word is not taken for the number of an occurrence", async (t) => {
  const texts = { a: "We code in C# here", b: "The bank by the bank" };
  const { a, b } = await outcome(
    await openView(site, t, { ...texts, word: "C#", "word-b": "bank#2" }),
  );
  assert.deepEqual([marks(a), marks(b)], [[11], [16]]);
});

test("a hyphenated word is compared whole, whether it is picked or marked", async (t) => {
  const texts = { a: "A well-known actor", b: "It is well known, a well-known fact" };
  const [a, b] = [texts.a, texts.b].map((text) => text.replace("well-known", "[[well-known]]"));
  for (const params of [
    { ...texts, word: "well-known" },
    { a, b },
  ]) {
    const page = await openView(site, t, params);
    assertClose((await outcome(page)).similarity, model.similarity(a, b));
    const picked = await page.locator(".token[aria-pressed=true] span").allInnerTexts();
    assert.deepEqual(picked, ["well-known", "well-known"]);
  }
});
