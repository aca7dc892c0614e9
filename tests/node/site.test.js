import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { filesAt } from "../../scripts/lib/paths.js";
import { polyseme, scratchFolder } from "../support/command.js";
import { readExtras, SITE } from "../support/site.js";

test("the build and the command write the same models and docs, but for the sample of Uses", () => {
  const written = scratchFolder();
  polyseme("site", "-o", written);
  const { sample, ...extras } = readExtras();
  assert.deepEqual(readExtras(written), extras);

  const pathsIn = (site) =>
    [...filesAt(site, "models"), ...filesAt(site, "docs")].filter(
      (path) => path !== "models/extras.json" && path !== `models/${sample}`,
    );
  assert.deepEqual(pathsIn(written), pathsIn(SITE));
  for (const path of pathsIn(SITE)) {
    assert.ok(readFileSync(join(written, path)).equals(readFileSync(join(SITE, path))), path);
  }
});
