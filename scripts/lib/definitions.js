/** Makes models/*.definitions, which git ignores: the text in them is WordNet's, not ours. */
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, TARGET } from "./paths.js";
import { Stop } from "./shell.js";
import { hashOf, WRITER } from "./sources.js";
import { describeModules, importBindings } from "./wasm.js";
import { openWordNet } from "./wordnet.js";

const MODELS = ["english", "english-lite"];

/** What the files are made from, besides the writer, and the files themselves. */
const STAMPED = [
  ...MODELS.flatMap((name) => [`models/${name}.dictionary`, `models/${name}.definitions`]),
  "models/english-glossary.tsv",
  "package-lock.json",
  "scripts/lib/definitions.js",
  "scripts/lib/wordnet.js",
];

// Every reader downloads this file before the first answer, and WordNet's text in full is 1.7 MB.
// So definitions lose their afterthoughts, and examples are kept where they tell senses apart.
const SHORTEST_DEFINITION = 35;
const SHORTEST_OF_A_NAME = 15;
const AFTERTHOUGHT = /;|,? (\(|(especially|usually|often|typically|sometimes|having) )/g;
const BIOGRAPHY = /;|,? (\(|(who|whose|noted|remembered|best known|known) )/g;
const DANGLING =
  /\b(an?|the|and|or|but|of|to|for|by|in|with|as|that|which|who|is|are|not|most|more)$/;
const LONGEST_EXAMPLE = 45;
/** Rows come commonest word first. */
const ROWS_WITH_EXAMPLES = 11_000;
const SENSES_WITH_EXAMPLES = 3;
/** A phrase of two words shows little, and is chosen only for want of another. */
const TELLING_WORDS = 4;

/** The glossary's rows by key: `WORD%glossary:N` is the Nth row of that word. */
export function readGlossary() {
  const [, ...rows] = readFileSync(join(ROOT, "models/english-glossary.tsv"), "utf8")
    .trim()
    .split("\n");
  const [entries, counts] = [new Map(), new Map()];
  for (const row of rows) {
    const [word, , definition, examples = ""] = row.split("\t").map((cell) => cell.trim());
    counts.set(word, (counts.get(word) ?? 0) + 1);
    const entry = { lemmas: [word], definition, examples: examples.split(" | ").filter(Boolean) };
    entries.set(`${word}%glossary:${counts.get(word)}`, entry);
  }
  return entries;
}

/** Whether a word of the example starts as the lemma does, but for a letter that endings change. */
function shows(example, lemma) {
  const stem = lemma.toLowerCase().replace(/(?<=...)[ey]$/, "");
  return ` ${example.toLowerCase().replace(/[^\w'.-]/g, " ")}`.includes(` ${stem}`);
}

/** One short example, if possible of the earliest lemma, which is the usual word for the meaning. */
export function chooseExamples({ lemmas, examples }) {
  const isPhrase = (example) => example.split(" ").length < TELLING_WORDS;
  const best = examples
    .filter((example) => example.length <= LONGEST_EXAMPLE)
    .sort((a, b) => isPhrase(a) - isPhrase(b) || a.length - b.length);
  const showing = lemmas.flatMap((lemma) => best.filter((example) => shows(example, lemma)));
  return [...showing, ...best].slice(0, 1);
}

/** Up to the first afterthought that is outside brackets, and leaves a whole phrase that says enough. */
export function shorten({ lemmas, definition }) {
  const isName = lemmas.every((lemma) => /^[A-Z]/.test(lemma));
  const [breaks, shortest] = isName
    ? [BIOGRAPHY, SHORTEST_OF_A_NAME]
    : [AFTERTHOUGHT, SHORTEST_DEFINITION];
  const isWhole = (head) =>
    head.replace(/^\(.*?\) /, "").length >= shortest &&
    head.split("(").length === head.split(")").length &&
    !DANGLING.test(head);
  const heads = [...definition.matchAll(breaks)].map(({ index }) => definition.slice(0, index));
  return heads.find(isWhole) ?? definition;
}

function wordNetTexts(entry, row) {
  const { rank, senses } = entry;
  const needsExample = row < ROWS_WITH_EXAMPLES && senses > 1 && rank <= SENSES_WITH_EXAMPLES;
  return [shorten(entry), ...(needsExample ? chooseExamples(entry) : [])];
}

/** A file that is right is left alone, so cargo rebuilds nothing. */
async function writeDefinitions() {
  const { definitions } = await importBindings(WRITER);
  const [wordNet, glossary] = [openWordNet(), readGlossary()];
  const textsOf = (key, row) => {
    const [ours, theirs] = [glossary.get(key), wordNet(key)];
    if (ours) return [ours.definition, ...chooseExamples(ours)];
    if (theirs) return wordNetTexts(theirs, row);
    throw new Stop(`${key} is in neither WordNet nor the glossary: train the dictionary again.`);
  };
  for (const name of MODELS) {
    const file = definitions(readFileSync(join(ROOT, "models", `${name}.dictionary`)), textsOf);
    const path = join(ROOT, "models", `${name}.definitions`);
    if (existsSync(path) && readFileSync(path).equals(file)) continue;
    const draft = join(ROOT, "models", `.${name}.draft.definitions`);
    writeFileSync(draft, file);
    renameSync(draft, path);
  }
}

/** Needs the writer's wasm. Packing the text takes seconds, so it is done only after a change. */
export async function ensureDefinitions() {
  const stamp = join(TARGET, "definitions.sources");
  const hash = () => hashOf(ROOT, STAMPED, JSON.stringify(describeModules([WRITER])));
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === hash()) return;
  await writeDefinitions();
  writeFileSync(stamp, hash());
}
