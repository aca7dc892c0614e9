import assert from "node:assert/strict";
import { test } from "node:test";
import { axeViolations } from "../support/axe.js";
import { assertClose, MARKED, PARAMS } from "../support/example.js";
import { loadModel, useSite } from "../support/site.js";
import {
  button,
  downloadsOf,
  fill,
  openView,
  PHONE,
  press,
  printed,
  reopenAsFile,
  sees,
} from "./support.js";

const site = useSite();
const [topical, clustered] = [await loadModel(), await loadModel("clusters")];

const BY_TOPICS = { method: "contextual" };

const box = (page) => page.getByRole("checkbox", { name: "side by side" });
const column = (page, name) =>
  page.locator(".beside > *").filter({ has: page.getByRole("heading", { name }) });
const scoreIn = (page, name) => column(page, name).locator(".score").innerText();

test("compare shows both kinds of sense, and fetches the clusters only when chosen", async (t) => {
  const page = await openView(site, t, PARAMS, PHONE);
  const downloads = downloadsOf(page);
  await press(page, "More");
  await box(page).waitFor();
  assert.deepEqual(downloads, []);

  await box(page).check();
  assert.equal(await scoreIn(page, "Clustered senses"), printed(clustered.similarity(...MARKED)));
  assert.equal(
    await scoreIn(page, "Topic senses"),
    printed(topical.similarity(...MARKED, BY_TOPICS)),
  );
  assert.deepEqual(downloads, ["clusters.0.piece"]);
  await page.waitForURL(/beside=clusters/);
  assert.deepEqual(await axeViolations(page), []);

  await fill(page, "First sentence", "The bank lent us money");
  const typed = clustered.similarity("The [[bank]] lent us money", MARKED[1]);
  assert.equal(await scoreIn(page, "Clustered senses"), printed(typed));
  await box(page).uncheck();
  await page.locator(".beside").waitFor({ state: "detached" });
});

test("senses lists a word's topics beside its clusters", async (t) => {
  const page = await openView(site, t, { widget: "senses", word: "bank", mode: "vectors" });
  await press(page, "More");
  await box(page).check();
  for (const [name, model] of [
    ["Clustered senses", clustered],
    ["Topic senses", topical],
  ]) {
    const { groups } = model.senses("bank");
    await sees(column(page, name), groups[0].neighbours[0].word);
    assert.equal(await column(page, name).locator(".sense").count(), groups.length);
  }
  assert.deepEqual(await axeViolations(page), []);
});

test("a method that needs topics leaves the clusters their own", async (t) => {
  const page = await openView(site, t, {
    ...PARAMS,
    method: "paper",
    topic: 1,
    beside: "clusters",
  });
  assert.equal(await scoreIn(page, "Clustered senses"), printed(clustered.similarity(...MARKED)));
  await sees(column(page, "Clustered senses"), "Method: Contextual");
});

test("the English clusters are not offered beside another model", async (t) => {
  const page = await openView(site, t, { ...PARAMS, model: "toy", more: 1 });
  await page.waitForLoadState("networkidle");
  await sees(page, "Change the context");
  assert.equal(await page.getByRole("checkbox").count(), 0);
});

test("a second model that is missing says so, and the first still answers", async (t) => {
  const page = await openView(site, t, { ...PARAMS, beside: "nowhere.polyseme" });
  await sees(page, "the server answered 404");
  await button(page, "Try again").waitFor();
  assert.equal(
    await scoreIn(page, "Topic senses"),
    printed(topical.similarity(...MARKED, BY_TOPICS)),
  );
});

test("one HTML file carries both models", async (t) => {
  const page = await openView(site, t, { ...PARAMS, model: "lite", beside: "clusters" });
  await reopenAsFile(page);
  assert.equal(await scoreIn(page, "Clustered senses"), printed(clustered.similarity(...MARKED)));
});

test("with clusters as the model, compare works through them and names no topic", async (t) => {
  const page = await openView(site, t, { ...PARAMS, model: "clusters", more: "calculation" });
  assertClose(await page.evaluate(() => outcomes[0].similarity), clustered.similarity(...MARKED));
  await sees(page, "“Window”");
  assert.equal(await page.getByText(/Gibbs|Pin a topic|Infer the topics/).count(), 0);
  assert.equal(await page.getByRole("option", { name: "Paper’s equations" }).count(), 0);
});

test("the sampler and the topics say that a clustered model has none", async (t) => {
  for (const widget of ["sampler", "topics"]) {
    await sees(await openView(site, t, { widget, model: "clusters" }), "This model has no topics");
  }
});

test("senses and the matrix answer with clusters as the model", async (t) => {
  for (const view of [
    { widget: "senses" },
    { widget: "matrix" },
    { widget: "matrix", pairs: "river | stream | 9\nriver | loan | 1\nloan | debt | 8" },
  ]) {
    const page = await openView(site, t, { ...view, model: "clusters" });
    assert.equal(await page.evaluate(() => outcomes[0].message), undefined);
    await page.getByRole("img").first().waitFor();
  }
});
