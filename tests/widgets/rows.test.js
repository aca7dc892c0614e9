import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource } from "./support.js";

const { readPairs, readSentences } = await importSource("widgets/matrix/rows.ts");
const { linesOf, openFile } = await importSource("widgets/matrix/sheets.ts");

async function reading(mode, content, name = "class.csv") {
  const [sheet] = await openFile(new File([content], name), mode);
  return linesOf(sheet, mode);
}

const read = async (...file) => (await reading(...file)).entries.join("\n");

const SENTENCES = "A bank, in a café | money\nThe river bank | river";
const SAVED_SENTENCES = {
  clean: 'sentence,label\n"A bank, in a café",money\nThe river bank,river\n',
  "with a byte-order mark and CRLF":
    '\ufeffsentence,label\r\n"A bank, in a café",money\r\nThe river bank,river\r\n',
  "with semicolons": "sentence;label\nA bank, in a café;money\nThe river bank;river",
  "with tabs": "text\tsense\nA bank, in a café\tmoney\nThe river bank\triver",
  "under a title":
    'Sentences\nWeek 3,\n,\nsentence,label\n"A bank, in a café",money\n\nThe river bank,river\n,\n',
  "with another header case and order":
    ' ID,LABEL , Sentence\n1,money,"A bank, in a café"\n2,river,The river bank',
  "with a line break in a cell": 'sentence,label\n"A bank,\nin a café",money\nThe river bank,river',
  "in a Markdown code fence": `\`\`\`text\n${SENTENCES}\n\`\`\`\n`,
  "with a declared separator": "sep=;\ntext;tag\nA bank, in a café;money\nThe river bank;river",
  "by a form": `Timestamp,Email address,Class,"Write a sentence using ""bank""",Which meaning?
2026/03/02 9:14:07 am GMT,a.very.long.address@example.org,2B,"A bank, in a café",money
2026/03/02 9:15:40 am GMT,another.long.address@example.org,2A,The river bank,river`,
  "by a form in another language": `Zeitstempel;Ihr Satz;Label
02.03.2026 09:14:07;A bank, in a café;money
02.03.2026 09:15:40;The river bank;river`,
  "with labels under “class”": "sentence;class\nA bank, in a café;money\nThe river bank;river",
  "as the box has them": SENTENCES,
};

for (const [how, content] of Object.entries(SAVED_SENTENCES)) {
  test(`sentences saved ${how} are read alike`, async () => {
    assert.equal(await read("sentences", content), SENTENCES);
  });
}

test("pairs are read alike with decimal commas, other column names or no header", async () => {
  const files = [
    "a,b,rating\ncat,dog,7.5",
    "Title\nWord 1;Word 2;Human (mean)\ncat;dog;7,5",
    "cat\tdog\t7.5",
    "cat,dog,７．５",
  ];
  for (const content of files) assert.equal(await read("pairs", content), "cat | dog | 7.5");
});

test("typed sentences keep their commas and quotation marks, and labels ignore case", () => {
  assert.deepEqual(
    readSentences('Text, my friend, is hard | Money\n"Stop," she said | money\nText').entries,
    [
      { text: "Text, my friend, is hard", label: "Money" },
      { text: '"Stop," she said', label: "Money" },
      { text: "Text", label: "" },
    ],
  );
});

test("a form's “Class” is not taken for labels", async () => {
  const form = "Timestamp,Sentence,Class\n9:14,A bank,2B\n9:15,The river bank,2A";
  assert.equal(await read("sentences", form), "A bank\nThe river bank");
});

const guessed = async (mode, content) => {
  const [{ places, isSure }] = await openFile(new File([content], "class.csv"), mode);
  return { places, isSure };
};

test("a column is taken for labels only by its name, and for sentences only if it is prose", async () => {
  for (const [content, places, isSure] of [
    ['"A bank, in a café",money\nWe sat on the bank,river', [0, -1], true],
    ["A. Student,12 Long Meadow Road West,I sat on it", [2, -1], true],
    ["sentence,group\nA bank,one@example.org", [0, -1], true],
    ["Student One,river\nStudent Two,bank", [0, -1], false],
    ["We sat on the bank,I was ill and could not come", [1, -1], false],
    ["one@example.org,4\ntwo@example.org,5", [1, -1], false],
  ]) {
    assert.deepEqual(await guessed("sentences", content), { places, isSure }, content);
  }
});

