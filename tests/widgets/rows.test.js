import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource } from "./support.js";

const { readFile, readPairs, readSentences } = await importSource("widgets/matrix/rows.ts");

const read = (mode, content, name = "class.csv") => readFile(new File([content], name), mode);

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
  "without a header": '"A bank, in a café",money\nThe river bank,river',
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
  ];
  for (const content of files) assert.equal(await read("pairs", content), "cat | dog | 7.5");
});

test("typed sentences keep their commas and quotation marks, and labels ignore case", () => {
  assert.deepEqual(
    readSentences('Text, my friend, is hard | Money\n"Stop," she said | money\nText'),
    [
      { text: "Text, my friend, is hard", label: "Money" },
      { text: '"Stop," she said', label: "Money" },
      { text: "Text", label: "" },
    ],
  );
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
  await assert.rejects(read("sentences", "x".repeat(6e6)), /over the limit of 5 MB/);
  assert.throws(
    () => readPairs("a cat | a dog | 1\ncat | dog | high"),
    /Line 2: the rating “high”/,
  );
  assert.throws(() => readPairs("cat | dog | 1,250"), /decimals or thousands/);
  assert.throws(() => readPairs("[[cat]] | dog | 1"), /Line 1 marks/);
});
