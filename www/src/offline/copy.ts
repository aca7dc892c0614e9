/**
 * The site's copy on this device. The copy in use is its oldest cache. The next is built beside it,
 * and takes over in one step, when that cache is deleted.
 */
import type { Extras, Piece } from "../internal/protocol.ts";
import { cacheFor, forgetEarlierPieces, obtainChecked } from "../internal/store.ts";
import {
  isKeptOnUse,
  isSound,
  LIST,
  neverChanges,
  PAGES,
  plainName,
  SITE,
  scripts,
} from "./files.ts";

const NAME = `polyseme site ${SITE}`;

/** Oldest first. An address has no space in it, so no other site's name starts so. */
const cacheNames = async () =>
  (await caches.keys()).filter((name) => `${name} `.startsWith(`${NAME} `));

export async function recall(path: string): Promise<Response | undefined> {
  const [cacheName] = await cacheNames();
  return cacheName ? caches.match(SITE + path, { cacheName, ignoreVary: true }) : undefined;
}

/** A copy, as a browser will not navigate to a response that was redirected. */
const put = (cache: Cache, path: string, response: Response) =>
  cache.put(SITE + path, new Response(response.body, response));

/** Adds a file that is kept once it has been used. */
export async function add(path: string, response: Response): Promise<void> {
  if (!(await isSound(path, response.clone()))) return;
  await navigator.locks.request(NAME, async () => {
    const [name = NAME] = await cacheNames();
    await put(await caches.open(name), path, response);
  });
}

/** Replaces the copy if the site has changed. Any failure leaves it as it was. */
export const renew = (): Promise<void> => navigator.locks.request(NAME, replace);

async function replace(): Promise<void> {
  const [current, ...abandoned] = await cacheNames();
  for (const name of abandoned) await caches.delete(name);

  const entrances = new Map<string, Response>();
  let isNew = false;
  for (const path of [LIST, ...PAGES]) {
    const response = await fetchSound(path);
    isNew ||= (await response.clone().text()) !== (await (await recall(path))?.text());
    entrances.set(path, response);
  }
  const lasting = scripts().filter((path) => !isKeptOnUse(path));
  for (const path of lasting) isNew ||= !(await recall(path));
  if (!isNew) return;

  const list: Extras = await entrances.get(LIST)?.clone().json();
  await fetchModels(list);
  const next = await caches.open(`${NAME} ${crypto.randomUUID()}`);
  for (const path of [...lasting, ...(current ? await successors(current, list) : [])]) {
    const kept = neverChanges(path) && (await recall(path));
    const isIntact = kept && (await isSound(path, kept.clone()));
    await put(next, path, isIntact ? kept : await fetchSound(path));
  }
  // The pages come last, since a first copy is in use from its start.
  for (const [path, response] of entrances) await put(next, path, response);
  if (current) await caches.delete(current);
  await forgetEarlierPieces(SITE + LIST, list);
}

/** A cache on the way may hold what came in the file's place, so the host is asked once more. */
async function fetchSound(path: string): Promise<Response> {
  for (const cache of [neverChanges(path) ? "default" : "no-cache", "reload"] as const) {
    const response = await fetch(SITE + path, { cache });
    if (await isSound(path, response.clone())) return response;
  }
  throw new Error(`${SITE}${path} is missing, or something else came in its place.`);
}

/** This edition's models, composers, sample and readers, of those that the copy has. */
async function successors(copy: string, { files = {}, sample }: Extras): Promise<string[]> {
  const kept = await (await caches.open(copy)).keys();
  const had = new Set(kept.map(({ url }) => plainName(url.slice(SITE.length))));
  const listed = [...Object.values(files).map(({ name }) => name), ...(sample ? [sample] : [])];
  const all = [...listed.map((name) => `models/${name}`), ...scripts(), "single-file.tpl"];
  return all.filter((path) => isKeptOnUse(path) && had.has(plainName(path)));
}

/** Fetches this edition of each model that the copy has whole. */
async function fetchModels(list: Extras): Promise<void> {
  const piecesOf = ({ pieces = {} }: Extras, model: string): Piece[] =>
    (pieces[model] ?? []).map(({ name, bytes }) => ({ url: `${SITE}models/${name}`, bytes }));
  const kept = new Set(((await (await cacheFor(SITE + LIST))?.keys()) ?? []).map(({ url }) => url));
  const isKept = ({ url }: Piece) => kept.has(url);
  // The copy of an earlier release may hold a list that was cut.
  const old: Extras = (await (await recall(LIST))?.json().catch(() => undefined)) ?? list;
  for (const model of Object.keys(old.pieces ?? {})) {
    if (!piecesOf(old, model).every(isKept)) continue;
    const lacking = piecesOf(list, model).filter((piece) => !isKept(piece));
    for (const piece of lacking) await obtainChecked(piece);
  }
}
