import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { TARGET } from "../../scripts/lib/paths.js";
import { output } from "../../scripts/lib/shell.js";

/** Runs the native command that `cargo build` made, and returns what it printed. */
export const polyseme = (...args) => output(join(TARGET, "debug/polyseme"), args);

const scratch = mkdtempSync(join(tmpdir(), "polyseme-test-"));
process.once("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** A new folder outside the checkout, which goes when the process ends. */
export const scratchFolder = () => mkdtempSync(join(scratch, "folder-"));
