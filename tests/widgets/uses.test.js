/** From texts to grouped lines, charts and exports. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { cuss } from "cuss";
import Papa from "papaparse";
import { axeViolations } from "../support/axe.js";
import { loadModel, useSite } from "../support/site.js";
import { button, choose, outcomeOf, PHONE, press, saved, sees } from "./support.js";
import {
  download,
  give,
  groupOf,
  linesOf,
  openTexts,
  openUses,
  resultOf,
  row,
  TEXTS,
  type,
} from "./uses-support.js";

const site = useSite();
const model = await loadModel("lite");

const widthOf = (page) => page.evaluate(() => document.documentElement.scrollWidth);

test("the page groups the lines as the library does, and finds other forms unless told not to", async (t) => {
  const { page, result } = await openTexts(site, t);
  assert.deepEqual(result.groups, model.uses("bank", TEXTS).groups);
  assert.equal(linesOf(result).length, 10);
  const [river, money] = ["We fished", "interest rates"].map((words) => groupOf(result, words));
  assert.notEqual(river, money);
  await page.getByRole("heading", { name: river.definition }).waitFor();
  await sees(page, "As bank 8, banks 2");

  const exact = await outcomeOf(page, () => page.getByLabel("Other forms too").uncheck());
  assert.deepEqual(exact.groups, model.uses("bank", TEXTS, { exact: true }).groups);
  assert.equal(linesOf(exact).length, 8);

  await type(page, "zebra");
  await sees(page, "“zebra” is not in these texts");
  assert.equal((await type(page, "river bank")).code, "not-one-word");
  assert.equal(linesOf(await type(page, "Blood")).length, 6);
});

test("a line opens its paragraph, and two lines open in Compare", async (t) => {
  const { page } = await openTexts(site, t);
  await row(page, "otter").getByRole("button").click();
  const dialog = page.getByRole("dialog", { name: "river.txt" });
  await dialog.getByText("An otter slid down the steep bank into the water.").waitFor();
  await dialog.getByText("Line 7,").waitFor();
  await page.keyboard.press("Escape");

  for (const words of ["We fished", "interest rates"]) {
    await row(page, words).getByRole("checkbox").check();
  }
  const heard = await page.evaluate(() => outcomes.length);
  await button(page, "Compare").click();
  await sees(page, "Different meanings");
  assert.match(await page.getByRole("textbox", { name: "First sentence" }).inputValue(), /fished/);
  assert.equal(await page.evaluate(() => outcomes.length), heard);
});

test("thousands of lines are drawn a few at a time, and can be sifted and ordered", async (t) => {
  const page = await openUses(site, t);
  const text = Array.from({ length: 4500 }, (_, at) => `Loan ${at} from the bank n${4500 - at}.`);
  const result = await give(page, [{ name: "loans.txt", text: text.join("\n") }]);
  assert.equal(new Set(linesOf(result).map(({ id }) => id)).size, 4500);
  const lines = page.locator(".lines li");
  const first = await lines.count();
  assert.ok(first <= 50, `${first} lines are drawn`);
  await button(page, "Show 50 more").first().click();
  await lines.nth(first + 49).waitFor({ state: "attached" });

  await page.getByRole("combobox", { name: "Order" }).selectOption("after");
  await page.getByRole("textbox", { name: "Only lines with" }).fill("Loan 4499");
  await lines.nth(1).waitFor({ state: "detached" });
  assert.match(await lines.textContent(), /bank n1\./);
});

test("the charts have counts and rates, by file or by a column, and save as pictures", async (t) => {
  const page = await openUses(site, t, { mode: "chart" });
  const table = `year,text\n2001,The bank raised its interest rates\n1999,We fished from the bank of the river\n1999,No such word`;
  await give(page, [{ name: "years.csv", text: table }]);
  await sees(page, "Meanings in “years.csv”");
  await choose(page, "By", "year");
  const csv = `${await saved(page, "CSV", "Meanings by year")}`;
  const { data } = Papa.parse(csv.trim(), { header: true });
  const used = data.filter(({ count }) => count === "1");
  assert.deepEqual(
    used.map((row) => [row.year, row.words, Math.round(row["per 10,000 words"])]),
    [
      ["1999", "11", 909],
      ["2001", "6", 1667],
    ],
  );
  await choose(page, "Show", "count");
  await page.getByRole("img", { name: "1999 1, 2001 1" }).waitFor();
  assert.match(`${await saved(page, "SVG", "Meanings by year")}`, /The uses of “bank”/);
  assert.equal(`${(await saved(page, "PNG", "Where they fall")).subarray(1, 4)}`, "PNG");
});

test("the CSV file has every line, and none that a spreadsheet would run", async (t) => {
  const page = await openUses(site, t);
  await give(page, [...TEXTS, { name: "=cmd.txt", text: '=SUM(1) at the bank +2, "they" said' }]);
  const csv = `${await download(page, "Save lines as CSV")}`;
  const { data } = Papa.parse(csv.trim(), { header: true });
  assert.equal(data.length, 11);
  const { file, line, left, form, right } = data.find(({ file }) => file.includes("cmd"));
  assert.deepEqual(
    [file, line, left, form, right],
    ["'=cmd.txt", "1", "'=SUM(1) at the", "bank", `'+2, "they" said`],
  );
});

test("the CSV files have the screen's lines, names and shares, and no control character", async (t) => {
  const page = await openUses(site, t);
  const rows = [
    { text: "We fished from the bank of the river.", meaning: "a\x1b[2J\x9bb\u202ec" },
    { text: "Reeds grow along both banks of the river." },
    { text: "The bank raised its interest rates on loans." },
  ];
  await give(page, [{ name: "a.jsonl", text: rows.map((it) => JSON.stringify(it)).join("\n") }]);
  const parsed = (csv) => Papa.parse(`${csv}`.trim(), { header: true }).data;
  const names = await page.locator(".group .title").allTextContents();

  await page.getByRole("textbox", { name: "Only lines with" }).fill("river");
  await page.getByRole("combobox", { name: "Order" }).selectOption("before");
  const lines = parsed(await download(page, "Save 2 of 3 lines as CSV"));
  assert.deepEqual(
    lines.map((line) => [line.form, line.meaning, line.column_meaning]),
    [
      ["banks", names[0], ""],
      ["bank", names[0], "a [2J b c"],
    ],
  );

  await press(page, "Charts");
  await choose(page, "Show", "share");
  assert.deepEqual(
    parsed(await saved(page, "CSV", "Meanings in")).map(({ meaning, share }) => [meaning, +share]),
    [
      [names[0], 0.667],
      [names[1], 0.333],
    ],
  );
});

test("no link, snippet, store or request has the reader's texts", async (t) => {
  const page = await openUses(site, t);
  const requests = [];
  page.context().on("request", (request) => requests.push(request.url() + request.postData()));
  await give(page, [{ name: "secret.csv", text: "secrets,text\nsecret,The secret bank" }]);
  await press(page, "Charts");
  await choose(page, "By", "secrets");
  await page.waitForURL(/mode=chart/);
  await button(page, "Embed").click();
  await sees(page, "Your texts and corrections are in no link or snippet");
  const snippets = await page
    .locator("dialog textarea")
    .evaluateAll((all) => all.map((t) => t.value));
  assert.match(snippets[0], /word=bank/);
  const stores = await page.evaluate(() => JSON.stringify([{ ...localStorage }, location.href]));
  assert.doesNotMatch([...snippets, stores, ...requests].join(), /secret/);
});

test("an offensive meaning is not spelt out, unless the widget is unfiltered", async (t) => {
  const offensiveIn = (word) => model.meanings(word).meanings.find(({ offensive }) => offensive);
  const word = Object.keys(cuss).find((each) => /^[a-z]+$/.test(each) && offensiveIn(each));
  const documents = [{ name: "a.txt", text: `He said ${word}.` }];
  const found = model.uses(word, documents);
  const { id, definition } = [...found.groups, ...found.unused].find(({ offensive }) => offensive);
  const [line] = linesOf(found);
  const anchors = [{ ...line, rival: 0 }];
  const corrections = [{ kind: "move", lines: [line.id], to: id, word, anchors }];
  const work = { format: "polyseme-uses", version: 2, model: "", word, exact: false };
  const page = await openUses(site, t);
  await give(page, [
    { name: "work.json", text: JSON.stringify({ ...work, corrections, documents }) },
  ]);
  await sees(page, "An offensive meaning, which is not shown");
  await sees(page, "This work was saved with another model");
  assert.equal(await page.getByText(definition).count(), 0);
  await page.locator("polyseme-uses").evaluate((widget) => widget.setAttribute("unfiltered", ""));
  await sees(page, definition);
});

test("without a dictionary, the lines are grouped by their vectors", async (t) => {
  const { page, result } = await openTexts(site, t, { dictionary: "none" });
  assert.equal(result.by, "vectors");
  await sees(page, "grouped by their contexts");
});

test("every part fits a phone in the dark, with no axe violation", async (t) => {
  const options = { ...PHONE, colorScheme: "dark", reducedMotion: "reduce" };
  const { page } = await openTexts(site, t, {}, options);
  const check = async (part) => {
    assert.deepEqual(await axeViolations(page), [], part);
    assert.equal(await widthOf(page), 320, part);
  };
  await page.getByText("Add or remove").tap();
  await give(page, [{ name: `${"long".repeat(30)}.txt`, text: `${"x".repeat(200)} bank` }]);
  await row(page, "otter").getByRole("checkbox").tap();
  await check("lines");
  await button(page, "Move…").tap();
  await check("moving");
  await page.getByRole("textbox", { name: "Start a new group" }).fill("otters");
  await outcomeOf(page, () => button(page, "Start").tap());
  await row(page, "otter").getByRole("button").tap();
  await page.getByRole("dialog").waitFor();
  await check("paragraph");
  await button(page, "Close").tap();
  await press(page, "Charts");
  await page.getByText("The numbers").tap();
  await page.getByRole("table").waitFor();
  await check("charts");
});

test("keywords stand in one column, and a right-to-left line runs from the right", async (t) => {
  const page = await openUses(site, t, { word: "בית" }, { viewport: { width: 1280, height: 800 } });
  await give(page, [
    { name: "א.txt", text: "זה בית קטן מאוד ליד הים.\n\nראינו אתמול בערב בית ישן." },
  ]);
  const boxes = (selector) =>
    page.locator(selector).evaluateAll((all) => all.map((it) => it.getBoundingClientRect().x));
  const [before, keywords, after] = await Promise.all([".left", ".kwic b", ".right"].map(boxes));
  assert.equal(keywords[0], keywords[1]);
  assert.ok(before[0] > keywords[0] && keywords[0] > after[0]);
  assert.deepEqual(await axeViolations(page), []);
});

test("the sample is one click away, and a typed word does not wait for the ambiguous ones", async (t) => {
  const page = await openUses(site, t, { word: "crane" });
  await page.locator("polyseme-uses").evaluate((widget) => {
    widget.addEventListener("polyseme-result", () => {
      globalThis.listWasBusy ??= widget.shadowRoot.querySelector(".suggestions ul").ariaBusy;
    });
  });
  const { files } = await resultOf(page, () => button(page, /Use the sample/).click());
  assert.equal(files.length, 233);
  assert.deepEqual(files[0].columns, ["decade", "party", "president", "year"]);
  await page.waitForURL(/src=sample/);

  const list = page.getByRole("list", { name: "Used here in several meanings" });
  assert.equal(await page.evaluate(() => listWasBusy), "true");
  const picked = await outcomeOf(page, () =>
    list.getByRole("button", { name: /\d/ }).first().click(),
  );
  assert.ok(picked.groups.length > 1);

  await page.getByRole("textbox", { name: "Word", exact: true }).fill("of");
  await button(page, "Cancel").click();
  await sees(page, "The search was stopped.");
  await type(page, "crane");

  await page.getByText("Add or remove").click();
  assert.equal((await give(page, TEXTS)).files.length, 236);
  const click = (name) => resultOf(page, () => button(page, name).click());
  assert.equal((await click("Remove the sample")).files.length, 3);
  assert.equal((await click("Undo")).files.length, 236);
});

test("a site without the sample does not offer it", async (t) => {
  const page = await site.openHtml(t, "");
  await page.route("**/extras.json", async (route) => {
    const { sample: _, ...json } = await (await route.fetch()).json();
    await route.fulfill({ json });
  });
  await page.reload();
  await page.evaluate(() => {
    document.querySelector("main").innerHTML = '<polyseme-uses model="lite"></polyseme-uses>';
    return new Promise((resolve) => addEventListener("polyseme-result", resolve));
  });
  await sees(page, "Drop files or a folder here");
  assert.equal(await button(page, /sample/).count(), 0);
});
