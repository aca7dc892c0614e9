/** Saved work, and work that was never saved. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../../scripts/lib/paths.js";
import { axeViolations } from "../support/axe.js";
import { heard, startHost, visit } from "../support/host.js";
import { hostPage, useSite } from "../support/site.js";
import { button, sees } from "./support.js";
import {
  click,
  download,
  give,
  groupOf,
  linesOf,
  namesIn,
  openTexts,
  resultOf,
  startBloodBanks,
  TEXTS,
} from "./uses-support.js";

const site = useSite();

const VERSION_1 = readFileSync(join(ROOT, "crates/uses/tests/fixtures/version-1.uses.json"));
const KEPT = "this work is kept on this device";

const keptCount = (page) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await done(indexedDB.open("polyseme-uses"));
    return done(database.transaction("work").objectStore("work").count());
  });

async function reload(page) {
  page.once("dialog", (dialog) => dialog.accept());
  await page.reload();
}

test("opening saved work can be undone, with the texts and corrections that it replaced", async (t) => {
  const { page } = await openTexts(site, t);
  const { groups } = await startBloodBanks(page);
  const opening = give(page, [{ name: "old.json", text: VERSION_1 }]);
  await button(page, "Open it").click();
  const opened = await opening;
  assert.deepEqual(namesIn(opened), ["answers.csv", "notes.pdf", "notes.txt"]);
  assert.equal(groupOf(opened, "The river bank").name, "shore");

  await button(page.locator(".bar"), "Undo").click();
  await sees(page, "4 corrections, not saved");
  await sees(page, KEPT);

  const notice = page.locator(".notice", { hasText: "took the place" });
  const back = await resultOf(page, () => button(notice, "Undo").click());
  assert.deepEqual(back.groups, groups);
  await sees(page, "1 correction, not saved");
  await sees(page, "kept on this device: 3 texts, with 4 corrections");
});

for (const address of ["work.json", "download?id=3"]) {
  test(`an element opens the saved work at ${address}, beside its other texts`, async (t) => {
    const element = `<polyseme-uses model="toy" src="more.txt\n${address}"></polyseme-uses>`;
    const work = { "/work.json": `${VERSION_1}`, "/download?id=3": `${VERSION_1}` };
    const routes = { "/": hostPage(element), "/more.txt": "A bank.", ...work };
    const page = await visit(site, t, (await startHost(t, { routes })).url());
    const [result] = await heard(page, "result");
    assert.deepEqual([result.word, linesOf(result).length], ["bank", 4]);
    assert.equal(groupOf(result, "The river bank").name, "shore");
    await sees(page, "5 corrections, saved");
    assert.match(await page.locator("polyseme-uses").evaluate(({ params }) => params.src), /more/);
  });
}

test("unsaved work outlasts a reload, and leaves the device once it is saved", async (t) => {
  const { page } = await openTexts(site, t);
  assert.equal(await keptCount(page), 0);
  const { groups } = await startBloodBanks(page);
  await sees(page, KEPT);

  await reload(page);
  await sees(page, "kept on this device: 3 texts, with 1 correction");
  assert.deepEqual(await axeViolations(page), []);
  assert.deepEqual((await click(page, "Go on with it")).groups, groups);
  await sees(page, KEPT);
  await sees(page, "1 correction, not saved");
  assert.equal(await keptCount(page), 1);

  await download(page, "Save work");
  await page.getByText(KEPT).waitFor({ state: "detached" });
  assert.equal(await keptCount(page), 0);
});

test("the reader can delete kept work, or decline to have it kept", async (t) => {
  const { page } = await openTexts(site, t);
  await startBloodBanks(page);
  await sees(page, KEPT);
  await reload(page);
  await button(page, "Delete it").click();
  await button(page, "Delete it").waitFor({ state: "detached" });
  assert.equal(await keptCount(page), 0);

  await give(page, TEXTS);
  await startBloodBanks(page);
  await button(page, "Do not keep it").click();
  await page.getByText(KEPT).waitFor({ state: "detached" });
  assert.equal(await keptCount(page), 0);
});

test("the site's “Clear my work” deletes kept work too", async (t) => {
  const { page } = await openTexts(site, t);
  await page.goto(site.url("index.html#widget=uses&word=bank&model=lite"));
  await give(page, TEXTS);
  await startBloodBanks(page);
  await sees(page, KEPT);
  page.on("dialog", (dialog) => dialog.accept());
  await button(page, "Clear my work").click();
  await Promise.all([page.waitForEvent("load"), button(page, "Delete them").click()]);
  assert.equal(await keptCount(page), 0);
});

test("where the page fixes the texts, kept work brings back only its corrections", async (t) => {
  const element = '<polyseme-uses model="lite" word="bank" src="a.txt" lock="src"></polyseme-uses>';
  const routes = { "/": hostPage(element), "/a.txt": TEXTS[0].text };
  const page = await visit(site, t, (await startHost(t, { routes })).url());
  await page
    .getByRole("checkbox", { name: /Select/ })
    .first()
    .check();
  await button(page, "Move…").click();
  await button(page, "Doubtful").last().click();
  await sees(page, KEPT);
  await reload(page);
  await button(page, "Go on with it").click();
  await sees(page, "1 correction, not saved");
  assert.equal(await page.locator("polyseme-uses").evaluate(({ params }) => params.src), "a.txt");
});
