/** A lecturer's own spreadsheet, in the matrix widget. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { axeViolations } from "../support/axe.js";
import { useSite } from "../support/site.js";
import { button, choose, openView, outcomeOf, PHONE, press, sees, upload } from "./support.js";

const site = useSite();

const open = (t, params, options) =>
  openView(site, t, { widget: "matrix", model: "lite", ...params }, options);
const box = (page) => page.getByRole("textbox", { name: "One on each line" });

const FORM = `Timestamp,Email address,"Write a sentence using ""bank""",Class
2026/03/02 9:14:07,one@example.org,"The bank, at last, lent it",2A
2026/03/02 9:15:40,two@example.org,,2B
2026/03/02 9:17:02,three@example.org,We sat on the river bank,2B`;

test("a form's export is read, with its first rows and a choice of columns", async (t) => {
  const page = await open(t, {}, PHONE);
  await upload(page, "answers.csv", FORM);
  assert.equal(
    await box(page).inputValue(),
    "The bank, at last, lent it\nWe sat on the river bank",
  );
  await sees(page, "2 sentences read. Skipped, for a blank answer: line 3.");
  await page.getByRole("cell", { name: "one@example.org" }).waitFor();
  assert.deepEqual(await axeViolations(page), []);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);

  const { sentences } = await choose(page, "Labels", { label: "Class" });
  assert.deepEqual(
    sentences.map(({ label }) => label),
    ["2A", "2B"],
  );
  await button(page, "Done").click();
  assert.equal(await page.getByText("example.org").count(), 0);
});

test("a header that was taken for an answer can be set aside", async (t) => {
  const page = await open(t);
  await upload(page, "answers.csv", "Your answer\nA cat\nA dog");
  await outcomeOf(page, () => page.getByLabel("The first row names the columns").check());
  assert.equal(await box(page).inputValue(), "A cat\nA dog");
});

test("columns that cannot be read leave the rows alone until others are chosen", async (t) => {
  const page = await open(t, { mode: "pairs", pairs: "a | b | 1" });
  await upload(page, "rated.csv", "a,b,score,points\ncat,dog,high,7");
  await sees(page, "the rating “high” is not a number");
  assert.equal(await box(page).inputValue(), "a | b | 1");
  await choose(page, "Ratings", { label: "points" });
  assert.equal(await box(page).inputValue(), "cat | dog | 7");
  await press(page, "Undo");
  assert.equal(await box(page).inputValue(), "a | b | 1");
});

test("a workbook's table is found, and no file needs a download", async (t) => {
  const page = await open(t);
  const scripts = [];
  page.on("request", (request) => request.url().endsWith(".piece") || scripts.push(request.url()));
  await upload(page, "answers.csv", FORM);
  assert.deepEqual(scripts, []);

  await upload(page, "form.xlsx", readFileSync(new URL("fixtures/form.xlsx", import.meta.url)));
  const rows = `A crane lifted the steel beam\nThe "grey" crane waded, then flew\nA crane nests by the café`;
  assert.equal(await box(page).inputValue(), rows);
  await sees(page, "Skipped, for a blank answer: line 5.");
  assert.deepEqual(scripts, []);

  await upload(page, "letter.xlsx", "Dear class");
  await sees(page, "is no workbook");
  assert.equal(await box(page).inputValue(), rows);
});

test("a workbook's hidden sheet is not read", async (t) => {
  const parts = unzipSync(readFileSync(new URL("fixtures/form.xlsx", import.meta.url)));
  const contents = strFromU8(parts["xl/workbook.xml"]).replaceAll(' state="visible"', "");
  const lastSheet = /<sheet (?!.*<sheet )/s;
  parts["xl/workbook.xml"] = strToU8(contents.replace(lastSheet, '$&state="hidden" '));
  const page = await open(t);
  await upload(page, "form.xlsx", zipSync(parts));
  await sees(page, "Which columns of");
  assert.doesNotMatch(await box(page).inputValue(), /crane/);
  assert.equal(await page.getByRole("combobox", { name: "Sheet" }).count(), 0);
});
