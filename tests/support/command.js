import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { TARGET } from "../../scripts/lib/paths.js";
import { output } from "../../scripts/lib/shell.js";

/** Runs the native command that `cargo build` made, and returns what it printed. */
export const polyseme = (...args) => output(join(TARGET, "debug/polyseme"), args);

/** A folder outside the checkout, which goes when the process ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "polyseme-test-"));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
