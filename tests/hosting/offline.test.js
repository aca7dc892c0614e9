/** A site that has been opened once: without a network, published again, and beside another. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { EMBED, MARKED } from "../support/example.js";
import { heard, similarityIn, startHost, watchedPage } from "../support/host.js";
import { loadModel, readExtras, SITE, useSite } from "../support/site.js";
import { eventually } from "../support/webdriver.js";

const site = useSite();
const [english, lite] = [await loadModel(), await loadModel("lite")];
const LITE = `${EMBED}&model=lite`;

const newProfile = (t) => watchedPage(site, t, { serviceWorkers: "allow" });

async function revisit(page, url) {
  await page.goto("about:blank");
  await page.goto(url);
}

/** Opens a page, and waits until its own folder's service worker has it. */
async function install(page, url) {
  await revisit(page, url);
  const script = new URL("polyseme-offline.js", url).href;
  await eventually(
    async () =>
      (await page.evaluate(() => navigator.serviceWorker.controller?.scriptURL)) === script,
  );
}

const keptIn = (page) =>
  page.evaluate(async () => {
    const lists = (await caches.keys()).map(async (name) => (await caches.open(name)).keys());
    return (await Promise.all(lists)).flat().map(({ url }) => new URL(url).pathname);
  });

test("a second visit fetches no script or piece, and every view opens without the host", async (t) => {
  const prefix = "/week%203";
  let answer = (_, __, next) => next();
  const host = await startHost(t, { prefix, routes: { "*": (...request) => answer(...request) } });
  const page = await newProfile(t);
  await install(page, host.url(`${prefix}/`));

  host.requests.length = 0;
  await revisit(page, host.url(`${prefix}/${EMBED}`));
  assert.equal(await similarityIn(page), english.similarity(...MARKED));
  assert.deepEqual(
    host.requests.filter((path) => !/offline\.js|favicon/.test(path)),
    [`${prefix}/embed.html`, `${prefix}/models/extras.json`],
  );

  answer = (_, response) => response.destroy();
  for (const view of ["widget=senses", "widget=matrix", "widget=uses"]) {
    await revisit(page, host.url(`${prefix}/?from=slides#${view}`));
    await heard(page, "result");
  }
  await revisit(page, host.url(`${prefix}/index.html#lesson=start`));
  await page.getByRole("article").waitFor();

  // As a full lecture hall's network does.
  answer = () => {};
  await revisit(page, host.url(`${prefix}/${EMBED}`));
  assert.equal(await similarityIn(page), english.similarity(...MARKED));
});

test("a site that is published again is seen at once, and what it replaced is dropped", async (t) => {
  const { files, pieces, ...rest } = readExtras();
  const routes = {};
  /** Makes one of the small models the default, under the default's names. */
  const publish = (model) => {
    const renamed = pieces[`${model}.polyseme`].map(({ name, bytes }) => {
      const content = readFileSync(join(SITE, "models", name));
      const edition = { name: name.replace(model, "default"), bytes };
      routes[`/models/${edition.name}`] = content;
      return edition;
    });
    routes["/models/extras.json"] = JSON.stringify({
      ...rest,
      files,
      pieces: { "default.polyseme": renamed },
    });
    return renamed.map(({ name }) => `/models/${name}`).sort();
  };
  const replaced = ({ url }, response, next) => {
    if (!routes[url]) return next();
    if (url.endsWith(".js")) response.setHeader("Content-Type", "text/javascript");
    response.end(routes[url]);
  };
  const host = await startHost(t, { routes: { "*": replaced } });
  const page = await newProfile(t);
  publish("lite");
  await install(page, host.url(EMBED));
  assert.equal(await similarityIn(page), lite.similarity(...MARKED));
  await page.evaluate(async () => {
    const cache = await caches.open(`polyseme site ${location.origin}/`);
    await cache.put("/assets/of-an-earlier-release.js", new Response());
  });

  const current = publish("clusters");
  const fileOf = (name) => readFileSync(join(SITE, name), "utf8");
  routes["/embed.html"] = fileOf("embed.html").replace("<title>", "<title>New ");
  routes["/polyseme-offline.js"] = `${fileOf("polyseme-offline.js")};`;
  await revisit(page, host.url(EMBED));
  assert.equal(await similarityIn(page), (await loadModel("clusters")).similarity(...MARKED));
  assert.match(await page.title(), /^New/);
  await eventually(async () => {
    const kept = (await keptIn(page)).filter((path) => /\.piece$|earlier/.test(path));
    return `${kept.sort()}` === `${current}`;
  });
});

test("a site inside another's folder, and the pages beside them, are left alone", async (t) => {
  let isDown = false;
  const route = (request, response, next) => {
    if (isDown) return response.destroy();
    if (request.url === "/notes.html") return response.end("Notes");
    request.url = request.url.replace("/inner/", "/");
    next();
  };
  const host = await startHost(t, { routes: { "*": route } });
  const page = await newProfile(t);
  for (const folder of ["", "inner/"]) await install(page, host.url(folder + LITE));
  await page.goto(host.url("notes.html"));
  assert.ok(!(await keptIn(page)).includes("/notes.html"));

  isDown = true;
  for (const folder of ["", "inner/"]) {
    await revisit(page, host.url(folder + LITE));
    assert.equal(await similarityIn(page), lite.similarity(...MARKED));
  }
});

test("a kept piece that has been damaged is fetched again", async (t) => {
  const host = await startHost(t);
  const page = await newProfile(t);
  await install(page, host.url(LITE));
  await page.evaluate(async () => {
    const cache = await caches.open(`polyseme pieces ${location.origin}/models/`);
    for (const request of await cache.keys()) await cache.put(request, new Response("Damaged"));
  });
  await revisit(page, host.url(LITE));
  assert.equal(await similarityIn(page), lite.similarity(...MARKED));
  assert.equal(host.count("/models/lite.polyseme"), 0);
});
