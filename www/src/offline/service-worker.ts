/**
 * Keeps the site's pages and scripts, so that it opens without a network. It answers for the
 * site's own files alone, and leaves the model's pieces to internal/store.ts.
 */
import { savesData } from "../internal/save-data.ts";

/** The pages and all that they may load, by their paths in the site. The build fills it in. */
declare const SHELL: string[];

interface Extendable extends Event {
  waitUntil(work: Promise<unknown>): void;
}

interface Fetch extends Extendable {
  request: Request;
  respondWith(response: Promise<Response>): void;
}

/** TypeScript cannot have a service worker's types beside a page's. */
const scope = self as unknown as {
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void> };
  addEventListener(type: "install" | "activate", listener: (event: Extendable) => void): void;
  addEventListener(type: "fetch", listener: (event: Fetch) => void): void;
};

const SITE = new URL(".", location.href).href;
/** How long the host has to say whether a file has changed, before the kept one is used. */
const PATIENCE_MS = 2000;
const CONTENT_HASH = /\.[0-9a-f]{16}(?=\.\w+$)/;
/** What is kept only once it has been used. */
const ON_USE =
  /^(docs\/.+\.(html|css|svg|png)|single-file\.tpl|models\/[^/]+\.[0-9a-f]{16}\.(?!piece$)\w+)$/;
/** So are the readers of documents, which most visitors never need. */
const READERS = "assets/readers_bg";

const cache = () => caches.open(`polyseme site ${SITE}`);
const isOurs = (path: string) => SHELL.includes(path) || ON_USE.test(path);
const neverChanges = (path: string) => path.startsWith("assets/") || CONTENT_HASH.test(path);

/** Some hosts serve `embed.html` as `embed`. */
function pathOf(url: string): string | undefined {
  if (!url.startsWith(SITE)) return undefined;
  const path = url.slice(SITE.length).replace(/[?#].*/, "") || "index.html";
  return [path, `${path}.html`].find(isOurs);
}

/** Says whether the response was the file: some hosts answer any address with a page. */
async function keep(path: string, response: Response): Promise<boolean> {
  const isPage = response.headers.get("Content-Type")?.includes("html");
  if (response.status !== 200 || (isPage && !/\.(html|tpl)$/.test(path))) return false;
  // A copy, as a browser will not navigate to a response that was redirected.
  await (await cache()).put(SITE + path, new Response(response.body, response));
  const plain = path.replace(CONTENT_HASH, "");
  if (plain !== path)
    await forget((other) => other !== path && other.replace(CONTENT_HASH, "") === plain);
  return true;
}

async function forget(isStale: (path: string) => boolean): Promise<void> {
  const kept = await cache();
  for (const { url } of await kept.keys()) {
    if (isStale(url.slice(SITE.length))) await kept.delete(url);
  }
}

const recall = (path: string) =>
  cache()
    .then((kept) => kept.match(SITE + path, { ignoreVary: true }))
    .catch(() => undefined);

/** The pages come last, so that those that are kept never lack their scripts. */
async function install(): Promise<void> {
  const paths = [...SHELL.filter(neverChanges), ...SHELL.filter((path) => !neverChanges(path))];
  for (const path of savesData() ? [] : paths) {
    if (path.startsWith(READERS) || (neverChanges(path) && (await recall(path)))) continue;
    const response = await fetch(SITE + path, {
      cache: neverChanges(path) ? "default" : "no-cache",
    });
    if (!(await keep(path, response))) throw new Error(`${SITE}${path} is missing.`);
  }
  await scope.skipWaiting();
}

async function respond(event: Fetch, path: string): Promise<Response> {
  // A page reloads what it found to be damaged.
  const kept = event.request.cache === "reload" ? undefined : await recall(path);
  if (kept && neverChanges(path)) return kept;
  const fresh = fetch(event.request);
  event.waitUntil(fresh.then((response) => keep(path, response.clone())).catch(() => {}));
  if (!kept) return fresh;
  return Promise.race([
    fresh.then((response) => (response.status >= 500 ? kept : response)).catch(() => kept),
    new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, kept)),
  ]);
}

scope.addEventListener("install", (event) => event.waitUntil(install()));
scope.addEventListener("activate", (event) => {
  event.waitUntil(forget((path) => !isOurs(path)).then(() => scope.clients.claim()));
});
scope.addEventListener("fetch", (event) => {
  const path = event.request.method === "GET" && pathOf(event.request.url);
  if (path) event.respondWith(respond(event, path));
});
