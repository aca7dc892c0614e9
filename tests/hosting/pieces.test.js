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

async function open(t, url, { savesData = true } = {}) {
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

test("each answer is the whole model's to the last digit, as more and more pieces come", async (t) => {
  const host = await startHost(t);
  const { ask } = await openEngine(t, host);
  const agrees = async (question, ...args) =>
    assert.deepEqual(await ask(question, ...args), model[question](...args), question);

  await agrees("similarity", "Volcanoes erupt basalt", "Violinists tune", { compose: "gru" });
  await agrees("info");
  for (const method of model.info().methods) await agrees("compare", ...RARE, { method });
  await agrees("verdict", "Three [[mice]] squeak", "Click the [[mouse]]", { context: "Barley" });
  await agrees("trace", "Glaciers carve fjords");
  await assert.rejects(ask("meanings", "two quokkas"), /expected one word/);
  assert.ok(piecesFrom(host).length < PIECES.length / 2);

  await agrees("neighbours", RARE[0]);
  await agrees("meanings", "crane");
  await agrees("uses", "jetty", [{ name: "a", text: "They moored at two jetties." }]);
  await agrees("dictionaryKeys");
  await agrees("similarity", "Walruses bask", "Seals doze", { compose: "gru" });
  assert.deepEqual(rising(piecesFrom(host)), [...PIECES.keys()]);
  assert.equal(host.count(MODEL_PATH), 0);
});

test("answers come in the order of their questions, and an addition keeps its place", async (t) => {
  const { page } = await openEngine(t, await startHost(t));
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

test("with “save data”, the opening example takes the head, and a pair a few pieces more", async (t) => {
  const host = await startHost(t);
  const page = await open(t, host.url());
  await heard(page, "result");
  assert.deepEqual(piecesFrom(host), [0]);

  const [a, b] = ["Otters dig holes in muddy banks", "The bank refused a mortgage"];
  await page.goto(host.url(`#${new URLSearchParams({ a, b, word: "bank" })}`));
  const [, { verdict }] = await heard(page, "result", 2);
  assert.deepEqual(verdict.a.meanings[0].keys, model.meanings(RARE[0]).meanings[0].keys);
  const requests = host.requests.length;
  await sleep(1000);
  assert.equal(host.requests.length, requests);
  const bytes = piecesFrom(host).reduce((sum, number) => sum + PIECES[number].bytes, 0);
  assert.ok(bytes < 3.5e6, `the pieces are ${bytes} bytes`);
});

test("a word that is being typed fetches nothing until the typing pauses", async (t) => {
  const host = await startHost(t);
  const page = await open(t, host.url());
  await heard(page, "result");
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  const field = page.getByRole("textbox", { name: "First sentence" });
  await field.press("End");
  await field.pressSequentially(" estuary", { delay: 30 });
  assert.deepEqual(piecesFrom(host), [0]);
  await page.clock.resume();
  await heard(page, "result", 2);
  assert.equal(piecesFrom(host).length, 2);
});

test("the rest comes in a fixed order, and then no text causes a request", async (t) => {
  const host = await startHost(t);
  const { ask } = await openEngine(t, host, { savesData: false });
  await eventually(() => piecesFrom(host).length === PIECES.length);
  await ask("compare", ...RARE);
  assert.deepEqual(piecesFrom(host), [...PIECES.keys()]);
});

test("the background gives way to a question, and goes on after it", async (t) => {
  let stalled;
  const host = await hostOfPieces(t, (_, response, next) => {
    if (stalled) next();
    else stalled = new Promise((closed) => response.on("close", closed).write(""));
  });
  const { ask } = await openEngine(t, host, { savesData: false });
  await eventually(() => !!stalled);
  assert.deepEqual(await ask("analyse", "otters"), model.analyse("otters"));
  await stalled;
  await eventually(() => piecesFrom(host).length > PIECES.length);
  const [, first, asked, ...rest] = piecesFrom(host);
  assert.equal(first, 1);
  assert.deepEqual(
    rest,
    [...PIECES.keys()].filter((number) => ![0, asked].includes(number)),
  );
});

test("a piece that fails is named, gives no answer, and is fetched again on a retry", async (t) => {
  const contentOf = (number) => readFileSync(join(SITE, "models", PIECES[number].name));
  let fail;
  const host = await hostOfPieces(t, (number, response, next) =>
    fail ? fail(response.setHeader("Cache-Control", "max-age=86400"), number) : next(),
  );
  fail = (response) => response.writeHead(404).end();
  const page = await open(
    t,
    host.url(`embed.html#${new URLSearchParams({ a: RARE[0], b: RARE[1] })}`),
  );
  const faults = [
    [fail, /missing from the site: .*\.piece/],
    [(response) => response.end("<!doctype html><p>Sign in"), /a page came in its place/],
    [(response, number) => response.end(contentOf(number === 1 ? 2 : 1)), /came damaged/],
    [(response, number) => response.end(contentOf(number).fill(7, 900, 901)), /came damaged/],
    [(response) => response.write("x", () => response.destroy()), /Check the connection/],
  ];
  for (const [index, [, expected]] of faults.entries()) {
    const { code, message } = (await heard(page, "error", index + 1))[index];
    assert.equal(code, "download-failed");
    assert.match(message, expected);
    assert.deepEqual(await heard(page, "result", 0), []);
    fail = faults[index + 1]?.[0];
    await page.getByRole("button", { name: "Try again" }).click();
  }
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
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  const host = await hostOfPieces(t, (number, _, next) =>
    number < 9 ? next() : released.then(next),
  );
  const page = await open(t, host.url("embed.html#widget=topics"));
  await eventually(() => piecesFrom(host).includes(9));
  await page.getByText(/Downloading the model: [\d.]+ of 1\d\.\d MB/).waitFor();
  release();
  await heard(page, "result");
  await page.getByRole("progressbar").waitFor({ state: "detached" });
  const loaded = (await heard(page, "progress")).map((event) => event.loaded);
  assert.deepEqual(loaded, rising(loaded));
});
