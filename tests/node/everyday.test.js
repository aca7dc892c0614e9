/** The form of the everyday dictionary, as models/everyday/README.md gives it. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { readGlossary } from "../../scripts/lib/definitions.js";
import { everydayFiles } from "../../scripts/lib/everyday.js";
import { openWordNet } from "../../scripts/lib/wordnet.js";

const HEADER = "word\tpart of speech\tsenses\tshare\tlabels\tdefinition\tcues\texamples";
const PARTS = { 1: "noun", 2: "verb", 3: "adjective", 4: "adverb", 5: "adjective" };
const LABELS = "old-fashioned specialist informal offensive British American plural name literal";
const SLOTS = ["someone", "something", "someone's", "one's", "oneself"];
/** So many words in a row, shared with WordNet, are its wording. */
const RUN = 5;

const [wordNet, glossary, files] = [openWordNet(), readGlossary(), everydayFiles()];
const list = (cell, separator = " ") => cell.split(separator).filter(Boolean);
const wordsOf = (text) => text.toLowerCase().match(/[a-z0-9é]+(?:['’][a-z]+)?/g) ?? [];

const rows = Object.entries(files).flatMap(([file, text]) =>
  list(text, "\n")
    .slice(1)
    .map((line) => {
      const [word, part, keys, share, labels, definition, cues, examples] = line.split("\t");
      const lists = { keys: list(keys), labels: list(labels), cues: list(cues) };
      return { file, word, part, share, definition, ...lists, examples: list(examples, " | ") };
    }),
);
const entries = new Map();
for (const row of rows) entries.set(row.word, [...(entries.get(row.word) ?? []), row]);

function assertOfEvery(isSound) {
  const faulty = rows.filter((row) => !isSound(row));
  assert.deepEqual(faulty.slice(0, 5), []);
}

test("there are 2,500 words with several meanings and 800 phrases, sorted, in their letters' files", () => {
  const isPhrase = (word) => /[ -]/.test(word);
  const ambiguous = [...entries].filter(([word, all]) => !isPhrase(word) && all.length > 1);
  assert.ok(ambiguous.length >= 2500 && [...entries.keys()].filter(isPhrase).length >= 800);
  assertOfEvery(
    ({ file, word }) => file === `${isPhrase(word) ? "phrases" : "words"}/${word[0]}.tsv`,
  );
  for (const text of Object.values(files)) {
    const [header, ...lines] = list(text, "\n");
    const words = lines.map((line) => line.split("\t")[0]);
    assert.equal(header, HEADER);
    assert.deepEqual(words, words.toSorted());
  }
});

test("each key exists, is of its row's part of speech, and stands once", () => {
  assertOfEvery(({ keys }) => keys.every((key) => glossary.has(key) || wordNet(key)));
  assertOfEvery(({ file, part, keys }) => {
    const parts = keys.map((key) => PARTS[key.split("%")[1][0]] ?? part);
    const isFree = part === "other" || file.startsWith("phrases");
    return (
      [...Object.values(PARTS), "other"].includes(part) &&
      (isFree || parts.every((it) => it === part))
    );
  });
  const seen = new Set();
  assertOfEvery(({ keys }) => keys.every((key) => !seen.has(key) && seen.add(key)));
  assert.deepEqual(
    [...glossary.keys()].filter((key) => !seen.has(key)),
    [],
  );
});

test("a word's shares are whole, fall, and sum to 100", () => {
  assertOfEvery(({ share }) => /^[1-9]\d*$/.test(share));
  for (const [word, meanings] of entries) {
    const shares = meanings.map(({ share }) => Number(share));
    assert.equal(
      shares.reduce((sum, share) => sum + share),
      100,
      word,
    );
    assert.deepEqual(
      shares,
      shares.toSorted((a, b) => b - a),
      word,
    );
  }
});

test("a meaning has a short definition of its own, known labels, cues and four marked examples", () => {
  assertOfEvery(({ definition }) => definition && list(definition).length <= 12);
  assertOfEvery(
    (row) => entries.get(row.word).find(({ definition }) => definition === row.definition) === row,
  );
  assertOfEvery(({ labels }) => labels.every((label) => list(LABELS).includes(label)));
  assertOfEvery(({ cues }) => new Set(cues).size >= 10 && cues.length <= 12);
  assertOfEvery(({ word, examples }) => {
    const length = wordsOf(word).filter((it) => !SLOTS.includes(it)).length;
    const marked = (example) => wordsOf(example.match(/\[\[.+?\]\]/g)?.join(" ") ?? "");
    return new Set(examples).size === 4 && examples.every((it) => marked(it).length === length);
  });
});

test("no definition or example has the wording of the WordNet senses that its word covers", () => {
  assertOfEvery(({ word, definition, examples }) => {
    const senses = entries
      .get(word)
      .flatMap(({ keys }) => keys.flatMap((key) => wordNet(key) ?? []));
    const theirs = senses.flatMap((it) => [it.definition, ...it.examples]);
    const spaced = (words) => ` ${words.join(" ")} `;
    const haystacks = theirs.map((text) => spaced(wordsOf(text)));
    const isOwn = (text, run) =>
      wordsOf(text).every((_, at, words) => {
        if (at + run > words.length) return true;
        const needle = spaced(words.slice(at, at + run));
        return haystacks.every((haystack) => !haystack.includes(needle));
      });
    const inExample = RUN - 1 + wordsOf(word).length;
    return isOwn(definition, RUN) && examples.every((example) => isOwn(example, inExample));
  });
});
