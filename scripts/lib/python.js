import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CACHE, ROOT } from "./paths.js";
import { run } from "./shell.js";

const windows = process.platform === "win32";
const SYSTEM = windows ? "python" : "python3";

/** Whether there is a Python that can make environments, and is new enough for their packages. */
export const findPython = () =>
  spawnSync(SYSTEM, ["-c", "import ensurepip, sys; sys.exit(sys.version_info < (3, 11))"])
    .status === 0;

/** The Python of an environment in the user's cache, with the packages that a file pins. */
export function pythonWith(name, requirements) {
  const folder = join(CACHE, "python", name);
  const python = join(folder, windows ? "Scripts/python.exe" : "bin/python");
  const wanted = readFileSync(join(ROOT, requirements), "utf8");
  const installed = join(folder, "requirements.txt");
  if (!existsSync(python) || !existsSync(installed) || readFileSync(installed, "utf8") !== wanted) {
    console.log(`Installing ${requirements}`);
    run(SYSTEM, ["-m", "venv", folder]);
    run(python, ["-m", "pip", "install", "--quiet", "--requirement", requirements]);
    writeFileSync(installed, wanted);
  }
  return python;
}
