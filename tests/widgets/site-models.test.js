/** The front page keeps a reader's text and model through drops, Back and reloads. */
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { loadModel, SITE, useSite } from "../support/site.js";
import { button, fill, openView, outcomeOf, press, sees } from "./support.js";

const site = useSite();

const [english, lite] = [(await loadModel()).info(), (await loadModel("lite")).info()];

const CLUSTERS = join(SITE, "models/clusters.polyseme");
const OWN = "My own bank";

/** `files` has, under each name, the address of a file of the site or else its text. */
async function drop(page, files) {
  const dataTransfer = await page.evaluateHandle(async (files) => {
    const transfer = new DataTransfer();
    for (const [name, source] of Object.entries(files)) {
      const content = source.startsWith("models/") ? await (await fetch(source)).blob() : source;
      transfer.items.add(new File([content], name));
    }
    return transfer;
  }, files);
  await page.dispatchEvent("main", "drop", { dataTransfer });
}

const dropLite = (page) =>
  outcomeOf(page, () => drop(page, { "course.polyseme": "models/lite.polyseme" }));
const firstText = (page) => page.getByRole("textbox").first().inputValue();
const usesModel = (page, { name, bytes }) =>
  sees(page, `Model: ${name} (${(bytes / 1e6).toFixed(1)} MB)`);

async function goTo(page, name) {
  await page.getByRole("link", { name }).click();
  await page.locator(`polyseme-${name.toLowerCase()}`).waitFor();
}

test("a dropped model takes over the reader's text, and can be undone", async (t) => {
  const page = await openView(site, t, { topic: "3" });
  await fill(page, "First sentence", OWN);
  assert.equal((await dropLite(page)).settings.topic, null, "a topic belongs to its model");
  await usesModel(page, lite);
  assert.equal(await firstText(page), OWN);
  await press(page, "Undo");
  await usesModel(page, english);
  assert.equal(await firstText(page), OWN);
});

test("a dropped file that is no model is named, and everything stays as it was", async (t) => {
  const page = await openView(site, t, {});
  await dropLite(page);
  await fill(page, "First sentence", OWN);
  for (const [name, message] of [
    ["letter.zip", "not a Polyseme model"],
    ["letter.pdf", "drop it on Uses"],
    ["class.xlsx", "drop it on the matrix"],
  ]) {
    await drop(page, { [name]: "Dear class, this is a letter and nothing else." });
    await page.getByRole("alert").filter({ hasText: name }).filter({ hasText: message }).waitFor();
    await usesModel(page, lite);
    assert.equal(await firstText(page), OWN);
  }
});

test("Back keeps a dropped model, with no warning of another", async (t) => {
  const page = await openView(site, t, { widget: "sampler" });
  await fill(page, "Text", OWN);
  await page.waitForURL(/checksum/);
  await goTo(page, "Topics");
  await usesModel(page, english);
  await dropLite(page);
  await outcomeOf(page, () => page.goBack());
  await page.locator("polyseme-sampler").waitFor();
  await usesModel(page, lite);
  assert.equal(await firstText(page), OWN);
  assert.equal(await page.getByRole("alert").count(), 0);
});

test("the same file can be chosen twice", async (t) => {
  const page = await openView(site, t, { model: "toy" });
  await page.getByText("Model and display").click();
  const input = page.getByLabel("Choose a model file");
  await outcomeOf(page, () => input.setInputFiles(CLUSTERS));
  // A browser reports no change if the field still holds the file.
  assert.equal(await input.inputValue(), "");
  await button(page, "Back to this site’s model").click();
  await usesModel(page, english);
  await input.setInputFiles(CLUSTERS);
  await sees(page, /^Model: .*cluster/);
});

test("every view's text outlasts a reload, the tab that a link leaves out too", async (t) => {
  const page = await openView(site, t, { widget: "sampler", model: "toy" });
  await fill(page, "Text", OWN);
  await outcomeOf(page, () => goTo(page, "Matrix"));
  await fill(page, "One on each line", "river\nloan");
  await press(page, "Rated pairs");
  await page.waitForURL(/mode=pairs/);
  await page.reload();
  await button(page, "Sentences").click();
  assert.equal(await firstText(page), "river\nloan");
  await goTo(page, "Sampler");
  assert.equal(await firstText(page), OWN);
});

test("a dropped dictionary joins its model, and so do its definitions, but no other model's", async (t) => {
  const page = await openView(site, t, { widget: "matrix" });
  const { definition } = (await loadModel("lite")).meanings("a loan from the [[bank]]").meanings[0];
  const methods = async (name, source) => {
    const { agreements } = await outcomeOf(page, () => drop(page, { [name]: source }));
    return agreements.map(({ method }) => method);
  };
  assert.equal((await methods("course.polyseme", "models/lite.polyseme"))[0], "contextual");
  assert.equal((await methods("course.dictionary", "models/lite.dictionary"))[0], "meanings");
  assert.equal(await page.getByText(definition).count(), 0);
  await methods("course.definitions", "models/lite.definitions");
  await sees(page, definition);

  await drop(page, { "other.dictionary": "models/default.dictionary" });
  await page.getByRole("alert").filter({ hasText: "“other.dictionary” was not used" }).waitFor();
  await sees(page, definition);
});
