/** Brings the wasm up to date with the Rust sources, without building the site. */
import { main } from "./lib/shell.js";
import { ensureWasm } from "./lib/wasm.js";

await main(ensureWasm);
