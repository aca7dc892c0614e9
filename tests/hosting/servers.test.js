import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { assertClose, EMBED, MARKED, widget } from "../support/example.js";
import {
  heard,
  MODEL_PATH,
  similarityIn,
  startHost,
  startHostOfWholeFiles,
  threadIn,
  visit,
} from "../support/host.js";
import { hostPage, loadModel, SITE, useSite } from "../support/site.js";

const site = useSite();
const expected = (await loadModel()).similarity(...MARKED);
const modelBytes = readFileSync(join(SITE, MODEL_PATH));
const wasmPath = `/assets/${readdirSync(join(SITE, "assets")).find((name) => name.startsWith("polyseme_bg-"))}`;
const CORS = { "Access-Control-Allow-Origin": "*" };

const retry = (page) => page.getByRole("button", { name: "Try again" }).click();

/** A route that misbehaves until `mend` is called. */
function brokenRoute(misbehave) {
  let broken = true;
  return {
    route: (_, response, next) => (broken ? misbehave(response) : next()),
    mend() {
      broken = false;
    },
  };
}

test("a server that knows no MIME type for wasm or models serves them anyway", async (t) => {
  const untyped = (request, response) => response.end(readFileSync(join(SITE, request.url)));
  const host = await startHostOfWholeFiles(t, {
    headers: { "X-Content-Type-Options": "nosniff" },
    routes: { [wasmPath]: untyped, [MODEL_PATH]: untyped },
  });
  assertClose(await similarityIn(await visit(site, t, host.url(EMBED))), expected);
  assert.deepEqual(
    readdirSync(SITE, { recursive: true }).filter((name) => name.endsWith(".mjs")),
    [],
  );
});

test("every page works under a sub-path, and asks for nothing outside it", async (t) => {
  const prefix = "/course/week%203";
  const host = await startHost(t, {
    prefix,
    routes: { "/host.html": hostPage(widget(), `${prefix}/polyseme.js`) },
  });
  const page = await visit(site, t, host.url("host.html"));
  assertClose(await similarityIn(page), expected);

  const requested = [];
  page.context().on("request", (request) => requested.push(request.url()));
  for (const path of [EMBED, ""]) {
    await page.goto(host.url(`${prefix}/${path}`));
    await heard(page, "result");
  }
  const outside = (url) => !url.startsWith(host.url(`${prefix}/`)) && !url.startsWith("data:");
  assert.deepEqual(requested.filter(outside), []);
  assert.deepEqual(
    requested.filter((url) => url.split("#")[0].includes("river")),
    [],
  );
});

test("a model that the server compresses loads, and progress never passes its total", async (t) => {
  const body = gzipSync(modelBytes, { level: 1 });
  const compressed = (_, response) =>
    response
      .writeHead(200, { "Content-Encoding": "gzip", "Content-Length": body.length })
      .end(body);
  const host = await startHostOfWholeFiles(t, { routes: { [MODEL_PATH]: compressed } });
  const page = await visit(site, t, host.url(EMBED));
  assertClose(await similarityIn(page), expected);
  const overrun = ({ loaded, total }) => total > 0 && loaded > total;
  assert.deepEqual((await heard(page, "progress")).filter(overrun), []);
});

test("an HTML page in the model's place is named as not a model, and is not kept", async (t) => {
  const { route, mend } = brokenRoute((response) => {
    response.writeHead(200, { "Content-Type": "text/html", "Cache-Control": "max-age=86400" });
    response.end("<!doctype html><title>Sign in</title><p>Please sign in to see this course.");
  });
  const host = await startHostOfWholeFiles(t, { routes: { [MODEL_PATH]: route } });
  const page = await visit(site, t, host.url(EMBED));
  assert.match(
    await page.getByRole("alert").filter({ hasText: /model/ }).innerText(),
    /not a (Polyseme )?model/i,
  );
  mend();
  await retry(page);
  assertClose(await similarityIn(page), expected);
});

test("an HTML page in the wasm's place is named, and a retry works", async (t) => {
  const { route, mend } = brokenRoute((response) => response.end("<!doctype html><p>Not here"));
  const host = await startHost(t, { routes: { [wasmPath]: route } });
  const page = await visit(site, t, host.url(EMBED));
  assert.match((await heard(page, "error"))[0].message, /not a WebAssembly module/);
  mend();
  await retry(page);
  assertClose(await similarityIn(page), expected);
});

