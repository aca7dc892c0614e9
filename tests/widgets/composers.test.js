import assert from "node:assert/strict";
import { test } from "node:test";
import { axeViolations } from "../support/axe.js";
import { assertClose } from "../support/example.js";
import { loadModel, useSite } from "../support/site.js";
import * as reader from "./support.js";

const site = useSite();
const model = await loadModel(undefined, { composers: ["lstm"] });

const ORDERS = { a: "The dog bit the man", b: "The man bit the dog" };
const BY_LSTM = { method: "static", compose: "lstm" };
const expected = model.similarity(ORDERS.a, ORDERS.b, BY_LSTM);

const open = (t, params) => reader.openView(site, t, { ...ORDERS, more: 1, ...params });
const outcome = (page) => page.evaluate(() => outcomes.at(-1));
const composers = (page) => page.getByRole("combobox", { name: "Composer" }).getByRole("option");

test("word order is nothing to addition and something to an LSTM, fetched when chosen", async (t) => {
  const page = await reader.openView(site, t, {});
  const downloads = reader.downloadsOf(page);
  await reader.press(page, "More");
  await reader.press(page, "the same words in two orders");
  assert.equal(await page.locator(".score").innerText(), "1.00");
  assert.deepEqual(downloads, []);

  assertClose((await reader.choose(page, "Composer", "lstm")).similarity, expected);
  assert.notEqual(await page.locator(".score").innerText(), "1.00");
  await reader.fill(page, "First sentence", "The cat bit the man");
  assert.deepEqual(downloads, ["default.lstm.composer"]);
});

test("a network's score is explained by leaving words out, and not by shares", async (t) => {
  const page = await open(t, { ...BY_LSTM, more: "calculation" });
  await reader.sees(page, "three gates");
  assert.equal(await page.getByRole("columnheader", { name: "Weight" }).count(), 0);
  await reader.button(page, "Leave out each word in turn").click();
  const csv = `${await reader.saved(page, "CSV", "First sentence")}`;
  const effect = expected - model.similarity("The bit the man", ORDERS.b, BY_LSTM);
  assertClose(Number(csv.match(/dog,'?(\S+)/)[1]), effect);
  assert.deepEqual(await axeViolations(page), []);
});

test("a model without networks offers none, and says how to train one", async (t) => {
  const page = await open(t, { model: "lite", compose: "gru" });
  assert.match((await outcome(page)).message, /polyseme train-composer/);
  await reader.choose(page, "Composer", "add");
  assert.equal(await composers(page).count(), 4);
});

test("a model at an address offers the composers that lie beside it", async (t) => {
  const page = await open(t, {});
  await page.context().route("**/course/*", async (route) => {
    const url = route.request().url().replace("course/ours", "models/default");
    await route.fulfill(
      /polyseme|lstm/.test(url) ? { response: await route.fetch({ url }) } : { status: 404 },
    );
  });
  const view = new URLSearchParams({
    ...ORDERS,
    more: 1,
    method: "static",
    model: "course/ours.polyseme",
  });
  await reader.outcomeOf(page, () => page.goto(site.url(`index.html#${view}`)));
  assertClose((await reader.choose(page, "Composer", "lstm")).similarity, expected);
  assert.deepEqual((await composers(page).allTextContents()).slice(4), ["LSTM"]);
});

test("a composer whose download failed is fetched again for the next question", async (t) => {
  const page = await open(t, { method: "static" });
  await page.context().route("**/*.composer", (route) => route.abort(), { times: 1 });
  assert.equal((await reader.choose(page, "Composer", "lstm")).code, "download-failed");
  assertClose((await reader.fill(page, "First sentence", `${ORDERS.a}.`)).similarity, expected);
});

test("one HTML file carries the chosen composer, and offers no other", async (t) => {
  const page = await open(t, BY_LSTM);
  await reader.reopenAsFile(page);
  assertClose((await outcome(page)).similarity, expected);
  assert.deepEqual((await composers(page).allTextContents()).slice(4), ["LSTM"]);
});

test("the matrix takes a network too", async (t) => {
  const sentences = `${ORDERS.a}\n${ORDERS.b}`;
  const page = await reader.openView(site, t, { widget: "matrix", sentences, ...BY_LSTM });
  assertClose((await outcome(page)).matrix[0][1], expected);
});
