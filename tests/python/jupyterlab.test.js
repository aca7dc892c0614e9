/** The widgets in a real JupyterLab, on loopback. The tests share one page, and run in order. */
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { launchChromium } from "../../scripts/lib/browsers.js";
import { scratchFolder } from "../support/command.js";

const WIDGETS = {
  compare: `Compare(a="We fished from the bank of the river", b="The bank raised its rates", word="bank")`,
  senses: `Senses(word="cell", text="The guard locked the prisoner in his cell")`,
  sampler: `Sampler(text="The bank raised its interest rates")`,
  matrix: `Matrix(sentences=[("the river bank", "land"), ("a bank loan", "money")], word="bank")`,
  topics: `Topics(search="guitar")`,
  uses: `Uses(word="cell", documents={"name": "notes", "text": "A blood cell" + " and so on" * 20 + " to the " * 2})`,
};

const SETTINGS = {
  "@jupyterlab/notebook-extension:tracker": { windowingMode: "none" },
  "@jupyterlab/apputils-extension:notification": { fetchNews: "false", checkForUpdates: false },
  "@jupyter-widgets/jupyterlab-manager:plugin": { saveState: true },
};

const folder = scratchFolder();
const token = randomUUID();
let lab, browser, page, address;
/** The pieces of files that the kernel has sent, and every address that the page has asked for. */
const [pieces, requests] = [[], []];

function writeNotebook() {
  const sources = [
    "import polyseme",
    ...Object.entries(WIDGETS).map(([name, call]) => `${name} = polyseme.${call}\n${name}`),
    "",
  ];
  const empty = { cell_type: "code", metadata: {}, outputs: [], execution_count: null };
  const cells = sources.map((source) => ({ ...empty, source }));
  const metadata = { kernelspec: { name: "python3", display_name: "Python 3" } };
  const notebook = { cells, metadata, nbformat: 4, nbformat_minor: 4 };
  writeFileSync(join(folder, "widgets.ipynb"), JSON.stringify(notebook));
}

async function startLab() {
  for (const [plugin, settings] of Object.entries(SETTINGS)) {
    const [extension, name] = plugin.split(":");
    const place = join(folder, "config/lab/user-settings", extension);
    mkdirSync(place, { recursive: true });
    writeFileSync(join(place, `${name}.jupyterlab-settings`), JSON.stringify(settings));
  }
  const flags = [
    ...["--no-browser", "--allow-root", "--expose-app-in-browser", "--ip=127.0.0.1", "--port=0"],
    "--LabApp.extension_manager=readonly",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--LabApp.news_url=None",
  ];
  const env = {
    ...process.env,
    JUPYTER_TOKEN: token,
    JUPYTER_CONFIG_DIR: join(folder, "config"),
    JUPYTER_DATA_DIR: join(folder, "data"),
    IPYTHONDIR: join(folder, "ipython"),
  };
  lab = spawn(process.env.PYTHON, ["-m", "jupyterlab", ...flags], { cwd: folder, env });
  return new Promise((resolve, reject) => {
    let log = "";
    lab.on("exit", () => reject(new Error(log)));
    lab.stderr.on("data", (text) => {
      log += text;
      const [found] = log.match(/http:\/\/127\.0\.0\.1:[1-9]\d*(?=\/)/) ?? [];
      if (found) resolve(found);
    });
  });
}

const command = (name) =>
  page.evaluate((name) => window.jupyterapp.commands.execute(name).then(() => {}), name);

/** Evaluates an expression in the kernel until it prints `expected`. */
async function kernelSays(expression, expected) {
  const ask = async (code) => {
    const { kernel } = window.jupyterapp.shell.currentWidget.sessionContext.session;
    const reply = await kernel.requestExecute({ code: "", user_expressions: { it: code } }).done;
    const { data, evalue } = reply.content.user_expressions.it;
    return data?.["text/plain"] ?? evalue;
  };
  let said;
  for (let tries = 0; tries < 100 && said !== expected; tries++) {
    if (tries > 0) await page.waitForTimeout(200);
    said = await page.evaluate(ask, expression);
  }
  assert.equal(said, expected, expression);
}

const widget = (name) => page.locator(`polyseme-${name}`);
const shows = (name, text) => widget(name).getByText(text).first().waitFor();

