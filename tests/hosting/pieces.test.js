/** A model that is fetched in pieces: its answers, its requests, and hosts that fail it. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { EMBED, MARKED } from "../support/example.js";
import { HEAD_PATH, heard, MODEL_PATH, saveData, startHost, watchedPage } from "../support/host.js";
import { loadModel, readExtras, SITE, useSite } from "../support/site.js";
import { eventually } from "../support/webdriver.js";

const site = useSite();
const model = await loadModel(undefined, { composers: ["gru"] });
const PIECES = readExtras().pieces["default.polyseme"];
const RARE = ["Otters dig holes in muddy [[banks]]", "The zorblax [[bank]] refused a mortgage"];
const PLAIN = ["Turn on the [[light]]", "My bag is very [[light]]"];
const ALL = [...PIECES.keys()];

const numberOf = (path) => Number(path.match(/\/default\.(\d+)\..*piece$/)?.[1] ?? Number.NaN);
const piecesFrom = (host) => host.requests.map(numberOf).filter(Number.isInteger);
const rising = (numbers) => numbers.toSorted((a, b) => a - b);

/** A host that hands each piece after the head to `handle`. */
const hostOfPieces = (t, handle) =>
  startHost(t, {
    routes: {
      "*": (request, response, next) =>
        numberOf(request.url) > 0 ? handle(numberOf(request.url), response, next) : next(),
    },
  });

/** A host that holds back the pieces from `first` on, until `release` is called. */
async function slowHost(t, first) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  const host = await hostOfPieces(t, (number, _, next) =>
    number < first ? next() : released.then(next),
  );
  return { host, release };
}

const viewOf = ([a, b], page = "embed.html") => `${page}#${new URLSearchParams({ a, b })}`;

async function open(t, url, { savesData = false } = {}) {
  const page = await watchedPage(site, t);
  if (savesData) await saveData(page);
  await page.goto(url);
  return page;
}

/** A page with an engine, and a function that asks it. */
async function openEngine(t, host, options) {
  const page = await open(t, host.url("embed.html#defer"), options);
  await page.evaluate(async () => {
    globalThis.engine = await (await import("/polyseme.js")).openEngine();
  });
  const ask = (question, ...args) =>
    page.evaluate(([question, args]) => engine[question](...args), [question, args]);
  return { page, ask };
}

test("each answer is the whole model's to the last digit, from some pieces as from all", async (t) => {
  const { host, release } = await slowHost(t, PIECES.length / 2);
  const { ask } = await openEngine(t, host);
  const agrees = async (question, ...args) =>
    assert.deepEqual(await ask(question, ...args), model[question](...args), question);

  await agrees("similarity", "The dog ate my dinner", "A cat is asleep", { compose: "gru" });
  await agrees("info");
  for (const method of model.info().methods) await agrees("compare", ...PLAIN, { method });
  await agrees("verdict", "Three [[mice]] ran", "Click the [[mouse]]", { context: "Cheese" });
  await agrees("trace", "Snow fell on the mountain");
  await assert.rejects(ask("meanings", "two dogs"), /expected one word/);

  const waiting = [agrees("compare", ...RARE), agrees("neighbours", RARE[0])];
  release();
  await Promise.all(waiting);
  await agrees("meanings", "crane");
  await agrees("uses", "jetty", [{ name: "a", text: "They moored at two jetties." }]);
  await agrees("dictionaryKeys");
  await agrees("similarity", "Walruses bask", "Seals doze", { compose: "gru" });
  assert.deepEqual(piecesFrom(host), ALL);
  assert.equal(host.count(MODEL_PATH), 0);
});

test("answers come in the order of their questions, and an addition keeps its place", async (t) => {
  const { page } = await openEngine(t, await startHost(t), { savesData: true });
  const answers = await page.evaluate(async (text) => {
    const file = await (await fetch("/models/default.rnn.composer")).arrayBuffer();
    const hasRnn = ({ composers }) => composers.includes("rnn");
    const answers = [];
    const asked = [
      engine.analyse(text).then(() => answers.push("slow")),
      engine.info().then((info) => answers.push(hasRnn(info))),
      engine.addComposer(file),
      engine.info().then((info) => answers.push(hasRnn(info))),
    ];
    return Promise.all(asked).then(() => answers);
  }, RARE[0]);
  assert.deepEqual(answers, ["slow", false, true]);
});

test("the host sees the same requests whatever the text, with “save data” or without", async (t) => {
  for (const savesData of [false, true]) {
    const logs = [];
    for (const pair of [PLAIN, RARE, ["the bank", "of the river"], ["?!", "…"]]) {
      const host = await startHost(t);
      const page = await open(t, host.url(viewOf(pair, "index.html")), { savesData });
      await heard(page, "result");
      await eventually(() => piecesFrom(host).length === PIECES.length);
      assert.deepEqual(piecesFrom(host), ALL);
      logs.push(new Set(host.requests));
    }
    for (const log of logs) assert.deepEqual(log, logs[0]);
  }
});

