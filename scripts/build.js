/** `npm run build`: writes the whole static site to dist/, or to the folder given by --out. */
import { existsSync, readdirSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { ensureDefinitions } from "./lib/definitions.js";
import { ensurePackages } from "./lib/dependencies.js";
import { DIST } from "./lib/paths.js";
import { publishModelsAndDocs } from "./lib/publish.js";
import { main, Stop } from "./lib/shell.js";
import { ensureWasm } from "./lib/wasm.js";

await main(async () => {
  const options = { out: { type: "string", default: DIST }, "reuse-wasm": { type: "boolean" } };
  const { values } = parseArgs({ options });
  const out = resolve(values.out);
  const occupied = existsSync(out) && readdirSync(out).length > 0;
  if (occupied && out !== DIST && !existsSync(join(out, "embed.html"))) {
    throw new Stop(`${out} holds other files, which a build would delete. Name a new folder.`);
  }

  ensurePackages();
  if (!values["reuse-wasm"]) ensureWasm();
  await ensureDefinitions();
  const { buildSite } = await import("./lib/site.js");
  await buildSite(out);
  rmSync(join(out, "package.js"));
  await publishModelsAndDocs(out);
  console.log(`Built the site in ${out}`);
});
