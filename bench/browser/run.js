/** Polyseme and MiniLM in one Chromium. Prints Markdown. `--site DIR` measures a built site. */
import { statSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { join, normalize } from "node:path";
import { parseArgs } from "node:util";
import { launchChromium } from "../../scripts/lib/browsers.js";
import { ensurePackages } from "../../scripts/lib/dependencies.js";
import { COMPOSERS, DIST } from "../../scripts/lib/paths.js";
import { main, run, Stop } from "../../scripts/lib/shell.js";
import { gzippedSize } from "../../scripts/lib/weight.js";
import { broadband, download, mobile, typing } from "./first-answer.js";
import { Link } from "./link.js";
import { timeOpening, watchForResult } from "./opening.js";
import { miniLmFolder } from "./peer.js";
import { beside, figure, inTurns, mb, ms, printTable } from "./report.js";
import { uses } from "./uses.js";

const ROUNDS = 5;
const OPENINGS = 9;
const LENGTHS = [20, 200, 2_000, 20_000];
/** Of the everyday pairs, one in this many is weighed. */
const EVERY = 5;
const CALLS = [1_000, 49_000, 50_000];

/** Two hosts of the same files: one on loopback, and one behind `link`. */
async function serve(site, link) {
  const { files, listen } = await import("../../scripts/lib/server.js");
  const mounts = {
    bench: join(import.meta.dirname, "page"),
    peers: join(import.meta.dirname, "node_modules"),
    minilm: await miniLmFolder(),
  };
  const handlers = new Map([site, ...Object.values(mounts)].map((it) => [it, files(it)]));
  const host = (send) =>
    listen((request, response) => {
      // Cross-origin isolation gives the peer its threads, and both sides a finer clock.
      response.setHeader("Cross-Origin-Opener-Policy", "same-origin");
      response.setHeader("Cross-Origin-Embedder-Policy", "require-corp");
      const [, mount, ...rest] = request.url.split("/");
      if (Object.hasOwn(mounts, mount)) request.url = `/${rest.join("/")}`;
      send(Object.hasOwn(mounts, mount) ? mounts[mount] : site, request, response);
    });
  return Promise.all([
    host((folder, request, response) => handlers.get(folder)(request, response)),
    host((folder, { url }, response) => link.send(join(folder, normalize(url)), response)),
  ]);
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

async function speed(bench) {
  const cores = availableParallelism();
  const pages = await Promise.all([0, 1, 2].map(() => openPage(bench, "bench/blank.html")));
  const [sentence, marked, neighbours, verdict, peer, peerPair, threadedPeer] = await inTurns(
    ROUNDS,
    [
      () => pages[0].measure("sentence"),
      () => pages[0].measure("markedWord"),
      () => pages[0].measure("neighbours"),
      () => pages[0].measure("verdict"),
      () => pages[1].measure("peerSentence", 1),
      () => pages[1].measure("peerPair", 1),
      () => pages[2].measure("peerSentence", cores),
    ],
  );
  const lengths = await inTurns(
    ROUNDS,
    LENGTHS.map((words) => () => pages[0].measure("textOfLength", words)),
  );
  await Promise.all(pages.map((page) => page.close()));

  const { browser, url } = bench;
  const opening = (path) => () => timeOpening(browser, `${url}bench/blank.html`, url + path);
  const openings = await inTurns(OPENINGS, [opening("index.html"), opening("bench/minilm.html")]);

  printTable(
    ["work", "Polyseme", "MiniLM", "ratio"],
    [
      beside("embed a 20-word sentence by `contextual`, one thread each", sentence, peer),
      beside(`the same, MiniLM on ${cores} threads`, sentence, threadedPeer),
      beside("embed a marked word in such a sentence by `meanings`", marked, peer),
      beside("a verdict on two 20-word sentences, beside MiniLM on both", verdict, peerPair),
      beside("open the page on loopback, to the first computed result", ...openings),
      beside("search every word:topic vector, beside one MiniLM sentence", neighbours, peer),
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

const PARTS = { speed, composers, footprint, download, typing, broadband, mobile, uses };

await main(async () => {
  const text = { type: "string" };
  const { values } = parseArgs({
    options: { site: text, only: text, every: text, text, words: text },
  });
  const parts = values.only?.split(",") ?? Object.keys(PARTS);
  if (!parts.every((part) => Object.hasOwn(PARTS, part))) {
    throw new Stop(`--only takes some of ${Object.keys(PARTS).join(",")}.`);
  }
  const every = Number(values.every ?? EVERY);
  if (!Number.isInteger(every) || every < 1) throw new Stop("--every takes a whole number from 1.");
  if (!values.site) run(process.execPath, ["scripts/build.js"]);
  const site = values.site ?? DIST;
  ensurePackages(import.meta.dirname);

  const link = new Link();
  const servers = await serve(site, link);
  const browser = await launchChromium(["--enable-blink-features=ForceEagerMeasureMemory"]);
  try {
    console.log(
      `\nChromium ${browser.version()}, ${cpus()[0].model}, ${availableParallelism()} cores. Medians.`,
    );
    const bench = { browser, url: servers[0].url, slowUrl: servers[1].url, link, every };
    for (const part of parts) await PARTS[part](bench, site, values);
  } finally {
    await browser.close();
    for (const server of servers) server.close();
  }
});
