/** Stopwatches for bench/browser/uses.js, which run in the page. */
import { loadMiniLm } from "./minilm.js";

const TICK_MS = 10;

const next = (type, accept = () => true) =>
  new Promise((resolve, reject) => {
    addEventListener(type, (event) => accept(event) && resolve(event), { capture: true });
    addEventListener("polyseme-error", ({ detail }) => reject(new Error(detail.message)));
  });

const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

/** Sets the word, and resolves once the model has answered that there is no text. */
export async function prepare(word) {
  await customElements.whenDefined("polyseme-uses");
  const ready = next("polyseme-result");
  document.querySelector("polyseme-uses").setAttribute("word", word);
  await ready;
}

/** From the next drop to the frame that shows its grouped lines. */
export async function timeDrop() {
  await next("drop");
  const start = performance.now();
  let [last, stall] = [start, 0];
  const ticker = setInterval(() => {
    stall = Math.max(stall, performance.now() - last - TICK_MS);
    last = performance.now();
  }, TICK_MS);
  const { detail } = await next("polyseme-result", (event) => event.detail.groups.length > 0);
  await painted();
  const time = performance.now() - start;
  await new Promise((resolve) => setTimeout(resolve, 2 * TICK_MS));
  clearInterval(ticker);
  const lines = detail.groups.flatMap(({ uses }) => uses.map((it) => it.left + it.form + it.right));
  return { time, stall, lines, words: detail.words };
}

/** The peer embeds each line, on one thread as Polyseme has. Loading it is not counted. */
export async function timePeer(lines) {
  const embed = await loadMiniLm(1);
  for (const line of lines.slice(0, 5)) await embed(line);
  const start = performance.now();
  for (const line of lines) await embed(line);
  return performance.now() - start;
}
