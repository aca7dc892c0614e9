/** The ways in which texts reach Uses, and the files that cannot. */
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { strToU8, zipSync } from "fflate";
import { scratchFolder } from "../support/command.js";
import { heard, startHost, visit } from "../support/host.js";
import { hostPage, useSite } from "../support/site.js";
import { button, importSource, sees } from "./support.js";
import {
  click,
  download,
  give,
  linesOf,
  namesIn,
  openTexts,
  openUses,
  resultOf,
  TEXTS,
  type,
} from "./uses-support.js";

const site = useSite();
const { readTable } = await importSource("widgets/uses/tables.ts");
const { batches } = await importSource("widgets/uses/batches.ts");

/** As the browser itself would drop them, with folders that can be walked. */
async function drop(page, files, point = { x: 300, y: 250 }) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await session.send("Input.dispatchDragEvent", { type, data, ...point });
  }
}

/** Of sheets with one column each. */
function workbookOf(sheets) {
  const each = (write) => Object.keys(sheets).map(write).join("");
  const kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const row = ([cell], at) =>
    `<row r="${at + 1}"><c r="A${at + 1}" t="inlineStr"><is><t>${cell}</t></is></c></row>`;
  const listed = each((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="${name}"/>`);
  const linked = each(
    (id) => `<Relationship Id="${id}" Type="${kind}/worksheet" Target="${id}.xml"/>`,
  );
  const parts = [
    ["workbook.xml", `<workbook xmlns:r="${kind}"><sheets>${listed}</sheets></workbook>`],
    ["_rels/workbook.xml.rels", `<Relationships>${linked}</Relationships>`],
    ...Object.entries(sheets).map(([name, rows]) => [
      `${name}.xml`,
      `<worksheet><sheetData>${rows.map(row).join("")}</sheetData></worksheet>`,
    ]),
  ];
  return zipSync(Object.fromEntries(parts.map(([name, xml]) => [`xl/${name}`, strToU8(xml)])));
}

function essays() {
  const folder = join(scratchFolder(), "essays");
  for (const [path, text] of [
    ["essay 10.txt", "The tenth bank."],
    ["essay 9.txt", "The ninth bank."],
    ["late/essay 9.txt", "A late bank."],
    [".DS_Store", "bank"],
    ["photo.jpg", "bank"],
  ]) {
    mkdirSync(join(folder, path, ".."), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

test("a folder is read whether it is chosen, or dropped anywhere on the page", async (t) => {
  const [page, folder] = [await openUses(site, t), essays()];
  const names = ["essay 9.txt", "essay 10.txt", "late/essay 9.txt"];
  const input = page.locator("input[webkitdirectory]");
  assert.deepEqual(namesIn(await resultOf(page, () => input.setInputFiles(folder))), names);
  await sees(page, "Not read: photo.jpg.");

  await page.getByText("Add or remove").click();
  await resultOf(page, () => button(page, "Remove all").click());
  assert.deepEqual(
    namesIn(await resultOf(page, () => drop(page, [folder], { x: 5, y: 5 }))),
    names,
  );
  assert.equal(await page.locator("#drop").isVisible(), false);
});

test("a bad file is named with its cause, and the others are still read", async (t) => {
  const page = await openUses(site, t);
  const result = await give(page, [
    { name: "a.jsonl", text: '{"text": "A bank"}\n{"text": "cut' },
    { name: "b.xlsx", text: "no workbook" },
    { name: "c.xlsx", text: zipSync({ "sheet.xml": new Uint8Array(101e6) }, { level: 1 }) },
    { name: "d.json", text: "{}" },
    ...TEXTS,
  ]);
  assert.deepEqual(namesIn(result), namesIn({ files: TEXTS }));
  for (const fault of [
    /a\.jsonl\.\s+Line 2 is not JSON/,
    /b\.xlsx\.\s+It is damaged/,
    /c\.xlsx\.\s+It expands to 101\.0 MB, over the limit/,
    /d\.json\.\s+This is not saved work/,
  ]) {
    await sees(page, fault);
  }
  const unread = (found) => found.unread.map(({ file }) => file).sort();
  assert.deepEqual(unread(result), ["a.jsonl", "b.xlsx", "c.xlsx", "d.json"]);
  await button(page, "Close").click();
  await sees(page, /Not read, or not whole: .*a\.jsonl/);

  const work = { name: "work.json", text: await download(page, "Save work") };
  assert.deepEqual(unread(await give(await openUses(site, t), [work])), unread(result));
  const mended = await give(page, [{ name: "a.jsonl", text: '{"text": "A bank"}' }]);
  assert.deepEqual([unread(mended).length, namesIn(mended).at(-1)], [3, "a.jsonl"]);
});

test("a table that fails long after its first rows counts for nothing", async (t) => {
  const { page, result } = await openTexts(site, t);
  const text = `${'{"text": "A bank"}\n'.repeat(5000)}broken`;
  const { groups, words, unread } = await give(page, [{ name: "a.jsonl", text }]);
  assert.deepEqual([groups, words], [result.groups, result.words]);
  assert.deepEqual(unread, [{ file: "a.jsonl", cause: "Line 5001 is not JSON." }]);
});

test("another file of the same name and size replaces nothing", async (t) => {
  const page = await openUses(site, t);
  await give(page, [{ name: "essay.txt", text: "A river bank." }]);
  const both = await give(page, [{ name: "essay.txt", text: "A money bank." }]);
  assert.deepEqual(namesIn(both), ["essay.txt", "essay.txt (2)"]);
  const lefts = (found) => linesOf(found).map(({ left }) => left);
  assert.deepEqual(lefts(await click(page, "Keep only the new")), ["A money "]);
  assert.deepEqual(lefts(await click(page, "Undo")).sort(), ["A money ", "A river "]);
});

test("removals are undone one by one, though a file has since changed on the disk", async (t) => {
  const page = await openUses(site, t);
  const paths = ["a.txt", "b.txt", "c.txt"].map((name) => join(scratchFolder(), name));
  for (const path of paths) writeFileSync(path, "The first bank.");
  await resultOf(page, () => page.locator("polyseme-uses input[multiple]").setInputFiles(paths));
  await page.getByText("Add or remove").click();
  await click(page, "Remove a.txt");
  await click(page, "Remove b.txt");
  for (const path of paths) writeFileSync(path, "Changed.");
  await click(page, "Undo");
  assert.equal(linesOf(await click(page, "Undo")).length, 3);
});

test("too many uses are refused", async (t) => {
  const page = await openUses(site, t, { word: "river" });
  await give(page, [{ name: "a.txt", text: "They sat on the bank.\n\n".repeat(200_001) }]);
  assert.equal((await type(page, "bank")).code, "over-limit");
});

test("far too much text is refused from its size, and what was there stays", async (t) => {
  const { page, result } = await openTexts(site, t);
  const paths = ["a.txt", "b.txt"].map((name) => join(scratchFolder(), name));
  for (const path of paths) {
    writeFileSync(path, "");
    truncateSync(path, 150e6);
  }
  const after = await resultOf(page, () => drop(page, paths));
  await sees(page, "That makes 300.0 MB of plain text. The page holds up to 20 million words");
  assert.deepEqual(after.groups, result.groups);
});

test("pasted text is added, a file given twice counts once, and a removal can be undone", async (t) => {
  const { page } = await openTexts(site, t);
  await page.getByText("Add or remove").click();
  await button(page, "Paste text").click();
  await page.getByRole("textbox", { name: "Your text" }).fill("My own bank.");
  await resultOf(page, () => button(page, "Add this text").click());
  const namesake = { name: "money.txt", text: "Another bank." };
  const all = await give(page, [TEXTS[2], namesake]);
  assert.deepEqual(namesIn(all).sort(), [
    "Pasted text",
    "blood.txt",
    "money.txt",
    "money.txt (2)",
    "river.txt",
  ]);
  assert.equal(linesOf(all).length, 12);
  const fewer = await resultOf(page, () => button(page, "Remove Pasted text").click());
  assert.equal(linesOf(fewer).length, 11);
  assert.equal(linesOf(await resultOf(page, () => button(page, "Undo").click())).length, 12);
});

test("a workbook is read, and another of its columns can be chosen", async (t) => {
  const page = await openUses(site, t, { word: "crane" });
  const text = readFileSync(join(import.meta.dirname, "fixtures/form.xlsx"));
  const { files, ...result } = await give(page, [{ name: "form.xlsx", text }]);
  assert.equal(linesOf(result).length, 3);
  await page.getByText("Add or remove").click();
  const choice = page.getByRole("combobox", { name: "Text column" });
  assert.deepEqual(
    (await resultOf(page, () => choice.selectOption(files[0].columns[0]))).groups,
    [],
  );
});

test("the reader of tables is fetched only for the first table, which may be UTF-16", async (t) => {
  const page = await openUses(site, t);
  const readers = () =>
    page.evaluate(
      () =>
        performance.getEntriesByType("resource").filter(({ name }) => /assets\/tables-/.test(name))
          .length,
    );
  await give(page, [{ name: "a.txt", text: "A river bank." }]);
  assert.equal(await readers(), 0);
  const text = Buffer.from("\ufeffyear\tEssay\r\n1990\tThe café by the bank", "utf16le");
  const lefts = linesOf(await give(page, [{ name: "b.tsv", text }])).map(({ left }) => left);
  assert.deepEqual(lefts.sort(), ["A river ", "The café by the "]);
  assert.ok((await readers()) > 0);
});

test("a workbook's sheets with the text column all count, and the others are named", async (t) => {
  const sheets = {
    Notes: [["Collected in class."]],
    Spring: [["text"], ["A river bank."], ["A steep bank."]],
    Autumn: [["text"], ["A money bank."]],
  };
  const page = await openUses(site, t);
  const result = await give(page, [{ name: "a.xlsx", text: workbookOf(sheets) }]);
  const found = linesOf(result).map(({ columns }) => columns.sheet);
  assert.deepEqual(found.sort(), ["Autumn", "Spring", "Spring"]);
  assert.match(result.unread[0].cause, /no column “text” in its sheet “Notes”/);
});

test("an element takes texts from addresses and from a property, on the page's own thread too", async (t) => {
  const element = '<polyseme-uses model="lite" word="bank" src="my book.txt gone.txt" exact>';
  const host = await startHost(t, {
    headers: { "Content-Security-Policy": "worker-src 'none'" },
    routes: { "/": hostPage(element), "/my%20book.txt": "One bank, two banks." },
  });
  const page = await visit(site, t, host.url());
  const [first] = await heard(page, "result");
  assert.deepEqual([namesIn(first), linesOf(first).length], [["my book.txt"], 1]);
  assert.match((await heard(page, "error"))[0].message, /^gone\.txt: .* answered 404/);

  await page.locator("polyseme-uses").evaluate((widget, documents) => {
    Object.assign(widget, { src: undefined, documents });
  }, TEXTS);
  assert.equal(linesOf((await heard(page, "result", 2))[1]).length, 8);
});

const ROWS = [
  ["The bank, at last", { year: "1990" }],
  ['A "river" bank', { year: "1991" }],
];

for (const [kind, name, text, lines] of [
  ["commas", "a.csv", 'year,text\n1990,"The bank, at last"\n1991,"A ""river"" bank"', [2, 3]],
  [
    "a title, semicolons and Windows line ends",
    "a.csv",
    '\ufeffEssays\r\n\r\nyear;Text\r\n1990;The bank, at last\r\n;\r\n1991;"A ""river"" bank"\r\n',
    [4, 6],
  ],
  [
    "unknown names",
    "a.tsv",
    'Antwort\tyear\nThe bank, at last\t1990\nA "river" bank\t1991',
    [2, 3],
  ],
  [
    "JSON lines",
    "a.jsonl",
    '{"year":1990,"body":"The bank, at last"}\n\n{"year":1991,"body":"A \\"river\\" bank","tags":[]}',
    [1, 3],
  ],
]) {
  test(`a table with ${kind} gives a document for each row`, async () => {
    const { documents } = await readTable(name, new TextEncoder().encode(text).buffer);
    assert.deepEqual(
      [...documents],
      ROWS.map(([text, columns], at) => ({ name, text, layout: "row", line: lines[at], columns })),
    );
  });
}

test("a table without a header loses no row", async () => {
  const text = "Ann,The bank was shut.\nBo,We sat on the bank.";
  const { documents } = await readTable("a.csv", new TextEncoder().encode(text).buffer);
  assert.deepEqual(
    [...documents].map(({ columns }) => columns["Column 1"]),
    ["Ann", "Bo"],
  );
});

test("a corpus in one file goes to the worker in parts, which keep their line numbers", () => {
  const text = `${"word ".repeat(199)}\n\n`.repeat(9000);
  const parts = [...batches([{ name: "all.txt", text }])].flatMap(([batch]) => batch);
  assert.ok(parts.length > 10);
  assert.ok(parts.map((part) => part.text).join("") === text);
  assert.equal(parts.at(-1).line + parts.at(-1).text.split("\n").length - 1, 18_001);
});
