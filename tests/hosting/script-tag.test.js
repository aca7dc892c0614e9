import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../../scripts/lib/paths.js";
import { gzippedSize } from "../../scripts/lib/weight.js";
import { assertClose, EMBED, MARKED, widget } from "../support/example.js";
import { HEAD_PATH, heard, similarityIn, startHost, visit } from "../support/host.js";
import { hostPage, loadModel, SITE, useSite } from "../support/site.js";

const site = useSite();
const expected = (await loadModel()).similarity(...MARKED);

const ALL_WIDGETS = ["compare", "senses", "sampler", "matrix", "topics"]
  .map((name) => `<polyseme-${name}></polyseme-${name}>`)
  .join("");

async function openBody(t, body, headers) {
  const host = await startHost(t, { headers, routes: { "/host.html": hostPage(body) } });
  return { host, page: await visit(site, t, host.url("host.html")) };
}

test("ten widgets share one download and one worker", async (t) => {
  const { host, page } = await openBody(t, ALL_WIDGETS.repeat(2));
  await heard(page, "result", 10);
  assert.equal(host.count(HEAD_PATH), 1);
  assert.equal(page.workers().length, 1);
});

test("the wasm and the compare widget's scripts, “More” included, are at most 470 KB gzipped", async (t) => {
  const { host, page } = await openBody(t, widget("more"));
  assertClose(await similarityIn(page), expected);
  assert.ok(host.requests.some((path) => path.endsWith(".wasm")));
  const size = gzippedSize(
    SITE,
    host.requests.map((path) => host.url(path)),
  );
  assert.ok(size <= 470_000, `they are ${size} bytes`);
});

test("a deferred widget downloads neither wasm nor model until it is tapped", async (t) => {
  const { host, page } = await openBody(t, widget("defer"));
  const start = page.getByRole("button", { name: "Load the model" });
  await start.waitFor();
  await page.waitForLoadState("networkidle");
  assert.deepEqual(
    host.requests.filter((path) => /\.(wasm|polyseme|piece)$/.test(path)),
    [],
  );
  await start.click();
  assertClose(await similarityIn(page), expected);
});

test("the model attribute chooses the model", async (t) => {
  const { host, page } = await openBody(t, widget('model="lite"'));
  assertClose(await similarityIn(page), (await loadModel("lite")).similarity(...MARKED));
  assert.equal(host.count(HEAD_PATH), 0);
});

test("a phone gets the same model as a desktop", async (t) => {
  const phone = { isMobile: true, hasTouch: true, viewport: { width: 320, height: 568 } };
  assertClose(await similarityIn(await visit(site, t, site.url(EMBED), phone)), expected);
});

test("including the script twice, from two places, is harmless", async (t) => {
  const second = `<script type="module" src="${site.url("polyseme.js")}"></script>`;
  const { page } = await openBody(t, second + ALL_WIDGETS);
  assert.equal((await heard(page, "result", 5)).length, 5);
});

test("the policy in the embedding guide allows everything that the site does", async (t) => {
  const guide = readFileSync(join(ROOT, "docs/embedding.md"), "utf8");
  const [, policy] = guide.match(/^Content-Security-Policy: (.+)$/m);
  const { host, page } = await openBody(t, ALL_WIDGETS, { "Content-Security-Policy": policy });
  await heard(page, "result", 5);
  await page.getByRole("button", { name: "Embed" }).first().click();
  const saved = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download as one HTML file" }).click();
  await saved;
  assert.deepEqual(await heard(page, "violation", 0), []);

  for (const path of [EMBED, "index.html"]) {
    await page.goto(host.url(path));
    await heard(page, "result");
    assert.deepEqual(await heard(page, "violation", 0), [], path);
  }
});

test("a policy that forbids WebAssembly is named, with the remedy", async (t) => {
  const { page } = await openBody(t, widget(), { "Content-Security-Policy": "script-src 'self'" });
  const [{ code, message }] = await heard(page, "error");
  assert.equal(code, "blocked");
  assert.match(message, /wasm-unsafe-eval/);
});

test("a browser without WebAssembly is told that it is too old", async (t) => {
  const removal = "<script>delete window.WebAssembly; delete window.Worker</script>";
  const { page } = await openBody(t, removal + widget());
  assert.equal((await heard(page, "error"))[0].code, "unsupported-browser");
});

test("the script loads a model inside a worker of the page's own", async (t) => {
  const page = await site.openHtml(t, "");
  const source = `import { load } from "${site.url("polyseme.js")}";
    postMessage((await load()).similarity(...${JSON.stringify(MARKED)}));`;
  const similarity = await page.evaluate((source) => {
    const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    return new Promise((resolve, reject) => {
      const worker = new Worker(url, { type: "module" });
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = ({ message }) => reject(message);
    });
  }, source);
  assertClose(similarity, expected);
});

test("a worker's errors keep their code, and closing the last engine ends the worker", async (t) => {
  const page = await site.openHtml(t, "");
  const ended = page.waitForEvent("worker").then((worker) => worker.waitForEvent("close"));
  const outcome = await page.evaluate(async () => {
    const { openEngine, PolysemeError } = await import("/polyseme.js");
    const engine = await openEngine();
    const error = await engine.similarity("a [[bank]]", "no mark").catch((error) => error);
    const vector = await engine.embed("river");
    engine.close();
    return [engine.thread, error instanceof PolysemeError, error.code, vector.constructor.name];
  });
  const model = await loadModel();
  assert.throws(() => model.similarity("a [[bank]]", "no mark"), { code: outcome[2] });
  assert.deepEqual(outcome.toSpliced(2, 1), ["worker", true, "Float32Array"]);
  await ended;
});
