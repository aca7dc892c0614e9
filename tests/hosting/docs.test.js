import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { axeViolations } from "../support/axe.js";
import { SITE, useSite } from "../support/site.js";

const site = useSite();

const pages = readdirSync(join(SITE, "docs"), { recursive: true })
  .filter((name) => name.endsWith(".html"))
  .map((name) => pathToFileURL(join(SITE, "docs", name)));

test("every link in the docs leads to a file of the site, and to a heading that is there", () => {
  const links = pages.flatMap((page) =>
    [...readFileSync(page, "utf8").matchAll(/<\w+ [^>]*(?:href|src)="(?!\w+:)(.+?)"/g)].map(
      ([, link]) => new URL(link, page),
    ),
  );
  const leadsSomewhere = (link) =>
    existsSync(link) &&
    (!link.hash || readFileSync(link, "utf8").includes(`id="${decodeURI(link.hash.slice(1))}"`));
  assert.ok(links.some((link) => link.hash));
  assert.deepEqual(links.filter((link) => !leadsSomewhere(link)).map(String), []);
});

test("a reader on a phone goes from the docs' first page to the teaching kit and back", async (t) => {
  const page = await site.open(t, "docs/", { viewport: { width: 320, height: 640 } });
  for (const [link, path] of [
    ["Teaching kit", "docs/teaching/index.html"],
    ["Docs", "docs/index.html"],
    ["JavaScript", "docs/javascript.html"],
  ]) {
    await page.getByRole("link", { name: link, exact: true }).first().click();
    await page.waitForURL(site.url(path));
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320, path);
  }
  assert.deepEqual(await axeViolations(page), []);
});
