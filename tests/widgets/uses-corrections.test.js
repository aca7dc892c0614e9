/** What a reader corrects, and that none of it is lost. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { useSite } from "../support/site.js";
import { button, outcomeOf, press, sees } from "./support.js";
import {
  click,
  download,
  give,
  groupOf,
  linesOf,
  namesIn,
  openTexts,
  openUses,
  resultOf,
  row,
  startBloodBanks,
  TEXTS,
  type,
} from "./uses-support.js";

const site = useSite();

const warnsOnLeaving = (page) =>
  page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));

test("a new group draws similar lines, is marked as the reader's, and can be undone", async (t) => {
  const { page, result } = await openTexts(site, t);
  const own = groupOf(await startBloodBanks(page), "asked donors");
  assert.equal(own.label, "blood bank");
  assert.deepEqual(
    own.uses.map(({ file, placed }) => `${file} ${placed}`),
    ["blood.txt reader", "blood.txt followed", "blood.txt followed"],
  );
  await sees(page, "Started “blood bank” with 1 line. 2 other lines followed");
  await page.getByRole("heading", { name: "blood bank edited by you" }).waitFor();
  await row(page, "asked donors").getByText("yours").waitFor();
  await row(page, "Nurses").getByText("followed").waitFor();
  assert.equal(await warnsOnLeaving(page), true);

  assert.deepEqual((await press(page, "Undo")).groups, result.groups);
  assert.equal(await warnsOnLeaving(page), false);
});

test("the keyboard alone moves a line, and keeps its place among the lines", async (t) => {
  const { page, result } = await openTexts(site, t);
  const money = groupOf(result, "interest rates");
  await row(page, "We fished").getByRole("checkbox").focus();
  await page.keyboard.press("Enter");
  await page.getByRole("dialog").getByRole("button", { name: money.definition }).focus();
  const moved = await outcomeOf(page, () => page.keyboard.press("Enter"));
  assert.equal(groupOf(moved, "We fished").id, money.id);
  assert.equal(await page.locator(".lines :focus").count(), 1);
});

test("groups are renamed and merged, and a name stays text", async (t) => {
  const { page, result } = await openTexts(site, t);
  const [river, money] = ["We fished", "interest rates"].map((words) => groupOf(result, words));
  const edit = ({ id }) => button(page.locator(`[data-group="${id}"]`), /Rename or merge/).click();
  await edit(river);
  await page.getByRole("textbox", { name: "Name" }).fill("<b>side</b>: of a river");
  await press(page, "Rename");
  await edit(money);
  const into = page.getByRole("dialog").getByRole("button", { name: "<b>side</b>: of a river" });
  const merged = await outcomeOf(page, () => into.click());
  assert.equal(groupOf(merged, "interest rates").label, "<b>side</b>: of a river");
  assert.equal(groupOf(merged, "interest rates"), groupOf(merged, "We fished"));
  await sees(page, "2 corrections, not saved");
});

test("corrections outlast another word, another text, another view and another model", async (t) => {
  const { page } = await openTexts(site, t);
  const { groups } = await startBloodBanks(page);
  assert.deepEqual((await type(page, "water")).corrections, []);
  assert.deepEqual((await type(page, "BANK")).groups, groups);

  await outcomeOf(page, () => page.getByRole("link", { name: /^Topics/ }).click());
  await page.getByRole("link", { name: /^Uses/ }).click();
  await page.getByText("Add or remove").click();
  const more = await give(page, [{ name: "more.txt", text: "A grassy bank." }]);
  assert.equal(groupOf(more, "asked donors").label, "blood bank");

  const other = await resultOf(page, () =>
    page.locator("polyseme-uses").evaluate((widget) => widget.setAttribute("dictionary", "none")),
  );
  assert.deepEqual([other.by, linesOf(other).length], ["vectors", 11]);
  assert.equal(groupOf(other, "asked donors").label, "blood bank");
});

test("saved work opens again, but not over unsaved work without asking", async (t) => {
  const { page } = await openTexts(site, t);
  const { groups } = await startBloodBanks(page);
  const work = { name: "work.json", text: await download(page, "Save work") };
  await sees(page, "1 correction, saved");
  assert.equal(await warnsOnLeaving(page), false);

  const later = await openUses(site, t, { word: "" });
  assert.deepEqual((await give(later, [work])).groups, groups);
  await press(later, "Undo");
  const opening = give(later, [work]);
  await later.getByRole("dialog", { name: "Open “work.json”?" }).waitFor();
  await button(later, "Open it").click();
  assert.deepEqual((await opening).groups, groups);

  const tooNew = `${work.text}`.replace('"version":2', '"version":99');
  const after = await give(later, [{ name: "new.json", text: tooNew }]);
  await sees(later, /Not read: new\.json\.\s+The saved work has version 99/);
  assert.deepEqual(after.groups, groups);
});

test("a correction holds under another form of the word, and Undo keeps to the word on show", async (t) => {
  const { page } = await openTexts(site, t);
  await startBloodBanks(page);
  const plural = await type(page, "banks");
  assert.equal(groupOf(plural, "asked donors").name, "blood bank");

  await type(page, "water");
  await row(page, "otter").getByRole("checkbox").check();
  await button(page, "Move…").click();
  assert.equal((await press(page, "Doubtful")).corrections.length, 1);
  await type(page, "bank");
  assert.deepEqual((await press(page, "Undo")).corrections, []);
  assert.equal((await type(page, "water")).corrections.length, 1);
});

test("a correction outlasts an edit of its line, and is named and not counted once the line is gone", async (t) => {
  const { page } = await openTexts(site, t);
  await startBloodBanks(page);
  await page.getByText("Add or remove").click();
  const [{ name, text }] = TEXTS;
  const replaceWith = async (edited) => {
    await give(page, [{ name, text: edited }]);
    return click(page, "Keep only the new");
  };

  const edited = await replaceWith(text.replace("to give", "to live"));
  assert.deepEqual(namesIn(edited).sort(), namesIn({ files: TEXTS }));
  assert.equal(groupOf(edited, "donors to live").name, "blood bank");
  await sees(page, "1 correction, not saved");

  const cut = await replaceWith(text.replace(/.*/, ""));
  assert.deepEqual([cut.corrections, cut.unplaced.length], [[], 1]);
  await sees(page, "1 correction can no longer be placed");
  await sees(page, "give blood to the blood bank for patients.” in blood.txt");
  assert.equal(await page.getByText("1 correction, not saved").count(), 0);
  assert.equal(groupOf(await click(page, "Undo"), "donors to live").name, "blood bank");
});
