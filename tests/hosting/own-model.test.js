import assert from "node:assert/strict";
import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { polyseme, scratchFolder } from "../support/command.js";
import { assertClose } from "../support/example.js";
import { heard, similarityIn, startHost, visit } from "../support/host.js";
import { useSite } from "../support/site.js";

const site = useSite();
const folder = scratchFolder();

const THEMES = [
  "bank river water boat fish shore mud reed stream heron ferry script".split(" "),
  "bank money loan rate cash debt fund credit cheque vault teller profit".split(" "),
];

/** Documents that each keep to one theme. Only `bank` belongs to both. */
function tinyCorpus() {
  let state = 1;
  const pick = (words) => {
    state = (state * 48271) % 2147483647;
    return words[state % words.length];
  };
  const document = (_, index) =>
    Array.from({ length: 50 }, () => pick(THEMES[index % 2])).join(" ");
  return Array.from({ length: 800 }, document).join("\n");
}

const model = join(folder, "tiny.polyseme");
writeFileSync(join(folder, "corpus.txt"), tinyCorpus());
// With a list of its own, or `bank` would be a stop word for being in every document.
writeFileSync(join(folder, "stop.txt"), "the");
const settings = ["--topics=2", "--dim=16", "--seed=1", "--stop-words", join(folder, "stop.txt")];
polyseme("train", join(folder, "corpus.txt"), "-o", model, ...settings);

const texts = { a: "river [[bank]] mud", b: "[[bank]] loan rate" };
const fragment = `#${new URLSearchParams(texts)}`;
const native = JSON.parse(polyseme("compare", texts.a, texts.b, "--model", model, "--json"));

test("a tiny corpus goes from train to a result in the browser", async (t) => {
  polyseme("site", "--model", model, "-o", join(folder, "site"));
  const host = await startHost(t, { folder: join(folder, "site") });
  const page = await visit(site, t, host.url(`embed.html${fragment}`));
  const [{ similarity, a, b }] = await heard(page, "result");
  assertClose(similarity, native.similarity);
  assert.notEqual(a.topics[0].topic, b.topics[0].topic);

  await page.goto(host.url("index.html"));
  await heard(page, "result");
  assert.deepEqual(await heard(page, "error", 0), []);
});

test("every widget either works on a model without senses, or says that it needs topics", async (t) => {
  const plain = join(folder, "plain.polyseme");
  polyseme("train", join(folder, "corpus.txt"), "-o", plain, "--senses=none", ...settings.slice(1));
  polyseme("site", "--model", plain, "-o", join(folder, "plain"));
  const host = await startHost(t, { folder: join(folder, "plain") });
  for (const [view, text] of Object.entries({
    [`${fragment}&more=calculation`]: "Each word has one",
    "#widget=senses&word=bank": "no topics or senses",
    "#widget=matrix&sentences=river%0Aloan": "Rank them",
    "#widget=sampler": "This model has no topics",
    "#widget=topics": "This model has no topics",
  })) {
    await (await visit(site, t, host.url(`embed.html${view}`))).getByText(text).first().waitFor();
  }
});

test("the command's single file opens from disk, on every widget or on a fragment", async (t) => {
  const file = join(folder, "tiny.html");
  polyseme("site", "--model", model, "--single-file", "-o", file);
  const page = await visit(site, t, pathToFileURL(file).href + fragment, { offline: true });
  assertClose(await similarityIn(page), native.similarity);

  const whole = await visit(site, t, pathToFileURL(file).href, { offline: true });
  await heard(whole, "result", 5);
  assert.deepEqual(await heard(whole, "error", 0), []);
});

test("a site and a single file open on the given example, with a teacher's definitions", async (t) => {
  const [ours, glossary, examples] = ["ours.polyseme", "words.csv", "examples.tsv"].map((name) =>
    join(folder, name),
  );
  copyFileSync(model, ours);
  writeFileSync(glossary, "word,definition\nbank,river shore mud\nbank,money loan vault\n");
  writeFileSync(examples, "heron </script> [[bank]] reed\tteller [[bank]] cash\n");
  polyseme("train-dictionary", glossary, "--model", ours);
  for (const out of ["ours", "ours.html"]) {
    polyseme("site", "--model", ours, "--examples", examples, "-o", join(folder, out));
  }
  const host = await startHost(t, { folder: join(folder, "ours") });
  for (const url of [host.url(), `${pathToFileURL(join(folder, "ours.html"))}#widget=compare`]) {
    const [{ a, verdict }] = await heard(await visit(site, t, url), "result");
    assert.equal(a.tokens[0].text, "heron");
    assert.deepEqual(
      [verdict.a, verdict.b].map(({ meanings }) => meanings[0].definition),
      ["river shore mud", "money loan vault"],
    );
  }
});
