/** A piece, from this device or else from its host. Only one that has been validated is kept. */
import { PolysemeError } from "../public/errors.ts";
import { Absent, download, whole } from "./download.ts";
import type { Piece } from "./protocol.ts";

/** One cache for each site's folder. Sandboxes, plain http and some private windows have none. */
async function cacheFor(url: string): Promise<Cache | undefined> {
  try {
    return await caches.open(`polyseme pieces ${new URL(".", url)}`);
  } catch {
    return undefined;
  }
}

/** Hands the piece to `use`, which throws if it is not what it should be. */
export async function obtain<T>(
  { url, bytes }: Piece,
  use: (file: Uint8Array) => T | Promise<T>,
  onBytes: (loaded: number) => void,
  signal?: AbortSignal,
): Promise<T> {
  const cache = await cacheFor(url);
  try {
    const kept = await cache?.match(url);
    if (kept) {
      const value = await use(new Uint8Array(await kept.arrayBuffer()));
      onBytes(bytes);
      return value;
    }
  } catch {
    // The host's copy takes its place.
  }
  const read = async (response: Response, heard: () => void) => {
    let loaded = 0;
    const file = await whole(response, heard, ({ length }) => {
      loaded += length;
      onBytes(Math.min(loaded, bytes));
    });
    const value = await (async () => use(file))().catch((cause) => {
      throw cause.code ? damaged(url, cause) : cause;
    });
    cache?.put(url, new Response(file)).catch(() => {});
    return value;
  };
  return download(url, read, signal).catch((error) => {
    if (!(error instanceof Absent)) throw error;
    const message = `A part of the model is missing from the site: ${url}. If the site has just been published again, reload the page.`;
    throw new PolysemeError("download-failed", message, { cause: error });
  });
}

function damaged(url: string, cause: unknown): PolysemeError {
  const message = `A part of the model came damaged, or a page came in its place: ${url}. Try again; if it stays so, the site must be uploaded again.`;
  return new PolysemeError("download-failed", message, { cause });
}

/** Drops what is kept of the model's earlier editions. */
export async function forgetOtherPieces(pieces: Piece[]): Promise<void> {
  const urls = pieces.map(({ url }) => url);
  const [head = ""] = urls;
  const stem = head.replace(/\d+\.\w+\.piece$/, "");
  const cache = await cacheFor(head);
  const kept = (await cache?.keys().catch(() => [])) ?? [];
  const stale = kept.filter(({ url }) => url.startsWith(stem) && !urls.includes(url));
  await Promise.allSettled(stale.map((request) => cache?.delete(request)));
}
