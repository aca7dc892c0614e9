/** The lesson keeps what its reader did, and always has a way on. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { useSite } from "../support/site.js";
import { button, fill, importSource, openView, outcomeOf, press, sees } from "./support.js";

const site = useSite();
const { EXERCISES } = await importSource("site/lesson/exercises.ts");

const OWN = "My aunt works at the bank";

const firstSentence = (page) => page.getByRole("textbox", { name: "First sentence" }).inputValue();
const follow = (page, name) =>
  outcomeOf(page, () => page.getByRole("link", { name }).first().click());

async function answer(page, choice) {
  await page.getByRole("radio", { name: choice }).check();
  await button(page, "Check").first().click();
}

test("answers and typed text outlast another view and a reload", async (t) => {
  const page = await openView(site, t, { lesson: "start" });
  await fill(page, "First sentence", OWN);
  await fill(page, "Sentence or phrase", "a steep bank");
  await answer(page, EXERCISES.static.answer);
  const awayAndBack = async () => {
    await follow(page, /^Topics/);
    await follow(page, /^Lesson/);
  };
  for (const leave of [awayAndBack, () => page.reload()]) {
    await leave();
    await sees(page, "Right.");
    assert.ok(await page.getByRole("radio", { name: EXERCISES.static.answer }).isChecked());
    assert.equal(await firstSentence(page), OWN);
    assert.equal(await page.getByLabel("Sentence or phrase").first().inputValue(), "a steep bank");
  }
});

test("the lesson keeps the reader's text where the browser stores nothing", async (t) => {
  const page = await openView(site, t, { lesson: "start" });
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new Error("full");
    };
  });
  await fill(page, "First sentence", OWN);
  await follow(page, /^Next/);
  await follow(page, "Back");
  assert.equal(await firstSentence(page), OWN);
});

test("an example's button puts the reader's text on a button of its own", async (t) => {
  const page = await openView(site, t, { lesson: "kinds" });
  await fill(page, "First sentence", OWN);
  assert.equal(await page.locator(".cases [aria-pressed=true]:visible").count(), 0);
  await press(page, "Control: oxygen");
  await page.reload();
  assert.match(await firstSentence(page), /oxygen/);
  await press(page, "Your text 1");
  assert.equal(await firstSentence(page), OWN);
  await press(page, "Control: oxygen");
  assert.equal(await button(page, /^Your text/).count(), 1);
});

test("“Right.” goes when another answer is chosen", async (t) => {
  const page = await openView(site, t, { lesson: "start" });
  await answer(page, EXERCISES.static.answer);
  await sees(page, "Right.");
  await page.getByRole("radio", { name: EXERCISES.static.choices[0] }).check();
  assert.equal(await page.locator(".exercise [role=status]").textContent(), "");
});

test("a network that failed to download can be tried again", async (t) => {
  const page = await openView(site, t, { lesson: "order" });
  await page.context().route("**/*.composer", (route) => route.abort(), { times: 1 });
  assert.equal((await press(page, "LSTM")).code, "download-failed");
  const { settings } = await press(page, "Try again");
  assert.deepEqual([settings.method, settings.compose], ["static", "lstm"]);
});

test("the last chapter leads on to Compare", async (t) => {
  const page = await openView(site, t, { lesson: "clusters" });
  await page.getByRole("link", { name: /^Next/ }).click();
  await page.locator("main > polyseme-compare").waitFor();
});

test("the chapter on meanings reads the reader's own text by each of three methods", async (t) => {
  const page = await openView(site, t, { lesson: "meanings" });
  await sees(page.locator("polyseme-compare").last(), "Can’t tell");
  const widget = page.locator("polyseme-compare").first();
  await widget.getByRole("textbox", { name: "First sentence" }).fill("We shared a pizza");
  for (const [method, verdict] of [
    ["2. Topics", /subject$/],
    ["3. Meanings", "Same meaning"],
    ["1. One vector", "sees no difference"],
  ]) {
    await button(page, method).first().click();
    await sees(widget.locator(".answer"), verdict);
  }
  assert.equal(await widget.getByRole("textbox").first().inputValue(), "We shared a pizza");
});