before(async () => {
  writeNotebook();
  address = await startLab();
  browser = await launchChromium();
  page = await browser.newPage({ viewport: { width: 1200, height: 1100 } });
  page.setDefaultTimeout(90_000);
  page.on("request", (request) => requests.push(request.url()));
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => {
      const [, id, start] =
        `${payload}`.match(/"kind": ?"piece", ?"id": ?"(\w+)", ?"start": ?(\d+)/) ?? [];
      if (id) pieces.push({ name: `${id} ${start}`, bytes: payload.length });
    }),
  );
  await page.goto(`${address}/lab/tree/widgets.ipynb?token=${token}`);
  await page.waitForFunction(
    () =>
      window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status === "idle",
  );
  await command("notebook:run-all-cells");
});

after(async () => {
  await browser?.close();
  if (lab?.kill()) await once(lab, "exit");
});

test("every widget answers, in the page and in Python", async () => {
  await shows("compare", "Different meanings");
  for (const name of Object.keys(WIDGETS)) {
    await widget(name).waitFor();
    await kernelSays(`${name}.is_live`, "True");
  }
  await kernelSays("compare.result.verdict.verdict", "'different'");
  await kernelSays("senses.result.meaning.label == senses._compute().meaning.label", "True");
  await kernelSays("sampler.result.draw.drawn == sampler._compute().draw.drawn", "True");
  await kernelSays(
    "abs(matrix.result.matrix[0][1] - matrix._compute().matrix[0][1]) < 1e-5",
    "True",
  );
  await kernelSays("topics.result.selected == topics._compute().selected", "True");
  await kernelSays("[use.left for use in uses.records]", "['A blood ']");
});

test("each file crosses once, in small pieces, and nothing comes from elsewhere", () => {
  const total = pieces.reduce((sum, { bytes }) => sum + bytes, 0);
  assert.ok(total > 13e6 && total < 20e6, `${total} bytes`);
  assert.equal(new Set(pieces.map(({ name }) => name)).size, pieces.length);
  assert.ok(pieces.every(({ bytes }) => bytes < 600_000));
  const isLocal = (url) => url.startsWith(address) || /^(blob|data):/.test(url);
  assert.deepEqual(
    requests.filter((url) => !isLocal(url)),
    [],
  );
});

test("what the reader types reaches Python, and is no command to the notebook", async () => {
  const cells = await page.locator(".jp-Cell").count();
  const field = widget("compare").getByRole("textbox").nth(1);
  await field.fill("");
  await field.pressSequentially("a muddy river bank");
  await shows("compare", "Same meaning");
  await kernelSays("compare.b, compare.result.verdict.verdict", "('a muddy river bank', 'same')");
  assert.equal(await page.locator(".jp-Cell").count(), cells);
});

test("what Python sets reaches the page, with the files that it needs", async () => {
  await kernelSays("setattr(compare, 'b', 'A loan from the bank'), 0", "(None, 0)");
  await shows("compare", "Different meanings");
  await kernelSays("setattr(compare, 'beside', 'clusters'), 0", "(None, 0)");
  await shows("compare", "Clustered senses");
});

test("a composer comes when the reader chooses it", async () => {
  await kernelSays("setattr(compare, 'word', ''), setattr(compare, 'more', True)", "(None, None)");
  await widget("compare").getByLabel("Composer").selectOption("gru");
  await kernelSays("compare.is_live, compare.result.settings.compose", "(True, 'gru')");
});

test("the saved notebook has static results, and neither the model nor the texts", async () => {
  await command("docmanager:save");
  const saved = readFileSync(join(folder, "widgets.ipynb"), "utf8");
  const { cells, metadata } = JSON.parse(saved);
  assert.ok(metadata.widgets, "the widgets' state is saved");
  assert.ok(saved.length < 100_000, `${saved.length} characters`);
  assert.ok(!saved.includes("to the  to the"));
  assert.match(cells[1].outputs[0].data["text/html"].join(""), /Different meanings.*<table>/);
});

test("after a reload the widgets are live again, as the reader left them", async () => {
  const sent = pieces.length;
  await page.reload();
  await shows("uses", "A blood");
  const field = widget("compare").getByRole("textbox").nth(1);
  assert.equal(await field.inputValue(), "A loan from the bank");
  await field.fill("A dog");
  await kernelSays("compare.b, compare.is_live", "('A dog', True)");
  assert.equal(pieces.length, sent + 1, "only the reader's texts are sent again");
});
