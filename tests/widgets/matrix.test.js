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
  press,
  printed,
  RIVER,
  saved,
  sees,
  upload,
} from "./support.js";

const site = useSite();
const model = await loadModel();

const open = (t, params) => openView(site, t, { widget: "matrix", ...params });

test("on the sample, the model agrees with the labels and one vector a word cannot", async (t) => {
  const page = await open(t);
  const { sentences, matrix, agreements } = await page.evaluate(() => outcomes[0]);
  const texts = sentences.map(({ text }) => mark(text, "bank"));
  assert.deepEqual(matrix, model.matrix(texts));
  const [contextual, unaware] = agreements.map(({ agreement }) => agreement);
  assert.ok(contextual.accuracy > 0.85 && contextual.within > contextual.across + 0.15);
  assertClose(unaware.within, unaware.across);

  await choose(page, "Row", "2");
  assert.equal(await page.locator("output").innerText(), printed(matrix[2].at(-1)));
});

test("a query ranks the sentences, and a sentence without the word is named", async (t) => {
  const page = await open(t, { sentences: `${RIVER}\nNo such word here\n${MONEY}`, word: "bank" });
  await sees(page, "Left out, for lack of “bank”: sentence 2.");
  await fill(page, "query", "a loan from the bank");
  const first = page.getByRole("group", { name: "closest first" }).locator("tbody tr").first();
  const expected = printed(model.similarity("a loan from the [[bank]]", mark(MONEY, "bank")));
  assert.match(await first.innerText(), new RegExp(`3. ${MONEY}\\s+${expected}`));
});

test("rated pairs give a scatter plot and a correlation for each method", async (t) => {
  const page = await open(t);
  const { pairs, results } = await press(page, "Rated pairs");
  assert.deepEqual(
    results.map(({ method }) => method),
    model.info().methods,
  );
  for (const { method, correlation } of results) {
    const scores = pairs.map(({ a, b }) => model.similarity(a, b, { method }));
    assertClose(
      correlation,
      model.spearman(
        pairs.map(({ rating }) => rating),
        scores,
      ),
      method,
    );
  }
  await page.getByRole("img", { name: `scatter plot of ${pairs.length} pairs` }).waitFor();

  const whole = await fill(
    page,
    "One on each line",
    "a dog | a cat | 7\na dog | tax law | 1\na car | a lorry | 8",
  );
  assert.ok(
    whole.results.length >= 3 && whole.results.every(({ method }) => !method.startsWith("avg-sim")),
  );
});

test("200 sentences are drawn, and 201 are refused", async (t) => {
  const lines = (count) =>
    Array.from({ length: count }, (_, at) => `river ${"loan ".repeat(at % 9)}`).join("\n");
  const page = await open(t, { model: "toy", sentences: lines(200) });
  await page.getByRole("img", { name: "each of 200 sentences" }).waitFor();
  await fill(page, "One on each line", lines(201));
  await sees(page, "201 sentences is over the limit of 200");
});

test("a spreadsheet's file is read, and an unreadable one leaves the sentences alone", async (t) => {
  const page = await open(t);
  const { sentences } = await upload(
    page,
    "class.csv",
    "\ufeffWeek 3;\r\nSENSE;Sentence\r\nfish;A pike, a café\r\nspear;A pike\r\n",
  );
  assert.deepEqual(sentences, [
    { text: "A pike, a café", label: "fish" },
    { text: "A pike", label: "spear" },
  ]);

  await upload(page, "old.csv", Buffer.from("sentence\ncaf\xe9", "latin1"));
  await sees(page, "save it as “CSV UTF-8”");
  assert.match(await page.locator("textarea").inputValue(), /^A pike, a café \| fish/);
});

test("markup and formulas stay text in the page, the SVG and the CSV", async (t) => {
  const sentences = `=1+1 river | @label\n<b id="bold">loan</b>\u0008 | -2+3`;
  const page = await open(t, { model: "toy", sentences });
  await page.getByRole("img").waitFor();
  assert.equal(await page.locator("#bold").count(), 0);
  const svg = `${await saved(page, "SVG", "Whole sentences")}`;
  const elements = await page.evaluate((markup) => {
    const parsed = new DOMParser().parseFromString(markup, "image/svg+xml");
    return [...new Set([...parsed.querySelectorAll("*")].map(({ localName }) => localName))];
  }, svg);
  assert.deepEqual(elements.sort(), ["g", "path", "rect", "svg", "text", "title"]);
  const csv = `${await saved(page, "CSV", "Whole sentences")}`;
  assert.match(csv, /\r\n"'=1\+1 river","'@label",/);
  assert.match(csv, /,"'-2\+3",/);
});

test("the sample's word and query do not stick to other rows, whose own word is offered", async (t) => {
  const page = await open(t);
  const rows = "A crane flew over the bank\nThe crane lifted a beam\nA crane on the embankment";
  assert.equal((await fill(page, "One on each line", rows)).sentences.length, 3);
  assert.equal(await page.getByRole("textbox", { name: "query" }).inputValue(), "");
  const { matrix } = await press(page, "Compare “crane” in each");
  assert.deepEqual(matrix, model.matrix(rows.split("\n").map((row) => mark(row, "crane"))));
});

test("a link holds only the tab that is shown", async (t) => {
  const page = await open(t, { model: "toy", sentences: "my private bank\nriver", query: "loan" });
  await press(page, "Rated pairs");
  await fill(page, "One on each line", "river | bank | 1");
  await button(page, "Embed").click();
  const link = await page.getByRole("textbox", { name: "Link", exact: true }).inputValue();
  assert.match(link, /pairs=river/);
  assert.doesNotMatch(link, /private|loan/);
});

