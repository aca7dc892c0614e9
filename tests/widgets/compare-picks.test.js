/** Which words Compare takes, and that a reader can always take others. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertClose } from "../support/example.js";
import { loadModel, useSite } from "../support/site.js";
import { button, fill, MONEY, mark, openView, outcomeOf, press, RIVER, sees } from "./support.js";

const site = useSite();
const model = await loadModel();

const BIRD = "A crane caught a fish in the marsh";
const MACHINE = "A crane lifted the steel beams";

const tap = (page, sentence, name) =>
  outcomeOf(page, () =>
    page
      .getByRole("group", { name: `Words of: ${sentence}` })
      .getByRole("button", { name })
      .click(),
  );

const pickedIn = ({ a, b }) => [a, b].map(({ tokens }) => tokens.find((each) => each.marked)?.text);

test("new sentences are compared on the word that they share, and the link says so", async (t) => {
  const page = await openView(site, t, {});
  await fill(page, "First sentence", BIRD);
  const { similarity } = await fill(page, "Second sentence", MACHINE);
  assertClose(similarity, model.similarity(mark(BIRD, "crane"), mark(MACHINE, "crane")));
  await sees(page, "Both sentences have “crane”");
  const link = await page.locator("polyseme-compare").evaluate((each) => each.snapshot().params);
  assert.equal(link.word, "crane");
  assert.equal((await press(page, "whole sentences")).kind, "texts");
});

test("a shared word is only offered while one sentence has the pick", async (t) => {
  const page = await openView(site, t, { a: "She has an interest in art", b: MONEY, word: "bank" });
  await sees(page, "“bank” is in one sentence only");
  assert.deepEqual(pickedIn(await press(page, "“interest”")), ["interest", "interest"]);
});

test("“can” counts as a shared word, and “the” does not", async (t) => {
  const page = await openView(site, t, { a: "I can swim", b: "Open the can", word: "bank" });
  assert.deepEqual(pickedIn(await page.evaluate(() => outcomes[0])), ["can", "can"]);
  assert.equal((await fill(page, "First sentence", "Swim in the sea")).kind, "texts");
  assert.equal(await page.getByText("neither").count(), 0);
});

test("a locked word has no stand-in", async (t) => {
  const page = await openView(site, t, { a: BIRD, b: MACHINE, word: "bank", lock: "word" });
  assert.equal(await page.evaluate(() => outcomes[0].kind), "texts");
});

test("a method that refuses whole sentences leaves their words to tap", async (t) => {
  const page = await openView(site, t, { a: RIVER, b: MONEY, word: "bank", method: "avg-sim" });
  assert.equal((await press(page, "whole sentences")).code, "bad-mark");
  assert.equal(await page.locator(".score").count(), 0);
  assert.deepEqual(pickedIn(await tap(page, "First", "bank")), ["bank", "bank"]);
});

test("the reader's sentences come back after an example has taken their place", async (t) => {
  const page = await openView(site, t, { more: 1 });
  const first = page.getByRole("textbox", { name: "First sentence" });
  await fill(page, "First sentence", BIRD);
  for (const example of ["Try another", "the same words in two orders"]) {
    await press(page, example);
    assert.notEqual(await first.inputValue(), BIRD);
    await outcomeOf(page, () => button(page, "Undo").click());
    assert.equal(await first.inputValue(), BIRD);
  }
});
