/**
 * Opens the site without a network. It answers for the site's own files alone, and leaves the
 * model's pieces to internal/store.ts.
 */
import { add, recall, renew } from "./copy.ts";
import { isKeptOnUse, isSound, LIST, neverChanges, pathOf } from "./files.ts";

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
  addEventListener(
    type: "install" | "activate" | "message",
    listener: (event: Extendable) => void,
  ): void;
  addEventListener(type: "fetch", listener: (event: Fetch) => void): void;
};

/** How long the host has to say whether a file has changed, before the kept one is used. */
const PATIENCE_MS = 2000;

async function respond(event: Fetch, path: string): Promise<Response> {
  const { request } = event;
  // A page reloads what it found to be damaged.
  const isReload = request.cache === "reload";
  const kept = isReload && path !== LIST ? undefined : await recall(path).catch(() => undefined);
  if (kept && neverChanges(path)) return kept;
  // The browser's own cache may have a page whose scripts the host has dropped.
  const fresh = fetch(request, neverChanges(path) || isReload ? undefined : { cache: "no-cache" });
  if (isKeptOnUse(path)) {
    event.waitUntil(fresh.then((response) => add(path, response.clone())).catch(() => {}));
  }
  if (!kept) return fresh;
  // A sign-in page must be shown in place of a page, but is of no use in place of the list.
  const isUsable = async (response: Response) =>
    path === LIST ? isSound(path, response.clone()) : response.status < 500;
  return Promise.race([
    fresh
      .then(async (response) => ((await isUsable(response)) ? response : kept))
      .catch(() => kept),
    new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, kept)),
  ]);
}

scope.addEventListener("install", (event) => event.waitUntil(scope.skipWaiting()));
scope.addEventListener("activate", (event) => event.waitUntil(scope.clients.claim()));
// A page sends one when its model is whole.
scope.addEventListener("message", (event) => event.waitUntil(renew().catch(console.warn)));
scope.addEventListener("fetch", (event) => {
  const path = event.request.method === "GET" && pathOf(event.request.url);
  if (path) event.respondWith(respond(event, path));
});
