/** Compare puts a score into words only where it has a right to. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertClose } from "../support/example.js";
import { loadModel, useSite } from "../support/site.js";
import {
  button,
  fill,
  importSource,
  MONEY,
  openView,
  outcomeOf,
  RIVER,
  saved,
  sees,
} from "./support.js";

const site = useSite();
const model = await loadModel();

const BANK = { a: RIVER, b: MONEY, word: "bank" };
const WHOLE = { ...BANK, word: "" };
const BY_TOPICS = { method: "contextual" };

const verdict = (page) => page.locator(".answer strong").first().innerText();
const visit = (page, params) =>
  outcomeOf(page, () => page.goto(site.url(`index.html#${new URLSearchParams(params)}`)));

test("words and a percentile are shown only for what the scale was measured on", async (t) => {
  const page = await openView(site, t, { ...BANK, ...BY_TOPICS });
  assert.equal(await verdict(page), "A change of subject");
  await sees(page, /Lower than \d+% of same-word pairs/);
  await visit(page, WHOLE);
  assert.equal(await verdict(page), "Somewhat related");
  await sees(page, /than \d+% of sentence pairs/);

  for (const params of [
    { ...BANK, b: RIVER, method: "avg-sim" },
    { ...BANK, method: "paper" },
    { ...BANK, ...BY_TOPICS, "word-b": "rates" },
    { ...BANK, ...BY_TOPICS, alpha: 5 },
    { ...WHOLE, topic: 3 },
    { ...WHOLE, compose: "multiply" },
    { ...WHOLE, model: "lite" },
    { ...BANK, ...BY_TOPICS, model: "lite" },
  ]) {
    await visit(page, params);
    assert.equal(await verdict(page), "Score only", JSON.stringify(params));
    assert.doesNotMatch(await page.locator(".verdict").textContent(), /than \d+%|subject|alike/);
  }
});

test("a model with no dictionary speaks of a change of subject", async (t) => {
  const page = await openView(site, t, { ...BANK, model: "clusters", more: "calculation" });
  assert.match(await verdict(page), /change of subject/);
  assert.equal(await page.getByText(/different meanings|same meaning/i).count(), 0);
});

test("a negation is pointed out, on the page and in the copied result", async (t) => {
  const page = await openView(site, t, { a: "The drug is safe", b: "The drug isn’t safe" });
  await sees(page, "Only one sentence says “isn’t”. The score cannot see negation");
  const lines = await page.locator("polyseme-compare").evaluate((each) => each.snapshot().lines);
  assert.match(lines[0], /cannot see negation/);
  await fill(page, "First sentence", "The drug is not safe");
  assert.equal(await page.locator(".negation").count(), 0);
});

test("a negation counts where the sentences otherwise say much the same", async () => {
  const { negationIn } = await importSource("widgets/compare/negation.ts");
  for (const [a, b, expected] of [
    ["She likes tea", "She does not like tea", "not"],
    ["I never eat meat", "I eat meat", "never"],
    ["We have money", "We have no money", "no"],
    ["I can swim", "I cant swim", "cant"],
    ["It is", "It is NOT", "NOT"],
    ["He was happy today", "He was unhappy today", "unhappy"],
    ["It is not possible", "It is impossible", undefined],
    ["I do not smoke", "I never smoke", undefined],
    ["The bank is not open on Sundays", RIVER, undefined],
    ["I ate a pizza", "I did not eat a pizza", "not"],
    ["I am going to the bank", "Banks do not lend to me", undefined],
    ["We want a tent", "We have a tent", undefined],
    ["The light came to the room", "The light came into the room", undefined],
  ]) {
    const [inA, inB] = [a, b].map((text) => model.analyse(text).tokens);
    assert.equal(negationIn({ a: inA, b: inB })?.text, expected, `${a} / ${b}`);
  }
});

test("the calculation's weights are the whole factor on each word's vector", async (t) => {
  const page = await openView(site, t, { ...WHOLE, more: "calculation" });
  const rows = `${await saved(page, "CSV", "Words of the first sentence")}`.split("\r\n");
  const weight = Number(rows.find((row) => row.startsWith("river,")).split(",")[2]);
  const rarity = model.analyse(RIVER).tokens.at(-1).weight;
  const length = Math.hypot(...model.embed("[[river]]", { method: "static" }));
  assertClose(weight, rarity / Math.sqrt(length));
  await sees(page, weight.toFixed(3));
});

test("no number stands under a composer that is still downloading", async (t) => {
  const page = await openView(site, t, { ...WHOLE, more: "calculation" });
  const request = new Promise((resolve) => page.context().route("**/*.composer", resolve));
  await page.getByRole("combobox", { name: "Composer" }).selectOption("gru");
  await sees(page, "Fetching the GRU");
  assert.equal(await page.locator(".score, .result").count(), 0);
  assert.ok(await button(page, "Copy result").isDisabled());
  await outcomeOf(page, async () => (await request).continue());
  assert.equal(await page.getByText("Fetching").count(), 0);
});
