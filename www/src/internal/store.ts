/** A piece, from this device or else from its host. Only one that has been validated is kept. */
import { PolysemeError } from "../public/errors.ts";
import { Absent, download, whole } from "./download.ts";
import type { Extras, Piece } from "./protocol.ts";

/** One cache for each site's folder. Sandboxes, plain http and some private windows have none. */
export async function cacheFor(url: string): Promise<Cache | undefined> {
  try {
    return await caches.open(`polyseme pieces ${new URL(".", url)}`);
  } catch {
    return undefined;
  }
}

/** Hands the piece to `use`, which throws if it is not what it should be. */
export async function obtain<T>(
  { url, bytes }: Piece,
  use: (file: Uint8Array<ArrayBuffer>) => T | Promise<T>,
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
    await cache?.put(url, new Response(file)).catch(() => {});
    return value;
  };
  return download(url, read, signal).catch((error) => {
    if (!(error instanceof Absent)) throw error;
    const message = `A part of the model is missing from the site: ${url}. If the site has just been published again, reload the page.`;
    throw new PolysemeError("download-failed", message, { cause: error });
  });
}

/** Checks a piece by its length and zlib's checksum, which needs neither the wasm nor the head. */
export function obtainChecked(piece: Piece, onBytes = () => {}, signal?: AbortSignal) {
  const check = async (file: Uint8Array<ArrayBuffer>) => {
    const inflated = new Blob([file]).stream().pipeThrough(new DecompressionStream("deflate"));
    const isSound = await inflated.pipeTo(new WritableStream()).then(
      () => file.length === piece.bytes,
      () => false,
    );
    if (!isSound) throw new PolysemeError("model-damaged", "This is not the listed piece.");
    return file;
  };
  return obtain(piece, check, onBytes, signal);
}

function damaged(url: string, cause: unknown): PolysemeError {
  const message = `A part of the model came damaged, or a page came in its place: ${url}. Try again; if it stays so, the site must be uploaded again.`;
  return new PolysemeError("download-failed", message, { cause });
}

/** Drops the pieces that are not on the site's list, which is at the address `list`. */
export async function forgetEarlierPieces(list: string, { pieces = {} }: Extras): Promise<void> {
  const listed = Object.values(pieces).flatMap((all) => all.map(({ name }) => name));
  const needed = new Set(listed.map((name) => new URL(name, list).href));
  const cache = await cacheFor(list);
  for (const { url } of (await cache?.keys()) ?? []) {
    if (!needed.has(url)) await cache?.delete(url);
  }
}
