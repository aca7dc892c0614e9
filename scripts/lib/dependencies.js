import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./paths.js";
import { npm } from "./shell.js";

const readJson = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));

/** Installs a folder's npm packages unless each is there already, at its pinned version. */
export function ensurePackages(folder = ROOT) {
  const installed = ([name, version]) =>
    existsSync(join(folder, "node_modules", name)) &&
    readJson(folder, "node_modules", name, "package.json").version === version;
  if (Object.entries(readJson(folder, "package.json").devDependencies).every(installed)) return;
  console.log("Installing npm packages");
  npm(["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"], { cwd: folder });
}
