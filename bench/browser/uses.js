/** Uses: from a drop of plain text to grouped lines, at one size and at ten times that. */
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { sampleFile } from "../../scripts/lib/sample.js";
import { Stop } from "../../scripts/lib/shell.js";
import { median } from "./page/timing.js";
import { figure, mb, ms, printTable } from "./report.js";

const ROUNDS = 3;
const WORDS = 1_000_000;
/** The smaller text is this many files. */
const FILES = 10;
const USES_PER_WORD = 1 / 1000;

/** Nouns with several meanings. The one nearest to the wanted frequency is searched for. */
const CANDIDATES = `power state line form case point order interest service force part work system
  term body head light field play right place act change number`.split(/\s+/);

function sampleText() {
  const lines = `${gunzipSync(readFileSync(sampleFile()))}`.split("\n");
  return lines.map((line) => JSON.parse(line).text).join("\n\n");
}

/** Files of so many words each. A text that is too short is read again from its start. */
function writeFiles(folder, text, count, words) {
  const word = /\S+\s*/g;
  return Array.from({ length: count }, (_, at) => {
    const pieces = [];
    while (pieces.length < words) pieces.push(word.exec(text)?.[0] ?? "\n\n");
    const path = join(folder, `${at + 1}.txt`);
    writeFileSync(path, pieces.join(""));
    return path;
  });
}

function wordFor(paths, wanted) {
  const text = paths.map((path) => readFileSync(path, "utf8")).join("\n");
  const count = (word) => text.match(new RegExp(`\\b${word}(s|e?d|ing)?\\b`, "gi"))?.length ?? 0;
  const misses = CANDIDATES.map((word) => Math.abs(count(word) - wanted));
  return CANDIDATES[misses.indexOf(Math.min(...misses))];
}

/** The most that the page's process has held, with its workers and Chromium's own code. Linux only. */
async function peakMemory(browser) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const peaks = processInfo
    .filter(({ type, id }) => type === "renderer" && existsSync(`/proc/${id}/status`))
    .map(({ id }) => readFileSync(`/proc/${id}/status`, "utf8").match(/VmHWM:\s*(\d+)/)[1] * 1024);
  return peaks.length > 0 ? Math.max(...peaks) : undefined;
}

const inPage = (page, name, value) =>
  page.evaluate(
    async ([name, value]) => (await import("/bench/uses.js"))[name](value),
    [name, value],
  );

/** In a new page whose model is loaded, by the browser's own drop. */
async function drop({ browser, url }, word, files) {
  const page = await browser.newPage();
  await page.goto(`${url}bench/uses.html`);
  await inPage(page, "prepare", word);
  const before = await peakMemory(browser);
  await page.evaluate(async () => {
    globalThis.timed = (await import("/bench/uses.js")).timeDrop();
  });
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await session.send("Input.dispatchDragEvent", { type, data, x: 200, y: 150 });
  }
  const measured = await page.evaluate(() => globalThis.timed);
  const memory = await peakMemory(browser);
  await page.context().close();
  return { ...measured, before, memory };
}

async function drops(bench, word, files) {
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) rounds.push(await drop(bench, word, files));
  const all = (name) => rounds.map((round) => round[name]);
  const worst = (name) => (all(name).includes(undefined) ? undefined : Math.max(...all(name)));
  return {
    ...rounds[0],
    time: median(all("time")),
    stall: worst("stall"),
    memory: worst("memory"),
  };
}

/** `--text FILE` is plain text in place of the sample, and `--words N` the smaller size. */
export async function uses(bench, _site, options) {
  const words = Number(options.words ?? WORDS);
  if (!(words >= 10_000)) throw new Stop("--words takes a number from 10000 up.");
  const text = options.text ? readFileSync(options.text, "utf8") : sampleText();
  const folder = mkdtempSync(join(tmpdir(), "polyseme-uses-"));
  try {
    const files = writeFiles(folder, text, 10 * FILES, words / FILES);
    const word = wordFor(files.slice(0, FILES), words * USES_PER_WORD);
    const small = await drops(bench, word, files.slice(0, FILES));
    const large = await drops(bench, word, files);

    const page = await bench.browser.newPage();
    await page.goto(`${bench.url}bench/blank.html`);
    const peer = await inPage(page, "timePeer", small.lines);
    await page.context().close();

    const size = (bytes) => (bytes ? mb(bytes) : "not measured");
    const row = (run, beside) => [
      ...[run.words, run.lines.length].map((count) => count.toLocaleString("en")),
      ms(run.time),
      beside,
      ms(run.stall),
      `${size(run.memory)} (${size(run.before)} before the drop)`,
    ];
    printTable(
      [
        "words",
        `uses of “${word}”`,
        "from drop to grouped lines",
        "beside",
        "longest stall",
        "peak memory",
      ],
      [
        row(small, `MiniLM on those lines: ${ms(peer)}, ${figure(peer / small.time)}x`),
        row(large, `${figure(large.time / small.time)}x the time above`),
      ],
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
}
