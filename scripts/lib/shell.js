import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { ROOT } from "./paths.js";

/** A failure that its message explains in full, and so is shown without a stack. */
export class Stop extends Error {}

/** Runs a script's body, and turns a `Stop` into its message and a failing exit code. */
export async function main(body) {
  try {
    await body();
  } catch (error) {
    const explained = error instanceof Stop || error.code?.startsWith?.("ERR_PARSE_ARGS");
    console.error(explained ? `error: ${error.message}` : error);
    process.exit(1);
  }
}

/** The first of the named programs that is on the PATH. */
export function which(names, env = process.env) {
  const suffix = process.platform === "win32" ? ".exe" : "";
  return [names]
    .flat()
    .flatMap((name) => env.PATH.split(delimiter).map((folder) => join(folder, name + suffix)))
    .find(existsSync);
}

export function run(program, args, options) {
  const result = spawnSync(program, args, { cwd: ROOT, stdio: "inherit", ...options });
  if (result.status !== 0) {
    const cause = result.error?.message ?? result.stderr ?? "see above";
    throw new Stop(`\`${[program, ...args].join(" ")}\` failed: ${cause}`);
  }
  return result.stdout;
}

/** Runs a program and returns what it printed. */
export function output(program, args, options) {
  return run(program, args, { stdio: "pipe", encoding: "utf8", ...options }).trim();
}

/** Runs npm: the one that started this script if there is one, as Windows cannot spawn npm.cmd. */
export function npm(args, options) {
  const script = process.env.npm_execpath;
  return script?.endsWith("npm-cli.js")
    ? run(process.execPath, [script, ...args], options)
    : run("npm", args, options);
}

/** Runs a program of an installed npm package. */
export function runPackage(name, program, args, options) {
  return run(
    process.execPath,
    [join(ROOT, "node_modules", name, "bin", program), ...args],
    options,
  );
}