test("the rating is no spread, count or id, and is asked for where two columns could be it", async () => {
  const texts = "the dog ran off,a cat sat down";
  for (const [content, rating, isSure] of [
    [`ID,Sentence A,Sentence B,Average rating,SD,N\n1,${texts},4.5,0.7,20`, 3, true],
    [
      `ID,Sentence A,Sentence B,Rating SD,Rating (1-7),No. of raters\n1,${texts},0.7,4.5,20`,
      4,
      true,
    ],
    [`a,b,Score 1,Score 2,Mean similarity score\n${texts},4,5,4.5`, 4, true],
    [`a,b,Score 1,Score 2\n${texts},4,5`, 2, false],
    [`a,b,Mean age,Rating given\n${texts},19,5`, 2, false],
    [`Nr,Satz 1,Satz 2,Urteil,Streuung,Anzahl\n1,${texts},4.5,0.7,20`, 3, false],
    [`a,b,N\n${texts},20`, -1, false],
    [`20261234,${texts}`, 0, false],
    [`${texts},4.5`, 2, true],
  ]) {
    const guess = await guessed("pairs", content);
    assert.deepEqual([guess.places[2], guess.isSure], [rating, isSure], content);
  }
});

test("typed lines above a header still count, and a stray tab changes nothing", () => {
  assert.deepEqual(readSentences("A cat\nsentence | label\nA dog | x\t").entries, [
    { text: "A cat", label: "" },
    { text: "A dog", label: "x" },
  ]);
});

test("blank answers are skipped, and their lines named", async () => {
  assert.deepEqual(await reading("sentences", "sentence,label\na cat,x\n,y\na dog,\n"), {
    entries: ["a cat | x", "a dog"],
    skipped: [3],
  });
  assert.deepEqual(await reading("pairs", "a,b,rating\ncat,dog,\ncat,car,0\n,dog,1"), {
    entries: ["cat | car | 0"],
    skipped: [2, 4],
  });
  assert.deepEqual(readSentences("a cat\n | x").skipped, [2]);
});

test("a stray quotation mark joins no typed or pasted rows", () => {
  for (const typed of ['"A cat | x\nA dog" | y', '"A cat\tx\nA dog"\ty', '"A cat\nA dog"']) {
    const texts = readSentences(typed).entries.map(({ text }) => text);
    assert.deepEqual(texts, ['"A cat', 'A dog"']);
  }
});

test("a list of sentences in a text file keeps its commas", async () => {
  assert.equal(await read("sentences", "One, two\nThree, four", "a.txt"), "One, two\nThree, four");
});

test("what is ambiguous or broken is refused, with its line", async () => {
  await assert.rejects(
    read("sentences", "sentence,label\nA bank, a café,money"),
    /Line 2 has more columns/,
  );
  await assert.rejects(
    read("sentences", 'sentence,label\n"A bank,money\nriver,x'),
    /Line 2 .* never closed/,
  );
  await assert.rejects(read("sentences", "one, two, three\nfour"), /Add a header row/);
  await assert.rejects(read("sentences", ""), /no sentences/);
  await assert.rejects(read("sentences", "a\n".repeat(1e6)), /More than 20,000 rows/);
  await assert.rejects(read("sentences", "a,".repeat(1e6)), /over 500 columns/);
  await assert.rejects(read("sentences", "a,b", "a.ods"), /Save it as .xlsx/);
  await assert.rejects(read("sentences", "x".repeat(6e6)), /over the limit of 5 MB/);
  assert.throws(
    () => readPairs("a cat | a dog | 1\ncat | dog | high"),
    /Line 2: the rating “high”/,
  );
  assert.throws(() => readPairs("cat | dog | 1,250"), /decimals or thousands/);
  assert.throws(() => readPairs("[[cat]] | dog | 1"), /Line 1 marks/);
});
