/** `npm run lint`: formatting, lints and types, for Rust and for JavaScript. */
import { ensurePackages } from "./lib/dependencies.js";
import { main, run, runPackage } from "./lib/shell.js";
import { nativeEnvironment } from "./lib/toolchain.js";

await main(() => {
  ensurePackages();
  runPackage("@biomejs/biome", "biome", ["ci", "--error-on-warnings"]);
  runPackage("typescript", "tsc", []);

  const env = nativeEnvironment();
  run("cargo", ["fmt", "--all", "--check"], { env });
  const everything = ["--workspace", "--all-targets", "--locked"];
  run("cargo", ["clippy", ...everything, "--", "--deny", "warnings"], { env });
});
