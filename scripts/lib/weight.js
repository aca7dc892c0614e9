import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

/** The gzipped bytes of the site's scripts and wasm among the URLs that a page requested. */
export function gzippedSize(site, urls) {
  return [...new Set(urls.map((url) => new URL(url).pathname))]
    .filter((path) => /^\/(polyseme\.js|assets\/.+)$/.test(path))
    .reduce((sum, path) => sum + gzipSync(readFileSync(join(site, path))).length, 0);
}
