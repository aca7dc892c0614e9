/** The front page: one view at a time, named with all its state by the URL's fragment. */
import { nothing, render } from "lit";
import { letWorkerStart } from "../internal/connect";
import type { Engine } from "../public/engine";
import { decodeFragment, type Params } from "../public/fragment";
import { loadWidget, WIDGETS, type WidgetName } from "../widgets";
import { CompareWidget } from "../widgets/compare/element";
import type { UsesWidget } from "../widgets/uses/element";
import { acceptDrops } from "./drop";
import { showKeeping } from "./keeping";
import { keepModel, keptModel } from "./kept-model";
import { loading, noLongerKept, notLoaded, nowUsing, stillUsing } from "./messages";
import { type Choice, hasFiles, isSame, isSitesOwn, namedIn, open, withFiles } from "./models";
import { readOpening } from "./opening";
import { applyTheme, settings } from "./settings";
import { forAnyModel, isEmpty, View } from "./views";

/** Safari refuses an address that is rewritten more often than this. */
const ADDRESS_MS = 350;

const element = (selector: string) => document.querySelector(selector) as HTMLElement;

const stage = element("main");
const menu = element("#menu");
const about = element("#about") as HTMLDetailsElement;

/** Set on a site that was written around a model of the user's own. */
const siteModel = element("meta[name=polyseme-model]").getAttribute("content") || undefined;

const views = new Map<WidgetName, View>();

/** The model in use, which stays while the reader changes views. */
let choice: Choice = {};
/** The reader's own files. No address can name them, so they stand wherever one names no model. */
let ownFiles: Choice = {};
let held: Promise<Engine | undefined> | undefined;
let shown: WidgetName | undefined;
let visit = 0;
let trial = 0;
let addressTimer: ReturnType<typeof setTimeout> | undefined;

const isEnglish = () => !siteModel && !choice.model;

function rewriteAddress(address: string): void {
  try {
    // The state tells an entry that the reader comes back to from a link that they follow.
    history.replaceState({ visited: true }, "", address);
  } catch {
    // A sandboxed frame has no address to keep.
  }
}

function writeAddress(): void {
  clearTimeout(addressTimer);
  const fragment = shown && views.get(shown)?.note();
  if (!fragment) return;
  const from = location.hash;
  addressTimer = setTimeout(() => {
    // A link may have been followed whose `hashchange` has not come yet.
    if (location.hash === from) rewriteAddress(`#${fragment}`);
  }, ADDRESS_MS);
}

function say(message: unknown = nothing): void {
  render(message, element("#message"));
  if (message !== nothing) element("#message").scrollIntoView({ block: "nearest" });
}

/** Fills the footer's panel, once the reader has opened it. */
async function describeModel(): Promise<void> {
  if (!about.open) return;
  const current = held;
  const actions = { isSitesOwn: isSitesOwn(choice), use: tryModel, useFiles };
  render(settings(undefined, actions), element("#settings"));
  const info = await (await current)?.info();
  if (held === current) render(settings(info, actions), element("#settings"));
}

/** Holds the model while views come and go. The widget on the stage reports a failure to load. */
function holdModel(wanted: Choice, engine = open(wanted)): void {
  const previous = held;
  choice = wanted;
  held = engine.catch(() => undefined);
  void previous?.then((engine) => engine?.close());
  void describeModel();
  element("#to-lesson").hidden = !isEnglish();
}

/** Changes to a model that the reader asks for, but only once it has opened. */
async function tryModel(wanted: Choice, name: string): Promise<void> {
  const mine = ++trial;
  say(loading(name));
  try {
    const engine = await open(wanted);
    const info = await engine.info();
    if (mine !== trial) return engine.close();
    const before = choice;
    ownFiles = hasFiles(wanted) ? wanted : {};
    holdModel(wanted, Promise.resolve(engine));
    const keeping = keepModel(ownFiles, info);
    await show(shown ?? "compare", {});
    writeAddress();
    const isKept = await keeping;
    if (mine === trial) say(nowUsing(info, isKept, () => tryModel(before, "the last model"), say));
  } catch (error) {
    if (mine === trial) say(notLoaded(name, error as Error, say));
  }
}

