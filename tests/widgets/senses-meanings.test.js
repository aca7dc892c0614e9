/** Senses by the dictionary, and how both widgets draw what a dictionary says. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { cuss } from "cuss";
import { loadModel, useSite } from "../support/site.js";
import {
  fill,
  importSource,
  MONEY,
  mark,
  openView,
  outcomeOf,
  press,
  RIVER,
  sees,
} from "./support.js";

const site = useSite();
const model = await loadModel();

const open = (t, params, options) => openView(site, t, { widget: "senses", ...params }, options);
const listed = (page) => page.locator(".listed .gloss").allTextContents();
const lit = (page) => page.locator(".listed[aria-current=true] .gloss").allInnerTexts();
const sentence = (page) => page.getByRole("textbox", { name: "Sentence or phrase" }).inputValue();

/** The entry in a word's own list that a text uses. */
function usedIn(text, word) {
  const [{ keys }] = model.meanings(text).meanings;
  return model.meanings(word).meanings.find((each) => each.keys.includes(keys[0])).definition;
}

test("a word's meanings are listed commonest first, with nearest words and topics", async (t) => {
  const page = await open(t, { word: "bank", text: "" });
  const { meanings } = model.meanings("bank");
  assert.deepEqual(
    await listed(page),
    meanings.map(({ definition }) => definition),
  );
  const [{ example, neighbours, topics }] = meanings;
  const card = await page.locator(".listed").first().innerText();
  for (const part of [example, neighbours[0], model.info().labels[topics[0].topic]]) {
    assert.ok(card.includes(part), part);
  }
  assert.deepEqual(await lit(page), []);
});

test("a sentence lights up its meaning, in any form of the word, on a phone's first screen", async (t) => {
  const page = await open(t, {}, { viewport: { width: 360, height: 640 } });
  assert.deepEqual(await lit(page), [usedIn(mark(RIVER, "bank"), "bank")]);
  const { y, height } = await page.locator(".meaning").boundingBox();
  assert.ok(y + height <= 640, `the meaning ends at ${y + height}`);

  const plural = MONEY.replace("bank", "banks");
  await fill(page, "Sentence or phrase", plural);
  assert.deepEqual(await lit(page), [usedIn(mark(plural, "banks"), "bank")]);
  await fill(page, "Sentence or phrase", "bank");
  await sees(page, "Only a guess");
  assert.deepEqual(await lit(page), []);
});

test("an example sentence goes with its word, and the reader's own stays", async (t) => {
  const page = await open(t, {});
  await fill(page, "Word", "crane");
  assert.equal(await sentence(page), "");
  await sees(page, "Type a sentence with “crane”");
  await fill(page, "Sentence or phrase", "A crane flew by");
  await fill(page, "Word", "cell");
  assert.equal(await sentence(page), "A crane flew by");
});

test("the topic vectors are a second view, and the one that a named method opens on", async (t) => {
  const page = await open(t, { word: "bank", text: RIVER, method: "contextual" });
  const { position } = await page.evaluate(() => outcomes[0]);
  await sees(page, "Map of its topic vectors");
  assert.deepEqual(await listed(page), []);
  assert.equal((await press(page, "Meanings")).meanings.word, "bank");
  assert.deepEqual((await press(page, "Topic vectors")).position, position);
  await sees(page, "is not a meaning");
});

test("a locked method leaves a way back from the topic vectors", async (t) => {
  const page = await open(t, { mode: "vectors", lock: "method" });
  assert.equal((await press(page, "Meanings")).meanings.word, "bank");
});

test("an offensive meaning is left out unless the widget is unfiltered", async (t) => {
  const isMixed = (word) =>
    new Set(model.meanings(`[[${word}]]`).meanings.map(({ offensive }) => offensive)).size === 2;
  const word = Object.keys(cuss).find((each) => /^[a-z]+$/.test(each) && isMixed(each));
  const { definition } = model.meanings(word).meanings.find(({ offensive }) => offensive);
  const page = await open(t, { word, text: "" });
  await sees(page, /Not shown: \d offensive meaning/);
  assert.ok(!(await listed(page)).includes(definition));
  await outcomeOf(page, () =>
    page.locator("polyseme-senses").evaluate((widget) => widget.setAttribute("unfiltered", "")),
  );
  assert.ok((await listed(page)).includes(definition));
});

test("a slur is kept out of labels, definitions, examples and neighbours, unless it is the word", async () => {
  const { isSlur } = await importSource("widgets/parts/slurs.ts");
  const { screened } = await importSource("widgets/parts/screen.ts");
  const slur = Object.keys(cuss).find((each) => /^[a-z]+$/.test(each) && isSlur(each));
  const said = `a ${slur.toUpperCase()}, or so`;
  const meaning = { lemma: "x", label: said, definition: said, example: said, neighbours: [slur] };
  const [flagged] = screened(
    { word: "x", meanings: [{ ...meaning, offensive: true }] },
    false,
  ).meanings;
  assert.deepEqual(
    [flagged.label, flagged.definition],
    ["An offensive meaning, which is not shown", undefined],
  );
  const shows = (word, unfiltered) =>
    JSON.stringify(screened({ word, meanings: [meaning] }, unfiltered).meanings)
      .toLowerCase()
      .split(slur).length - 1;
  assert.deepEqual([shows("x", false), shows(slur, false), shows("x", true)], [0, 4, 4]);
});
