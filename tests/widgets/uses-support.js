import { readFileSync } from "node:fs";
import { button, openView, outcomeOf, press } from "./support.js";

const RIVER = [
  "We fished from the bank of the river until the water rose.",
  "The boat drifted to the muddy bank of the stream.",
  "Reeds grow along both banks of the river.",
  "An otter slid down the steep bank into the water.",
];
const MONEY = [
  "The bank raised its interest rates on loans.",
  "She deposited her money in a savings account at the bank.",
  "The banks lent money to investors and charged interest.",
];
const BLOOD = [
  "The hospital asked donors to give blood to the blood bank for patients.",
  "Nurses fetched blood for the patient from the hospital blood bank.",
  "The blood bank stores blood from donors for the hospital.",
];

export const TEXTS = [
  { name: "blood.txt", text: BLOOD.join("\n\n") },
  { name: "money.txt", text: MONEY.join("\n\n") },
  { name: "river.txt", text: RIVER.join("\n\n") },
];

export const openUses = (site, t, params, options) =>
  openView(site, t, { widget: "uses", model: "lite", word: "bank", ...params }, options);

/** Does something, and returns the first result after it, whatever errors come before. */
export async function resultOf(page, action) {
  const before = await page.evaluate(() => outcomes.length);
  await action();
  const found = await page.waitForFunction(
    (count) => outcomes.slice(count).find((outcome) => outcome.groups),
    before,
  );
  return found.jsonValue();
}

export function give(page, files) {
  const payloads = files.map(({ name, text }) => ({
    name,
    mimeType: "application/octet-stream",
    buffer: Buffer.from(text),
  }));
  const input = page.locator("polyseme-uses input[multiple]");
  return resultOf(page, () => input.setInputFiles(payloads));
}

/** The widget with `TEXTS` in it, and its result. */
export async function openTexts(site, t, params, options) {
  const page = await openUses(site, t, params, options);
  return { page, result: await give(page, TEXTS) };
}

export const type = (page, word) =>
  outcomeOf(page, async () => {
    await page.getByRole("textbox", { name: "Word", exact: true }).fill(word);
    await page.keyboard.press("Enter");
  });

export const linesOf = ({ groups }) => groups.flatMap(({ uses }) => uses);

export const groupOf = ({ groups }, words) =>
  groups.find(({ uses }) => uses.some((use) => (use.left + use.form + use.right).includes(words)));

export const row = (page, words) => page.locator(".lines li", { hasText: words });

export async function download(page, name) {
  const saving = page.waitForEvent("download");
  await button(page, name).click();
  return readFileSync(await (await saving).path());
}

export async function startBloodBanks(page) {
  await row(page, "asked donors").getByRole("checkbox").check();
  await button(page, "Move…").click();
  await page.getByRole("textbox", { name: "Start a new group" }).fill("blood bank");
  return press(page, "Start");
}

export const click = (page, name) => resultOf(page, () => button(page, name).click());

export const namesIn = ({ files }) => files.map(({ name }) => name);
