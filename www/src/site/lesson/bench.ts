/** A widget in the lesson, with a button for each example and for each text of the reader's own. */
import { html, render } from "lit";
import type { Params } from "../../public/fragment";
import type { WidgetName } from "../../widgets";
import type { Widget } from "../../widgets/widget";
import { recalled, remember } from "./memory";

/** What a reader can type, and what else tells one example from another. */
const TEXTS = ["a", "b", "text", "context", "search"];
const CHOICES = ["word", "word-b", "compose"];

/** The attributes of an example, and the name on its button. */
export type Case = Params & { name: string };

interface Work {
  shown: Params;
  /** The reader's own texts, which a button has taken off the screen. */
  kept: Params[];
}

const agree = (names: string[], one: Params, other: Params) =>
  names.every((name) => (one[name] ?? "") === (other[name] ?? ""));

/** `id` names the reader's work in storage. Every case also gets the `shared` attributes. */
export function bench(id: string, name: WidgetName, cases: Case[], shared: Params = {}) {
  const examples = cases.map(({ name, ...own }) => ({
    name,
    params: { hide: "examples", ...shared, ...own },
  }));
  const key = `bench:${id}`;
  const work: Work = recalled<Work>(key) ?? { shown: examples[0]?.params ?? {}, kept: [] };
  const widget = document.createElement(`polyseme-${name}`) as Widget<unknown>;
  const row = Object.assign(document.createElement("div"), { className: "cases" });
  row.setAttribute("role", "group");
  row.setAttribute("aria-label", "Examples");

  const offered = () => [
    ...examples,
    ...work.kept.map((params, at) => ({ name: `Your text ${at + 1}`, params })),
  ];
  const tellsApart = [...TEXTS, ...CHOICES, ...("method" in shared ? [] : ["method"])];
  const isShown = (params: Params) => agree(tellsApart, params, work.shown);

  function choose(params: Params): void {
    const isOwn = !offered().some((each) => agree(TEXTS, each.params, work.shown));
    if (isOwn) work.kept.push(work.shown);
    widget.params = params;
    record();
  }

  function record(): void {
    work.shown = widget.params;
    remember(key, work);
    const choices = offered();
    row.hidden = choices.length === 1 && choices.every(({ params }) => isShown(params));
    const button = ({ name, params }: (typeof choices)[number]) =>
      html`<button aria-pressed=${isShown(params)} @click=${() => choose(params)}>${name}</button>`;
    render(choices.map(button), row);
  }

  widget.params = work.shown;
  widget.addEventListener("polyseme-change", record);
  record();
  // A row that appears as the reader types goes under the widget, where it moves no field.
  return cases.length > 1 ? [row, widget] : [widget, row];
}

/** A widget with a single example. */
export const single = (id: string, name: WidgetName, params: Params) =>
  bench(id, name, [{ ...params, name: "The example" }]);