function useFiles(files: File[]): void {
  void tryModel(withFiles(choice, files), files.map(({ name }) => name).join(", "));
}

function markCurrent(href: string, title: string): void {
  for (const link of document.querySelectorAll("#views a")) {
    if (link.getAttribute("href") === href) link.setAttribute("aria-current", "page");
    else link.removeAttribute("aria-current");
  }
  element("#invitation").hidden = href.startsWith("#lesson") || !isEnglish();
  document.title = `Polyseme: ${title}`;
}

async function show(name: WidgetName, params: Params): Promise<void> {
  const mine = ++visit;
  markCurrent(`#widget=${name}`, name);
  await Promise.all([loadWidget(name), letWorkerStart()]);
  if (mine !== visit) return;
  const view = views.get(name) ?? new View(name);
  const { widget } = view;
  views.set(name, view);
  shown = name;
  view.enter(params, choice);
  if (widget instanceof CompareWidget) {
    const isBuiltFor = !siteModel && isSitesOwn(choice);
    widget.opening = isBuiltFor
      ? (widget.opening ?? readOpening(element("#opening").textContent))
      : undefined;
  }
  widget.addEventListener("polyseme-change", writeAddress);
  if (!widget.isConnected) stage.replaceChildren(widget);
  await widget.updateComplete;
  if (mine !== visit) return;
  // A link stays as it came, and so does the address of a view that nobody has touched.
  if (isEmpty(params) && !isEmpty(widget.params)) writeAddress();
  else view.note();
}

async function showLesson(chapter: string): Promise<void> {
  const mine = ++visit;
  markCurrent("#lesson=start", "the lesson");
  const { showChapter } = await import("./lesson/lesson");
  if (mine !== visit) return;
  shown = undefined;
  showChapter(stage, chapter);
}

/** A view chosen from the menu keeps the model in use, and so does the lesson, which has its own. */
function choiceFor(params: Params): Choice {
  if (isEmpty(params)) return choice;
  const named = namedIn(params);
  return isSitesOwn(named) || named.model === ownFiles.model ? { ...named, ...ownFiles } : named;
}

async function route(): Promise<void> {
  clearTimeout(addressTimer);
  const { widget: wanted, lesson, ...linked } = decodeFragment(location.hash);
  const next = choiceFor(lesson === undefined ? linked : {});
  if (!held || !isSame(next, choice)) {
    holdModel(next);
    say();
  }
  const isFromBefore = history.state?.visited && hasFiles(choice);
  rewriteAddress(location.href);
  const name = WIDGETS.find((name) => name === wanted) ?? "compare";
  try {
    if (lesson !== undefined && !siteModel) return await showLesson(lesson);
    const checksum = isFromBefore && (await (await held)?.info())?.checksum;
    await show(name, checksum && checksum !== linked.checksum ? forAnyModel(linked) : linked);
  } catch {
    stage.textContent =
      "This view could not be downloaded. Check the connection, then reload the page.";
  }
}

/** Opens the first view, with the files that the reader dropped in an earlier visit. */
async function start(): Promise<void> {
  const kept = await keptModel(decodeFragment(location.hash));
  if (kept?.choice) choice = ownFiles = kept.choice;
  addEventListener("hashchange", route);
  await route();
  const leave = () => tryModel({}, "this site’s model");
  if (kept && !kept.choice) say(noLongerKept(kept.names, say));
  else if (kept && hasFiles(choice)) say(stillUsing(kept.names, leave, say));
}

applyTheme();
showKeeping(element("#keeping"), () => clearTimeout(addressTimer));
about.addEventListener("toggle", describeModel);
acceptDrops(
  element("#drop"),
  (event) => stage.querySelector<UsesWidget>("polyseme-uses")?.takeDrop(event),
  useFiles,
);
menu.addEventListener("click", () => {
  menu.setAttribute("aria-expanded", `${menu.getAttribute("aria-expanded") === "false"}`);
});
element("#views").addEventListener("click", () => {
  if (menu.getAttribute("aria-expanded") === "true") menu.focus();
  menu.setAttribute("aria-expanded", "false");
});
// A widget's “Try again” may succeed where the page's own first attempt failed.
stage.addEventListener("polyseme-result", async () => {
  if (!(await held) && shown) holdModel(choice);
});
void start();
