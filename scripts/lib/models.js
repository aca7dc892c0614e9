/** Writes the site's models/. `polyseme site` writes the same. */
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { deflate } from "node:zlib";
import { everydayFiles } from "./everyday.js";
import { COMPOSERS, MODELS, ROOT } from "./paths.js";
import { CUTTER } from "./sources.js";
import { importBindings } from "./wasm.js";

const contentOf = (plain) => MODELS[plain] && readFileSync(join(ROOT, "models", MODELS[plain]));

/** Writes a file under a name made from its content, and returns its line in the list. */
function publish(folder, plain, content) {
  const hash = createHash("sha256").update(content).digest("hex").slice(0, 16);
  const name = plain.replace(/\w+$/, `${hash}.$&`);
  writeFileSync(join(folder, name), content);
  return { name, bytes: content.length };
}

async function publishPieces(folder, model) {
  const { cut } = await importBindings(CUTTER);
  const files = ["polyseme", "dictionary", "definitions"].map((it) => contentOf(`${model}.${it}`));
  const pack = (piece) => promisify(deflate)(piece, { level: 9 });
  // The everyday dictionary's sentences have the words that readers type.
  const sample = Object.values(everydayFiles()).join("");
  const pieces = await Promise.all(cut(...files, sample).map(pack));
  return pieces.map((piece, number) => publish(folder, `${model}.${number}.piece`, piece));
}

/**
 * Each file goes under a name made from its content, which pages find in the list, and under its
 * plain name, for links and other sites. Each model also goes in pieces.
 */
export async function copyModels(out) {
  const folder = join(out, "models");
  mkdirSync(folder);
  const [files, pieces] = [{}, {}];
  for (const plain of Object.keys(MODELS)) {
    const content = contentOf(plain);
    writeFileSync(join(folder, plain), content);
    files[plain] = publish(folder, plain, content);
    const [model, suffix] = plain.split(".");
    if (suffix === "polyseme") pieces[plain] = await publishPieces(folder, model);
  }
  const extras = { composers: COMPOSERS, clusters: true, files, pieces };
  writeFileSync(join(folder, "extras.json"), JSON.stringify(extras));
}
