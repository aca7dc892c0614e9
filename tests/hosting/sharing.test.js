import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { axeViolations } from "../support/axe.js";
import { scratchFolder } from "../support/command.js";
import { assertClose, EMBED, MARKED, PARAMS, widget } from "../support/example.js";
import { frameOf, heard, similarityIn, startHost, visit } from "../support/host.js";
import { hostPage, loadModel, SITE, useSite } from "../support/site.js";

const site = useSite();
const model = await loadModel();
const info = model.info();
const expected = model.similarity(...MARKED);

const AWKWARD = `She said "bank" & left </script><img src=x> for 100% of $& café 😀\n\n#2.`;
const awkwardView = `embed.html#${new URLSearchParams({ ...PARAMS, a: AWKWARD, seed: 5 })}`;
const awkwardScore = model.similarity(AWKWARD.replace("bank", "[[bank]]"), MARKED[1], { seed: 5 });

const press = (frame, name) => frame.getByRole("button", { name, exact: true }).click();
const box = (page, name) => page.getByRole("textbox", { name, exact: true }).inputValue();
const paramsOf = (link) => Object.fromEntries(new URLSearchParams(new URL(link).hash.slice(1)));

async function openEmbedDialog(t, url) {
  const page = await visit(site, t, url);
  await heard(page, "result");
  await press(page, "Embed");
  await page.getByRole("dialog").waitFor();
  return page;
}

/** Saves the open dialog's file, and opens it from disk with the network off. */
async function openExported(t, page) {
  const download = page.waitForEvent("download");
  await press(page, "Download as one HTML file");
  const path = join(scratchFolder(), "week 3.html");
  await (await download).saveAs(path);
  return visit(site, t, pathToFileURL(path).href, { offline: true });
}

async function pageWith(t, body, options) {
  const course = await startHost(t, { routes: { "/": hostPage(body, null) } });
  return visit(site, t, course.url(), options);
}

test("the link and both snippets reproduce a view, whatever its text", async (t) => {
  const page = await openEmbedDialog(t, site.url(awkwardView));
  const link = await box(page, "Link");
  assert.deepEqual(paramsOf(link), {
    widget: "compare",
    ...PARAMS,
    a: AWKWARD,
    seed: "5",
    method: info.defaults.method,
    checksum: info.checksum,
    "dictionary-checksum": info.dictionary.checksum,
    inference: `${info.inferenceVersion}`,
  });
  for (const name of ["Iframe", "Script"]) assert.match(await box(page, name), /data-external="1"/);
  const copies = [
    await visit(site, t, link),
    await frameOf(await pageWith(t, await box(page, "Iframe"))),
    await pageWith(t, await box(page, "Script")),
  ];
  for (const copy of copies) {
    assertClose(await similarityIn(copy), awkwardScore);
    assert.equal(await copy.getByRole("textbox").first().inputValue(), AWKWARD);
    assert.equal(await copy.getByRole("alert").count(), 0);
  }
});

test("the dialog's boxes lock and defer the embedded view, and Copy copies its snippet", async (t) => {
  const page = await openEmbedDialog(t, site.url(EMBED));
  await page.getByLabel("Lock the inputs").check();
  await page.getByLabel("Load the model only on a tap").check();
  await press(page, "Copy Iframe");
  await page.getByRole("button", { name: "Copied Iframe" }).waitFor();
  await page.context().grantPermissions(["clipboard-read"]);
  const snippet = await page.evaluate(() => navigator.clipboard.readText());

  const frame = await frameOf(await pageWith(t, snippet));
  await press(frame, "Load the model");
  assertClose(await similarityIn(frame), expected);
  assert.equal(await frame.getByRole("textbox").first().isEditable(), false);
});

test("a model named by a relative URL is shared by its full address", async (t) => {
  const page = await openEmbedDialog(t, site.url(`${EMBED}&model=models/lite.polyseme`));
  assert.equal(paramsOf(await box(page, "Link")).model, site.url("models/lite.polyseme"));
});

for (const [param, warning] of [
  ["checksum=0123456789abcdef", /different model/],
  ["dictionary-checksum=0123456789abcdef", /different dictionary/],
  [`inference=${info.inferenceVersion + 1}`, /different version/],
]) {
  test(`a link with a stale ${param.split("=")[0]} warns, and still computes`, async (t) => {
    const page = await visit(site, t, site.url(`${EMBED}&${param}`));
    assertClose(await similarityIn(page), expected);
    assert.match(await page.getByRole("alert").innerText(), warning);
  });
}

test("the dialog warns of localhost and not of a public name, and is accessible", async (t) => {
  const local = await openEmbedDialog(t, site.url(EMBED).replace("127.0.0.1", "localhost"));
  await local.getByText("localhost is your own computer").waitFor();
  assert.deepEqual(await axeViolations(local), []);

  const hosted = await openEmbedDialog(t, site.url(EMBED).replace("127.0.0.1", "college.test"));
  assert.equal(await hosted.locator("dialog .warning").count(), 0);
});