test("a missing model is named by its address and the server's answer", async (t) => {
  const page = await visit(site, t, site.url(`${EMBED}&model=nowhere.polyseme`));
  const [{ code, message }] = await heard(page, "error");
  assert.equal(code, "download-failed");
  assert.match(message, /nowhere\.polyseme: the server answered 404/);
});

test("a connection that breaks says so, and a retry works", async (t) => {
  const { route, mend } = brokenRoute((response) => {
    response.writeHead(200, { "Content-Length": modelBytes.length });
    response.write(modelBytes.subarray(0, 500_000), () => response.destroy());
  });
  const host = await startHostOfWholeFiles(t, { routes: { [MODEL_PATH]: route } });
  const page = await visit(site, t, host.url(EMBED));
  const [{ code, message }] = await heard(page, "error");
  assert.equal(code, "download-failed");
  assert.match(message, /Check the connection/);
  mend();
  await retry(page);
  assertClose(await similarityIn(page), expected);
});

test("a connection that falls silent is given up", async (t) => {
  const stalled = (_, response) => response.write(modelBytes.subarray(0, 100_000));
  const host = await startHostOfWholeFiles(t, {
    // The page's clock is the one that a test can wind on, so the model must load in the page.
    headers: { "Content-Security-Policy": "worker-src 'none'" },
    routes: { [MODEL_PATH]: stalled },
  });
  const page = await visit(site, t, "about:blank");
  await page.clock.install();
  await page.goto(host.url(`${EMBED}&dictionary=none`));
  while ((await heard(page, "progress")).at(-1).loaded < 100_000) await page.waitForTimeout(50);
  await page.clock.fastForward("01:00");
  assert.match((await heard(page, "error"))[0].message, /broke off/);
});

test("on a slow connection, progress shows and what is typed meanwhile is answered", async (t) => {
  const half = modelBytes.length >> 1;
  let finish;
  const slow = (_, response) => {
    response.writeHead(200, { "Content-Length": modelBytes.length });
    response.write(modelBytes.subarray(0, half));
    finish = () => response.end(modelBytes.subarray(half));
  };
  const host = await startHostOfWholeFiles(t, { routes: { [MODEL_PATH]: slow } });
  const page = await visit(site, t, host.url(EMBED));
  const sizeOf = (suffix) => statSync(join(SITE, `models/default.${suffix}`)).size;
  const others = sizeOf("dictionary") + sizeOf("definitions");
  const total = modelBytes.length + others;
  await page.locator(`progress[max="${total}"][value="${half + others}"]`).waitFor();
  await page.getByRole("textbox").first().fill("The bank of the canal");
  finish();

  const typed = (await loadModel()).similarity("The [[bank]] of the canal", MARKED[1]);
  assertClose(await similarityIn(page), typed);
  const loaded = (await heard(page, "progress")).map((event) => event.loaded);
  assert.deepEqual(
    loaded,
    loaded.toSorted((a, b) => a - b),
  );
  assert.equal(loaded.at(-1), total);
});

test("a script from another origin still computes in a worker", async (t) => {
  const script = (await startHost(t, { headers: CORS })).url("polyseme.js", "cdn.test");
  const course = await startHost(t, { routes: { "/": hostPage(widget(), script) } });
  const page = await visit(site, t, course.url("", "course.test"));
  assertClose(await similarityIn(page), expected);
  assert.equal(await threadIn(page, script), "worker");
});

test("where a policy forbids blob workers, the main thread computes", async (t) => {
  const script = (await startHost(t, { headers: CORS })).url("polyseme.js", "cdn.test");
  const course = await startHost(t, {
    headers: { "Content-Security-Policy": "worker-src 'self'" },
    routes: { "/": hostPage(widget(), script) },
  });
  const page = await visit(site, t, course.url("", "course.test"));
  assertClose(await similarityIn(page), expected);
  assert.equal(await threadIn(page, script), "main");
});

test("a model's host without CORS headers is pointed to the single file", async (t) => {
  const model = (await startHost(t)).url(MODEL_PATH, "files.test");
  const page = await visit(site, t, site.url(`${EMBED}&model=${model}`));
  assert.match((await heard(page, "error"))[0].message, /CORS.*Download as one HTML file/);
});
