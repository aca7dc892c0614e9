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
const clusters = await loadModel("clusters");
const LITE = `${EMBED}&model=lite`;

const newProfile = (t) => watchedPage(site, t, { serviceWorkers: "allow" });

async function revisit(page, url) {
  await page.goto("about:blank");
  await page.goto(url);
}

/** Opens a page, and waits until its own folder's service worker has it, and a copy of the site. */
async function install(page, url) {
  await revisit(page, url);
  const [script, front] = ["polyseme-offline.js", "index.html"].map((it) => new URL(it, url));
  await eventually(
    async () =>
      (await page.evaluate(() => navigator.serviceWorker.controller?.scriptURL)) === script.href &&
      (await keptIn(page)).includes(front.pathname),
  );
}

const fileOf = (name) => readFileSync(join(SITE, name), "utf8");

/** A host on which one of the small models can be published as the default, and files replaced. */
async function changingHost(t) {
  const { pieces, ...rest } = readExtras();
  const routes = {};
  const replaced = (request, response, next) => {
    const route = routes["*"]?.(request, response) ? () => {} : routes[request.url];
    if (typeof route === "function") return route(response);
    if (!route) return next();
    const type = { js: "text/javascript", html: "text/html" }[request.url.split(".").at(-1)];
    response.writeHead(200, type && { "Content-Type": type }).end(route);
  };
  const publish = (model) => {
    const renamed = pieces[`${model}.polyseme`].map(({ name, bytes }) => {
      const edition = { name: name.replace(model, "default"), bytes };
      routes[`/models/${edition.name}`] = readFileSync(join(SITE, "models", name));
      return edition;
    });
    const list = { ...rest, pieces: { "default.polyseme": renamed } };
    routes["/models/extras.json"] = JSON.stringify(list);
    return renamed.map(({ name }) => `/models/${name}`);
  };
  publish("lite");
  return { host: await startHost(t, { routes: { "*": replaced } }), routes, publish };
}

/** Waits until the service worker has asked the host about the site, and has done with that. */
async function renewed(page) {
  await page.evaluate(async () => {
    const lock = `polyseme site ${location.origin}/`;
    const isAsked = async () => (await navigator.locks.query()).pending.length > 0;
    await navigator.locks.request(lock, async () => {
      navigator.serviceWorker.controller.postMessage("renew");
      while (!(await isAsked())) await new Promise((resolve) => setTimeout(resolve, 20));
    });
    await navigator.locks.request(lock, () => {});
  });
}

async function assertOpensOffline({ page, host, routes }, model) {
  routes["*"] = (_, response) => response.destroy();
  await revisit(page, host.url(EMBED));
  assert.equal(await similarityIn(page), model.similarity(...MARKED));
  delete routes["*"];
}

async function installed(t) {
  const [changing, page] = [await changingHost(t), await newProfile(t)];
  await install(page, changing.host.url(EMBED));
  return { ...changing, page };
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
    host.requests.filter((path) => !/(offline\.js|favicon.ico|\.html|extras\.json)$/.test(path)),
    [],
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
  const { page, host, routes, publish } = await installed(t);
  await page.evaluate(async () => {
    const name = (await caches.keys()).find((name) => name.startsWith("polyseme site"));
    await (await caches.open(name)).put("/assets/of-an-earlier-release.js", new Response());
  });

  const current = publish("clusters").sort();
  routes["/embed.html"] = fileOf("embed.html").replace("<title>", "<title>New ");
  routes["/polyseme-offline.js"] = `${fileOf("polyseme-offline.js")};`;
  await revisit(page, host.url(EMBED));
  assert.equal(await similarityIn(page), clusters.similarity(...MARKED));
  assert.match(await page.title(), /^New/);
  await eventually(async () => {
    const kept = (await keptIn(page)).filter((path) => /\.piece$|earlier/.test(path));
    return `${kept.sort()}` === `${current}`;
  });
  await assertOpensOffline({ page, host, routes }, clusters);
  assert.match(await page.title(), /^New/);
});

test("a sign-in page, a cut file or an earlier edition's page does not replace the copy", async (t) => {
  const site = await installed(t);
  const { page, host, routes } = site;
  const [list, embed] = [routes["/models/extras.json"], fileOf("embed.html")];
  const signIn = "<!doctype html><html><title>Sign in to use Polyseme</title></html>";
  for (const [path, content] of [
    ["/embed.html", signIn],
    ["/embed.html", embed.slice(0, embed.indexOf("<script"))],
    ["/embed.html", embed.replaceAll("./assets/", "./assets/gone-")],
    ["/models/extras.json", signIn],
    ["/models/extras.json", list.slice(0, list.length / 2)],
  ]) {
    const sound = routes[path];
    routes[path] = content;
    await revisit(page, host.url(EMBED));
    if (path.endsWith(".json")) assert.equal(await similarityIn(page), lite.similarity(...MARKED));
    await renewed(page);
    await assertOpensOffline(site, lite);
    routes[path] = sound;
  }
});

test("the copy stays until all of a new model has come", async (t) => {
  const site = await installed(t);
  const { page, host, routes, publish } = site;
  const last = publish("clusters").at(-1);
  routes[last] = (response) => response.writeHead(503).end();
  await revisit(page, host.url(EMBED));
  await eventually(() => host.requests.includes(last));
  await renewed(page);
  await assertOpensOffline(site, lite);

  publish("clusters");
  await renewed(page);
  await assertOpensOffline(site, clusters);
});

test("a page in the browser's own cache is not taken for the site's", async (t) => {
  const { page, host, routes } = await installed(t);
  const serve = (title) => (response) => {
    response.writeHead(200, { "Content-Type": "text/html", "Cache-Control": "max-age=600" });
    response.end(fileOf("embed.html").replace("<title>", `<title>${title} `));
  };
  for (const title of ["Old", "New"]) {
    routes["/embed.html"] = serve(title);
    await revisit(page, host.url(EMBED));
    assert.match(await page.title(), new RegExp(`^${title}`));
  }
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
