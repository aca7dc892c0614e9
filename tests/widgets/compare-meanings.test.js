/** Compare by the dictionary: the named meanings, and the verdict. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { cuss } from "cuss";
import { assertClose } from "../support/example.js";
import { loadModel, SITE, useSite, withoutPieces } from "../support/site.js";
import {
  fill,
  importSource,
  MONEY,
  mark,
  openView,
  outcomeOf,
  printed,
  RIVER,
  sees,
} from "./support.js";

const site = useSite();
const model = await loadModel();

const BANK = { a: RIVER, b: MONEY, word: "bank" };
const judged = model.verdict(mark(RIVER, "bank"), mark(MONEY, "bank"));

const verdict = (page) => page.locator(".answer strong").first().innerText();
const cards = (page) => page.locator(".meaning");
const glosses = (page) => page.locator(".meaning > .entry .gloss").allTextContents();
const first = (page) => page.evaluate(() => outcomes[0]);

test("each sentence has its meaning named, with the evidence, and runners-up a tap away", async (t) => {
  const page = await openView(site, t, BANK);
  assert.equal((await first(page)).verdict.verdict, "different");
  assert.equal(await verdict(page), "Different meanings");
  assert.deepEqual(
    await glosses(page),
    [judged.a, judged.b].map(({ meanings }) => meanings[0].definition),
  );
  assert.match(await cards(page).first().innerText(), /^noun .*\d+% sure, from .*“river”/s);

  const runnerUp = cards(page).first().getByText(judged.a.meanings[1].definition);
  assert.ok(await runnerUp.isHidden());
  await cards(page).first().locator("summary").press("Enter");
  await runnerUp.waitFor();
});

test("each verdict comes with its reason", async (t) => {
  const page = await openView(site, t, BANK);
  await fill(page, "First sentence", "She asked the bank for a loan");
  assert.equal(await verdict(page), "Same meaning");
  await sees(page, "Both sentences point to one meaning");
  assert.match(await page.locator(".chance").innerText(), /[6-9]\d%/);

  await fill(page, "Second sentence", "bank");
  assert.equal(await verdict(page), "Can’t tell");
  await sees(page, "Add a few words to the second sentence");
  await sees(cards(page).last(), "Only a guess");

  await fill(page, "First sentence", "A zxqv sat on the mat");
  await fill(page, "Second sentence", "We sold the zxqv");
  await sees(page.locator(".answer"), "“zxqv” is not in the dictionary");
});

test("every verdict and reason of the engine has words of its own", async () => {
  const { wordingOf } = await importSource("widgets/compare/wording.ts");
  const comparison = model.compare(mark(RIVER, "bank"), mark(MONEY, "bank"));
  const reasons = ["no-clue-a", "no-clue-b", "no-clue-both", "borderline", "different-words"];
  const wordings = [
    ...["same", "related", "different"].map((verdict) => ({ verdict })),
    ...[...reasons, "not-in-dictionary"].map((reason) => ({ verdict: "unsure", reason })),
  ].map((part) => {
    const answer = { comparison: { ...comparison, verdict: { ...judged, ...part } } };
    return Object.values(wordingOf(answer, model.info())).join(". ");
  });
  assert.equal(new Set(wordings).size, wordings.length);
  assert.match(wordings[1], /^Related meanings/);
});

test("forms of one word count as that word, from a link and from a tap", async (t) => {
  const [a, b] = ["Bats sleep in caves and hunt insects at night", "He hit the ball with his bat"];
  const page = await openView(site, t, { a, b, word: "bat" });
  const expected = model.similarity(mark(a, "Bats"), mark(b, "bat"));
  assertClose((await first(page)).similarity, expected);
  assert.equal(await verdict(page), "Different meanings");
  await sees(cards(page).first(), "bat, noun");

  const tap = () => outcomeOf(page, () => page.getByRole("button", { name: /^Bats/ }).click());
  assert.equal((await tap()).kind, "texts");
  assertClose((await tap()).similarity, expected);
});

test("of several shared words, the one that differs most is compared", async (t) => {
  const page = await openView(site, t, {
    a: "My sister feeds the cranes and the other birds in the marsh",
    b: "My sister drives a crane that lifts steel beams",
    word: "bank",
  });
  assert.equal((await first(page)).verdict.b.word, "crane");
});

test("two different words get a similarity and both meanings, and no percentile", async (t) => {
  const page = await openView(site, t, { ...BANK, "word-b": "rates" });
  assert.equal(await verdict(page), "Two different words");
  assert.equal(await page.locator(".score").innerText(), printed((await first(page)).similarity));
  assert.equal((await glosses(page)).length, 2);
  assert.doesNotMatch(await page.locator(".verdict").textContent(), /%/);
});

test("a word that only one sentence has gets its meaning too", async (t) => {
  const page = await openView(site, t, { ...BANK, b: "" });
  assert.deepEqual(await glosses(page), [judged.a.meanings[0].definition]);
});

test("the calculation passes through topics and meanings to the numbers on show", async (t) => {
  const page = await openView(site, t, { ...BANK, more: "calculation" });
  const steps = await page.locator(".steps > li > h3").allTextContents();
  assert.match(steps.join(" | "), /topics.*topic vectors.*meanings.*Join.*cosine.*chance/);
  assert.equal(await page.locator(".result").innerText(), await page.locator(".score").innerText());
  assert.equal(
    await page.locator(".final-chance").innerText(),
    await page.locator(".chance").innerText(),
  );

  const sum = await page.getByRole("row", { name: /^s / }).getByRole("cell").last().innerText();
  const worked = 1 / (1 + Math.exp(-Number(sum.replace("−", "-"))));
  assert.ok(Math.abs(worked - judged.probability) < 1e-3);
});

test("a link that names a method shows that method's number, and no meanings", async (t) => {
  const page = await openView(site, t, { ...BANK, method: "contextual" });
  assert.equal((await first(page)).verdict, null);
  assert.equal(await page.locator(".score").innerText(), "0.50");
  assert.equal(await cards(page).count(), 0);
});

test("without definitions a meaning has its label, and without a dictionary only a subject", async (t) => {
  const page = await openView(site, t, { ...BANK, definitions: "none" });
  assert.deepEqual(
    (await glosses(page)).map((label) => `bank: ${label}`),
    [judged.a, judged.b].map(({ meanings }) => meanings[0].label),
  );
  await outcomeOf(page, () =>
    page
      .locator("polyseme-compare")
      .evaluate((widget) => widget.setAttribute("dictionary", "none")),
  );
  await sees(page, "A change of subject");
  assert.equal(await page.getByText(/different meanings|mean the same/i).count(), 0);
});

test("definitions and examples are drawn as text, and without their slurs", async (t) => {
  const { isSlur } = await importSource("widgets/parts/slurs.ts");
  const slur = Object.keys(cuss).find((each) => /^[a-z]{6,}$/.test(each) && isSlur(each));
  const markup = '<img src="x"> & <b>bank</b>';
  const rows = `${markup} ${slur}\t${markup}\n`.repeat(model.dictionaryKeys().length);
  const header = `POLYSEME DEFINITIONS 1 ${model.info().dictionary.checksum}\n`;
  const page = await site.newPage(t);
  const body = Buffer.concat([Buffer.from(header), deflateSync(rows)]);
  await page.context().route("**/extras.json", (route) => route.fulfill({ body: withoutPieces() }));
  await page.context().route("**/*.definitions", (route) => route.fulfill({ body }));
  for (const [widget, part] of [
    ["compare", ".meaning"],
    ["senses", ".listed"],
  ]) {
    await page.goto(site.url(`index.html#widget=${widget}`));
    await sees(page.locator(part), `${markup} …`);
    assert.equal(await page.locator("main img").count(), 0);
    assert.equal(await page.getByText(slur).count(), 0);
  }
  await sees(page, `For example: ${markup}`);
});

test("the page as built holds no definition", () => {
  const page = readFileSync(join(SITE, "index.html"), "utf8");
  assert.ok(page.includes(judged.a.meanings[0].label));
  assert.ok(!page.includes(judged.a.meanings[0].definition));
});
