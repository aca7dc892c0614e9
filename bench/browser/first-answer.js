/** What the first answer to an everyday pair costs: in bytes, and in time on a slow link. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../scripts/lib/paths.js";
import { Stop } from "../../scripts/lib/shell.js";
import { timeOpening, watchForResult } from "./opening.js";
import { beside, inTurns, mb, printTable } from "./report.js";

const PEER = "bench/minilm.html";
const BLANK = "bench/blank.html";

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

/** On loopback the background would run ahead of the answer, so "save data" holds it back. */
async function weigh({ browser, slowUrl, link }, views) {
  const page = await browser.newPage();
  await page.addInitScript(watchForResult);
  await page.addInitScript(() =>
    Object.defineProperty(navigator.connection, "saveData", { value: true }),
  );
  link.headers = { "Cache-Control": "no-store" };
  const weights = [];
  for (const view of views) {
    await page.goto(slowUrl + BLANK);
    await page.evaluate(async () =>
      Promise.all((await caches.keys()).map((name) => caches.delete(name))),
    );
    link.sent = [];
    await page.goto(slowUrl + view);
    await page.evaluate(() => globalThis.firstResult);
    const total = (kind) => link.sent.reduce((sum, file) => sum + file[kind], 0);
    const isNamed = await page.evaluate(() => globalThis.hasVerdict);
    weights.push({ view, isNamed, compressed: total("compressed"), plain: total("plain") });
  }
  link.headers = {};
  await page.context().close();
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

export const broadband = (bench) =>
  onLink(bench, "at 10 Mbit/s and 40 ms", { megabits: 10, latencyMs: 40, rounds: 3 });

export const mobile = (bench) =>
  onLink(bench, "at 1.6 Mbit/s and 150 ms, with the CPU slowed 4x", {
    megabits: 1.6,
    latencyMs: 150,
    slowdown: 4,
    rounds: 1,
  });
