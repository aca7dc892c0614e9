/** The built site, served on loopback and opened in Chromium. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { after, before } from "node:test";
import { pathToFileURL } from "node:url";
import { launchChromium } from "../../scripts/lib/browsers.js";
import { DIST } from "../../scripts/lib/paths.js";
import { files, listen } from "../../scripts/lib/server.js";

export const SITE = resolve(process.env.POLYSEME_SITE ?? DIST);

/** A published file's name without the hash of its content. */
export const plainName = (name) => name.replace(/\.[0-9a-f]{16}(?=\.\w+$)/, "");

export const readExtras = (folder = SITE) =>
  JSON.parse(readFileSync(join(folder, "models/extras.json")));

/** The list of a site that was published without pieces, so that its files are fetched whole. */
export const withoutPieces = () => JSON.stringify({ ...readExtras(), pieces: undefined });

/** The site's script, imported into Node. */
export const importPolyseme = () => import(pathToFileURL(join(SITE, "polyseme.js")));

/** A model in Node, for the numbers that a page should show. */
export const loadModel = async (source, options) => (await importPolyseme()).load(source, options);

export const hostPage = (body, script = "polyseme.js") =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><title>Host</title>
  <meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
  ${script ? `<script type="module" src="${script}"></script>` : ""}<main>${body}</main></html>`;

/** One server and one browser for the tests of a file. Each test gets a profile of its own. */
export function useSite() {
  const hostPages = new Map();
  let server;
  let browser;

  before(async () => {
    const serveSite = files(SITE);
    server = await listen((request, response) => {
      if (!hostPages.has(request.url)) return serveSite(request, response);
      response.setHeader("Content-Type", "text/html").end(hostPages.get(request.url));
    });
    browser = await launchChromium();
  });
  after(() => Promise.all([browser?.close(), server?.close()]));

  const site = {
    url: (path = "") => new URL(path, server.url).href,

    /** A blank page, by default without service workers. An uncaught error in it fails the test. */
    async newPage(t, options) {
      const context = await browser.newContext({ serviceWorkers: "block", ...options });
      context.setDefaultTimeout(30_000);
      const errors = [];
      context.on("weberror", (event) => errors.push(event.error().message));
      t.after(async () => {
        await context.close();
        assert.deepEqual(errors, [], "uncaught errors in the page");
      });
      return context.newPage();
    },

    async open(t, path, options) {
      const page = await site.newPage(t, options);
      await page.goto(site.url(path));
      return page;
    },

    /** Opens a page that includes polyseme.js and has the given body. */
    openHtml(t, body, options) {
      const path = `/host-${hostPages.size}.html`;
      hostPages.set(path, hostPage(body));
      return site.open(t, path, options);
    },
  };
  return site;
}
