import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { build, createServer } from "vite";
import { ROOT } from "../../scripts/lib/paths.js";
import { output } from "../../scripts/lib/shell.js";
import { load } from "../../www/bundle/index.js";
import { scratchFolder } from "../support/command.js";
import { project, repositoryOfWorkTree } from "../support/consumer.js";
import { assertClose, MARKED, widget } from "../support/example.js";
import { heard, similarityIn, startHost, visit } from "../support/host.js";
import { hostPage, useSite } from "../support/site.js";

const site = useSite();
const expected = (await load()).similarity(...MARKED);
const expectedOfLite = (await load("lite")).similarity(...MARKED);

const FILES = {
  "score.js": `import { load } from "polyseme";
    console.log((await load(process.argv[2])).similarity(...${JSON.stringify(MARKED)}));`,
  "extras.js": `import { load } from "polyseme";
    const { composers } = (await load(undefined, { composers: ["rnn", "gru", "lstm", "cnn"] })).info();
    console.log(composers.slice(3).join(), (await load("clusters")).info().senseKind);`,
  "meaning.js": `import { load } from "polyseme";
    const { meanings } = (await load(process.argv[2])).meanings("tweet");
    console.log(meanings.every(({ definition }) => definition) && meanings.length > 1);`,
  "typed.ts": `import { type Comparison, load, openEngine, type Verdict } from "polyseme";
    const score: number | null = (await load()).similarity("a", "b", { method: "paper" });
    const later: Promise<Comparison> = (await openEngine("lite")).compare("a", "b");
    const model = await load("lite", { dictionary: "none" });
    const verdict: Verdict = model.verdict("a", "b");
    const vectors: (Float32Array | null)[] = ["a", "b"].map(model.embed);
    // @ts-expect-error: there is no such method
    (await load()).embed("a", { method: "magic" });`,
  "index.html": hostPage(`${widget()}<polyseme-topics defer></polyseme-topics>`, "./main.js"),
  "main.js": `import { load, openEngine } from "polyseme";
    window.thread = openEngine().then((engine) => engine.thread);
    window.lstm = () => openEngine().then((engine) => engine.embed("dog", { compose: "lstm" }));
    window.lite = load("lite").then((model) => model.similarity(...${JSON.stringify(MARKED)}));`,
};

const packed = scratchFolder();
const tarball = output("npm", ["pack", "--silent", "--pack-destination", packed]);
const app = project([join(packed, tarball)], FILES);

async function assertAppWorks(t, url) {
  const page = await visit(site, t, url);
  assertClose(await similarityIn(page), expected);
  assert.ok((await heard(page, "result"))[0].verdict.a.meanings[0].definition);
  assertClose(await page.evaluate(() => globalThis.lite), expectedOfLite);
  assert.equal(await page.evaluate(() => globalThis.thread), "worker");
  assert.ok(await page.evaluate(async () => (await globalThis.lstm()).length > 0));
  await page.getByRole("button", { name: "Load the model" }).click();
  await heard(page, "result", 2);

  await page.evaluate(() => {
    const uses = '<polyseme-uses model="toy" word="bank"></polyseme-uses>';
    document.querySelector("main").insertAdjacentHTML("beforeend", uses);
  });
  const essay = join(ROOT, "crates/readers/tests/fixtures/essay.docx");
  await page.locator("polyseme-uses input[type=file][accept]").first().setInputFiles(essay);
  await page.waitForFunction(() => globalThis.heard.result.at(-1).groups?.length === 1);

  await page.getByRole("button", { name: "Embed" }).first().click();
  const saved = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download as one HTML file" }).click();
  const file = join(scratchFolder(), "exported.html");
  await (await saved).saveAs(file);
  await page.goto(`file://${file}`);
  assertClose(await similarityIn(page), expected);
}

test("the packed package computes with both models in Node, without Rust", () => {
  assertClose(Number(app.node("score.js")), expected);
  assertClose(Number(app.node("score.js", "lite")), expectedOfLite);
});

test("it holds the trained composers and the clustered model", () => {
  assert.equal(app.node("extras.js"), "rnn,gru,lstm,cnn clusters");
});

test("it holds both models' definitions, and WordNet's licence", () => {
  assert.deepEqual([app.node("meaning.js"), app.node("meaning.js", "lite")], ["true", "true"]);
  assert.ok(existsSync(join(app.folder, "node_modules/polyseme/models/wordnet-licence.txt")));
});

test("the package from a git URL computes too, and makes its own definitions", () => {
  const fromGit = project([`git+${repositoryOfWorkTree()}`], FILES);
  assertClose(Number(fromGit.node("score.js")), expected);
  assert.equal(fromGit.node("meaning.js"), "true");
});

test("its types pass a strict check, and catch a wrong option", () => {
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  assert.equal(app.node(tsc, "--noEmit", "--strict", "--module", "nodenext", "typed.ts"), "");
});

test("a Vite app with no configuration works in development, where it is pre-bundled", async (t) => {
  const vite = await createServer({
    root: app.folder,
    logLevel: "error",
    server: { host: "127.0.0.1" },
  });
  t.after(() => vite.close());
  await vite.listen();
  await assertAppWorks(t, vite.resolvedUrls.local[0]);
});

test("a Vite app works when built for a sub-path", async (t) => {
  await build({ root: app.folder, base: "/course/", logLevel: "error" });
  const host = await startHost(t, { folder: join(app.folder, "dist"), prefix: "/course" });
  await assertAppWorks(t, host.url("course/"));
});

test("the package works from a script tag, as a CDN serves it", async (t) => {
  const page = hostPage(widget(), "polyseme/www/bundle/index.js");
  const host = await startHost(t, {
    folder: join(app.folder, "node_modules"),
    routes: { "/": page },
  });
  assertClose(await similarityIn(await visit(site, t, host.url())), expected);
});
