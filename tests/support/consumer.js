/** Someone else's project, which installs Polyseme as it stands in this work tree. */
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "../../scripts/lib/paths.js";
import { output, which } from "../../scripts/lib/shell.js";
import { scratchFolder } from "./command.js";

/** A repository with one commit, of every file here that git does not ignore. Returns its URL. */
export function repositoryOfWorkTree(cwd = scratchFolder()) {
  rmSync(cwd, { recursive: true, force: true });
  const listed = output("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
  for (const path of listed.split("\0").filter((path) => path && existsSync(join(ROOT, path)))) {
    cpSync(join(ROOT, path), join(cwd, path));
  }
  const author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"];
  output("git", ["init"], { cwd });
  output("git", ["add", "."], { cwd });
  output("git", [...author, "commit", "--no-gpg-sign", "--quiet", "--message=Snapshot"], { cwd });
  return pathToFileURL(cwd).href;
}

/** An environment whose PATH has all that it had, but Rust. */
export function withoutRust() {
  const folders = process.env.PATH.split(delimiter).filter(existsSync);
  const names = new Set(folders.flatMap((folder) => readdirSync(folder)));
  const bin = scratchFolder();
  for (const name of names) {
    if (!/^(cargo|rust|wasm|micromamba)/.test(name) && which(name))
      symlinkSync(which(name), join(bin, name));
  }
  return { ...process.env, PATH: bin, XDG_CACHE_HOME: scratchFolder() };
}

/** A new project with the given files, in which `npm install` has installed `packages`. */
export function project(packages, files = {}) {
  const cwd = join(scratchFolder(), "app");
  mkdirSync(cwd);
  for (const [name, text] of Object.entries({ "package.json": '{ "type": "module" }', ...files })) {
    writeFileSync(join(cwd, name), text);
  }
  const options = { cwd, env: withoutRust() };
  output("npm", ["install", "--no-audit", "--no-fund", ...packages], options);
  return { folder: cwd, node: (...args) => output("node", args, options) };
}
