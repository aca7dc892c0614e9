/** Enough of WebDriver for Firefox and WebKit, whose stock builds Playwright cannot drive. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { capabilities, findFirefox } from "../../scripts/lib/browsers.js";
import { listen } from "../../scripts/lib/server.js";
import { which } from "../../scripts/lib/shell.js";

const geckodriver = process.env.GECKODRIVER ?? which("geckodriver");

export const DRIVERS = {
  Firefox: findFirefox() &&
    geckodriver && { command: [geckodriver], wanted: capabilities.firefox() },
  WebKit: which("WebKitWebDriver") &&
    which("xvfb-run") && {
      command: ["xvfb-run", "--auto-servernum", "WebKitWebDriver"],
      wanted: {},
    },
};

/** Calls `attempt` until it gives something, for at most a minute. */
export async function eventually(attempt) {
  for (const deadline = Date.now() + 60_000; Date.now() < deadline; await sleep(100)) {
    const value = await attempt();
    if (value) return value;
  }
  throw new Error(`Gave up waiting for ${attempt}`);
}

export async function startBrowser({ command: [program, ...args], wanted }) {
  const vacated = await listen(() => {});
  vacated.close();
  // In a process group of its own, so that the browser and its display end with the driver.
  const driver = spawn(program, [...args, `--port=${new URL(vacated.url).port}`], {
    stdio: "ignore",
    detached: true,
  });
  const stop = () => process.kill(process.platform === "win32" ? driver.pid : -driver.pid);
  process.once("exit", stop);

  const call = async (method, path, body) => {
    const response = await fetch(vacated.url + path, {
      method,
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  driver.unref();
  await eventually(() => call("GET", "status").catch(() => null));
  const session = await call("POST", "session", { capabilities: { alwaysMatch: wanted } });
  const post = (path, body = {}) => call("POST", `session/${session.sessionId}/${path}`, body);

  const evaluate = (script, ...args) =>
    post("execute/sync", { script: `return (${script})(...arguments)`, args });
  const perform = (type, actions) => post("actions", { actions: [{ type, id: type, actions }] });

  return {
    version: session.capabilities.browserVersion,
    evaluate,
    async open(url) {
      await post("url", { url: "about:blank" });
      await post("url", { url });
    },
    enterFrame: () => post("frame", { id: 0 }),
    /** Clicks the element that `script` returns, once it returns one. */
    async click(script, ...args) {
      const origin = await eventually(() => evaluate(script, ...args));
      await evaluate((element) => element.scrollIntoView({ block: "center" }), origin);
      const press = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
      await perform("pointer", [{ type: "pointerMove", origin, x: 0, y: 0 }, ...press]);
    },
    /** Types into whatever has the focus. */
    type(text) {
      const stroke = (value) => ["keyDown", "keyUp"].map((type) => ({ type, value }));
      return perform("key", [...text].flatMap(stroke));
    },
    async close() {
      await call("DELETE", `session/${session.sessionId}`);
      process.off("exit", stop);
      driver.ref();
      stop();
      await once(driver, "exit");
    },
  };
}
