/** Builds the static site from index.html, embed.html and www/. */
import { createHash } from "node:crypto";
import { appendFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build, runnerImport } from "vite";
import { ROOT } from "./paths.js";
import { Stop } from "./shell.js";
import { ALIASES, openEnglish } from "./wasm.js";

const source = (path) => join(ROOT, "www/src", path);

/** `assets` is the module that says where the wasm, the worker and the models are. */
const viteConfig = (assets, options, plugins) => ({
  plugins,
  root: ROOT,
  configFile: false,
  publicDir: false,
  logLevel: "warn",
  base: "./",
  resolve: {
    alias: [{ find: "#assets", replacement: source(assets) }, ...ALIASES],
  },
  worker: { format: "iife" },
  build: {
    target: ["chrome111", "firefox114", "safari16.4"],
    reportCompressedSize: false,
    // The preloader touches `document`, and names files that a user's bundler would rename.
    modulePreload: { polyfill: false, resolveDependencies: preloadsOfPagesOnly },
    ...options,
  },
});

function preloadsOfPagesOnly(_, dependencies, { hostType }) {
  return hostType === "html" ? dependencies : [];
}

/** Vite joins a page's scripts into one, and this one must run before the others have arrived. */
const headStart = {
  name: "head-start",
  transformIndexHtml(_, { bundle }) {
    const { fileName } = Object.values(bundle).find(({ name }) => name === "head-start");
    const attrs = { type: "module", async: true, crossorigin: true, src: `./${fileName}` };
    return [{ tag: "script", attrs, injectTo: "head" }];
  },
};

/** Vite never inlines a page's icon, and each request delays the first result. */
const inlineIcon = {
  name: "inline-icon",
  transformIndexHtml: {
    order: "pre",
    handler(html) {
      const icon = readFileSync(source("site/icon.svg"), "base64");
      return html.replace("/www/src/site/icon.svg", `data:image/svg+xml;base64,${icon}`);
    },
  },
};

function buildPages(out) {
  const input = {
    index: join(ROOT, "index.html"),
    embed: join(ROOT, "embed.html"),
    polyseme: source("polyseme.ts"),
    package: source("package.ts"),
    "head-start": source("head-start.ts"),
  };
  const entryFileNames = ({ name }) =>
    name === "polyseme" || name === "package" ? "[name].js" : "assets/[name]-[hash].js";
  return build(
    viteConfig(
      "internal/assets.ts",
      {
        outDir: out,
        emptyOutDir: true,
        license: { fileName: "licences.md" },
        rolldownOptions: {
          input,
          preserveEntrySignatures: "allow-extension",
          output: { entryFileNames },
        },
      },
      [headStart, inlineIcon],
    ),
  );
}

/** One page with every script inside it, and slots for the wasm, a model and a view. */
async function buildSingleFileTemplate(out) {
  const [{ output }] = await build(
    viteConfig("embed/inline-assets.ts", {
      write: false,
      lib: { entry: source("embed/single-file.ts"), formats: ["iife"], name: "polyseme" },
    }),
  );
  const script = output[0].code.replace(/<(?=\/script|!--)/gi, "\\x3C");
  const style = output.find(({ fileName }) => fileName.endsWith(".css")).source;
  const page = readFileSync(join(ROOT, "www/single-file.html"), "utf8");
  const styled = fill(page, "<style>", "</style>", style);
  writeFileSync(join(out, "single-file.tpl"), fill(styled, "<script>", "</script>", script));
}

/** It names the scripts by their hashes, so a browser sees by its text that the site has changed. */
async function buildServiceWorker(out) {
  const assets = readdirSync(join(out, "assets")).map((name) => `assets/${name}`);
  const sha256 = (path) =>
    createHash("sha256")
      .update(readFileSync(join(out, path)))
      .digest("base64");
  const scripts = [...assets.sort(), "polyseme.js"].map((path) => [path, sha256(path)]);
  const lib = { entry: source("offline/service-worker.ts"), formats: ["iife"], name: "offline" };
  const [{ output }] = await build({
    ...viteConfig("internal/assets.ts", { write: false, lib }),
    define: { SCRIPTS: JSON.stringify(Object.fromEntries(scripts)) },
  });
  writeFileSync(join(out, "polyseme-offline.js"), output[0].code);
}

/** The Python package's two modules, each in one file. The command's bundle carries them to it. */
async function buildNotebookScripts(out) {
  for (const name of ["loader", "elements"]) {
    const output = { entryFileNames: `${name}.js`, codeSplitting: false, minify: true };
    const lib = { entry: source(`notebook/${name}.ts`), formats: ["es"] };
    const options = { outDir: join(out, "notebook"), emptyOutDir: false, lib };
    await build(viteConfig("notebook/assets.ts", { ...options, rolldownOptions: { output } }));
  }
}

/**
 * The first screen shows this result until the model has arrived. The page is committed, so the
 * model is given no definitions: they are WordNet's text.
 */
async function computeOpening(out) {
  const { module } = await runnerImport(source("site/opening.ts"));
  const opening = JSON.stringify(module.openingFor(await openEnglish("english")));
  const page = join(out, "index.html");
  const html = readFileSync(page, "utf8");
  writeFileSync(page, fill(html, 'id="opening">', "</script>", opening.replaceAll("<", "\\u003c")));
}

/** `text`, with `content` in place of what stood between `open` and the next `close`. */
function fill(text, open, close, content) {
  if (!text.includes(open)) throw new Stop(`A page has lost its ${open} slot.`);
  const start = text.indexOf(open) + open.length;
  return text.slice(0, start) + content + text.slice(text.indexOf(close, start));
}

function buildDocsStyle(out) {
  const sheets = ["widgets/styles/theme.css", "docs/docs.css"];
  const style = sheets.map((path) => readFileSync(source(path), "utf8")).join("\n");
  mkdirSync(join(out, "docs"));
  writeFileSync(join(out, "docs/docs.css"), style);
}

function addWordNetNotice(out) {
  const notice = readFileSync(join(ROOT, "models/wordnet-licence.txt"), "utf8");
  const heading = "## WordNet 3.0, in the English dictionaries and their definitions";
  appendFileSync(join(out, "licences.md"), `\n${heading}\n\n${notice}`);
}

/**
 * Everything but the models and the docs' pages. `package.js` is the npm entry, for the caller to
 * move or delete.
 */
export async function buildSite(out) {
  await buildPages(out);
  await buildSingleFileTemplate(out);
  await buildServiceWorker(out);
  await buildNotebookScripts(out);
  await computeOpening(out);
  buildDocsStyle(out);
  addWordNetNotice(out);
}
