/** Makes models/*.definitions, which git ignores: the text in them is WordNet's, not ours. */
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { ROOT } from "./paths.js";
import { Stop } from "./shell.js";
import { openEnglish } from "./wasm.js";
import { openWordNet } from "./wordnet.js";

const MODELS = ["english", "english-lite"];

/** Every reader downloads the examples, so only short ones are kept. */
const LONGEST_EXAMPLE = 60;
/** A phrase of two words shows little, and is chosen only for want of another. */
const TELLING_WORDS = 4;

/** The glossary's rows by key: `WORD%glossary:N` is the Nth row of that word. */
function readGlossary() {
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

/** A short example for each of the first two lemmas that have one. The usual lemma is first. */
export function chooseExamples({ lemmas, examples }) {
  const isPhrase = (example) => example.split(" ").length < TELLING_WORDS;
  const best = examples
    .filter((example) => example.length <= LONGEST_EXAMPLE)
    .sort((a, b) => isPhrase(a) - isPhrase(b) || a.length - b.length);
  const chosen = lemmas
    .map((lemma) => best.find((example) => shows(example, lemma)))
    .filter(Boolean);
  return chosen.length > 0 ? [...new Set(chosen)].slice(0, 2) : best.slice(0, 1);
}

function definitionsOf(model, lookUp) {
  const lines = model.dictionaryKeys().map((key) => {
    const entry = lookUp(key);
    if (!entry)
      throw new Stop(`${key} is in neither WordNet nor the glossary: train the dictionary again.`);
    return `${[entry.definition, ...chooseExamples(entry)].join("\t")}\n`;
  });
  const header = `POLYSEME DEFINITIONS 1 ${model.info().dictionary.checksum}\n`;
  return Buffer.concat([Buffer.from(header), deflateSync(lines.join(""), { level: 9 })]);
}

/** Needs the wasm, which reads the keys. A file that is right is left alone, so cargo rebuilds nothing. */
export async function ensureDefinitions() {
  const [wordNet, glossary] = [openWordNet(), readGlossary()];
  for (const name of MODELS) {
    const model = await openEnglish(name);
    const file = definitionsOf(model, (key) => glossary.get(key) ?? wordNet(key));
    model.free();
    const path = join(ROOT, "models", `${name}.definitions`);
    if (existsSync(path) && file.equals(readFileSync(path))) continue;
    const draft = join(ROOT, "models", `.${name}.draft.definitions`);
    writeFileSync(draft, file);
    renameSync(draft, path);
  }
}