test("agreement names the rows that it did not count, and the ranking has every row", async (t) => {
  const rows = Array.from({ length: 30 }, (_, at) => (at % 2 ? "river bank | a" : "loan bank | b"));
  const sentences = [...rows.with(2, "river bank"), "river | a"].join("\n");
  const page = await open(t, { model: "toy", sentences, word: "bank", query: "a bank" });
  await sees(page, "of 29 sentences");
  await sees(page, "Not counted: sentence 3 (no label); sentence 31 (no “bank”).");
  assert.equal(
    await page.getByRole("group", { name: "closest first" }).locator("tbody tr").count(),
    30,
  );
});

test("a method that compares words only keeps the query box, and says what it needs", async (t) => {
  const page = await open(t, { method: "avg-sim-c" });
  await fill(page, "query", "a loan");
  await sees(page, "Put “bank” in the query.");
  await fill(page, "query", "a bank loan");
  await sees(page, "8 sentences, closest first");
});

test("sentences are grouped by the dictionary's meaning, in any form of the word", async (t) => {
  const texts = [
    mark(RIVER, "bank"),
    mark(MONEY, "bank"),
    "The [[banks]] raised their rates on loans",
  ];
  const sentences = texts.join("\n").replace(/[[\]]/g, "");
  const page = await open(t, { sentences, word: "bank" });
  assert.deepEqual(await page.evaluate(() => outcomes[0].matrix), model.matrix(texts));
  const [river, money] = texts.map((text) => model.meanings(text).meanings[0].definition);
  const groups = await page.locator(".group").allInnerTexts();
  assert.equal(groups.length, 2);
  assert.ok(groups[0].includes(money) && groups[0].includes("3. The banks"), groups[0]);
  assert.ok(groups[1].includes(river) && groups[1].includes(RIVER), groups[1]);

  await choose(page, "Method", "contextual");
  await sees(page, "Left out, for lack of “bank”: sentence 3.");
  assert.equal(await page.locator(".group").count(), 0);
});

test("with a pinned topic, the numbers, the method shown and the link are all by topics", async (t) => {
  const page = await open(t, { sentences: `${RIVER}\n${MONEY}`, word: "bank", topic: "5" });
  const texts = [RIVER, MONEY].map((text) => mark(text, "bank"));
  assert.deepEqual(
    await page.evaluate(() => outcomes[0].matrix),
    model.matrix(texts, { topic: 5 }),
  );
  assert.equal(await page.getByRole("combobox", { name: "Method" }).inputValue(), "contextual");
  const { params } = await page.locator("polyseme-matrix").evaluate((widget) => widget.snapshot());
  assert.equal(params.method, "contextual");
});

test("a group has the definition of most of its sentences, and names any other", async (t) => {
  const texts = [
    "A solar cell makes electricity",
    "Each cell has a nucleus and a membrane",
    "The protein enters the cell by diffusion",
  ];
  const [solar, living, other] = texts.map(
    (text) => model.meanings(mark(text, "cell")).meanings[0],
  );
  assert.ok(solar.keys.includes(living.keys[0]), "they have one meaning");
  assert.ok(solar.definition !== living.definition && living.definition === other.definition);
  for (const order of [texts, texts.toReversed()]) {
    const page = await open(t, { sentences: order.join("\n"), word: "cell" });
    assert.equal(await page.locator(".group .gloss").innerText(), living.definition);
    const row = await page.locator(".group li", { has: page.locator(".own") }).innerText();
    assert.ok(row.includes(texts[0]) && row.includes(solar.definition), row);
  }
});

test("unknown words are named in sentences, in the query and in a copied result", async (t) => {
  const sentences = `${RIVER}\nThe flurbish bank lent it\nThe zxqv of a blorf`;
  const page = await open(t, { sentences, query: "a snarfle loan" });
  const guess = "The scores of sentence 3 are guesses from spelling";
  await sees(page, `${guess}: the model does not know “zxqv”, “blorf”.`);
  await sees(page, "guessed from spelling: “flurbish”, in sentence 2.");
  await sees(page, "In the query, and guessed from spelling: “snarfle”.");
  const { lines } = await page.locator("polyseme-matrix").evaluate((widget) => widget.snapshot());
  assert.ok(lines.some((line) => line.startsWith(guess)));

  await fill(page, "Target word", "flurbish");
  await sees(page, "The scores of sentence 2 are guesses");
});

test("pairs of unknown words are named, and the correlation is given without them too", async (t) => {
  const known = ["dog | cat | 7", "dog | tax | 1", "car | lorry | 8", "king | queen | 6"];
  const page = await open(t, { pairs: [...known, "blorf | blorfs | 0"].join("\n") });
  await sees(page, "The scores of pair 5 are guesses from spelling");
  await page.getByRole("columnheader", { name: "Without guesses" }).waitFor();
  const [{ scores, correlation, withoutGuesses }] = await page.evaluate(() => outcomes[0].results);
  assertClose(withoutGuesses, model.spearman([7, 1, 8, 6], scores.slice(0, 4)));
  assert.ok(withoutGuesses > correlation);
  assert.match(`${await saved(page, "CSV", "Dictionary meanings")}`, /,blorf blorfs\r\n$/);
});

test("another form of the word is found however late in a long answer", async (t) => {
  const long = `${"We walked on and on. ".repeat(20)}Then we saw the banks of the river`;
  const page = await open(t, { sentences: `${MONEY}\n${long}`, word: "bank" });
  assert.equal(await page.evaluate(() => outcomes[0].sentences.length), 2);
});
