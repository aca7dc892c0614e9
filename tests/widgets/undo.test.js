/** Nothing that a reader typed is lost. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { useSite } from "../support/site.js";
import { button, fill, openView, outcomeOf, press } from "./support.js";

const site = useSite();

const textOf = (page, name) => page.getByRole("textbox", { name }).first().inputValue();

test("Undo brings back typed text, however many examples came after it", async (t) => {
  const page = await openView(site, t, {});
  await press(page, "Try another");
  assert.equal(await button(page, "Undo").count(), 0, "an example is no loss");

  await fill(page, "First sentence", "My own bank");
  await press(page, "Try another");
  await press(page, "Try another");
  await press(page, "Undo");
  assert.equal(await textOf(page, "First sentence"), "My own bank");
  assert.equal(await button(page, "Undo").count(), 0);
  assert.equal(await page.evaluate(() => document.activeElement.localName), "polyseme-compare");
});

test("what Undo itself overwrites can be had back", async (t) => {
  const page = await openView(site, t, { widget: "matrix", sentences: "one cat\ntwo dogs" });
  await press(page, "Use the sample");
  await fill(page, "One on each line", "three mice\nfour rats");
  await press(page, "Undo");
  assert.equal(await textOf(page, "One on each line"), "one cat\ntwo dogs");
  await press(page, "Undo");
  assert.equal(await textOf(page, "One on each line"), "three mice\nfour rats");
});

test("typed text that a page's script replaces can be had back", async (t) => {
  const page = await openView(site, t, { widget: "sampler" });
  await fill(page, "Text", "My own bank");
  await outcomeOf(page, () =>
    page.locator("polyseme-sampler").evaluate((widget) => {
      widget.params = { text: "A river" };
    }),
  );
  await press(page, "Undo");
  assert.equal(await textOf(page, "Text"), "My own bank");
});
