import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { axeViolations } from "../support/axe.js";
import { SITE, useSite } from "../support/site.js";
import { button, fill, importSource, openView, outcomeOf, PHONE, sees } from "./support.js";

const site = useSite();

// The page opens on the first: a view that is come back to keeps its result, and announces none.
const VIEWS = [
  "widget=topics",
  "widget=compare&more=calculation",
  "widget=senses",
  "widget=sampler&step=40",
  "widget=matrix",
  "widget=uses",
  "widget=matrix&mode=pairs",
];
const CHAPTERS = [
  "start",
  "topics",
  "toy",
  "compose",
  "kinds",
  "failures",
  "meanings",
  "order",
  "clusters",
].map((id) => `lesson=${id}`);

const SCREENS = {
  "a 320 px phone in the dark": [{ ...PHONE, colorScheme: "dark" }, [...VIEWS, ...CHAPTERS]],
  "a desktop": [{ viewport: { width: 1280, height: 800 } }, [...VIEWS, "lesson=toy"]],
};

for (const [name, [options, views]] of Object.entries(SCREENS)) {
  test(`every view fits ${name}, with no axe violation and no outside request`, async (t) => {
    const page = await openView(
      site,
      t,
      { widget: "topics" },
      { ...options, reducedMotion: "reduce" },
    );
    const outside = [];
    page.on(
      "request",
      (request) => request.url().startsWith(site.url()) || outside.push(request.url()),
    );
    for (const view of views) {
      if (view !== views[0]) await outcomeOf(page, () => page.goto(site.url(`index.html#${view}`)));
      await page.getByRole("progressbar").last().waitFor({ state: "detached" });
      assert.deepEqual(await axeViolations(page), [], view);
      assert.equal(
        await page.evaluate(() => document.documentElement.scrollWidth),
        options.viewport.width,
        view,
      );
    }
    assert.deepEqual(outside, []);
  });
}

test("a phone's menu changes view, and the text is still there on return", async (t) => {
  const page = await openView(site, t, {}, PHONE);
  await fill(page, "First sentence", "My own bank");
  for (const name of [/^Topics/, /^Compare/]) {
    await button(page, "Menu").click();
    await page.getByRole("link", { name }).click();
    await page.locator("#views [aria-current]", { hasText: name }).waitFor({ state: "attached" });
  }
  assert.equal(
    await page.getByRole("textbox", { name: "First sentence" }).inputValue(),
    "My own bank",
  );
});

test("a model named in the URL brings its own examples, and stays from view to view", async (t) => {
  const page = await openView(site, t, { model: "toy" });
  assert.equal(
    await page.getByRole("textbox", { name: "First sentence" }).inputValue(),
    "the river bank",
  );
  const { topics } = await outcomeOf(page, () =>
    page.getByRole("link", { name: /^Topics/ }).click(),
  );
  assert.equal(topics.length, 3);
  await page.waitForURL(/model=toy/);
});

test("a site around another model has no English lesson and no precomputed example", async (t) => {
  const page = await site.newPage(t);
  const html = readFileSync(join(SITE, "index.html"), "utf8");
  const body = html.replace(
    '"polyseme-model" content=""',
    '"polyseme-model" content="models/default.polyseme"',
  );
  await page.route("**/index.html", (route) => route.fulfill({ body, contentType: "text/html" }));
  await page.context().route("**/*.piece", () => {});
  await page.goto(site.url("index.html#lesson=start"));
  await page.getByRole("progressbar").waitFor();
  assert.equal(await page.locator(".score, article").count(), 0);
  assert.equal(await page.getByRole("link", { name: /lesson/i }).count(), 0);
});

test("a browser without WebAssembly is told that it is too old", async (t) => {
  const page = await site.newPage(t);
  await page.addInitScript(() => {
    delete globalThis.WebAssembly;
    delete globalThis.Worker;
  });
  await page.goto(site.url());
  await sees(page, "This browser is too old");
});

test("an exercise gives a hint for a wrong answer and the reason for a right one", async (t) => {
  const { EXERCISES } = await importSource("site/lesson/exercises.ts");
  const { choices, answer, hint, why } = EXERCISES.passage;
  const page = await openView(site, t, { lesson: "compose" });
  for (const [choice, reply] of [
    [choices[0], hint],
    [answer, why],
  ]) {
    await page.getByRole("radio", { name: choice }).check();
    await button(page, "Check").click();
    await sees(page, reply);
  }
  await button(page, "A money passage").click();
  assert.match(
    await page.getByRole("textbox", { name: "Surrounding passage" }).inputValue(),
    /loan/,
  );
});

test("the front page says what Polyseme is, and links what is published with it", async (t) => {
  const page = await openView(site, t, { model: "toy" });
  await sees(page, "Polyseme is a small language model");
  for (const name of ["Documentation", "Teaching kit"]) {
    const address = await page.getByRole("link", { name }).evaluate(({ href }) => href);
    assert.equal((await page.request.get(address)).status(), 200, name);
  }
  assert.match(await page.getByRole("link", { name: "The paper" }).getAttribute("href"), /^https:/);
});
