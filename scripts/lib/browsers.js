/** The browsers on this machine. CHROMIUM and FIREFOX name ones that are installed elsewhere. */
import { existsSync } from "node:fs";
import { Stop, which } from "./shell.js";

const CHROME_APPS = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];
const FIREFOX_APPS = [
  "/Applications/Firefox.app/Contents/MacOS/firefox",
  "C:\\Program Files\\Mozilla Firefox\\firefox.exe",
];

export const CHROMIUM_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  // Tests play other sites under names in .test, and reach nothing outside this machine.
  "--no-proxy-server",
  "--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
];

export const findChromium = () =>
  process.env.CHROMIUM ??
  which(["chromium", "google-chrome", "chromium-browser"]) ??
  CHROME_APPS.find(existsSync);

export const findFirefox = () =>
  process.env.FIREFOX ?? which(["firefox-esr", "firefox"]) ?? FIREFOX_APPS.find(existsSync);

/** What WebDriver needs to start each browser without a window. */
export const capabilities = {
  chromium: () => ({
    "goog:chromeOptions": {
      binary: findChromium(),
      args: [
        "--headless",
        ...CHROMIUM_FLAGS,
        ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
      ],
    },
  }),
  firefox: () => ({ "moz:firefoxOptions": { binary: findFirefox(), args: ["-headless"] } }),
};

export function chromiumOptions(flags = []) {
  const executablePath = findChromium();
  if (!executablePath) throw new Stop("Install Chromium or Chrome, or set CHROMIUM to its path.");
  return { executablePath, args: [...CHROMIUM_FLAGS, ...flags] };
}

export async function launchChromium(flags) {
  const { chromium } = await import("playwright-core");
  return chromium.launch(chromiumOptions(flags));
}
