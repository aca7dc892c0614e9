/** Hands the repository's models and docs to `crates/site`, and writes the files that it returns. */
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { everydayFiles } from "./everyday.js";
import { filesAt, ROOT } from "./paths.js";
import { optionalSample } from "./sample.js";
import { WRITER } from "./sources.js";
import { importBindings } from "./wasm.js";

const read = (path) => readFileSync(join(ROOT, path));

/** A model's files, by their suffixes. */
function filesOf(model) {
  const start = `models/${model}.`;
  const paths = filesAt(ROOT, "models").filter((path) => path.startsWith(start));
  return new Map(paths.map((path) => [path.slice(start.length), read(path)]));
}

export async function publishModelsAndDocs(out) {
  const { models, docs } = await importBindings(WRITER);
  const english = ["english", "english-lite", "english-clusters"].map(filesOf);
  // The everyday dictionary's sentences have the words that readers type.
  const typed = Object.values(everydayFiles()).join("");
  const sources = ["README.md", "CHANGELOG.md", ...filesAt(ROOT, "docs")];
  for (const [path, content] of [
    ...models(...english, typed, optionalSample()),
    ...docs(new Map(sources.map((path) => [path, read(path)]))),
  ]) {
    mkdirSync(dirname(join(out, path)), { recursive: true });
    writeFileSync(join(out, path), content);
  }
}
