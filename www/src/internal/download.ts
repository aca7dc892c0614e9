/** Reading a resource, with a message for each way in which a host fails. */
import { PolysemeError } from "../public/errors.ts";
import type { Resource } from "./protocol.ts";

const STALL_SECONDS = 30;
/** Object stores answer 403 for a file that they do not have. */
const NO_SUCH_FILE = [403, 404, 410];
const SINGLE_FILE = "use “Download as one HTML file”, which needs no other file";

/** A cached copy under such a name is never stale. Any other is checked with the server. */
const NAMED_BY_CONTENT = /(\.[0-9a-f]{16}\.\w+|\.wasm)$/;

/** Reads a response, and calls `heard` as its bytes arrive, which shows that it has not stalled. */
type Reader<T> = (response: Response, heard: () => void) => Promise<T>;

/**
 * Hands the resource to `read`, which rejects what it cannot use. A rejected copy may have
 * come from a cache, and so is replaced once from the server.
 */
export async function download<T>(
  resource: Resource,
  read: Reader<T>,
  signal?: AbortSignal,
): Promise<T> {
  if (typeof resource !== "string") return read(new Response(resource), () => {});
  if (resource.startsWith("file:") && globalThis.process?.versions?.node) {
    return download(await readFile(resource), read);
  }
  const cache = NAMED_BY_CONTENT.test(resource) ? "default" : "no-cache";
  try {
    return await attempt(resource, cache, read, signal);
  } catch (error) {
    if (error instanceof Unreachable) throw error;
    if (error instanceof Absent && cache === "no-cache") throw error;
    return attempt(resource, "reload", read, signal);
  }
}

export async function whole(
  { body }: Response,
  heard: () => void,
  onPiece?: (piece: Uint8Array) => void,
): Promise<Uint8Array<ArrayBuffer>> {
  const reader = body?.getReader();
  const pieces = [];
  for (let read = await reader?.read(); read && !read.done; read = await reader?.read()) {
    heard();
    onPiece?.(read.value);
    pieces.push(read.value);
  }
  const bytes = new Uint8Array(pieces.reduce((sum, { length }) => sum + length, 0));
  let filled = 0;
  for (const piece of pieces) {
    bytes.set(piece, filled);
    filled += piece.length;
  }
  return bytes;
}

export class Unreachable extends PolysemeError {
  constructor(message: string, cause: unknown) {
    super("download-failed", message, { cause });
  }
}

/** The host answered, and has no such file. */
export class Absent extends PolysemeError {}

const running = new Set<AbortController>();
let silence: ReturnType<typeof setTimeout> | undefined;

/** One download may wait long for its turn on a slow line, so only the silence of all is a stall. */
function heard(): void {
  clearTimeout(silence);
  silence = setTimeout(() => {
    for (const stall of running) stall.abort();
  }, STALL_SECONDS * 1000);
}

async function attempt<T>(
  url: string,
  cache: RequestCache,
  read: Reader<T>,
  signal?: AbortSignal,
): Promise<T> {
  const stall = new AbortController();
  if (signal?.aborted) stall.abort();
  signal?.addEventListener("abort", () => stall.abort());
  running.add(stall);
  try {
    heard();
    const response = await fetch(url, { cache, signal: stall.signal }).catch((cause) => {
      throw new Unreachable(`Could not download ${url}. ${advice(url)}`, cause);
    });
    heard();
    if (!response.ok) {
      throw new (NO_SUCH_FILE.includes(response.status) ? Absent : PolysemeError)(
        "download-failed",
        `Could not download ${url}: the server answered ${response.status}. Check the address.`,
      );
    }
    return await read(response, heard);
  } catch (error) {
    stall.abort();
    // These are how a stream fails. A reader's own objections carry a code of ours.
    if (!(error instanceof TypeError || error instanceof DOMException)) throw error;
    const message = `The download of ${url} broke off. Check the connection, then try again.`;
    throw new Unreachable(message, error);
  } finally {
    running.delete(stall);
    if (running.size === 0) clearTimeout(silence);
  }
}

/** Browsers hide why a request failed, so the advice goes by where the file is. */
function advice(url: string): string {
  if (url.startsWith("file:")) {
    return `A page opened from disk may not read other files. Serve the folder, or ${SINGLE_FILE}.`;
  }
  if (globalThis.origin !== undefined && new URL(url).origin !== globalThis.origin) {
    return (
      "Check the connection. If it works, that host sends no CORS header " +
      `(Access-Control-Allow-Origin) or this page's policy forbids it: ${SINGLE_FILE}.`
    );
  }
  return "Check the connection, then try again.";
}

/** Node's fetch reads no files. Asking for the module by name keeps it out of bundlers' sight. */
async function readFile(url: string): Promise<Blob> {
  try {
    return new Blob([await process.getBuiltinModule("node:fs/promises").readFile(new URL(url))]);
  } catch (cause) {
    const message = `Could not read ${url}: ${(cause as Error).message}`;
    const absent = (cause as { code?: string }).code === "ENOENT";
    throw new (absent ? Absent : PolysemeError)("download-failed", message, { cause });
  }
}
