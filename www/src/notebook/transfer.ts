/** Gets each file from the kernel once, however many widgets and frames want it. */
import type { Comm, Message } from "./comm.ts";

interface Page {
  files: Map<string, Blob>;
  /** For each file, the end of the queue of widgets that want it. */
  turns: Map<string, Promise<unknown>>;
  /** A script's URL: one address is one module, and so one copy of the model. */
  addresses: Map<string, string>;
}

const CACHE = "polyseme-notebook";
const MOST_CACHED = 24;
/** A widget whose kernel has died in mid-transfer holds up the others for this long. */
const PATIENCE_MS = 20_000;

// Each widget runs its own copy of this script.
const shared = globalThis as { polysemeNotebook?: Page };
shared.polysemeNotebook ??= { files: new Map(), turns: new Map(), addresses: new Map() };
export const page = shared.polysemeNotebook;

export async function obtain(comm: Comm, id: string, isPrivate = false): Promise<Blob> {
  const kept = await find(id);
  if (kept) return kept;
  // A widget that was restored from a saved notebook has no kernel, and must not join the queue.
  await ping(comm);
  return inTurn(id, async () => {
    // The kernel answers in order, so whatever it was asked for earlier has now arrived.
    const arrived = (await find(id)) ?? (await ping(comm).then(() => find(id)));
    if (arrived) return arrived;
    const file = await receive(comm, id);
    page.files.set(id, file);
    if (!isPrivate) await store(id, file).catch(() => {});
    return file;
  });
}

/** Sends a message, and resolves with the first reply of which `read` makes something. */
function exchange<T>(
  comm: Comm,
  message: object,
  read: (reply: Message, buffers: DataView[]) => T | false,
): Promise<T> {
  return new Promise((resolve) => {
    const listen = (reply: Message, buffers: DataView[]) => {
      const value = read(reply, buffers);
      if (!value) return;
      comm.off("msg:custom", listen);
      resolve(value);
    };
    comm.on("msg:custom", listen);
    comm.send(message);
  });
}

function ping(comm: Comm): Promise<boolean> {
  const token = Math.random();
  return exchange(comm, { kind: "ping", token }, (it) => it.kind === "pong" && it.token === token);
}

function receive(comm: Comm, id: string): Promise<Blob> {
  const pieces: DataView[] = [];
  let length = 0;
  return exchange(comm, { kind: "send", id }, (reply, [piece]) => {
    // Another tab on the same kernel may have asked for it too.
    if (reply.kind !== "piece" || reply.id !== id || reply.start !== length || !piece) return false;
    pieces.push(piece);
    length += piece.byteLength;
    return length === reply.total && new Blob(pieces as BlobPart[]);
  });
}

/** Colab gives each cell's output a frame of its own. They share locks and the cache. */
function inTurn(id: string, work: () => Promise<Blob>): Promise<Blob> {
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const locked = async () =>
    navigator.locks.request(CACHE + id, { signal: AbortSignal.timeout(PATIENCE_MS) }, work);
  const turn = Promise.race([page.turns.get(id), patience]).then(() => locked().catch(work));
  page.turns.set(id, turn);
  return turn;
}

/** The cache wants a web address. Nothing is ever fetched from it. */
const keyOf = (id: string) => `https://polyseme.invalid/${id}`;

/** Storage is optional: a sandboxed frame, or a page on plain http, has none. */
async function find(id: string): Promise<Blob | undefined> {
  const stored = async () => (await caches.match(keyOf(id), { cacheName: CACHE }))?.arrayBuffer();
  const bytes = page.files.has(id) ? undefined : await stored().catch(() => undefined);
  if (bytes && !page.files.has(id)) page.files.set(id, new Blob([bytes]));
  return page.files.get(id);
}

async function store(id: string, file: Blob): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.put(keyOf(id), new Response(file));
  for (const oldest of (await cache.keys()).slice(0, -MOST_CACHED)) await cache.delete(oldest);
}
