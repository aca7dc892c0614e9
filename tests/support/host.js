/** Web hosts with the habits of real ones, and ways to watch the widgets on them. */
import { files, listen } from "../../scripts/lib/server.js";
import { plainName, SITE, withoutPieces } from "./site.js";

export const MODEL_PATH = "/models/default.polyseme";
export const HEAD_PATH = "/models/default.0.piece";

/**
 * Serves the site until the test ends. It sends no CORS header unless `headers` has one.
 * It knows a file that is named by its content by its plain name too.
 * `routes` maps a path to a page, or to a handler, which may call `next` for the usual answer.
 */
export async function startHost(t, { folder = SITE, prefix = "", headers = {}, routes = {} } = {}) {
  const serveFile = files(folder, { cors: false });
  const requests = [];
  const server = await listen((request, response) => {
    requests.push(request.url);
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    const next = () => {
      if (!request.url.startsWith(prefix)) return response.writeHead(404).end();
      request.url = request.url.slice(prefix.length);
      serveFile(request, response);
    };
    const route = routes[plainName(request.url)] ?? routes["*"];
    if (typeof route === "string") response.setHeader("Content-Type", "text/html").end(route);
    else if (route) route(request, response, next);
    else next();
  });
  t.after(() => server.close());
  return {
    /** The address of a path. Under a name in .test, the host is neither secure nor local. */
    url: (path = "", name = "127.0.0.1") =>
      new URL(path, server.url).href.replace("127.0.0.1", name),
    requests,
    count: (path) => requests.filter((url) => plainName(url) === path).length,
  };
}

/** The same, for a site that lists no pieces. */
export const startHostOfWholeFiles = (t, { routes, ...options } = {}) =>
  startHost(t, { ...options, routes: { "/models/extras.json": withoutPieces(), ...routes } });

/** A page on which every frame records its widgets' events and its policy violations. */
export async function watchedPage(site, t, options) {
  const page = await site.newPage(t, options);
  await page.context().addInitScript(() => {
    globalThis.heard = { result: [], error: [], progress: [], violation: [] };
    for (const name of ["result", "error", "progress"]) {
      addEventListener(`polyseme-${name}`, ({ detail }) => globalThis.heard[name].push(detail));
    }
    addEventListener("securitypolicyviolation", (event) => {
      globalThis.heard.violation.push(`${event.violatedDirective} ${event.blockedURI}`);
    });
  });
  return page;
}

export const saveData = (page) =>
  page.addInitScript(() =>
    Object.defineProperty(navigator.connection, "saveData", { value: true }),
  );

export async function visit(site, t, url, options) {
  const page = await watchedPage(site, t, options);
  await page.goto(url);
  return page;
}

/** The details of the events of one kind in a page or frame, once there are `count` of them. */
export async function heard(frame, name, count = 1) {
  const enough = ([name, count]) => globalThis.heard?.[name].length >= count;
  // By the clock: a frame that is out of view gets no animation frames.
  await frame.waitForFunction(enough, [name, count], { polling: 50 }).catch(async (cause) => {
    const errors = await frame.evaluate(() => globalThis.heard?.error);
    throw new Error(`No ${name} event. Errors: ${JSON.stringify(errors)}`, { cause });
  });
  return frame.evaluate((name) => globalThis.heard[name], name);
}

export const similarityIn = async (frame) => (await heard(frame, "result")).at(-1).similarity;

/** The thread on which the page's widgets compute. */
export const threadIn = (page, script) =>
  page.evaluate(async (script) => (await (await import(script)).openEngine()).thread, script);

export async function frameOf(page) {
  return (await page.waitForSelector("iframe")).contentFrame();
}
