import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { runnerImport } from "vite";
import { ROOT } from "../../scripts/lib/paths.js";
import { ALIASES } from "../../scripts/lib/wasm.js";
import { scratchFolder } from "../support/command.js";
import { plainName } from "../support/site.js";

export const PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true };

export const RIVER = "We fished from the bank of the river";
export const MONEY = "The bank raised its interest rates";

export const mark = (text, word) => text.replace(new RegExp(`\\b${word}\\b`), `[[${word}]]`);

/** A score as the widgets print it. */
export const printed = (score) =>
  score
    .toFixed(2)
    .replace(/^-(?=.*[1-9])/, "−")
    .replace("-", "");

/** In a page, the widget waits for the reader of tables. Here the import does. */
const awaitTables = {
  name: "await-tables",
  transform: (code, id) => (id.endsWith("readers/tables.ts") ? `${code}\nawait ready;` : null),
};

/** A TypeScript module of www/src. */
export async function importSource(path) {
  const config = { resolve: { alias: ALIASES }, plugins: [awaitTables] };
  const { module } = await runnerImport(join(ROOT, "www/src", path), config);
  return module;
}

/** Opens the front page on a view, and waits for its first result or error. */
export async function openView(site, t, params, options) {
  const page = await site.newPage(t, options);
  await page.addInitScript(() => {
    globalThis.outcomes = [];
    for (const type of ["polyseme-result", "polyseme-error"]) {
      addEventListener(type, ({ detail }) => outcomes.push(detail));
    }
  });
  await page.goto(site.url(`index.html#${new URLSearchParams(params)}`));
  await page.waitForFunction(() => outcomes.length > 0);
  return page;
}

/** Does something, and returns the `detail` of the result or error that follows. */
export async function outcomeOf(page, action) {
  const before = await page.evaluate(() => outcomes.length);
  await action();
  await page.waitForFunction((count) => outcomes.length > count, before);
  return page.evaluate(() => outcomes.at(-1));
}

export const button = (page, name) =>
  page.getByRole("button", { name, exact: typeof name === "string" });

export const press = (page, name) => outcomeOf(page, () => button(page, name).first().click());

export const fill = (page, name, text) =>
  outcomeOf(page, () => page.getByRole("textbox", { name }).first().fill(text));

export const choose = (page, name, value) =>
  outcomeOf(page, () => page.getByRole("combobox", { name }).selectOption(value));

/** Pastes text into a field, through the clipboard. */
export async function paste(field, text) {
  const page = field.page();
  await page.context().grantPermissions(["clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await field.press("ControlOrMeta+V");
}

/** Gives the matrix widget a file. */
export const upload = (page, name, content) =>
  outcomeOf(page, () =>
    page
      .locator("polyseme-matrix input[type=file]")
      .setInputFiles({ name, mimeType: "text/csv", buffer: Buffer.from(content) }),
  );

/** The names of the models, their heads and the composers that the page and its worker download from now on. */
export function downloadsOf(page) {
  const names = [];
  page.context().on("request", (request) => {
    const name = plainName(request.url()).match(/[^/]+\.(polyseme|0\.piece|composer)$/)?.[0];
    if (name && request.method() === "GET") names.push(name);
  });
  return names;
}

/** Saves the view as one HTML file, and opens that from disk with the network off. */
export async function reopenAsFile(page) {
  await button(page, "Embed").click();
  const download = page.waitForEvent("download");
  await button(page, "Download as one HTML file").click();
  const path = join(scratchFolder(), "view.html");
  await (await download).saveAs(path);
  await page.context().setOffline(true);
  await page.goto(pathToFileURL(path).href);
  await page.waitForFunction(() => outcomes.length > 0);
}

/** Waits until the page shows a text. */
export const sees = (page, text) =>
  page.getByText(text).filter({ visible: true }).first().waitFor();

/** The bytes that a figure's SVG, PNG or CSV button saves. */
export async function saved(page, format, heading) {
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: `Save as ${format}: ${heading}` }).click();
  return readFileSync(await (await download).path());
}
