/** The Python package as a wheel would install it, but around the extension that cargo's tests build. */
import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { ROOT, TARGET } from "./paths.js";

const LIBRARIES = {
  win32: ["polyseme_native.dll", "_native.pyd"],
  darwin: ["libpolyseme_native.dylib", "_native.abi3.so"],
};

/** Returns the folder to put on the PYTHONPATH. */
export function stagePythonPackage() {
  const [built, name] = LIBRARIES[process.platform] ?? ["libpolyseme_native.so", "_native.abi3.so"];
  const folder = join(TARGET, "python");
  rmSync(folder, { recursive: true, force: true });
  cpSync(join(ROOT, "crates/python/polyseme"), join(folder, "polyseme"), { recursive: true });
  cpSync(join(TARGET, "debug", built), join(folder, "polyseme", name));
  return folder;
}
