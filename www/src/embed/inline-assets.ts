/** The files of a page that carries them all inside itself. */
import { type Assets, type Resource, type Suffix, TRAINED } from "../internal/protocol.ts";
import InlineWorker from "../internal/worker.ts?worker&inline";

export function slot(name: string): string {
  return document.getElementById(`polyseme-${name}`)?.textContent?.trim() ?? "";
}

function bytesIn(name: string): () => Blob {
  let blob: Blob | undefined;
  return () => {
    if (blob) return blob;
    const binary = atob(slot(name));
    const bytes = new Uint8Array(binary.length);
    for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
    blob = new Blob([bytes]);
    return blob;
  };
}

const model = bytesIn("model");
const clusters = bytesIn("clusters");

/** The side files' slots are `dictionary`, `definitions`, `lstm` and so on, or `clusters-dictionary`. */
function beside(file: Resource, suffix: Suffix): Blob | null | undefined {
  if (file !== model() && file !== clusters()) return undefined;
  const name = (file === model() ? "" : "clusters-") + suffix.replace(".composer", "");
  return slot(name) ? bytesIn(name)() : null;
}

/** The page as it was saved, from which another view can be exported. */
function template(): Blob {
  const page = document.documentElement.cloneNode(true) as HTMLElement;
  page.querySelector("main")?.replaceChildren();
  return new Blob(["<!doctype html>\n", page.outerHTML]);
}

export const assets: Assets = {
  embedPage: location.href.replace(/#.*/, ""),
  script: null,
  wasm: bytesIn("wasm"),
  defaultModel: model,
  liteModel: model,
  clustersModel: clusters,
  beside,
  extras: () => ({
    composers: TRAINED.filter(slot),
    clusters: !!slot("clusters"),
    examples: slot("examples") ? JSON.parse(slot("examples")) : undefined,
  }),
  template,
  worker: () => new InlineWorker(),
};
