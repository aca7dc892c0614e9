import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { TARGET } from "../../scripts/lib/paths.js";
import { output } from "../../scripts/lib/shell.js";

const COMMAND = process.env.POLYSEME_COMMAND ?? join(TARGET, "debug/polyseme");

/** Runs the native command that `cargo build` made, and returns what it printed. */
export const polyseme = (...args) => output(COMMAND, args);

const scratch = mkdtempSync(join(tmpdir(), "polyseme-test-"));
process.once("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** A new folder outside the checkout, which goes when the process ends. */
export const scratchFolder = () => mkdtempSync(join(scratch, "folder-"));
