/** The three ways to embed, in the browsers other than Chromium. */
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { scratchFolder } from "../support/command.js";
import { assertClose, EMBED, MARKED, PARAMS, widget } from "../support/example.js";
import { HEAD_PATH, startHost } from "../support/host.js";
import { hostPage, loadModel, readExtras } from "../support/site.js";
import { DRIVERS, eventually, startBrowser } from "../support/webdriver.js";

const model = await loadModel();
const expected = model.similarity(...MARKED);
const CORS = { "Access-Control-Allow-Origin": "*" };

// These run in the page.
const reportOf = (tag) => document.querySelector(tag)?.snapshot?.()?.lines.join("\n");
const firstField = () =>
  document.querySelector("polyseme-compare").shadowRoot.querySelector("textarea");
const shareButton = (label) => {
  const share = document
    .querySelector("polyseme-compare")
    .shadowRoot.querySelector("polyseme-share").shadowRoot;
  const panel = share.querySelector("polyseme-embed-panel").shadowRoot;
  const buttons = [share, panel].flatMap((root) => [...(root?.querySelectorAll("button") ?? [])]);
  return buttons.find((button) => button.textContent === label);
};
const engineCheck = (script) => `<script type="module">
  const engine = await (await import("${script}")).openEngine();
  const similarity = await engine.similarity(...${JSON.stringify(MARKED)});
  window.outcome = { thread: engine.thread, similarity };
</script>`;

for (const [name, driver] of Object.entries(DRIVERS)) {
  describe(name, { skip: !driver && !process.env.CI && `${name} is not installed` }, () => {
    let browser;
    before(async () => {
      browser = await startBrowser(driver);
      console.log(`${name} ${browser.version}`);
    });
    after(() => browser?.close());

    const shows = (similarity) =>
      eventually(async () => {
        const report = await browser.evaluate(reportOf, "polyseme-compare");
        return report?.includes(`Similarity ${similarity.toFixed(2).replace("-", "−")}`);
      });

    test("the front page computes, and every widget does from one script tag", async (t) => {
      const tags = ["compare", "senses", "sampler", "matrix", "topics"].map((w) => `polyseme-${w}`);
      const body = tags.map((tag) => `<${tag}></${tag}>`).join("");
      const host = await startHost(t, { routes: { "/host.html": hostPage(body) } });
      for (const [path, shown] of [
        ["index.html", tags.slice(0, 1)],
        ["host.html", tags],
      ]) {
        await browser.open(host.url(path));
        for (const tag of shown) {
          const report = await eventually(() => browser.evaluate(reportOf, tag));
          assert.ok(report.includes(model.info().checksum), tag);
        }
      }
    });

    for (const [thread, policy] of [
      ["worker", "worker-src * blob:"],
      ["main", "worker-src 'self'"],
    ]) {
      test(`a script from another origin gives Node's number on the ${thread} thread`, async (t) => {
        const script = (await startHost(t, { headers: CORS })).url("polyseme.js");
        const course = await startHost(t, {
          headers: { "Content-Security-Policy": policy },
          routes: { "/": hostPage(widget() + engineCheck(script), script) },
        });
        await browser.open(course.url());
        await shows(expected);
        const outcome = await eventually(() => browser.evaluate(() => window.outcome));
        assertClose(outcome.similarity, expected);
        assert.equal(outcome.thread, thread);
      });
    }

    test("the front page answers from some pieces, and then opens without its host", async (t) => {
      let isDown = false;
      const route = (_, response, next) => (isDown ? response.destroy() : next());
      const host = await startHost(t, { routes: { "*": route } });
      await browser.open(host.url(`index.html#${new URLSearchParams(PARAMS)}`));
      await shows(expected);
      await eventually(() => browser.evaluate(async () => !!(await caches.match("index.html"))));
      const pieces = new Set(host.requests.filter((path) => path.endsWith(".piece")));
      assert.equal(pieces.size, readExtras().pieces["default.polyseme"].length);
      assert.deepEqual([host.count(HEAD_PATH), host.count("/models/default.polyseme")], [1, 0]);

      isDown = true;
      const [a, b] = ["Otters dig in muddy [[banks]]", "The [[bank]] refused a mortgage"];
      await browser.open(host.url(`index.html#${new URLSearchParams({ a, b })}`));
      await shows(model.similarity(a, b));
    });

    test("a sandboxed iframe computes, and follows typing", async (t) => {
      const src = (await startHost(t, { headers: CORS })).url(EMBED);
      const body = `<iframe sandbox="allow-scripts" width="700" height="550" src="${src}"></iframe>`;
      await browser.open((await startHost(t, { routes: { "/": hostPage(body, null) } })).url());
      await browser.enterFrame();
      await shows(expected);
      await browser.click(firstField);
      await browser.type(" loan ");
      const typed = await browser.evaluate(`() => (${firstField})().value`);
      assert.notEqual(typed, PARAMS.a);
      await eventually(async () =>
        (await browser.evaluate(reportOf, "polyseme-compare"))?.includes(typed),
      );
    });

    test("a result is copied, and the exported file works from disk", async (t) => {
      await browser.open((await startHost(t)).url(`${EMBED}&model=lite`));
      const lite = (await loadModel("lite")).similarity(...MARKED);
      await shows(lite);
      await browser.click(shareButton, "Copy result");
      const status = `() => (${shareButton})("Embed").nextElementSibling.textContent`;
      assert.match(
        await eventually(() => browser.evaluate(status)),
        /^Copied\. 127\.0\.0\.1 is your own/,
      );

      // WebDriver has no hold on downloads, so the file is caught as it is handed over.
      await browser.evaluate(() => {
        HTMLAnchorElement.prototype.click = async function () {
          window.saved = await (await fetch(this.href)).text();
        };
      });
      await browser.click(shareButton, "Embed");
      await browser.click(shareButton, "Download as one HTML file");
      const file = join(scratchFolder(), "exported.html");
      writeFileSync(file, await eventually(() => browser.evaluate(() => window.saved)));
      await browser.open(pathToFileURL(file).href);
      await shows(lite);
    });
  });
}
