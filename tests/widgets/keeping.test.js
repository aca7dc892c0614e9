/** The reader's work outlasts the tab, until the reader clears it. */
import assert from "node:assert/strict";
import { copyFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { scratchFolder } from "../support/command.js";
import { loadModel, SITE, useSite } from "../support/site.js";
import { button, fill, importSource, openView, outcomeOf, press, sees } from "./support.js";

const site = useSite();
const { EXERCISES } = await importSource("site/lesson/exercises.ts");
const [english, lite] = [(await loadModel()).info(), (await loadModel("lite")).info()];

const OWN = "My aunt works at the bank";

const first = (page) => page.getByRole("textbox", { name: "First sentence" });
const usesModel = (page, { name, bytes }) =>
  sees(page, `Model: ${name} (${(bytes / 1e6).toFixed(1)} MB)`);

async function newTab(page, fragment = "") {
  const next = await page.context().newPage();
  await next.goto(site.url(`index.html#${fragment}`));
  return next;
}

async function answer(page) {
  await page.getByRole("radio", { name: EXERCISES.static.answer }).check();
  await button(page, "Check").first().click();
}

/** The file is gone from the disk afterwards, as from a memory stick. */
async function chooseLite(page) {
  const path = join(scratchFolder(), "course.polyseme");
  copyFileSync(join(SITE, "models/lite.polyseme"), path);
  await page.getByText("Model and display").click();
  await outcomeOf(page, () => page.getByLabel("Choose a model file").setInputFiles(path));
  await sees(page, "Now using the model");
  rmSync(path);
}

test("lesson answers and texts outlast the tab, and an older tab does not undo them", async (t) => {
  const older = await openView(site, t, { lesson: "start" });
  const page = await newTab(older, "lesson=start");
  await first(page).fill(OWN);
  await answer(page);
  await page.close();
  await older.reload();
  await first(older).waitFor();
  const next = await newTab(older, "lesson=start");
  await sees(next, "Right.");
  assert.equal(await first(next).inputValue(), OWN);
});

test("text that was put aside outlasts a reload and the tab, until it is discarded", async (t) => {
  const page = await openView(site, t, {});
  await fill(page, "First sentence", OWN);
  await press(page, "Try another");
  await page.reload();
  await sees(page, `Your text “${OWN}” was put aside`);

  const next = await newTab(page);
  await button(next, "Undo").click();
  assert.equal(await first(next).inputValue(), OWN);
  await button(next, "Try another").click();
  await button(next, "Discard").click();
  await next.reload();
  await usesModel(next, english);
  assert.doesNotMatch(await next.evaluate(() => JSON.stringify(localStorage)), /aunt/);
  assert.equal(await button(next, "Undo").count(), 0);
});

test("an embedded view's text that was put aside outlasts a reload", async (t) => {
  const page = await site.open(t, "embed.html#widget=compare");
  await usesModel(page, english);
  await first(page).fill(OWN);
  await button(page, "Try another").click();
  await page.reload();
  await button(page, "Undo").click();
  assert.equal(await first(page).inputValue(), OWN);
});

test("a link puts the last visit's text aside, and leaves nothing of its own behind", async (t) => {
  const page = await openView(site, t, {});
  await fill(page, "First sentence", OWN);
  assert.equal(await first(await newTab(page)).inputValue(), OWN);

  const linked = await newTab(page, "widget=compare&a=A+river&b=A+loan&lock=all");
  await sees(linked, `Your text “${OWN}” was put aside`);
  assert.equal(await first(linked).inputValue(), "A river");
  const next = await newTab(page);
  assert.ok(await first(next).isEditable());
  await button(next, "Undo").click();
  assert.equal(await first(next).inputValue(), OWN);
});

test("a dropped model outlasts a reload and the tab, but not in another model's link", async (t) => {
  const page = await openView(site, t, {});
  await chooseLite(page);
  await page.reload();
  await usesModel(page, lite);
  await usesModel(await newTab(page, `widget=compare&checksum=${english.checksum}`), english);

  const next = await newTab(page);
  await usesModel(next, lite);
  await sees(next, "Using “course.polyseme”, which this device has kept");
  await button(next, "Use this site’s model").click();
  await sees(next, "Now using the model");
  await next.reload();
  await usesModel(next, english);
});

test("a model that the browser has thrown away is named", async (t) => {
  const page = await openView(site, t, {});
  await chooseLite(page);
  await page.evaluate(() => void indexedDB.deleteDatabase("polyseme"));
  await page.reload();
  await sees(page, "This browser no longer has “course.polyseme”");
  await usesModel(page, english);
});

test("“Clear my work” asks, and then leaves nothing of this site's on the device", async (t) => {
  const page = await openView(site, t, { lesson: "start" });
  await page.evaluate(() => localStorage.setItem("polyseme:/other/:compare", "1"));
  await answer(page);
  await outcomeOf(page, () => page.getByRole("link", { name: /^Compare/ }).click());
  await fill(page, "First sentence", OWN);
  await chooseLite(page);
  await button(page, "Clear my work").click();
  await button(page, "Keep them").click();
  assert.match(await page.evaluate(() => JSON.stringify(localStorage)), /aunt/);

  await button(page, "Clear my work").click();
  await Promise.all([page.waitForEvent("load"), button(page, "Delete them").click()]);
  await usesModel(page, english);
  assert.doesNotMatch(page.url() + (await first(page).inputValue()), /aunt/);
  const { origins } = await page.context().storageState({ indexedDB: true });
  assert.deepEqual(origins[0].localStorage, [{ name: "polyseme:/other/:compare", value: "1" }]);
  assert.deepEqual(origins[0].indexedDB[0].stores[0].records, []);
});

test("where there is no storage, the page works and says what will not last", async (t) => {
  const page = await openView(site, t, { model: "toy" });
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
      Object.defineProperty(globalThis, name, {
        get() {
          throw new DOMException("Access is denied", "SecurityError");
        },
      });
    }
  });
  await page.reload();
  await sees(page, "last only for this visit");
  await chooseLite(page);
  await sees(page, "This browser cannot keep the file");
  await button(page, "Close").click();
  await fill(page, "First sentence", OWN);
  await press(page, "Try another");
  await press(page, "Undo");
  assert.equal(await first(page).inputValue(), OWN);
});
