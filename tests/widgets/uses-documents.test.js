import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../../scripts/lib/paths.js";
import { heard, startHost, visit } from "../support/host.js";
import { hostPage, SITE, useSite } from "../support/site.js";
import { sees } from "./support.js";

const site = useSite();

const WIDGET = '<polyseme-uses model="toy" word="bank"></polyseme-uses>';

const fixture = (name) => readFileSync(join(ROOT, "crates/readers/tests/fixtures", name));
const fixtures = (...names) => Object.fromEntries(names.map((name) => [name, fixture(name)]));
const isReaders = (path) => /readers_bg/.test(path);

async function open(t, options) {
  const host = await startHost(t, { routes: { "/": hostPage(WIDGET) }, ...options });
  return { host, page: await visit(site, t, host.url()) };
}

/** Gives the widget some files, and returns the uses once `count` files are in. */
async function give(page, contents, count = Object.keys(contents).length) {
  await heard(page, "result");
  const files = Object.entries(contents).map(([name, content]) => ({
    name,
    mimeType: "application/octet-stream",
    buffer: Buffer.from(content),
  }));
  await page.locator("polyseme-uses input[type=file][accept]").first().setInputFiles(files);
  await page.waitForFunction(
    (count) => globalThis.heard.result.at(-1).files.length === count,
    count,
  );
  const { groups } = (await heard(page, "result")).at(-1);
  const place = ({ file, line, page }) => (page ? `${file} page ${page}` : `${file} line ${line}`);
  return groups.flatMap(({ uses }) => uses.map(place)).sort();
}

test("each format is read in a worker, by readers that plain text does not fetch", async (t) => {
  const { host, page } = await open(t);
  assert.deepEqual(await give(page, { "a.txt": "The river\rbank" }), ["a.txt line 2"]);
  assert.ok(!host.requests.some(isReaders));

  const workers = page.workers().length;
  const more = {
    "b.md": "```\nbank\n```\nThe **bank**",
    "c.html": "<nav>bank</nav><p>One<p>The bank",
    "d.txt": Buffer.from("\ufeffThe bank", "utf16le"),
    ...fixtures("book.epub", "essay.docx", "no-copying.pdf"),
  };
  assert.deepEqual(await give(page, more, 7), [
    "a.txt line 2",
    "b.md line 4",
    "book.epub line 2",
    "c.html line 2",
    "d.txt line 1",
    "essay.docx line 2",
    "no-copying.pdf page 1",
    "no-copying.pdf page 2",
  ]);
  assert.equal(host.requests.filter(isReaders).length, 1);
  assert.equal(page.workers().length, workers + 1);
});

test("a bad file is named with its cause, and the others are read", async (t) => {
  const { page } = await open(t);
  const swollen = fixture("essay.docx");
  swollen.writeUInt32LE(300e6, swollen.lastIndexOf("PK\x01\x02") + 24);
  const bad = {
    "cut.epub": [fixture("book.epub").subarray(0, 500), "It is damaged: it is cut short."],
    "empty.txt": ["", "It has no text."],
    "latin.txt": [Buffer.from("café", "latin1"), "This is not UTF-8 text."],
    "old.doc": [Buffer.from("d0cf11e0a1b11ae1", "hex"), "This is an old Word"],
    "paper.txt": [fixture("paper.pdf"), "This is a PDF file, under another name."],
    "password.pdf": [fixture("password.pdf"), "It is encrypted, and needs a password."],
    "scan.pdf": [fixture("scan.pdf"), "It is scanned"],
    "swollen.docx": [swollen, "It expands past the limit of 256 MB."],
  };
  const files = Object.fromEntries(Object.entries(bad).map(([name, [bytes]]) => [name, bytes]));
  const uses = await give(page, { ...files, "whole.docx": fixture("essay.docx") }, 1);
  assert.deepEqual(uses, ["whole.docx line 2"]);
  for (const [name, [, cause]] of Object.entries(bad)) {
    await sees(page, new RegExp(`${name}\\W+${cause}`));
  }
});

test("a PDF counts without its scanned page, which the page and the result name", async (t) => {
  const { page } = await open(t);
  const uses = await give(page, { "a.pdf": fixture("part-scanned.pdf") });
  assert.deepEqual(uses, ["a.pdf page 1", "a.pdf page 3"]);
  await sees(page, /Read in part: a\.pdf\W+Page 2 holds no readable text/);
  const [{ file, cause }] = (await heard(page, "result")).at(-1).unread;
  assert.match(`${file}: ${cause}`, /^a\.pdf: Page 2 holds/);
});

test("a trap in the readers costs one file, also where there is no worker", async (t) => {
  const { page } = await open(t, { headers: { "Content-Security-Policy": "worker-src 'none'" } });
  await heard(page, "result");
  await page.evaluate(() => {
    // The readers make an Error of a fault. Here that call out of the module fails.
    const trap = ([message]) => {
      if (/^it is scanned/.test(message)) throw new WebAssembly.RuntimeError("unreachable");
    };
    globalThis.Error = new Proxy(Error, {
      apply: (real, _, args) => trap(args) ?? real(...args),
      construct: (real, args, target) => trap(args) ?? Reflect.construct(real, args, target),
    });
  });
  const uses = await give(page, { "a.pdf": fixture("scan.pdf"), "b.pdf": fixture("paper.pdf") }, 1);
  assert.deepEqual(uses, ["b.pdf page 1", "b.pdf page 2"]);
  await sees(page, /a\.pdf\W+It is damaged/);
});

test("a document's scripts, links and images cause no request", async (t) => {
  const { host, page } = await open(t);
  const trap = host.url("trap");
  const html = `<meta http-equiv="refresh" content="0; url=${trap}"><link rel="stylesheet" href="${trap}">
    <script src="${trap}"></script><script>fetch("${trap}")</script><iframe src="${trap}"></iframe>
    <p>The bank <img src="${trap}" onerror="fetch('${trap}')"> &lt;img src="${trap}"&gt;`;
  const files = {
    "a.html": html,
    "b.md": `![](${trap}) bank\n\n${html}`,
    ...fixtures("book.epub"),
  };
  assert.equal((await give(page, files)).length, 4);
  await sees(page, "<img src=");
  await page.evaluate(() => fetch("/afterwards"));
  assert.deepEqual(
    host.requests.filter((path) => /trap|afterwards/.test(path)),
    ["/afterwards"],
  );
});

test("the readers come from another origin, and a failed download is tried again", async (t) => {
  let isDown = true;
  const library = await startHost(t, {
    headers: { "Access-Control-Allow-Origin": "*" },
    routes: {
      "*": (request, response, next) =>
        isDown && isReaders(request.url) ? response.writeHead(503).end() : next(),
    },
  });
  const { page } = await open(t, { routes: { "/": hostPage(WIDGET, library.url("polyseme.js")) } });
  await give(page, { "a.txt": "bank", ...fixtures("book.epub") }, 1);
  await sees(page, "could not be downloaded");
  isDown = false;
  const workers = page.workers().length;
  assert.deepEqual(await give(page, fixtures("essay.docx"), 2), [
    "a.txt line 1",
    "essay.docx line 2",
  ]);
  assert.equal(page.workers().length, workers + 1);
});

test("a page in one file does without the readers", () => {
  const template = readFileSync(join(SITE, "single-file.tpl"), "utf8");
  assert.ok(template.includes("A page in one file reads only plain text"));
  assert.ok(!/readers_bg[\w-]*\.wasm/.test(template));
});
