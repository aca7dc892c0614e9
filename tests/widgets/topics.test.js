import assert from "node:assert/strict";
import { test } from "node:test";
import { loadModel, useSite } from "../support/site.js";
import { fill, openView, outcomeOf, saved, sees } from "./support.js";

const site = useSite();
const model = await loadModel();

const open = (t, params) => openView(site, t, { widget: "topics", ...params });

test("every topic is listed under the model's own number and label", async (t) => {
  const page = await open(t);
  const names = model.info().labels.map((label, id) => `${label} #${id}`);
  assert.deepEqual(await page.locator(".list .topic").allTextContents(), names);
  await outcomeOf(page, () => page.locator(".list button").nth(7).press("Enter"));
  await page.getByRole("heading", { name: `Topic 7: ${model.info().labels[7]}` }).waitFor();
});

test("the relevance slider reranks the words", async (t) => {
  const page = await open(t, { topic: "2" });
  const slider = page.getByRole("slider", { name: "Relevance" });
  for (const [key, relevance] of [
    ["End", 1],
    ["Home", 0],
  ]) {
    const { topics } = await outcomeOf(page, () => slider.press(key));
    assert.equal(topics[2].words[0].word, model.topics({ relevance })[2].words[0].word);
  }
});

test("a search finds a word's topics, commonest first, or says that there are none", async (t) => {
  const page = await open(t);
  const expected = model.senses("bank").senses.map(({ topic }) => topic);
  const { topics } = await fill(page, "Search", "Bank");
  assert.deepEqual(topics.map(({ id }) => id).slice(0, expected.length), expected);
  await fill(page, "Search", "zxqv");
  await sees(page, "No topic matches");
});

test("a search says why it found each topic", async (t) => {
  const page = await open(t, { model: "toy", search: "riv" });
  await sees(page, "“river” starts with “riv”");
  await fill(page, "Search", "#2");
  await sees(page, "This is its number");
});

test("a saved picture has the heading and the note of the screen, and names its model", async (t) => {
  const page = await open(t, { model: "toy", topic: "0" });
  await page.getByRole("img").waitFor();
  const written = await page.evaluate(
    (markup) => {
      const texts = new DOMParser()
        .parseFromString(markup, "image/svg+xml")
        .querySelectorAll("text");
      return [...texts].map((text) => text.textContent).join(" ");
    },
    `${await saved(page, "SVG", "Topic 0")}`,
  );
  assert.match(
    written,
    /^Topic 0: nature .* Pale: its uses .* ranked by relevance\. .*Model: Toy/i,
  );
});

test("a chart is saved as a self-contained SVG, a PNG and a CSV file", async (t) => {
  const page = await open(t, { model: "toy", topic: "0", relevance: "1" });
  await page.getByRole("img").waitFor();
  const svg = `${await saved(page, "SVG", "Topic 0")}`;
  assert.match(svg, /^<svg xmlns="http:\/\/www.w3.org\/2000\/svg"/);
  assert.match(svg, /river/);
  assert.match(svg, /fill="rgb\(43, 110, 58\)"/);
  const png = await saved(page, "PNG", "Topic 0");
  assert.equal(png.toString("latin1", 1, 4), "PNG");
  assert.equal(png.readUInt32BE(16), 3 * svg.match(/ width="(\d+)"/)[1]);
  assert.match(`${await saved(page, "CSV", "Topic 0")}`, /^\ufeffword,.*\r\nriver,50,60,0\.[45]/);
});
