import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzippedSize } from "../../scripts/lib/weight.js";
import { assertClose, EMBED, MARKED, widget } from "../support/example.js";
import {
  heard,
  MODEL_PATH,
  similarityIn,
  startHost,
  startHostOfWholeFiles,
  visit,
} from "../support/host.js";
import { loadModel, plainName, SITE, useSite } from "../support/site.js";

const site = useSite();
const [english, lite] = [await loadModel(), await loadModel("lite")];
const withoutDictionary = (model) => model.similarity(...MARKED, { method: "contextual" });
const liteFile = (suffix) => (_, response) =>
  response.end(readFileSync(join(SITE, `models/lite.${suffix}`)));
const modelRequests = (host) =>
  host.requests
    .filter((path) => path.startsWith("/models/"))
    .map(plainName)
    .sort();

test("the three files come at once, and with the scripts they are under 14 MB", async (t) => {
  // None is answered until all are asked for.
  const waiting = [];
  const together = (_, __, next) => {
    if (waiting.push(next) === 3) for (const answer of waiting) answer();
  };
  const paths = ["definitions", "dictionary", "polyseme"].map(
    (suffix) => `/models/default.${suffix}`,
  );
  const host = await startHostOfWholeFiles(t, {
    routes: Object.fromEntries(paths.map((path) => [path, together])),
  });
  const [{ verdict }] = await heard(await visit(site, t, host.url(EMBED)), "result");
  assert.deepEqual(verdict, english.verdict(...MARKED));
  assert.deepEqual(modelRequests(host), [...paths, "/models/extras.json"]);

  // The scripts and the wasm as hosts send them, gzipped; the model's files as they are.
  const others = host.requests.filter((path) => /^\/(models\/|embed)/.test(path));
  const code = gzippedSize(
    SITE,
    host.requests.map((path) => host.url(path)),
  );
  const bytes = others.reduce((sum, path) => sum + statSync(join(SITE, path)).size, code);
  assert.ok(bytes < 14e6, `they are ${bytes} bytes`);
});

test("nothing is asked for that the site does not list, or that is turned off", async (t) => {
  for (const [view, model, path] of [
    ["model=clusters", await loadModel("clusters"), "/models/clusters.polyseme"],
    ["dictionary=none", english, MODEL_PATH],
  ]) {
    const host = await startHostOfWholeFiles(t);
    const page = await visit(site, t, host.url(`${EMBED}&${view}`));
    assertClose(await similarityIn(page), withoutDictionary(model));
    assert.deepEqual(modelRequests(host), [path, "/models/extras.json"].sort());
  }
});

test("a model loads however its host answers for a dictionary that it lacks", async (t) => {
  const page = await site.openHtml(t, "");
  const shared = (answer) => (request, response) =>
    answer(request, response.setHeader("Access-Control-Allow-Origin", "*"));
  for (const [habit, answer] of Object.entries({
    "a page": shared((_, response) => response.end("<!doctype html><p>Welcome")),
    "nothing at all": shared((_, response) => response.end()),
    "the model again": shared(liteFile("polyseme")),
    403: shared((_, response) => response.writeHead(403).end()),
    500: shared((_, response) => response.writeHead(500).end()),
    "404 without CORS": (_, response) => response.writeHead(404).end(),
  })) {
    const routes = { "/ours.polyseme": shared(liteFile("polyseme")), "*": answer };
    const similarity = await page.evaluate(
      async ([url, texts]) => (await (await import("/polyseme.js")).load(url)).similarity(...texts),
      [(await startHost(t, { routes })).url("ours.polyseme"), MARKED],
    );
    assertClose(similarity, withoutDictionary(lite), habit);
  }
});

test("a site that lost its dictionary says so, and gives no other method's numbers", async (t) => {
  const open = async (route) => {
    const host = await startHostOfWholeFiles(t, { routes: { "/models/lite.dictionary": route } });
    return visit(site, t, host.url(`${EMBED}&model=lite`));
  };
  const [lost] = await heard(await open("<p>Welcome"), "error");
  assert.match(lost.message, /\.dictionary is not a Polyseme file/);
  const broken = await open((_, response) => response.write("POLYSEME", () => response.destroy()));
  assert.equal((await heard(broken, "error"))[0].code, "download-failed");
});

test("the attribute names another dictionary, and a change of it loads again", async (t) => {
  const page = await visit(site, t, site.url("embed.html#defer"));
  await page.locator("main").evaluate((main, html) => {
    main.innerHTML = html;
  }, widget('model="lite" dictionary="none"'));
  assertClose(await similarityIn(page), withoutDictionary(lite));
  await page
    .locator("polyseme-compare")
    .evaluate((element) => element.setAttribute("dictionary", "models/lite.dictionary"));
  assert.deepEqual((await heard(page, "result", 2))[1].verdict, lite.verdict(...MARKED));
});

test("a model that is replaced at its address is seen, whatever the cache was told", async (t) => {
  let name = "lite";
  const replaced = (request, response) => {
    const headers = { "Cache-Control": "max-age=86400", ETag: `"${name}"` };
    if (request.headers["if-none-match"] === headers.ETag) return response.writeHead(304).end();
    response.writeHead(200, headers).end(readFileSync(join(SITE, `models/${name}.polyseme`)));
  };
  const host = await startHost(t, { routes: { "/ours.polyseme": replaced } });
  const page = await visit(site, t, host.url("embed.html#defer"));
  const kind = () =>
    page.evaluate(
      async () => (await (await import("/polyseme.js")).load("ours.polyseme")).info().senseKind,
    );
  assert.equal(await kind(), "topics");
  name = "clusters";
  assert.equal(await kind(), "clusters");
});
