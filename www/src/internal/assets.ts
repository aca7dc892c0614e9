/** Where the site's files are: beside this script, whatever page included it. */
import wasmUrl from "#bindings.wasm?url&no-inline";
import readersUrl from "#readers.wasm?url&no-inline";
import type { Assets } from "./protocol.ts";
import readerUrl from "./readers/worker.ts?worker&url";
import workerUrl from "./worker.ts?worker&url";

// Held in a variable, or a bundler would take the folder for a file to copy.
const script = import.meta.url;
const site = script.replace(/[^/]*\/[^/]*$/, "");

export const assets: Assets = {
  embedPage: `${site}embed.html`,
  script: `${site}polyseme.js`,
  wasm: () => new URL(wasmUrl, script).href,
  defaultModel: () => `${site}models/default.polyseme`,
  liteModel: () => `${site}models/lite.polyseme`,
  clustersModel: () => `${site}models/clusters.polyseme`,
  beside: () => undefined,
  extras: () => `${site}models/extras.json`,
  template: () => `${site}single-file.tpl`,
  worker: () => startWorker(workerUrl),
  readers: { wasm: () => new URL(readersUrl, script).href, worker: () => startWorker(readerUrl) },
};

function startWorker(address: string): Worker {
  const url = new URL(address, script);
  if (url.origin === globalThis.origin) return new Worker(url);
  // A worker must come from the page's own origin, but may then import from another.
  const importer = new Blob([`importScripts(${JSON.stringify(url)})`], { type: "text/javascript" });
  return new Worker(URL.createObjectURL(importer));
}
