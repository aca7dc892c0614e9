/** `npm run definitions`: makes models/*.definitions. npm runs it before it packs, too. */
import { ensureDefinitions } from "./lib/definitions.js";
import { ensurePackages } from "./lib/dependencies.js";
import { main } from "./lib/shell.js";
import { WRITER } from "./lib/sources.js";
import { ensureWasm } from "./lib/wasm.js";

await main(async () => {
  ensurePackages();
  ensureWasm([WRITER]);
  await ensureDefinitions();
});
