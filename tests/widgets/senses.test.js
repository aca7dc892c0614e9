import assert from "node:assert/strict";
import { test } from "node:test";
import { cuss } from "cuss";
import { assertClose } from "../support/example.js";
import { loadModel, useSite } from "../support/site.js";
import {
  fill,
  importSource,
  MONEY,
  mark,
  openView,
  outcomeOf,
  PHONE,
  press,
  RIVER,
  sees,
} from "./support.js";

const site = useSite();
const model = await loadModel();

const BY_TOPICS = { method: "contextual" };

const open = (t, params, options) =>
  openView(site, t, { widget: "senses", ...BY_TOPICS, ...params }, options);
const wordsOf = (page, name) => page.getByRole("list", { name }).locator("bdi").allTextContents();

test("a word's topics are grouped, with the model's neighbours", async (t) => {
  const page = await open(t, { word: "bank", text: RIVER });
  const { groups, senses } = model.senses("bank");
  assert.equal(await page.locator(".sense").count(), groups.length);
  assert.equal(await page.locator(".members > li").count(), senses.length);
  assert.equal(
    await page.locator(".members .thin").count(),
    senses.filter(({ thin }) => thin).length,
  );
  const nearest = (text) =>
    model.neighbours(text, { ...BY_TOPICS, limit: 8 }).map(({ word }) => word);
  assert.deepEqual(await wordsOf(page, "“bank” in this text"), nearest(mark(RIVER, "bank")));
  assert.deepEqual(await wordsOf(page, "The whole phrase"), nearest(RIVER));
});

test("the word moves on the map as one types, at once under reduced motion", async (t) => {
  const page = await open(t, { word: "bank", text: RIVER }, { reducedMotion: "reduce" });
  const marker = page.locator(".moving");
  const before = await marker.boundingBox();
  const { position } = await fill(page, "Sentence or phrase", MONEY);
  assertClose(position.x, model.locate(mark(MONEY, "bank"), BY_TOPICS).x);
  const after = await marker.boundingBox();
  assert.ok(Math.hypot(after.x - before.x, after.y - before.y) > 60);
  assert.equal(
    await marker.evaluate((shape) => getComputedStyle(shape).transitionProperty),
    "none",
  );
});

test("a tap on a neighbour explores it", async (t) => {
  const page = await open(t, { word: "bank", text: RIVER });
  const neighbour = page.getByRole("list", { name: "with one vector" }).locator("bdi").first();
  const word = await neighbour.textContent();
  assert.equal((await outcomeOf(page, () => neighbour.click())).senses.word, word);
});

test("thin evidence, an unknown word, a stop word and no word are each explained", async (t) => {
  const page = await open(t, { model: "toy", word: "bank", text: "river" });
  await sees(page, /^thin evidence$/);
  await sees(page, "as if it came next");
  for (const [word, message] of [
    ["zxqv", "is not in the model"],
    ["the", "has a single vector"],
    ["", "Type a word"],
  ]) {
    await fill(page, "Word", word);
    await sees(page, message);
  }
});

test("word lists leave out slurs unless the widget is unfiltered", async (t) => {
  const { isSlur } = await importSource("widgets/parts/slurs.ts");
  assert.ok(!isSlur("slave") && !isSlur("constructor"));
  const nearSlurs = (word) =>
    model.senses(word, { limit: 8 }).neighbours.some((near) => isSlur(near.word));
  const word = Object.keys(cuss).find(
    (each) => /^[a-z]+$/.test(each) && model.analyse(each).tokens[0].known && nearSlurs(each),
  );
  assert.ok(word, "the model has a word with a slur among its neighbours");

  const page = await open(t, { word, text: word });
  const shown = () => page.locator("bdi, svg text").allTextContents();
  assert.deepEqual((await shown()).filter(isSlur), []);
  await outcomeOf(page, () =>
    page.locator("polyseme-senses").evaluate((widget) => widget.setAttribute("unfiltered", "")),
  );
  assert.ok((await shown()).some(isSlur));
});

test("two words in the box are offered one at a time", async (t) => {
  const page = await open(t, { word: "bank", text: RIVER });
  assert.equal((await fill(page, "Word", "New York")).senses, null);
  await sees(page, "One word at a time");
  assert.equal((await press(page, "york")).senses.word, "york");
});

test("the map has the group that the text favours, and a label for every group", async (t) => {
  const page = await open(t, { word: "bank", text: RIVER }, PHONE);
  const { groups } = model.senses("bank");
  const [{ topic }] = model.analyse(mark(RIVER, "bank"), BY_TOPICS).tokens[4].topics;
  const favourite = groups.findIndex(({ topics }) => topics.includes(topic));
  assert.ok(!model.map("bank").points.some(({ group }) => group === favourite));
  await sees(page.locator(".anchor"), `${String.fromCharCode(65 + favourite)}: `);

  for (const word of ["spring", "run", "water", "game", "light", "line", "city", "time"]) {
    await fill(page, "Word", word);
    await page.locator(".anchor").first().waitFor();
    assert.equal(await page.locator(".anchor:not(:has(text))").count(), 0, word);
  }
});
