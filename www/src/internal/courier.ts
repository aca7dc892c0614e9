/** Has a model's pieces fetched by a second worker, whose pace no question can change. */
import { assets } from "#assets";
import { siteExtras } from "./catalogue.ts";
import type { Connection, Delivery, Piece, Reply } from "./protocol.ts";
import { forgetEarlierPieces } from "./store.ts";
import { supply } from "./supply.ts";

/** Hands them to `connection`, from when it wants them until it has them all or `signal` aborts. */
export async function sendFor(pieces: Piece[], connection: Connection, signal: AbortSignal) {
  if (!(await connection.ask("wanted", [])) || signal.aborted) return;
  fetchInto(connection, pieces, signal);
  await connection.ask("whole", []);
  // Where there is an offline copy, its pieces stay until the service worker has replaced it.
  const list = `${assets.extras()}`;
  if (!(await caches.match(list))) await forgetEarlierPieces(list, await siteExtras());
}

function fetchInto(connection: Connection, pieces: Piece[], signal: AbortSignal): void {
  const deliver = (delivery: Delivery) => {
    connection.ask("deliver", [delivery]).catch(() => {});
  };
  const onThisThread = () => void supply(pieces, deliver, signal);
  if (connection.thread === "main") {
    onThisThread();
    return;
  }

  const worker = assets.worker();
  signal.addEventListener("abort", () => worker.terminate());
  worker.onerror = (event) => {
    event.preventDefault();
    worker.terminate();
    onThisThread();
  };
  worker.onmessage = ({ data: reply }: MessageEvent<Reply>) => {
    if (reply.kind === "delivery") deliver(reply.delivery);
    if (reply.kind === "answer") worker.terminate();
  };
  worker.postMessage({ id: 0, request: { supply: pieces } });
}
