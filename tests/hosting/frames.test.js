import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { chromiumOptions } from "../../scripts/lib/browsers.js";
import { ROOT } from "../../scripts/lib/paths.js";
import { files } from "../../scripts/lib/server.js";
import { scratchFolder } from "../support/command.js";
import { assertClose, EMBED, MARKED, PARAMS, widget } from "../support/example.js";
import { frameOf, HEAD_PATH, heard, similarityIn, startHost, visit } from "../support/host.js";
import { hostPage, loadModel, SITE, useSite } from "../support/site.js";

const site = useSite();
const model = await loadModel();
const expected = model.similarity(...MARKED);

const iframe = (src, attributes = "") =>
  `<iframe title="Widget" width="600" height="400" src="${src}" ${attributes}></iframe>`;

/** A course page, on plain http at another site, that keeps iframes and strips scripts. */
async function coursePage(t, body) {
  const course = await startHost(t, { routes: { "/": hostPage(body, null) } });
  return course.url("", "course.test");
}

test("an iframe of fixed height is configured by its URL, and all of it can be reached", async (t) => {
  const src = site.url(`${EMBED}&method=paper&seed=7&lock=a`).replace("127.0.0.1", "polyseme.test");
  const frame = await frameOf(await visit(site, t, await coursePage(t, iframe(src))));
  assertClose(await similarityIn(frame), model.similarity(...MARKED, { method: "paper", seed: 7 }));
  assert.equal(await frame.evaluate(() => isSecureContext || "caches" in globalThis), false);
  assert.equal(await frame.getByRole("textbox").first().isEditable(), false);
  await frame.getByRole("button", { name: "Embed" }).click();
  await frame.getByRole("button", { name: "Download as one HTML file" }).click({ trial: true });
});

test("a sandboxed iframe, which may store nothing, computes and follows typing", async (t) => {
  const url = await coursePage(t, iframe(site.url(EMBED), 'sandbox="allow-scripts"'));
  const frame = await frameOf(await visit(site, t, url));
  assertClose(await similarityIn(frame), expected);
  await assert.rejects(
    frame.evaluate(() => localStorage),
    /sandboxed/,
  );
  await frame.getByRole("textbox").first().fill("A grassy bank");
  const [, typed] = await heard(frame, "result", 2);
  assertClose(typed.similarity, model.similarity("A grassy [[bank]]", MARKED[1]));
});

test("a page that may not run its scripts points to the single file", async (t) => {
  const withoutCors = await startHost(t);
  const url = await coursePage(t, iframe(withoutCors.url(EMBED), 'sandbox="allow-scripts"'));
  const page = await visit(site, t, url);
  assert.match(await (await frameOf(page)).innerText("main"), /CORS.*Download as one HTML file/s);
  await page.goto(pathToFileURL(join(SITE, "embed.html")).href);
  assert.match(await page.innerText("main"), /opened\s+from disk/);
});

test("five iframes download the model once", async (t) => {
  const asGitHubPages = (request, response) =>
    response
      .writeHead(200, { "Cache-Control": "max-age=600" })
      .end(readFileSync(join(SITE, request.url)));
  const host = await startHost(t, { routes: { [HEAD_PATH]: asGitHubPages } });
  const url = await coursePage(t, iframe(host.url(EMBED)).repeat(5));

  // A profile on disk, as students have: a private window's cache is too small for a model.
  const profile = await chromium.launchPersistentContext(scratchFolder(), chromiumOptions());
  t.after(() => profile.close());
  const page = await visit({ newPage: () => profile.newPage() }, t, url);
  const frames = page.mainFrame().childFrames();
  assert.equal(frames.length, 5);
  for (const frame of frames) assertClose(await similarityIn(frame), expected);
  assert.equal(host.count(HEAD_PATH), 1);
});

test("embed.html follows its fragment, keeps it current, and names an unknown widget", async (t) => {
  const page = await visit(site, t, site.url(EMBED));
  await page.getByRole("textbox").first().fill("A grassy bank");
  await page.waitForURL(/grassy/);
  const fragment = new URLSearchParams(new URL(page.url()).hash.slice(1));
  assert.deepEqual(Object.fromEntries(fragment), {
    widget: "compare",
    ...PARAMS,
    a: "A grassy bank",
  });

  await page.goto(site.url("embed.html#widget=<b>chart</b>"));
  await page.getByText("There is no “<b>chart</b>” widget. Choose from compare,").waitFor();
});

test("in reveal.js, typing stays in the widget and the keys outside it still turn slides", async (t) => {
  const reveal = files(join(ROOT, "node_modules/reveal.js/dist"));
  const deck = `<!doctype html><meta charset="utf-8"><link rel="stylesheet" href="reveal.css">
    <div class="reveal"><div class="slides">
      <section><h2>Banks</h2>${widget()}</section><section>The end</section>
    </div></div>
    <script src="reveal.js"></script><script>Reveal.initialize()</script>
    <script type="module" src="${site.url("polyseme.js")}"></script>`;
  const host = await startHost(t, { routes: { "/": deck, "*": reveal } });
  const page = await visit(site, t, host.url());
  assertClose(await similarityIn(page), expected);
  const slide = () => page.evaluate(() => globalThis.Reveal.getIndices().h);

  const field = page.getByRole("textbox").first();
  await field.fill("");
  await field.pressSequentially("no bank of sand.");
  await field.press("ArrowLeft");
  await field.press("ArrowRight");
  assert.equal(await field.inputValue(), "no bank of sand.");
  assert.equal(await slide(), 0);

  await field.blur();
  await page.keyboard.press("ArrowRight");
  assert.equal(await slide(), 1);
});
