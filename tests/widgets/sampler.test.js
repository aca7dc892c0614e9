import assert from "node:assert/strict";
import { test } from "node:test";
import { assertClose } from "../support/example.js";
import { loadModel, useSite } from "../support/site.js";
import { button, fill, openView, outcomeOf, press, RIVER, sees } from "./support.js";

const site = useSite();
const model = await loadModel();

const open = (t, params) => openView(site, t, { widget: "sampler", text: RIVER, ...params });

test("Step, Finish and Reset walk through the run that inference makes", async (t) => {
  const page = await open(t);
  const { draws, words } = model.trace(RIVER, { limit: 2 });
  assert.deepEqual((await press(page, "Step")).draw, draws[1]);
  assert.equal(await page.locator("[aria-current=true] span").innerText(), words[1]);

  const { draw, step, total } = await press(page, "Finish");
  assert.equal(step, total);
  for (const { topic, weight } of model.analyse(RIVER).topics)
    assertClose(draw.estimate[topic], weight);
  assert.deepEqual((await press(page, "Reset")).draw, draws[0]);
});

test("the chart shows both factors of a draw, as worked by hand", async (t) => {
  const page = await open(t, { model: "toy", text: "river bank", step: "2" });
  const row = page.locator("svg g").filter({ hasText: "topic 0: nature" }).first();
  await row.waitFor();
  const cells = await row.locator("text").allTextContents();
  assert.deepEqual(cells.slice(-3), ["0.2", "1.1", "85%"]);
});

test("Play advances by itself until Pause", async (t) => {
  const page = await open(t);
  await page.clock.install();
  await press(page, "Play");
  assert.ok((await outcomeOf(page, () => page.clock.runFor(2000))).step > 2);
  await button(page, "Pause").click();
  const step = () => page.locator("polyseme-sampler").evaluate((widget) => widget.step);
  const paused = await step();
  await page.clock.runFor(5000);
  assert.equal(await step(), paused);
});

test("the alpha slider and a fresh seed change the run", async (t) => {
  const page = await open(t, { alpha: "0.1" });
  const { draw } = await outcomeOf(page, () =>
    page.getByRole("slider", { name: "Alpha" }).press("ArrowRight"),
  );
  assertClose(draw.textFactor[0], 0.2);

  await press(page, "Fresh seed");
  const seed = Number(await page.getByRole("textbox", { name: "Seed" }).inputValue());
  assert.notEqual(seed, model.info().defaults.seed);
  const last = await press(page, "Finish");
  assert.deepEqual(
    last.draw,
    model.trace(RIVER, { alpha: 0.2, seed, from: last.total - 1 }).draws[0],
  );
});

test("no text, no topical word and too many words each say what to do", async (t) => {
  const page = await open(t);
  const cases = [
    ["", "Type a sentence to watch"],
    ["the zxqv", "Add a common noun"],
    ["river ".repeat(201), "limit of 200"],
  ];
  for (const [text, message] of cases) {
    await fill(page, "Text", text);
    await sees(page, message);
  }
});
