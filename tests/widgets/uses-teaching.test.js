/** Holds the answers of the ten-minute exercise to the shipped model and the sample. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { sampleFile } from "../../scripts/lib/sample.js";
import { loadModel, useSite } from "../support/site.js";
import { checkClaims, read } from "./claims.js";
import { button, openView, press } from "./support.js";
import { linesOf } from "./uses-support.js";

const EXERCISE = "docs/teaching/uses.md";

const site = useSite();
const model = await loadModel();
const speeches = `${gunzipSync(readFileSync(sampleFile()))}`
  .split("\n")
  .map((it) => JSON.parse(it));

const [physical, second, ...rest] = model.uses("energy", speeches).groups;
const isSoviet = ({ left }) => left.endsWith("Soviet ");
const share = (some, all) => some.length / all.length;

function peakDecades() {
  const words = {};
  for (const { text, columns } of speeches) {
    words[columns.decade] = (words[columns.decade] ?? 0) + text.split(" ").length;
  }
  const rate = (decade) =>
    physical.uses.filter(({ columns }) => columns.decade === decade).length / words[decade];
  const ranked = Object.keys(words).sort((one, other) => rate(other) - rate(one));
  return ranked.slice(0, 2).sort().join();
}

checkClaims([EXERCISE], {
  "The physical meaning is almost absent before 1900": () =>
    physical.definition.includes("physics") &&
    share(
      physical.uses.filter(({ columns }) => columns.year < 1900),
      physical.uses,
    ) < 0.03,
  "its rate peaks in the 1970s and 1980s": () => peakDecades() === "1970s,1980s",
  "Some modern lines about fuel are in the second group or among the doubtful ones": () =>
    [second, rest.at(-1)].every(({ uses }) =>
      uses.some(({ right }) => /^ (polic|cris|suppl)/.test(right)),
    ),
  "most of those lines start out with the trade unions": () => {
    const found = model.uses("union", speeches);
    const trade = found.groups.find(({ definition }) => definition?.includes("employees"));
    return share(trade.uses.filter(isSoviet), linesOf(found).filter(isSoviet)) > 0.5;
  },
});

test("two lines of the exercise draw most of the others, which begin in the 1940s", async (t) => {
  assert.match(
    read(EXERCISE),
    /Two examples draw most of the others\. The group appears in the 1940s/,
  );
  const page = await openView(site, t, { widget: "uses", src: "sample", word: "union" });
  await page.getByRole("textbox", { name: "Only lines with" }).fill("Soviet Union");
  for (const at of [0, 1]) await page.locator(".lines input").nth(at).check();
  await button(page, "Move…").click();
  await page.getByRole("textbox", { name: "Start a new group" }).fill("USSR");
  const found = await press(page, "Start");
  const own = found.groups.find(({ label }) => label === "USSR").uses.filter(isSoviet);
  assert.ok(share(own, linesOf(found).filter(isSoviet)) > 0.5);
  assert.equal(own[0].columns.decade, "1940s");
});
