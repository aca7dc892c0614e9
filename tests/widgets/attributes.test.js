import assert from "node:assert/strict";
import { test } from "node:test";
import { widget } from "../support/example.js";
import { useSite } from "../support/site.js";
import { button, sees } from "./support.js";

const site = useSite();

const open = (t, attributes, options) =>
  site.openHtml(t, widget(`model="toy" ${attributes}`), options);

test("lock fixes a control, and hide removes one", async (t) => {
  const page = await open(t, 'more lock="a method word" hide="compose share calculation"');
  await page.locator(".score").waitFor();
  assert.equal(await page.getByRole("textbox", { name: "First sentence" }).isEditable(), false);
  assert.equal(await page.getByRole("textbox", { name: "Second sentence" }).isEditable(), true);
  assert.equal(await page.getByRole("combobox", { name: "Method" }).isDisabled(), true);
  assert.equal(await button(page, /^river/).isDisabled(), true);
  for (const name of ["Composer", "Copy result", "The worked calculation", "Try another"]) {
    assert.equal(
      await page.getByText(name, { exact: true }).filter({ visible: true }).count(),
      0,
      name,
    );
  }
});

test("a deferred widget fetches no model until it is tapped", async (t) => {
  const page = await site.openHtml(t, widget("defer"));
  await button(page, "Load the model").waitFor();
  assert.equal(page.workers().length, 0);
  const fetched = await page.evaluate(() =>
    performance.getEntriesByType("resource").map(({ name }) => name),
  );
  assert.deepEqual(
    fetched.filter((url) => /\.(wasm|polyseme)/.test(url)),
    [],
  );
  await button(page, "Load the model").click();
  await page.locator(".score").waitFor();
});

test("changing an attribute gives a new result", async (t) => {
  const page = await open(t, "");
  await page.locator(".score").waitFor();
  await page
    .locator("polyseme-compare")
    .evaluate((element) => element.setAttribute("method", "static"));
  await page.locator(".score").filter({ hasText: "1.00" }).waitFor();
});

test("another model's checksum or inference version brings a warning", async (t) => {
  const page = await site.openHtml(
    t,
    widget('model="toy" checksum="0123456789abcdef"') + widget('model="toy" inference="999"'),
  );
  await sees(page, "made with a different model");
  await sees(page, "made with a different version");
});

test("a widget follows its page's colour scheme, its theme attribute and CSS variables", async (t) => {
  const page = await open(t, "", { colorScheme: "dark" });
  const element = page.locator("polyseme-compare");
  const background = () =>
    page.locator(".frame").evaluate((frame) => getComputedStyle(frame).backgroundColor);
  assert.equal(await background(), "rgb(255, 255, 255)");
  await page.addStyleTag({ content: "html { color-scheme: light dark }" });
  assert.equal(await background(), "rgb(26, 30, 36)");
  await element.evaluate((host) => host.setAttribute("theme", "light"));
  assert.equal(await background(), "rgb(255, 255, 255)");
  await page.addStyleTag({ content: "main { --polyseme-background: rgb(1, 2, 3) }" });
  assert.equal(await background(), "rgb(1, 2, 3)");
});

test("typed keys stay in the widget, but a clicker still works after a click", async (t) => {
  const page = await open(t, "");
  await page.evaluate(() => {
    globalThis.escaped = [];
    addEventListener("keydown", ({ key }) => escaped.push(key));
  });
  for (const key of [" ", "ArrowRight", "n"]) await page.locator("textarea").first().press(key);
  for (const key of [" ", "PageDown"]) await button(page, "More").press(key);
  assert.deepEqual(await page.evaluate(() => escaped), ["PageDown"]);
});
