/** Fetches the readers of documents once, and gives them one file at a time, off the main thread. */
import { PolysemeError } from "../../public/errors.ts";
import { download, whole } from "../download.ts";
import type { Readers } from "../protocol.ts";
import { type Outcome, perform, type Task } from "./module.ts";

let compiled: Promise<WebAssembly.Module> | undefined;
let worker: Worker | undefined;
let last: Promise<unknown> = Promise.resolve();

export function enqueue(
  readers: Readers,
  file: Omit<Task, "module">,
  signal?: AbortSignal,
): Promise<Outcome> {
  const outcome = last.then(async () => {
    const task = { ...file, module: await moduleOf(readers) };
    signal?.throwIfAborted();
    return (await inWorker(readers, task, signal)) ?? perform(task);
  });
  last = outcome.catch(() => {});
  return outcome;
}

function moduleOf(readers: Readers): Promise<WebAssembly.Module> {
  compiled ??= download(readers.wasm(), async (response, heard) =>
    WebAssembly.compile(await whole(response, heard)),
  ).catch((cause) => {
    compiled = undefined;
    const message = "The reader of such files could not be downloaded. Check the connection.";
    throw new PolysemeError("download-failed", message, { cause });
  });
  return compiled;
}

/** Nothing, where the page may not have a worker. */
function inWorker(
  readers: Readers,
  task: Task,
  signal?: AbortSignal,
): Promise<Outcome | undefined> {
  const listening = new AbortController();
  return new Promise<Outcome | undefined>((resolve, reject) => {
    const stop = () => {
      worker?.terminate();
      worker = undefined;
    };
    const fail = (event?: Event) => {
      event?.preventDefault();
      stop();
      resolve(undefined);
    };
    const cancel = () => {
      stop();
      reject(signal?.reason);
    };
    signal?.addEventListener("abort", cancel, { signal: listening.signal });
    try {
      worker ??= readers.worker();
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = fail;
      worker.postMessage(task);
    } catch {
      fail();
    }
  }).finally(() => listening.abort());
}
