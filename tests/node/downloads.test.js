import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { setImmediate as turn } from "node:timers/promises";
import { runnerImport } from "vite";
import { ROOT } from "../../scripts/lib/paths.js";

const { module } = await runnerImport(join(ROOT, "www/src/internal/download.ts"));
const { download, whole } = module;

/** Two downloads whose bytes come when the test says, under a clock that the test winds. */
async function twoDownloads(t) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const lines = [];
  t.mock.method(globalThis, "fetch", async (_, { signal }) => {
    const start = (line) => {
      lines.push(line);
      signal.onabort = () => line.error(signal.reason);
    };
    return new Response(new ReadableStream({ start }));
  });
  const files = ["a", "b"].map((name) => download(`http://127.0.0.1/${name}`, whole));
  await turn();
  return { lines, outcomes: Promise.allSettled(files) };
}

test("a download that waits minutes for its turn on a slow line has not stalled", async (t) => {
  const { lines, outcomes } = await twoDownloads(t);
  for (const line of lines) {
    for (let piece = 0; piece < 5; piece++) {
      t.mock.timers.tick(20_000);
      line.enqueue(Uint8Array.of(piece));
      await turn();
    }
    line.close();
  }
  assert.deepEqual(
    (await outcomes).map(({ value }) => value?.length),
    [5, 5],
  );
});

test("thirty seconds of silence end every download", async (t) => {
  const { outcomes } = await twoDownloads(t);
  t.mock.timers.tick(30_000);
  for (const { reason } of await outcomes) assert.match(reason.message, /broke off/);
});
