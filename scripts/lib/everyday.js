import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { ROOT } from "./paths.js";

/** The text of each of the everyday dictionary's tables, by its name, such as `words/a.tsv`. */
export function everydayFiles() {
  const folder = join(ROOT, "models/everyday");
  const names = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".tsv"));
  const read = (name) => [name.replaceAll(sep, "/"), readFileSync(join(folder, name), "utf8")];
  return Object.fromEntries(names.map(read));
}
