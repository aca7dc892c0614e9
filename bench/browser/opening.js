/** Times the opening of a page as a reader meets it: in an idle browser, with no debugger on it. */
import { on } from "node:events";
import { setTimeout } from "node:timers/promises";

const GLANCE_MS = 250;
const IDLE_SHARE = 0.05;

export function watchForResult() {
  globalThis.firstResult = new Promise((resolve) => {
    for (const side of ["polyseme", "minilm"]) {
      addEventListener(`${side}-result`, ({ detail }) => {
        globalThis.hasVerdict ??= Boolean(detail?.verdict);
        resolve(performance.now());
      });
    }
  });
}

/** Chromium spends about a second of processor time on the controls of each new window. */
async function idle(session) {
  const busyMs = async () => {
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime * 1000, 0);
  };
  for (;;) {
    const before = await busyMs();
    await setTimeout(GLANCE_MS);
    if ((await busyMs()) - before < GLANCE_MS * IDLE_SHARE) return;
  }
}

/** A line to one page. Playwright's own would pause each worker and record each response. */
async function attach(session, targetId) {
  const { sessionId } = await session.send("Target.attachToTarget", { targetId, flatten: false });
  let lastId = 0;
  return async (method, params) => {
    const id = ++lastId;
    const events = on(session, "Target.receivedMessageFromTarget");
    const message = JSON.stringify({ id, method, params });
    await session.send("Target.sendMessageToTarget", { sessionId, message });
    for await (const [event] of events) {
      const reply = JSON.parse(event.message);
      if (reply.id !== id) continue;
      if (reply.error) throw new Error(`${method}: ${reply.error.message}`);
      return reply.result;
    }
  };
}

/** Milliseconds from navigation to the first result, in a new profile with an empty cache. */
export async function timeOpening(browser, blank, url, slowdown = 1) {
  const session = await browser.newBrowserCDPSession();
  const { browserContextId } = await session.send("Target.createBrowserContext");
  try {
    const page = { url: blank, browserContextId, width: 1280, height: 720 };
    const send = await attach(session, (await session.send("Target.createTarget", page)).targetId);
    await send("Page.enable");
    await send("Page.addScriptToEvaluateOnNewDocument", { source: `(${watchForResult})()` });
    await idle(session);
    await send("Emulation.setCPUThrottlingRate", { rate: slowdown });
    await send("Page.navigate", { url });
    const awaited = { expression: "firstResult", awaitPromise: true };
    const { result } = await send("Runtime.evaluate", awaited);
    if (result.type !== "number") throw new Error(`${url}: ${result.description}`);
    return result.value;
  } finally {
    await session.send("Target.disposeBrowserContext", { browserContextId });
    await session.detach();
  }
}
