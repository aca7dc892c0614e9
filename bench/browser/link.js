/** A host behind a slow link. It compresses what it sends, and all responses share one bandwidth. */
import { readFileSync, statSync } from "node:fs";
import { extname } from "node:path";
import { gzipSync } from "node:zlib";

const TICK_MS = 4;
const PACKET_BYTES = 1460;
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
};

export class Link {
  /** No limit, until these are set. */
  megabits = Number.POSITIVE_INFINITY;
  latencyMs = 0;
  headers = {};
  /** For each response so far, its file's size as it is sent and as it is. */
  sent = [];
  /** May hold a file back, by returning a promise. */
  gate = () => undefined;

  #gzipped = new Map();
  #queue = [];
  #pump;

  /** Answers after one round trip. Without a file, that is a 404. */
  async send(file, response) {
    await this.gate(file);
    const size = statSync(file, { throwIfNoEntry: false })?.size;
    if (size === undefined) return response.writeHead(404).end();
    if (!this.#gzipped.has(file)) this.#gzipped.set(file, gzipSync(readFileSync(file)));
    const body = this.#gzipped.get(file);
    this.sent.push({ compressed: body.length, plain: size });
    setTimeout(() => {
      response.writeHead(200, {
        "Content-Type": TYPES[extname(file)] ?? "application/octet-stream",
        "Content-Encoding": "gzip",
        "Content-Length": body.length,
        ...this.headers,
      });
      if (Number.isFinite(this.megabits)) this.#enqueue({ response, rest: body });
      else response.end(body);
    }, this.latencyMs);
  }

  /** Responses take turns, a packet at a time. An idle link saves up nothing. */
  #enqueue(transfer) {
    this.#queue.push(transfer);
    let freeAt = performance.now();
    this.#pump ??= setInterval(() => {
      while (this.#queue.length > 0 && freeAt < performance.now()) {
        const { response, rest } = this.#queue.shift();
        if (response.destroyed) continue;
        const packet = rest.subarray(0, PACKET_BYTES);
        freeAt += (packet.length * 8) / (this.megabits * 1000);
        if (packet.length === rest.length) response.end(packet);
        else {
          response.write(packet);
          this.#queue.push({ response, rest: rest.subarray(PACKET_BYTES) });
        }
      }
      if (this.#queue.length > 0 || freeAt > performance.now()) return;
      clearInterval(this.#pump);
      this.#pump = undefined;
    }, TICK_MS);
  }
}
