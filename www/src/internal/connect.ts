/** Loads a model in a worker, or on the main thread where the page may not have one. */
import { assets } from "#assets";
import { PolysemeError } from "../public/errors.ts";
import {
  asPolysemeError,
  type Connection,
  closedError,
  type Progress,
  type Reply,
  type Request,
  type Resource,
  type Resources,
} from "./protocol.ts";
import { scriptMissing } from "./script.ts";

/** The longest that a page holds back its first screen for a worker. */
const COURTESY_MS = 100;

let latestStart: Promise<unknown> | undefined;

/** The worker starts while the site's list, on which `resources` waits, is on its way. */
export async function connect(
  resources: Promise<Resources>,
  onProgress: Progress,
): Promise<Connection> {
  let worker: Worker;
  try {
    worker = assets.worker();
  } catch {
    return onMainThread(resources, onProgress);
  }
  const started = starts(worker);
  latestStart = started;
  // The request waits in the worker's queue, so that the download need not wait for this thread.
  const opened = inWorker(worker, resources, onProgress);
  return (await Promise.race([started, opened])) ? opened : onMainThread(resources, onProgress);
}

/** A worker cannot start while the page's thread is busy. Await this before drawing much. */
export function letWorkerStart(): Promise<unknown> {
  return Promise.race([latestStart, new Promise((resolve) => setTimeout(resolve, COURTESY_MS))]);
}

/** Some browsers refuse a worker by throwing and others by an event, so wait until it speaks. */
function starts(worker: Worker): Promise<boolean> {
  return new Promise((resolve) => {
    worker.addEventListener("message", () => resolve(true), { once: true });
    worker.addEventListener("error", () => resolve(false), { once: true });
  });
}

async function inWorker(
  worker: Worker,
  resources: Promise<Resources>,
  onProgress: Progress,
): Promise<Connection> {
  const waiting = new Map<number, { resolve(value: unknown): void; reject(error: Error): void }>();
  let lastId = 0;
  let stopped: PolysemeError | undefined;

  const send = (request: Request, transfer: Transferable[] = []) =>
    new Promise((resolve, reject) => {
      if (stopped) throw stopped;
      worker.postMessage({ id: ++lastId, request }, transfer);
      waiting.set(lastId, { resolve, reject });
    }).catch((cause) => Promise.reject(asPolysemeError(cause)));

  const stop = (reason: PolysemeError) => {
    stopped = reason;
    worker.terminate();
    for (const { reject } of waiting.values()) reject(reason);
    waiting.clear();
  };

  worker.onerror = (event) => {
    event.preventDefault();
    stop(asPolysemeError(event.message));
  };
  worker.onmessage = ({ data: reply }: MessageEvent<Reply>) => {
    if (reply.kind === "started" || reply.kind === "delivery") return;
    if (reply.kind === "progress") return onProgress(reply.loaded, reply.total);
    const caller = waiting.get(reply.id);
    waiting.delete(reply.id);
    if (reply.kind === "answer") caller?.resolve(reply.value);
    else caller?.reject(new PolysemeError(reply.code, reply.message));
  };

  try {
    // A copy, as the main thread needs the files if the worker never starts.
    const open = structuredClone(await resources);
    const files = [open.model, open.dictionary, open.definitions].filter((file) => !!file);
    open.wasm = await portable(open.wasm);
    for (const file of files) file.resource = await portable(file.resource);
    const carried = [open.wasm, ...files.map(({ resource }) => resource)];
    await send(
      { open },
      carried.filter((resource) => resource instanceof ArrayBuffer),
    );
  } catch (cause) {
    stop(asPolysemeError(cause));
    throw stopped;
  }
  return {
    thread: "worker",
    ask: (question, args) => send({ question, args }),
    close: () => stop(closedError()),
  };
}

/** In a page opened from disk, WebKit does not let a worker read the page's blobs. */
async function portable(resource: Resource): Promise<Resource> {
  if (!(resource instanceof Blob)) return resource;
  return resource.arrayBuffer().catch((cause) => {
    const message = `Could not read the file: ${cause.message}`;
    throw new PolysemeError("download-failed", message, { cause });
  });
}

async function onMainThread(
  resources: Promise<Resources>,
  onProgress: Progress,
): Promise<Connection> {
  const { hold } = await import("./held.ts").catch(scriptMissing);
  const model = await hold(await resources, onProgress);
  return { thread: "main", ask: (...asked) => model.ask(...asked), close: () => model.close() };
}
