/** `npm test [-- SUITE...]`. Without names it runs all but packages, which CI adds. */
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { capabilities, findChromium, findFirefox } from "./lib/browsers.js";
import { ensurePackages } from "./lib/dependencies.js";
import { ROOT, TARGET } from "./lib/paths.js";
import { findPython, pythonWith } from "./lib/python.js";
import { stagePythonPackage } from "./lib/python-package.js";
import { main, run, Stop, which } from "./lib/shell.js";
import { nativeEnvironment, withProgram } from "./lib/toolchain.js";
import { cargoForWasm } from "./lib/wasm.js";

/** A user tests with the browsers that they have. CI must have them all. */
function missing(what) {
  if (process.env.CI) throw new Stop(`CI needs ${what}.`);
  console.warn(`note: ${what} is not installed, so its tests are left out.`);
}

function wasmPackTest(env, browser, driverFlag, driver) {
  mkdirSync(env.CARGO_TARGET_DIR, { recursive: true });
  const settings = join(env.CARGO_TARGET_DIR, "webdriver.json");
  writeFileSync(settings, JSON.stringify(capabilities[browser]()));
  run(
    "wasm-pack",
    ["test", "--headless", "--mode", "no-install", ...driverFlag, driver, "crates/wasm"],
    {
      env: { ...env, WASM_BINDGEN_TEST_WEBDRIVER_JSON: settings, WASM_BINDGEN_TEST_TIMEOUT: "120" },
    },
  );
}

function nodeTests(folders, env) {
  const tests = folders.flatMap((folder) =>
    readdirSync(join(ROOT, "tests", folder))
      .filter((name) => name.endsWith(".test.js"))
      .map((name) => join("tests", folder, name)),
  );
  run(process.execPath, ["--test", "--test-reporter=spec", ...tests], { env });
}

const suites = {
  rust() {
    // The command embeds them.
    run(process.execPath, ["scripts/definitions.js"]);
    run("cargo", ["test", "--workspace", "--locked"], { env: nativeEnvironment() });
  },

  wasm() {
    const chromedriver = findChromium() && which("chromedriver");
    if (!chromedriver) missing(findChromium() ? "chromedriver" : "Chromium");
    if (!findFirefox()) missing("Firefox");
    if (!chromedriver && !findFirefox()) return;
    const env = withProgram(cargoForWasm(), "wasm-pack");
    if (chromedriver) wasmPackTest(env, "chromium", ["--chrome", "--chromedriver"], chromedriver);
    if (findFirefox()) {
      const geckodriver = which("geckodriver", withProgram(env, "geckodriver"));
      wasmPackTest(env, "firefox", ["--firefox", "--geckodriver"], geckodriver);
    }
  },

  web() {
    run(process.execPath, ["scripts/build.js"]);
    // The whole workspace, so that features resolve as for `cargo test` and nothing is rebuilt.
    run("cargo", ["build", "--workspace", "--bins", "--tests", "--locked"], {
      env: nativeEnvironment(),
    });
    const env = { ...process.env };
    if (!findChromium()) missing("Chromium");
    if (!findFirefox()) missing("Firefox");
    else env.GECKODRIVER = which("geckodriver", withProgram(nativeEnvironment(), "geckodriver"));
    nodeTests(["node", "browsers", ...(findChromium() ? ["hosting", "widgets"] : [])], env);
  },

  python() {
    if (!findPython()) return missing("Python (3.11 or later, with venv)");
    run(process.execPath, ["scripts/definitions.js"]);
    run("cargo", ["build", "--workspace", "--lib", "--bins", "--tests", "--locked"], {
      env: nativeEnvironment(),
    });
    const PYTHON = pythonWith("tests", "tests/python/requirements.txt");
    const POLYSEME_COMMAND = join(TARGET, "debug/polyseme");
    const env = { ...process.env, PYTHON, PYTHONPATH: stagePythonPackage(), POLYSEME_COMMAND };
    run(PYTHON, ["-m", "pytest", "--quiet"], { env });
    if (findChromium()) nodeTests(["python"], env);
    else missing("Chromium");
  },

  packages() {
    nodeTests(["packages"], nativeEnvironment());
  },
};

await main(() => {
  const names = process.argv.length > 2 ? process.argv.slice(2) : ["rust", "wasm", "web", "python"];
  const unknown = names.find((name) => !Object.hasOwn(suites, name));
  if (unknown)
    throw new Stop(`No suite “${unknown}”: choose from ${Object.keys(suites).join(", ")}.`);
  ensurePackages();
  for (const name of names) {
    console.log(`\n== ${name} tests`);
    suites[name]();
  }
});