test("a question that waits asks the host for nothing", async (t) => {
  const { host, release } = await slowHost(t, 3);
  const { page, ask } = await openEngine(t, host);
  await eventually(() => piecesFrom(host).includes(3));
  const requests = host.requests.length;
  const answer = ask("compare", ...RARE);
  await page.waitForTimeout(1000);
  assert.equal(host.requests.length, requests);
  release();
  assert.deepEqual(await answer, model.compare(...RARE));
});

test("the pieces keep coming while the page and the model are both busy", async (t) => {
  const { host, release } = await slowHost(t, 1);
  const { page } = await openEngine(t, host);
  await eventually(() => piecesFrom(host).includes(1));
  const [modelWorker] = page.workers();
  const untilAllHaveCome = (url) => {
    for (let isDone = false; !isDone; ) {
      const request = new XMLHttpRequest();
      request.open("GET", url, false);
      request.send();
      isDone = request.responseText === "true";
    }
  };
  const headers = { "Access-Control-Allow-Origin": "*" };
  const hasAll = (_, response) => {
    release();
    setTimeout(() => response.end(`${piecesFrom(host).length === PIECES.length}`), 100);
  };
  const witness = await startHost(t, { headers, routes: { "*": hasAll } });
  await Promise.all([modelWorker, page].map((it) => it.evaluate(untilAllHaveCome, witness.url())));
  assert.deepEqual(piecesFrom(host), ALL);
});

test("with “save data”, the opening example takes the head, and the first key starts the rest", async (t) => {
  const host = await startHost(t);
  const page = await open(t, host.url(), { savesData: true });
  await heard(page, "result");
  await sleep(1000);
  assert.deepEqual(piecesFrom(host), [0]);

  await page.getByRole("textbox", { name: "First sentence" }).press("End");
  await page.keyboard.type(".");
  await eventually(() => piecesFrom(host).length === PIECES.length);
  assert.deepEqual(piecesFrom(host), ALL);
});

test("a text that waits for a rare word does not hold up the next", async (t) => {
  const { host } = await slowHost(t, PIECES.length / 2);
  const rare = "The quokka saw a zorblax by the [[light]]";
  const page = await open(t, host.url(viewOf([rare, PLAIN[1]])));
  await eventually(() => piecesFrom(host).length > PIECES.length / 2);
  await page.getByRole("progressbar").waitFor();
  assert.deepEqual(await heard(page, "result", 0), []);
  await page.getByRole("textbox", { name: "First sentence" }).fill(PLAIN[0]);
  assert.deepEqual(await heard(page, "result"), [model.compare(...PLAIN)]);
  await page.getByRole("progressbar").waitFor({ state: "detached" });
});

test("a piece that fails is named, gives no answer, and is tried again", async (t) => {
  const contentOf = (number) => readFileSync(join(SITE, "models", PIECES[number].name));
  let fail;
  const host = await hostOfPieces(t, (number, response, next) =>
    fail ? fail(response.setHeader("Cache-Control", "max-age=86400"), number) : next(),
  );
  fail = (response) => response.writeHead(404).end();
  const page = await open(t, host.url(viewOf(RARE)));
  const faults = [
    [fail, /missing from the site: .*\.piece/],
    [(response) => response.end("<!doctype html><p>Sign in"), /a page came in its place/],
    [(response, number) => response.end(contentOf(number === 1 ? 2 : 1)), /came damaged/],
    [(response, number) => response.end(contentOf(number).fill(7, 900, 901)), /came damaged/],
    [(response) => response.write("x", () => response.destroy()), /Check the connection/],
  ];
  let errors = 0;
  for (const [fault, expected] of faults) {
    fail = fault;
    // A try that began under the fault before may still be told of.
    for (let message = ""; !expected.test(message); ) {
      if (errors > 0) await page.getByRole("button", { name: "Try again" }).click();
      const error = (await heard(page, "error", ++errors)).at(-1);
      assert.equal(error.code, "download-failed");
      assert.ok(errors <= 2 * faults.length, error.message);
      ({ message } = error);
    }
    assert.deepEqual(await heard(page, "result", 0), []);
  }
  fail = undefined;
  await eventually(() => piecesFrom(host).includes(3));
  await page.getByRole("button", { name: "Try again" }).click();
  assert.deepEqual((await heard(page, "result"))[0], model.compare(...RARE));
});

test("a host that refuses pieces, or answers with a page, serves the whole files", async (t) => {
  for (const refusal of [(_, response) => response.writeHead(404).end(), "<p>Welcome"]) {
    const host = await startHost(t, { routes: { [HEAD_PATH]: refusal } });
    const [{ verdict }] = await heard(await open(t, host.url(EMBED)), "result");
    assert.deepEqual(verdict, model.verdict(...MARKED));
    assert.equal(host.count(MODEL_PATH), 1);
  }
});

test("a view that waits for pieces shows their progress", async (t) => {
  const { host, release } = await slowHost(t, 9);
  const page = await open(t, host.url("embed.html#widget=topics"));
  await eventually(() => piecesFrom(host).includes(9));
  await page.getByText(/Downloading the model: [\d.]+ of 1\d\.\d MB/).waitFor();
  release();
  await heard(page, "result");
  await page.getByRole("progressbar").waitFor({ state: "detached" });
  const loaded = (await heard(page, "progress")).map((event) => event.loaded);
  assert.deepEqual(loaded, rising(loaded));
});
