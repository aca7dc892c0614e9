/** The front page: one view at a time, named with all its state by the URL's fragment. */
import { render } from "lit";
import { letWorkerStart } from "../internal/connect";
import { type Engine, type ModelSource, openEngine } from "../public/engine";
import { decodeFragment, encodeFragment, type Params } from "../public/fragment";
import { loadWidget, WIDGETS, type WidgetName } from "../widgets";
import { CompareWidget } from "../widgets/compare/element";
import type { Widget } from "../widgets/widget";
import { acceptDrops } from "./drop";
import { readOpening } from "./opening";
import { applyTheme, settings } from "./settings";

/** Safari refuses an address that is rewritten more often than this. */
const ADDRESS_MS = 350;

const element = (selector: string) => document.querySelector(selector) as HTMLElement;

const stage = element("main");
const menu = element("#menu");
const about = element("#about") as HTMLDetailsElement;

/** Set on a site that was written around a model of the user's own. */
const siteModel = element("meta[name=polyseme-model]").getAttribute("content") || undefined;

/** A model that the reader dropped or named. It stays while they change views. */
let chosenModel: ModelSource | undefined;
let held: Promise<Engine | undefined> | undefined;
let widget: Widget<unknown> | undefined;
let visit = 0;
let addressTimer: ReturnType<typeof setTimeout> | undefined;

/** What the reader left in each view, for when they come back to it. */
const left = new Map<string, Params>();

function writeAddress(): void {
  clearTimeout(addressTimer);
  if (!widget) return;
  const name = widget.localName.replace("polyseme-", "");
  const params = widget.sharedParams;
  left.set(name, widget.params);
  addressTimer = setTimeout(() => {
    try {
      history.replaceState(null, "", `#${encodeFragment({ widget: name, ...params })}`);
    } catch {
      // A sandboxed frame has no address to keep.
    }
  }, ADDRESS_MS);
}

/** Fills the footer's panel, once the reader has opened it. */
async function describeModel(): Promise<void> {
  if (!about.open) return;
  const current = held;
  render(settings(undefined, !!chosenModel, useModel), element("#settings"));
  const info = await (await current)?.info();
  if (held === current) render(settings(info, !!chosenModel, useModel), element("#settings"));
}

/** Holds the model while views come and go. */
function holdModel(): void {
  const previous = held;
  // The widget on the stage reports a failure to load.
  held = openEngine(chosenModel).catch(() => undefined);
  void previous?.then((engine) => engine?.close());
  void describeModel();
  element("#to-lesson").hidden = !!(siteModel ?? chosenModel);
}

function useModel(model?: ModelSource): void {
  chosenModel = model || undefined;
  left.clear();
  holdModel();
  const name = WIDGETS.find((name) => widget?.localName === `polyseme-${name}`) ?? "compare";
  void show(name, {}).then(writeAddress);
}

function markCurrent(href: string, title: string): void {
  for (const link of document.querySelectorAll("#views a")) {
    if (link.getAttribute("href") === href) link.setAttribute("aria-current", "page");
    else link.removeAttribute("aria-current");
  }
  element("#invitation").hidden = href.startsWith("#lesson") || !!(siteModel ?? chosenModel);
  document.title = `Polyseme: ${title}`;
}

async function show(name: WidgetName, params: Params): Promise<void> {
  const mine = ++visit;
  markCurrent(`#widget=${name}`, name);
  await Promise.all([loadWidget(name), letWorkerStart()]);
  if (mine !== visit) return;
  widget = document.createElement(`polyseme-${name}`) as Widget<unknown>;
  widget.params = params;
  left.set(name, params);
  widget.model = chosenModel;
  if (widget instanceof CompareWidget && !(siteModel ?? chosenModel)) {
    widget.opening = readOpening(element("#opening").textContent);
  }
  widget.addEventListener("polyseme-change", writeAddress);
  stage.replaceChildren(widget);
}

async function showLesson(chapter: string): Promise<void> {
  const mine = ++visit;
  markCurrent("#lesson=start", "the lesson");
  const { showChapter } = await import("./lesson/lesson");
  if (mine !== visit) return;
  widget = undefined;
  showChapter(stage, chapter);
}

async function route(): Promise<void> {
  clearTimeout(addressTimer);
  const { widget: wanted, lesson, ...params } = decodeFragment(location.hash);
  const isBare = Object.keys(params).length === 0;
  const isLesson = lesson !== undefined && !siteModel;
  // A link that names no model means the site's own. A view chosen from the menu keeps the reader's.
  const model = isLesson ? undefined : isBare ? chosenModel : params.model || undefined;
  if (!held || model !== chosenModel) {
    chosenModel = model;
    left.clear();
    holdModel();
  }
  const name = WIDGETS.find((name) => name === wanted) ?? "compare";
  try {
    if (isLesson) return await showLesson(lesson);
    await show(name, isBare ? (left.get(name) ?? {}) : params);
    if (isBare && (Object.keys(left.get(name) ?? {}).length > 0 || chosenModel)) writeAddress();
  } catch {
    stage.textContent =
      "This view could not be downloaded. Check the connection, then reload the page.";
  }
}

applyTheme();
about.addEventListener("toggle", describeModel);
acceptDrops(element("#drop"), useModel);
menu.addEventListener("click", () => {
  menu.setAttribute("aria-expanded", `${menu.getAttribute("aria-expanded") === "false"}`);
});
element("#views").addEventListener("click", () => {
  if (menu.getAttribute("aria-expanded") === "true") menu.focus();
  menu.setAttribute("aria-expanded", "false");
});
// A widget's “Try again” may succeed where the page's own first attempt failed.
stage.addEventListener("polyseme-result", async () => {
  if (!(await held) && widget) holdModel();
});
addEventListener("hashchange", route);
void route();
