/** The measurements that run inside the page. Times are in milliseconds. */
import { PAIRS, SENTENCES, timeEach } from "./timing.js";

let peer;
let model;

async function polyseme() {
  model ??= await (await import("/polyseme.js")).load();
  return model;
}

async function miniLm(threads) {
  peer ??= await (await import("./minilm.js")).loadMiniLm(threads);
  return peer;
}

export async function peerSentence(threads) {
  return timeEach(SENTENCES, await miniLm(threads));
}

export async function peerPair(threads) {
  const embed = await miniLm(threads);
  const plain = PAIRS.map((pair) => pair.map((text) => text.replaceAll(/[[\]]/g, "")));
  return timeEach(plain, async ([a, b]) => [await embed(a), await embed(b)]);
}

export async function verdict() {
  const model = await polyseme();
  return timeEach(PAIRS, ([a, b]) => model.verdict(a, b));
}

export async function sentence() {
  const model = await polyseme();
  return timeEach(SENTENCES, (text) => model.embed(text, { method: "contextual" }));
}

export async function markedWord() {
  const model = await polyseme();
  return timeEach(PAIRS.flat(), (text) => model.embed(text, { method: "meanings" }));
}

export async function neighbours() {
  const model = await polyseme();
  return timeEach(SENTENCES, (text) => model.neighbours(text));
}

/** One sentence by the default method and by the paper's, and the widget's comparison of two. */
export async function composer(compose) {
  const model = await (await import("/polyseme.js")).load(undefined, { composers: [compose] });
  const times = [
    await timeEach(SENTENCES, (text) => model.embed(text, { compose })),
    await timeEach(SENTENCES, (text) => model.embed(text, { compose, method: "paper" })),
    await timeEach(SENTENCES, (text) => model.compare(text, SENTENCES[0], { compose })),
  ];
  model.free();
  return times;
}

export async function textOfLength(words) {
  const model = await polyseme();
  const stock = SENTENCES.join(" ").split(" ");
  const text = Array.from({ length: words }, (_, i) => stock[i % stock.length]).join(" ");
  return timeEach([text], (text) => model.embed(text));
}

/** Bytes in the script heaps of the page and its workers, after `calls` more calls. */
export async function heapsAfter(calls) {
  const engine = await (await import("/polyseme.js")).openEngine();
  // So that the whole model is in memory, with the index of its lengths.
  await Promise.all([engine.dictionaryKeys(), engine.neighbours("bank")]);
  for (let made = 0; made < calls; made += 100) {
    const batch = Array.from({ length: 100 }, (_, i) => {
      const text = `${SENTENCES[i % SENTENCES.length]} ${made + i}`;
      return i % 20 ? engine.embed(text) : engine.compare(text, SENTENCES[0]);
    });
    await Promise.all(batch);
  }
  return (await performance.measureUserAgentSpecificMemory()).bytes;
}
