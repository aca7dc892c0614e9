/** What is shown is current, and made by settings that can be seen. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { loadModel, useSite } from "../support/site.js";
import { button, choose, fill, MONEY, openView, outcomeOf, press, RIVER, sees } from "./support.js";

const site = useSite();
const model = await loadModel();

const chips = (page) =>
  page.getByRole("list", { name: "Settings in use" }).locator("span").allInnerTexts();

test("each setting in force is a chip, which removes it", async (t) => {
  const params = { a: RIVER, b: MONEY, method: "paper", topic: 5, context: "A loan", seed: 9 };
  const page = await openView(site, t, { ...params, lock: "seed" });
  assert.deepEqual(await chips(page), [
    "Method: Paper’s equations",
    `Pinned to topic 5: ${model.info().labels[5]}`,
    "Passage: “A loan”",
    "Seed: 9",
  ]);
  await press(page, /^Remove Method/);
  await press(page, /^Remove Pinned/);
  const { similarity } = await press(page, /^Remove Passage/);
  assert.equal(similarity, model.similarity(RIVER, MONEY, { seed: 9 }));
  assert.equal(await button(page, /^Remove/).count(), 0, "a locked setting stays");
  await press(page, "Undo");
  assert.deepEqual(await chips(page), ["Passage: “A loan”", "Seed: 9"]);
});

test("while a composer downloads, the last result is neither shown nor copied", async (t) => {
  const page = await openView(site, t, { a: RIVER, b: MONEY });
  let arrive;
  const arrival = new Promise((resolve) => {
    arrive = resolve;
  });
  await page.context().route("**/*.composer", async (route) => {
    await arrival;
    await route.continue();
  });
  await page
    .locator("polyseme-compare")
    .evaluate((widget) => widget.setAttribute("compose", "gru"));
  await sees(page, "Working it out…");
  assert.equal(await page.locator(".score").count(), 0);
  assert.ok(await button(page, "Copy result").isDisabled());
  assert.equal((await outcomeOf(page, arrive)).settings.compose, "gru");
});

test("a composer that could not be downloaded can be tried again", async (t) => {
  const page = await openView(site, t, { a: RIVER, b: MONEY });
  await page.context().route("**/*.composer", (route) => route.abort());
  await outcomeOf(page, () => page.goto(site.url("index.html#a=a+dog&b=a+cat&compose=gru")));
  await page.context().unroute("**/*.composer");
  assert.equal((await press(page, "Try again")).settings.compose, "gru");
});

test("“Copied.” goes with the result that was copied", async (t) => {
  const page = await openView(site, t, { widget: "sampler" });
  await button(page, "Copy result").click();
  await sees(page, "Copied.");
  await fill(page, "Text", MONEY);
  assert.equal(await page.getByText("Copied.").count(), 0);
});

test("a widget names its model", async (t) => {
  const page = await openView(site, t, { widget: "topics", model: "lite" });
  const { name, bytes } = (await loadModel("lite")).info();
  await sees(page, `Model: ${name} (${(bytes / 1e6).toFixed(1)} MB)`);
});

test("a seed that is no whole number is refused in plain words", async (t) => {
  const page = await openView(site, t, { widget: "sampler", model: "toy" });
  for (const seed of ["-1", "1.5", "4294967296", "lucky"]) {
    await fill(page, "Seed", seed);
    await sees(page, `Seed must be a whole number from 0 to 4,294,967,295, not “${seed}”.`);
  }
});

test("every word can be tapped, the commonest and the last of a long text too", async (t) => {
  const page = await openView(site, t, { a: "Open a can", b: `${"dogs ".repeat(50)}can swim` });
  const words = page.getByRole("group", { name: "Words of: First sentence" });
  const { kind } = await outcomeOf(page, () => words.getByRole("button", { name: "can" }).click());
  assert.equal(kind, "words");
  await page.getByText("more words").click();
  const { b } = await press(page, /^swim/);
  assert.equal(b.tokens.find(({ marked }) => marked).word, "swim");
});

test("a topic has one colour in every widget, and its number is not taken for a count", async (t) => {
  const page = await openView(site, t, { widget: "topics" });
  const colours = () =>
    page
      .locator(".topic")
      .evaluateAll((tags) => tags.map((tag) => [tag.textContent, getComputedStyle(tag).color]));
  const listed = new Map(await colours());
  const text = "the king's army and the blood of soldiers on the river near the city";
  await outcomeOf(page, () => page.goto(site.url(`index.html#widget=sampler&step=9&text=${text}`)));
  const sampled = await colours();
  assert.ok(sampled.length > 2);
  for (const [tag, colour] of sampled) {
    assert.match(tag, /^\D+ #\d+$/);
    assert.equal(colour, listed.get(tag), tag);
  }
});

test("a topic pinned after following a link takes effect, under its method's name", async (t) => {
  const page = await openView(site, t, {
    a: RIVER,
    b: MONEY,
    word: "bank",
    method: "meanings",
    more: 1,
  });
  const { settings } = await choose(page, "Pin a topic", "5");
  assert.equal(settings.method, "contextual");
  assert.equal((await chips(page))[0], "Method: Contextual");
  assert.equal((await press(page, /^Remove Pinned/)).settings.method, "meanings");
});
