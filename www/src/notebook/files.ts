/** Fetches what a widget needs before its element asks, since `assets` must answer at once. */
import { TOY } from "../internal/protocol.ts";
import type { Params } from "../public/fragment.ts";
import { known, sideFiles } from "./assets.ts";
import type { Fetch, Setup } from "./comm.ts";

/** One object for each set of files: elements share an engine when their `model` is the same. */
const models = new Map<string, Blob>();

export async function modelOf(setup: Setup, fetch: Fetch): Promise<Blob | typeof TOY> {
  const { name, model: id, beside = {} } = setup;
  const companions = Object.entries(beside).filter(([suffix]) => !suffix.endsWith(".composer"));
  const [wasm, file, sides] = await Promise.all([
    fetch(setup.wasm),
    id && fetch(id),
    Promise.all(companions.map(async ([suffix, id]) => [suffix, await fetch(id)] as const)),
    setup.readers && fetch(setup.readers).then((file) => known.set("readers", file)),
  ]);
  known.set("wasm", wasm);
  if (!file) return TOY;
  const key = JSON.stringify([id, beside]);
  const model = models.get(key) ?? new Blob([file]);
  models.set(key, model);
  if (!sideFiles.has(model)) sideFiles.set(model, new Map(sides));
  if (name && name !== "clusters" && !known.has(name)) known.set(name, model);
  return model;
}

/** A trained composer and the clustered model come only when chosen. Undefined if none is due. */
export function extrasFor(params: Params, model: Blob | string, setup: Setup, fetch: Fetch) {
  const [suffix, sides] = [`${params.compose}.composer`, sideFiles.get(model)];
  const composer = setup.beside?.[suffix];
  const due = [
    composer && !sides?.has(suffix) && fetch(composer).then((file) => sides?.set(suffix, file)),
    params.beside &&
      !known.has("clusters") &&
      fetch(setup.clusters).then((file) => known.set("clusters", file)),
  ];
  return due.some(Boolean) ? Promise.all(due) : undefined;
}
