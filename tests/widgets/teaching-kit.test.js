import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { ROOT } from "../../scripts/lib/paths.js";
import { loadModel, useSite } from "../support/site.js";
import { checkClaims, read, scorer } from "./claims.js";
import { fill, importSource, MONEY, openView, printed, RIVER } from "./support.js";

const site = useSite();
const [model, toy] = [await loadModel(), await loadModel("toy")];
const score = scorer(model);
const { BANK, FAILURES } = await importSource("site/lesson/specimens.ts");

const rows = read("docs/teaching/words.md")
  .split("\n")
  .filter((line) => line.startsWith("|") && line.includes("**"))
  .map((line) =>
    line
      .replace(/\*\*(\w+)\*\*/g, "[[$1]]")
      .split("|")
      .slice(1, -1),
  );

test("the kit has twenty different words", () => {
  assert.equal(new Set(rows.map(([word]) => word)).size, 20);
});

for (const [word, , first, again, other] of rows) {
  test(`the model tells the meanings of “${word.trim()}” apart`, () => {
    const [same, different] = [again, other].map((text) => model.compare(first, text));
    assert.equal(same.kind, "words");
    assert.deepEqual(
      [same.a, same.b, different.b].flatMap(({ unknown }) => unknown),
      [],
    );
    assert.deepEqual([same.verdict.verdict, different.verdict.verdict], ["same", "different"]);
  });
}

const [, draw] = toy.trace("river bank").draws;
const bankUnder = (topic) => toy.analyse("bank", { method: "paper", topic }).preview;
const sheetHas = (row) => read("docs/teaching/lab-sheet.html").includes(row);

checkClaims(["docs/teaching/lab-sheet.html", "docs/teaching/plan.md"], {
  "The score is 1.00 whatever the sentences": () => score(BANK, { method: "static" }) > 0.9999,
  "“river” has the topic nature, and alpha is 0.1": () =>
    draw.assignments[0] === 0 && printed(toy.info().defaults.alpha) === "0.10",
  "<th>p(bank | topic)</th>": () =>
    toy
      .info()
      .labels.every((name, topic) =>
        sheetHas(`<th>${name}</th><td>${Number(draw.wordFactor[topic].toFixed(3))}</td>`),
      ),
  "<th>vector of “bank”</th>": () =>
    toy
      .info()
      .labels.every((name, topic) =>
        sheetHas(`<th>${name}</th><td>(${bankUnder(topic).join(", ")})</td>`),
      ),
  "The chance of nature is 0.22 ÷ 0.26 = 0.85": () => printed(draw.conditional[0]) === "0.85",
  "0.8 × (3, 0) + 0.1 × (0, 3) + 0.1 × (1, 2) = (2.5, 0.5)": () =>
    `${toy.analyse("the river [[bank]]", { method: "paper" }).preview.map((x) => x.toFixed(1))}` ===
    "2.5,0.5",
  "(2.5 × 0 + 0.5 × 3) ÷ (2.55 × 3) = 0.20": () => {
    const [x, y] = bankUnder(1);
    return printed((2.5 * x + 0.5 * y) / Math.hypot(2.5, 0.5) / Math.hypot(x, y)) === "0.20";
  },
  "Negation stays above 0.8": () => score(FAILURES.negation) > 0.8,
  "The antonyms beat the synonyms": () => score(FAILURES.antonyms) > score(FAILURES.synonyms),
  "Word order stays above 0.9": () => score(FAILURES.order) > 0.9,
});

test("the sheet's chapters are the lesson's, and it prints on two pages", async (t) => {
  const page = await openView(site, t, { lesson: "start" });
  const chapters = await page
    .locator(".chapters a")
    .evaluateAll((all) => all.map(({ hash }) => hash));
  const named = [...read("docs/teaching/lab-sheet.html").matchAll(/chapter (\d)/g)];
  assert.deepEqual(
    named.map(([, number]) => chapters[number - 1]),
    ["#lesson=start", "#lesson=failures", "#lesson=meanings"],
  );
  await page.goto(pathToFileURL(`${ROOT}/docs/teaching/lab-sheet.html`).href);
  for (const format of ["A4", "Letter"]) {
    assert.equal(`${await page.pdf({ format })}`.match(/\/Type \/Page\b/g).length, 2, format);
  }
});

test("part 3 of the sheet, row after row, gives the plan's verdicts and leaves no setting on", async (t) => {
  const page = await openView(site, t, {});
  for (const [a, b, word, verdict] of [
    ["Fish need oxygen", "The nurse gave him oxygen", "oxygen", "same"],
    ["She asked the bank for a loan", "Robbers stole money from the bank", "bank", "same"],
    ["I am going to the bank", MONEY, "bank", "unsure"],
    [MONEY, RIVER, "bank", "different"],
  ]) {
    await fill(page, "First sentence", a);
    const { verdict: judged } = await fill(page, "Second sentence", b);
    assert.deepEqual([judged.a.word, judged.verdict], [word, verdict], a);
  }
  assert.equal(await page.locator(".chips").count(), 0);
});
