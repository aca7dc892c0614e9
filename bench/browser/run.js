/** Polyseme and MiniLM in one Chromium. Prints Markdown. `--site DIR` measures a built site. */
import { readFileSync, statSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { launchChromium } from "../../scripts/lib/browsers.js";
import { ensurePackages } from "../../scripts/lib/dependencies.js";
import { COMPOSERS, DIST } from "../../scripts/lib/paths.js";
import { main, run, Stop } from "../../scripts/lib/shell.js";
import { gzippedSize } from "../../scripts/lib/weight.js";
import { timeOpening, watchForResult } from "./opening.js";
import { median } from "./page/timing.js";
import { miniLmFolder } from "./peer.js";

const ROUNDS = 5;
const OPENINGS = 15;
const LENGTHS = [20, 200, 2_000, 20_000];
const CALLS = [1_000, 49_000, 50_000];

const figure = (value) => Number(value.toPrecision(3)).toLocaleString("en");
const ms = (value) => `${figure(value)} ms`;
const mb = (bytes) => `${(bytes / 1e6).toFixed(2)} MB`;

function printTable(head, rows) {
  const lines = [head, head.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`);
  console.log(`\n${lines.join("\n")}`);
}

/** Cross-origin isolation gives the peer its threads, and both sides a finer clock. */
async function serve(site) {
  const { files, listen } = await import("../../scripts/lib/server.js");
  const mounts = {
    bench: files(join(import.meta.dirname, "page")),
    peers: files(join(import.meta.dirname, "node_modules")),
    minilm: files(await miniLmFolder()),
  };
  const serveSite = files(site);
  return listen((request, response) => {
    response.setHeader("Cross-Origin-Opener-Policy", "same-origin");
    response.setHeader("Cross-Origin-Embedder-Policy", "require-corp");
    const [, mount, ...rest] = request.url.split("/");
    if (!Object.hasOwn(mounts, mount)) return serveSite(request, response);
    request.url = `/${rest.join("/")}`;
    mounts[mount](request, response);
  });
}

/** A page in a new profile, with an empty cache. */
async function openPage({ browser, url }, path, prepare) {
  const page = await browser.newPage();
  await prepare?.(page.context());
  await page.addInitScript(watchForResult);
  const requested = [];
  page.context().on("request", (request) => requested.push(request.url()));
  await page.goto(url + path);
  return {
    requested,
    worker: () => page.workers()[0],
    firstResult: () => page.evaluate(() => globalThis.firstResult),
    hasVerdict: () => page.evaluate(() => globalThis.hasVerdict),
    async openMore() {
      await page.getByRole("button", { name: "More" }).click();
      await page.getByText("The worked calculation").waitFor();
    },
    measure: (name, value) =>
      page.evaluate(
        async ([name, value]) => (await import("/bench/measure.js"))[name](value),
        [name, value],
      ),
    close: () => page.context().close(),
  };
}

/** The median of each measurement. They take turns, so that a busy moment falls on all alike. */
async function inTurns(rounds, measurements) {
  const results = measurements.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, measure] of measurements.entries()) results[index].push(await measure());
  }
  return results.map(median);
}

async function speed(bench) {
  const cores = availableParallelism();
  const pages = await Promise.all([0, 1, 2].map(() => openPage(bench, "bench/blank.html")));
  const [sentence, neighbours, verdict, peer, peerPair, threadedPeer] = await inTurns(ROUNDS, [
    () => pages[0].measure("sentence"),
    () => pages[0].measure("neighbours"),
    () => pages[0].measure("verdict"),
    () => pages[1].measure("peerSentence", 1),
    () => pages[1].measure("peerPair", 1),
    () => pages[2].measure("peerSentence", cores),
  ]);
  const lengths = await inTurns(
    3,
    LENGTHS.map((words) => () => pages[0].measure("textOfLength", words)),
  );
  await Promise.all(pages.map((page) => page.close()));

  const { browser, url } = bench;
  const opening = (path) => () => timeOpening(browser, `${url}bench/blank.html`, url + path);
  const openings = await inTurns(OPENINGS, [opening("index.html"), opening("bench/minilm.html")]);

  const row = (work, ours, theirs) => [work, ms(ours), ms(theirs), `${figure(theirs / ours)}x`];
  printTable(
    ["work", "Polyseme", "MiniLM", "ratio"],
    [
      row("embed a 20-word sentence, one thread each", sentence, peer),
      row(`the same, MiniLM on ${cores} threads`, sentence, threadedPeer),
      row("a verdict on two 20-word sentences, beside MiniLM on both", verdict, peerPair),
      row("open the page, to the first computed result", ...openings),
      row("search every word:topic vector, beside one MiniLM sentence", neighbours, peer),
    ],
  );
  printTable(
    ["words in the text", "time to embed it", "for each word"],
    LENGTHS.map((words, i) => [
      figure(words),
      ms(lengths[i]),
      `${figure((lengths[i] / words) * 1000)} µs`,
    ]),
  );
}

async function composers(bench) {
  const page = await openPage(bench, "bench/blank.html");
  const rows = [];
  for (const kind of COMPOSERS)
    rows.push([kind, ...(await page.measure("composer", kind)).map(ms)]);
  await page.close();
  printTable(
    [
      "composer",
      "embed 20 words",
      "the same, by the paper's method",
      "compare two such sentences, with the baseline",
    ],
    rows,
  );
}

/** Chromium's own measure leaves out wasm memory, so the worker is made to show its own. */
function exposeWasmMemory() {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    globalThis.wasmMemory = instance.exports.memory;
    return instance;
  };
}

/** Every file that the front page asks for until it names a meaning. */
async function firstDownloadRows(bench, site) {
  const page = await openPage(bench, "index.html");
  await page.firstResult();
  const paths = new Set(
    page.requested.filter((url) => url.startsWith(bench.url)).map((url) => new URL(url).pathname),
  );
  const isNamed = await page.hasVerdict();
  await page.close();
  if (!isNamed) throw new Stop("The front page's first result names no meaning.");
  const plain = (path) => readFileSync(join(site, path));
  const served = (path) => (path.startsWith("/models/") ? plain(path) : gzipSync(plain(path)));
  const total = (bytes) => mb([...paths].reduce((sum, path) => sum + bytes(path).length, 0));
  return [
    ["downloaded before the first named meaning, with page and code gzipped", total(served)],
    ["the same, from a host that compresses nothing", total(plain)],
  ];
}

async function footprint(bench, site) {
  const page = await openPage(bench, "bench/widget.html", (context) =>
    context.route("**/worker-*.js", async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: `(${exposeWasmMemory})();${await response.text()}` });
    }),
  );
  await page.firstResult();
  const weight = () => `${figure(gzippedSize(site, page.requested) / 1000)} KB`;
  const rows = [
    ["wasm and the compare widget's scripts, gzipped", weight()],
    ["the same, with what is under “More”", await page.openMore().then(weight)],
    ["model file", mb(statSync(join(site, "models/default.polyseme")).size)],
    ...(await firstDownloadRows(bench, site)),
  ];
  const memory = [];
  let made = 0;
  for (const calls of CALLS) {
    made += calls;
    const heaps = await page.measure("heapsAfter", calls);
    const wasm = await page.worker().evaluate(() => globalThis.wasmMemory.buffer.byteLength);
    memory.push([figure(made), mb(wasm), mb(heaps), mb(wasm + heaps)]);
  }
  await page.close();
  printTable(["what", "size"], rows);
  printTable(["after calls", "wasm memory", "script heaps of page and worker", "together"], memory);
}

const PARTS = { speed, composers, footprint };

await main(async () => {
  const { values } = parseArgs({ options: { site: { type: "string" }, only: { type: "string" } } });
  if (values.only && !Object.hasOwn(PARTS, values.only)) {
    throw new Stop(`--only takes one of ${Object.keys(PARTS).join(", ")}.`);
  }
  if (!values.site) run(process.execPath, ["scripts/build.js"]);
  const site = values.site ?? DIST;
  ensurePackages(import.meta.dirname);

  const server = await serve(site);
  const browser = await launchChromium(["--enable-blink-features=ForceEagerMeasureMemory"]);
  try {
    console.log(
      `\nChromium ${browser.version()}, ${cpus()[0].model}, ${availableParallelism()} cores. Medians.`,
    );
    const bench = { browser, url: server.url };
    for (const part of values.only ? [PARTS[values.only]] : Object.values(PARTS))
      await part(bench, site);
  } finally {
    await browser.close();
    server.close();
  }
});