test("the QR code scans as the link", async (t) => {
  const { default: scan } = await import("jsqr");
  const page = await openEmbedDialog(t, site.url(EMBED));
  const size = 600;
  const pixels = await page.getByRole("img", { name: "QR code" }).evaluate(async (svg, size) => {
    const image = new Image();
    image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;
    await image.decode();
    const canvas = new OffscreenCanvas(size, size).getContext("2d");
    canvas.drawImage(image, 0, 0, size, size);
    return canvas.getImageData(0, 0, size, size).data;
  }, size);
  assert.equal(scan(pixels, size, size).data, await box(page, "Link"));
});

test("the whole QR code is on a projector's screen, enlarged or not", async (t) => {
  const page = await openEmbedDialog(t, site.url(EMBED));
  await page.setViewportSize({ width: 1280, height: 720 });
  async function visibleSide() {
    const code = await page.getByRole("img", { name: "QR code" }).boundingBox();
    const dialog = await page.getByRole("dialog").boundingBox();
    assert.ok(code.y >= Math.max(0, dialog.y), `it starts at ${code.y}`);
    assert.ok(code.y + code.height <= Math.min(720, dialog.y + dialog.height), "it is cut off");
    return code.height;
  }
  await visibleSide();
  await press(page, "Enlarge for a projector");
  assert.ok((await visibleSide()) > 550);
});

test("the embed page links to the site, on the view as it is now", async (t) => {
  const page = await visit(site, t, site.url(`${EMBED}&lock=b`));
  await page.getByRole("textbox").first().fill("My own bank");
  const opened = page.waitForEvent("popup");
  await page.getByRole("link", { name: "full Polyseme site" }).click();
  const tab = await opened;
  await tab.getByRole("navigation", { name: "Views" }).waitFor();
  assert.equal(await box(tab, "First sentence"), "My own bank");
  assert.ok(await tab.getByRole("textbox", { name: "Second sentence" }).isEditable());
});

test("a result copied from a page on disk warns that its link is of no use to others", async (t) => {
  const view = site.url("embed.html#widget=sampler&model=toy");
  const exported = await openExported(t, await openEmbedDialog(t, view));
  await heard(exported, "result");
  await press(exported, "Copy result");
  await exported.getByText("Copied. This page is a file on your computer").waitFor();
});

test("the exported file works from disk with no network, and can export again", async (t) => {
  const exported = await openExported(t, await openEmbedDialog(t, site.url(awkwardView)));
  assertClose(await similarityIn(exported), awkwardScore);
  assert.equal(await exported.getByRole("textbox").first().inputValue(), AWKWARD);
  assert.equal(exported.workers().length, 1);
  assert.ok((await heard(exported, "result"))[0].verdict.a.meanings[0].definition);

  await exported.getByRole("textbox").first().fill(PARAMS.a);
  await heard(exported, "result", 2);
  await press(exported, "Embed");
  await exported.getByText("This page is a file on your computer").waitFor();
  const again = await openExported(t, exported);
  assertClose(await similarityIn(again), model.similarity(...MARKED, { seed: 5 }));
});

test("a model from the reader's own disk cannot be linked to, but is exported", async (t) => {
  const page = await pageWith(
    t,
    `<script type="module" src="${site.url("polyseme.js")}"></script>${widget("defer")}
    <input type="file" onchange="Object.assign(previousElementSibling, { model: files[0], defer: '0' })">`,
  );
  await page.getByRole("button", { name: "Load the model" }).waitFor();
  await page.setInputFiles("main > input", join(SITE, "models/lite.polyseme"));
  await heard(page, "result");
  await press(page, "Embed");
  await page.getByText("a link cannot carry it").waitFor();
  const lite = (await loadModel("lite", { dictionary: "none" })).similarity(...MARKED);
  assertClose(await similarityIn(await openExported(t, page)), lite);
});

test("a view of the toy model is exported too", async (t) => {
  const page = await openEmbedDialog(t, site.url("embed.html#widget=sampler&model=toy"));
  const exported = await openExported(t, page);
  assert.deepEqual((await heard(exported, "result"))[0], (await heard(page, "result"))[0]);
});

test("Copy result and Open full page work inside another site's iframe", async (t) => {
  const src = site.url(EMBED).replace("127.0.0.1", "polyseme.test");
  const body = `<iframe width="700" height="600" src="${src}"></iframe><textarea></textarea>`;
  const page = await pageWith(t, body);
  const frame = await frameOf(page);
  await heard(frame, "result");

  await press(frame, "Copy result");
  await frame.getByText("Copied.").waitFor();
  await page.locator("textarea").press("ControlOrMeta+V");
  const pasted = await page.locator("textarea").inputValue();
  for (const part of [PARAMS.a, PARAMS.b, expected.toFixed(2), info.checksum, "seed"]) {
    assert.ok(pasted.includes(part), `${part} is not in ${pasted}`);
  }

  const opened = page.waitForEvent("popup");
  await press(frame, "Open full page");
  const tab = await opened;
  assertClose(await similarityIn(tab), expected);
  assert.equal(tab.url(), pasted.match(/^Link: (.+)$/m)[1]);
});

test("where a sandbox forbids new tabs, Open full page shows the link to copy", async (t) => {
  const body = `<iframe sandbox="allow-scripts" width="700" height="600" src="${site.url(EMBED)}"></iframe>`;
  const frame = await frameOf(await pageWith(t, body));
  await heard(frame, "result");
  await press(frame, "Open full page");
  assert.equal(paramsOf(await box(frame, "Text to copy")).a, PARAMS.a);
});
