/** A pasted table brings only the columns that were chosen, and takes nothing away. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { useSite } from "../support/site.js";
import { button, choose, openView, outcomeOf, paste, press, sees } from "./support.js";

const site = useSite();

const open = (t, params) => openView(site, t, { widget: "matrix", model: "toy", ...params });
const box = (page) => page.getByRole("textbox", { name: "One on each line" });
const pasteRows = (page, text) => outcomeOf(page, () => paste(box(page), text));
const snapshot = (page) =>
  page.locator("main > *").evaluate((widget) => JSON.stringify(widget.snapshot()));

const [RIVER, LOAN] = ["We sat on the river bank", "The bank made a loan"];
const BOTH = `${RIVER}\n${LOAN}`;
const PRIVATE = /example\.org|Student/;

const FORMS = {
  "addresses and answers": `one@example.org\t${RIVER}\ntwo@example.org\t${LOAN}`,
  "answers and names": `${RIVER}\tStudent One\n${LOAN}\tStudent Two`,
  "raw CSV": `Email,Answer\none@example.org,${RIVER}\ntwo@example.org,"${LOAN}"`,
  "CSV without a header": `Student One,${RIVER}\nStudent Two,${LOAN}`,
  "a Markdown table": `| Name | Sentence |\n| --- | --- |\n| Student One | ${RIVER} |\n| Student Two | ${LOAN} |`,
};

for (const [kind, text] of Object.entries(FORMS)) {
  test(`of ${kind}, only the answers reach the link and the address bar`, async (t) => {
    const page = await open(t);
    await pasteRows(page, text);
    await sees(page, "Which columns of");
    assert.equal(await box(page).inputValue(), BOTH);
    await page.waitForURL(/We\+sat/);
    assert.doesNotMatch(page.url() + (await snapshot(page)), PRIVATE);
  });
}

test("a table that a phone's keyboard inserts is picked from too", async (t) => {
  const page = await open(t);
  await box(page).focus();
  await outcomeOf(page, () => page.keyboard.insertText(FORMS["addresses and answers"]));
  assert.equal(await box(page).inputValue(), BOTH);
});

test("where names could pass for the answers, nothing is used until the reader says so", async (t) => {
  const page = await open(t, { sentences: "loan\nmoney" });
  await box(page).press("ControlOrMeta+A");
  await paste(box(page), "Student One\triver\nStudent Two\tbank");
  await sees(page, "Nothing is used yet");
  await page.getByRole("combobox", { name: "Sentences" }).selectOption({ label: "Column 2" });
  assert.equal(await box(page).inputValue(), "loan\nmoney");
  await press(page, "Use these columns");
  assert.equal(await box(page).inputValue(), "river\nbank");
  await press(page, "Undo");
  assert.equal(await box(page).inputValue(), "loan\nmoney");
});

test("pasted rows join those in the box, whichever columns are then chosen", async (t) => {
  const page = await open(t, { sentences: "first | a\nlast | b" });
  await box(page).press("ControlOrMeta+End");
  await pasteRows(page, `9:14\t${RIVER}\tland\n9:15\t${LOAN}\tmoney\n`);
  assert.equal(await box(page).inputValue(), `first | a\nlast | b\n${BOTH}`);
  await choose(page, "Labels", { label: "Column 3" });
  const labelled = `last | b\n${RIVER} | land\n${LOAN} | money`;
  assert.equal(await box(page).inputValue(), `first | a\n${labelled}`);

  await box(page).evaluate((field) => field.setSelectionRange(2, 2));
  await pasteRows(page, "sentence | label\nsecond | c");
  assert.equal(await box(page).inputValue(), `first | a\nsecond | c\n${labelled}`);
  assert.equal(await button(page, "Undo").count(), 0, "nothing was put aside");
});

test("a choice of columns goes when a link changes the box", async (t) => {
  const page = await open(t);
  await paste(box(page), "Student One\triver\nStudent Two\tbank");
  await sees(page, "Nothing is used yet");
  await outcomeOf(page, () => page.goto(site.url("index.html#widget=matrix&model=toy&pairs=")));
  assert.equal(await button(page, "Use these columns").count(), 0);
});

test("prose is pasted as it is, and so is what the reader says is no table", async (t) => {
  const page = await open(t, { sentences: "" });
  const prose = '"Stop," she said, at the bank\nIt lent 1,000 pounds, or more\n';
  await pasteRows(page, prose);
  assert.equal(await box(page).inputValue(), prose);
  await pasteRows(page, "well,the bank made a loan");
  await press(page, "Not a table: paste all of it");
  assert.equal(await box(page).inputValue(), `${prose}well,the bank made a loan`);
});

test("a link leaves out the unread columns of a table in the attribute", async (t) => {
  const sentences = `email,sentence,label\none@example.org,${RIVER},a\ntwo@example.org,${LOAN},b`;
  const shared = await snapshot(await open(t, { sentences }));
  assert.equal(JSON.parse(shared).params.sentences, `${RIVER} | a\n${LOAN} | b`);
  assert.doesNotMatch(shared, PRIVATE);
});

test("a row pasted into any other field brings only its text", async (t) => {
  for (const [widget, name] of [
    ["compare", "First sentence"],
    ["sampler", "Text"],
    ["matrix", "query"],
  ]) {
    const page = await open(t, { widget });
    const field = page.getByRole("textbox", { name }).first();
    await field.press("ControlOrMeta+A");
    await outcomeOf(page, () => paste(field, `9:14\tone@example.org\tStudent One\t${LOAN}\n`));
    assert.equal(await field.inputValue(), LOAN, widget);
  }
});
