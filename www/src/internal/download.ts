/** Reading a resource, with a message for each way in which a host fails. */
import { PolysemeError } from "../public/errors.ts";
import type { Resource } from "./protocol.ts";

const STALL_SECONDS = 30;
const CHUNK_BYTES = 1 << 19;
const SINGLE_FILE = "use “Download as one HTML file”, which needs no other file";

/** A file in pieces. Each piece is overwritten by the next. */
export type Chunks = AsyncIterable<Uint8Array>;

/**
 * Hands the resource to `read`, which rejects what it cannot use. The browser's HTTP cache is the
 * only store; a rejected copy may have come from it, and so is replaced once from the server.
 */
export async function download<T>(
  resource: Resource,
  read: (chunks: Chunks) => Promise<T>,
): Promise<T> {
  if (typeof resource !== "string") return read(chunksOf(new Response(resource)));
  if (resource.startsWith("file:") && globalThis.process?.versions?.node) {
    return download(await readFile(resource), read);
  }
  try {
    return await attempt(resource, "default", read);
  } catch (error) {
    if (error instanceof Unreachable) throw error;
    return attempt(resource, "reload", read);
  }
}

export async function whole(chunks: Chunks): Promise<Uint8Array<ArrayBuffer>> {
  const pieces = [];
  for await (const chunk of chunks) pieces.push(chunk.slice());
  const bytes = new Uint8Array(pieces.reduce((sum, { length }) => sum + length, 0));
  let filled = 0;
  for (const piece of pieces) {
    bytes.set(piece, filled);
    filled += piece.length;
  }
  return bytes;
}

class Unreachable extends PolysemeError {
  constructor(message: string, cause: unknown) {
    super("download-failed", message, { cause });
  }
}

/** The host answered, and has no such file. */
export class Absent extends PolysemeError {}

async function attempt<T>(
  url: string,
  cache: RequestCache,
  read: (chunks: Chunks) => Promise<T>,
): Promise<T> {
  const stall = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const heard = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stall.abort(), STALL_SECONDS * 1000);
  };
  async function* watched(chunks: Chunks): Chunks {
    try {
      for await (const chunk of chunks) {
        heard();
        yield chunk;
      }
    } catch (cause) {
      const message = `The download of ${url} broke off. Check the connection, then try again.`;
      throw new Unreachable(message, cause);
    }
  }
  try {
    heard();
    const response = await fetch(url, { cache, signal: stall.signal }).catch((cause) => {
      throw new Unreachable(`Could not download ${url}. ${advice(url)}`, cause);
    });
    if (!response.ok) {
      throw new (response.status === 404 ? Absent : PolysemeError)(
        "download-failed",
        `Could not download ${url}: the server answered ${response.status}. Check the address.`,
      );
    }
    return await read(watched(chunksOf(response)));
  } catch (error) {
    stall.abort();
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

/** Reads into one buffer, again and again: fresh memory costs more than the copying does. */
async function* chunksOf({ body }: Response): Chunks {
  if (!body) return;
  const reader = readerOf(body);
  let buffer = new ArrayBuffer(CHUNK_BYTES);
  for (;;) {
    const { done, value } = await reader.read(new Uint8Array(buffer));
    if (done) return;
    yield value;
    if (!(reader instanceof ReadableStreamDefaultReader)) buffer = value.buffer;
  }
}

function readerOf(body: ReadableStream<Uint8Array<ArrayBuffer>>) {
  try {
    return body.getReader({ mode: "byob" });
  } catch {
    // Safari's responses bring their own buffers.
    return body.getReader();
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
