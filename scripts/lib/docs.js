/** Renders README.md, CHANGELOG.md and docs/ as the site's docs/. */
import { cpSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join, posix, sep } from "node:path";
import { Marked } from "marked";
import { gfmHeadingId } from "marked-gfm-heading-id";
import { ROOT } from "./paths.js";

const STYLES = ["www/src/widgets/styles/theme.css", "www/src/docs/docs.css"];

const read = (path) => readFileSync(join(ROOT, path), "utf8");

/** Where a file of the repository is in the site, if it is there. */
function placeOf(path) {
  if (path === "README.md") return "docs/index.html";
  if (path === "CHANGELOG.md") return "docs/changelog.html";
  if (!path.startsWith("docs/")) return undefined;
  return path.replace(/README\.md$/, "index.md").replace(/\.md$/, ".html");
}

function render(path) {
  const from = (place) => posix.relative(posix.dirname(placeOf(path)), place);
  let title;
  const walkTokens = (token) => {
    if (token.type === "heading") title ??= token.text.replaceAll("<", "&lt;");
    if (!["link", "image"].includes(token.type) || /^(\w+:|#)/.test(token.href)) return;
    const [file, section] = token.href.split(/(?=#)/);
    const place = placeOf(posix.join(posix.dirname(path), file));
    // The site does not hold the source code, so a link into it keeps only its text.
    if (place) token.href = from(place) + (section ?? "");
    else token.type = "text";
  };
  // What scrolls sideways must be within the keyboard's reach.
  const body = new Marked(gfmHeadingId(), { walkTokens })
    .parse(read(path))
    .replace(/<(pre|table)>/g, '<$1 tabindex="0">');
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="generator" content="Polyseme">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · Polyseme docs</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="${from("docs/docs.css")}">
<nav><a href="${from("index.html")}">Polyseme</a> <a href="${from("docs/index.html")}">Docs</a></nav>
<main>
${body}</main>
</html>
`;
}

/** The site's Content-Security-Policy allows no style inside a page. */
function copyPage(path, target) {
  const sheet = target.replace(/html$/, "css");
  const page = read(path).replace(/<style>(.*)<\/style>/s, (_, style) => {
    writeFileSync(sheet, style);
    return `<link rel="stylesheet" href="${basename(sheet)}">`;
  });
  writeFileSync(target, page);
}

export function buildDocs(out) {
  const docs = readdirSync(join(ROOT, "docs"), { recursive: true })
    .map((name) => `docs/${name.replaceAll(sep, "/")}`)
    .filter((path) => !path.includes("/.") && statSync(join(ROOT, path)).isFile());
  for (const path of ["README.md", "CHANGELOG.md", ...docs]) {
    const target = join(out, placeOf(path));
    mkdirSync(dirname(target), { recursive: true });
    if (path.endsWith(".md")) writeFileSync(target, render(path));
    else if (path.endsWith(".html")) copyPage(path, target);
    else cpSync(join(ROOT, path), target);
  }
  writeFileSync(join(out, "docs/docs.css"), STYLES.map(read).join("\n"));
}
