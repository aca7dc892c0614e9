import assert from "node:assert/strict";
import { test } from "node:test";
import { assertClose } from "../support/example.js";
import { loadModel, useSite } from "../support/site.js";
import {
  button,
  choose,
  fill,
  MONEY,
  mark,
  openView,
  outcomeOf,
  press,
  printed,
  RIVER,
  saved,
  sees,
} from "./support.js";

const site = useSite();
const model = await loadModel();

const BANK = { a: RIVER, b: MONEY, word: "bank" };
const MARKED = [mark(RIVER, "bank"), mark(MONEY, "bank")];

const score = (page) => page.locator(".score").innerText();
const word = (page, sentence, text) =>
  page.getByRole("group", { name: `Words of: ${sentence}` }).getByRole("button", { name: text });

test("a phone's first screen has the question, the verdict, the topics and a meaning", async (t) => {
  const page = await openView(site, t, {}, { viewport: { width: 390, height: 700 } });
  const [{ a, b }, second] = model.info().examples;
  assert.equal(await page.locator("h2").innerText(), "Does bank mean the same?");
  assert.equal(await score(page), printed(model.similarity(a, b)));
  assert.equal(await page.locator(".baseline").innerText(), "1.00");
  await sees(page, "Different meanings");
  await sees(page, "in any sentence");
  for (const part of await page.locator(".answer, .mixture, .side:first-child .meaning").all()) {
    const { y, height } = await part.boundingBox();
    assert.ok(y + height <= 700, `it ends at ${y + height}`);
  }
  assert.equal(await page.getByRole("combobox", { name: "Method" }).count(), 0);

  assertClose((await press(page, "Try another")).similarity, model.similarity(second.a, second.b));
});

test("the example from the build shows, labelled so, until the model arrives", async (t) => {
  const page = await site.newPage(t);
  const request = new Promise((resolve) => page.context().route("**/*.piece", resolve));
  await page.goto(site.url());
  await sees(page, "Example computed in advance");
  await page.getByRole("progressbar").waitFor();
  const early = await score(page);
  assert.equal(await page.getByRole("button", { name: "bank", pressed: true }).count(), 2);

  await page.getByRole("textbox", { name: "First sentence" }).press("x");
  await page.locator(".score").waitFor({ state: "detached" });
  await page.keyboard.press("Backspace");
  await (await request).continue();
  await page.getByRole("progressbar").waitFor({ state: "detached" });
  await page.getByText("Example computed in advance").waitFor({ state: "detached" });
  assert.equal(await score(page), early);
});

test("a tap picks a word, a word in the other sentence, or whole sentences", async (t) => {
  const page = await openView(site, t, { a: RIVER, b: MONEY });
  await sees(page, "Comparing two sentences");
  assert.equal(await score(page), printed(model.similarity(RIVER, MONEY)));

  const tap = (...which) => outcomeOf(page, () => word(page, ...which).click());
  assertClose((await tap("First", "bank")).similarity, model.similarity(...MARKED));
  await sees(page, "Does bank mean the same?");
  assertClose(
    (await tap("First", "river")).similarity,
    model.similarity(mark(RIVER, "river"), MARKED[1]),
  );
  assert.equal((await press(page, "whole sentences")).kind, "texts");
});

test("the second use of a word can be picked, after an emoji", async (t) => {
  const a = "😀 “The bank” lent money for a dam on the river BANK";
  const page = await openView(site, t, { ...BANK, a });
  const { similarity } = await outcomeOf(page, () => word(page, "First", "bank").nth(1).click());
  assertClose(similarity, model.similarity(a.replace("BANK", "[[BANK]]"), MARKED[1]));
  assert.equal(await page.locator(".copy .picked").first().textContent(), "BANK");
});

test("fast typing ends on the last text, which is announced and kept in the link", async (t) => {
  const page = await openView(site, t, { ...BANK, b: "" });
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.getByRole("textbox", { name: "Second sentence" }).pressSequentially(MONEY);
  const expected = printed(model.similarity(...MARKED));
  await page
    .getByRole("status")
    .filter({ hasText: `Similarity ${expected}` })
    .waitFor();
  await page.waitForURL(/interest\+rates/);
  assert.deepEqual(
    requests.filter((url) => !/\.(svg|piece)$/.test(url)),
    [],
    "requests besides the icon and the model's pieces",
  );
  assert.match(page.url(), new RegExp(`checksum=${model.info().checksum}`));

  await page.reload();
  assert.equal(await score(page), expected);
});

test("each setting under More reaches the model, and the working ends at the score", async (t) => {
  const page = await openView(site, t, { ...BANK, more: "calculation" });
  const context = "The boat sailed down the stream";
  const check = async (outcome, options, texts = MARKED) => {
    assertClose((await outcome).similarity, model.similarity(...texts, options));
    assert.equal(await page.locator(".result").innerText(), await score(page));
  };
  await check(fill(page, "Surrounding passage", context), { context });
  await check(choose(page, "Method", "paper"), { context, method: "paper" });
  await check(choose(page, "Pin a topic", "3"), { context, method: "paper", topic: 3 });
  await press(page, "whole sentences");
  const options = { context, method: "paper", topic: 3, compose: "multiply" };
  await check(choose(page, "Composer", "multiply"), options, [RIVER, MONEY]);
  await sees(page, "cannot be split");
});

test("a word's effect is the score with it minus the score without it", async (t) => {
  const page = await openView(site, t, { ...BANK, more: "1" });
  const effects = async () =>
    `${await saved(page, "CSV", "First sentence")}`
      .trim()
      .split("\r\n")
      .slice(1)
      .map((row) => row.split(","));
  const without = model.similarity(MARKED[0].replace("river", ""), MARKED[1]);
  assertClose(Number(new Map(await effects()).get("river")), model.similarity(...MARKED) - without);

  const { similarity } = await press(page, "whole sentences");
  assertClose(
    (await effects()).reduce((sum, [, share]) => sum + Number(share), 0),
    similarity,
  );
});

test("empty, unknown, over-long and ill-marked text each say what to do", async (t) => {
  const page = await openView(site, t, BANK);
  const cases = [
    ["", "Type a sentence in each box"],
    ["?! 😀", "The first text has no word or number in it."],
    ["zxqv wvvq", "The model knows none of these words"],
    ["the zxqv bank", "guessed from spelling: “zxqv”"],
    ["the [[bank]]", "on one side only"],
    ["word ".repeat(60_000), "Shorten it"],
  ];
  for (const [text, message] of cases) {
    await fill(page, "First sentence", text);
    await sees(page, message);
  }
  assertClose((await fill(page, "First sentence", RIVER)).similarity, model.similarity(...MARKED));
});

test("a bad setting in a link is named, and can be undone without losing the text", async (t) => {
  const page = await openView(site, t, { ...BANK, alpha: "lots" });
  await sees(page, "must be a number, not “lots”");
  assertClose(
    (await press(page, "Use the default settings")).similarity,
    model.similarity(...MARKED),
  );
});

test("a term is defined by keyboard, and Escape closes it", async (t) => {
  const page = await openView(site, t, BANK);
  await button(page, "similarity").press("Enter");
  const meaning = page.getByText("How closely two vectors point");
  await meaning.waitFor();
  await page.keyboard.press("Escape");
  await meaning.waitFor({ state: "hidden" });
});

test("if what is under More cannot be downloaded, the result stays", async (t) => {
  const page = await openView(site, t, BANK);
  await page.context().setOffline(true);
  assertClose((await press(page, "More")).similarity, model.similarity(...MARKED));
  await sees(page, "could not be downloaded");
});
