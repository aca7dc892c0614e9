/** What the first answer to an everyday pair costs: in bytes, and in time on a slow link. */
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { ROOT } from "../../scripts/lib/paths.js";
import { Stop } from "../../scripts/lib/shell.js";
import { timeOpening, watchForResult } from "./opening.js";
import { beside, inTurns, mb, ms, printTable } from "./report.js";

const PEER = "bench/minilm.html";
const BLANK = "bench/blank.html";
const TYPING_MS = 8000;

/** The front page with each pair as a reader enters it: two plain sentences, and a word of the first. */
function everydayViews(every) {
  const [, ...rows] = readFileSync(join(ROOT, "models/everyday-report.tsv"), "utf8")
    .trim()
    .split("\n");
  return rows
    .filter((_, index) => index % every === 0)
    .map((row) => {
      const [a, b] = row.split("\t").map((text) => text.replaceAll(/\[\[|\]\]/g, ""));
      const [, word] = row.match(/\[\[(.+?)\]\]/);
      return `index.html#${new URLSearchParams({ widget: "compare", a, b, word })}`;
    });
}

/** Notes the bytes of the model that a question has found too few. */
function watchForWaiting() {
  addEventListener("polyseme-progress", ({ detail: { loaded, total } }) => {
    if (loaded < total) globalThis.tooFew = loaded;
  });
}

/** On loopback the pieces would run ahead of the answer, so each is sent only once the page waits. */
function onDemand(page) {
  let modelBytes = 0;
  return async (file) => {
    if (!file.endsWith(".piece")) return;
    const isWaiting = (bytes) => globalThis.tooFew >= bytes;
    const never = () => new Promise(() => {});
    if (modelBytes > 0) {
      await page.waitForFunction(isWaiting, modelBytes, { polling: 5, timeout: 0 }).catch(never);
    }
    modelBytes += statSync(file).size;
  };
}

async function weigh({ browser, slowUrl, link }, views) {
  const weights = [];
  for (const view of views) {
    const page = await browser.newPage();
    await page.addInitScript(watchForResult);
    await page.addInitScript(watchForWaiting);
    Object.assign(link, { sent: [], gate: onDemand(page) });
    await page.goto(slowUrl + view);
    await page.evaluate(() => globalThis.firstResult);
    const total = (kind) => link.sent.reduce((sum, file) => sum + file[kind], 0);
    const isNamed = await page.evaluate(() => globalThis.hasVerdict);
    weights.push({ view, isNamed, compressed: total("compressed"), plain: total("plain") });
    await page.context().close();
  }
  link.gate = () => undefined;
  return weights.sort((one, other) => one.compressed - other.compressed);
}

let weighed;

/** Weighing the peer also has the host compress its files before any clock runs. */
function weights(bench) {
  weighed ??= (async () => {
    const all = await weigh(bench, everydayViews(bench.every));
    const named = all.filter(({ isNamed }) => isNamed);
    if (named.length === 0) throw new Stop("No first answer names a meaning.");
    const at = (share) => named[Math.floor(share * (named.length - 1))];
    return { at, named: named.length, tried: all.length, peer: (await weigh(bench, [PEER]))[0] };
  })();
  return weighed;
}

export async function download(bench) {
  const { at, named, tried, peer } = await weights(bench);
  const [opening] = await weigh(bench, ["index.html"]);
  const row = (what, { compressed, plain }) => [what, mb(compressed), mb(plain)];
  printTable(
    ["downloaded before the first answer", "gzipped", "from a host that compresses nothing"],
    [
      row("the opening example", opening),
      row(`an everyday pair with its meanings, the median of ${named}`, at(0.5)),
      row("the same, at the 90th percentile", at(0.9)),
      row("the same, at most", at(1)),
      row("MiniLM", peer),
    ],
  );
  if (named < tried) console.log(`\n${tried - named} more pairs got no verdict, and are left out.`);
}

/** Times the pair that needs the median bytes. The peer's time is nearly all link, so it runs once. */
async function onLink(bench, what, { megabits, latencyMs, slowdown = 1, rounds }) {
  const { browser, slowUrl, link } = bench;
  const { view } = (await weights(bench)).at(0.5);
  // Chromium slows no worker. Where it may have none, Polyseme computes in the page, as the peer does.
  const headers = slowdown > 1 ? { "Content-Security-Policy": "worker-src 'none'" } : {};
  Object.assign(link, { megabits, latencyMs, headers });
  const opening = (path) => timeOpening(browser, slowUrl + BLANK, slowUrl + path, slowdown);
  const [ours] = await inTurns(rounds, [() => opening(view)]);
  const theirs = await opening(PEER);
  Object.assign(link, { megabits: Number.POSITIVE_INFINITY, latencyMs: 0, headers: {} });
  printTable(
    ["first answer to an everyday pair", "Polyseme", "MiniLM", "ratio"],
    [beside(what, ours, theirs)],
  );
}

/** Milliseconds from the last key to the answer, for a reader who types as soon as the page shows. */
async function waitAfterTyping({ browser, slowUrl }, view) {
  const { a, b, word } = Object.fromEntries(new URLSearchParams(view.split("#")[1]));
  const page = await browser.newPage();
  await page.goto(`${slowUrl}index.html#${new URLSearchParams({ a: "", b: "", word })}`);
  const field = (name) => page.getByRole("textbox", { name: `${name} sentence` });
  await field("First").waitFor();
  await page.evaluate(() => {
    addEventListener("input", ({ timeStamp }) => (globalThis.lastKey = timeStamp), true);
    addEventListener("polyseme-result", () => (globalThis.lastResult = performance.now()));
  });
  const [start, keys] = [performance.now(), [...a, ...b]];
  for (const [at, key] of keys.entries()) {
    if (at === 0 || at === [...a].length) await field(at === 0 ? "First" : "Second").focus();
    await setTimeout(start + ((at + 1) * TYPING_MS) / keys.length - performance.now());
    await page.keyboard.type(key);
  }
  await page.waitForFunction(() => globalThis.lastResult > globalThis.lastKey);
  const wait = await page.evaluate(() => globalThis.lastResult - globalThis.lastKey);
  await page.context().close();
  return wait;
}

export async function typing(bench) {
  const { at } = await weights(bench);
  Object.assign(bench.link, { megabits: 10, latencyMs: 40 });
  const rows = [];
  for (const [pair, share] of Object.entries({ median: 0.5, "90th percentile": 0.9, most: 1 })) {
    rows.push([pair, ms(await waitAfterTyping(bench, at(share).view))]);
  }
  Object.assign(bench.link, { megabits: Number.POSITIVE_INFINITY, latencyMs: 0 });
  printTable(["the pair, by its bytes", "wait after eight seconds of typing, at 10 Mbit/s"], rows);
}

export const broadband = (bench) =>
  onLink(bench, "at 10 Mbit/s and 40 ms", { megabits: 10, latencyMs: 40, rounds: 3 });

export const mobile = (bench) =>
  onLink(bench, "at 1.6 Mbit/s and 150 ms, with the CPU slowed 4x", {
    megabits: 1.6,
    latencyMs: 150,
    slowdown: 4,
    rounds: 1,
  });
