/** A widget in the lesson, with a button for each example and for each text of the reader's own. */
import { html, render } from "lit";
import type { Params } from "../../public/fragment";
import type { Method } from "../../types";
import type { WidgetName } from "../../widgets";
import type { Aside } from "../../widgets/parts/undo";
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
  aside?: Aside;
}

const agree = (names: string[], one: Params, other: Params) =>
  names.every((name) => (one[name] ?? "") === (other[name] ?? ""));

const group = (label: string) => {
  const row = Object.assign(document.createElement("div"), { className: "cases" });
  row.setAttribute("role", "group");
  row.setAttribute("aria-label", label);
  return row;
};

const button = (name: string, isPressed: boolean, press: () => void) =>
  html`<button aria-pressed=${isPressed} @click=${press}>${name}</button>`;

/**
 * `id` names the reader's work in storage. Every case also gets the `shared` attributes.
 * Each of `methods` gets a button, which leaves the texts as they are.
 */
export function bench(
  id: string,
  name: WidgetName,
  cases: Case[],
  shared: Params = {},
  methods: Params = {},
) {
  const examples = cases.map(({ name, ...own }) => ({
    name,
    params: { hide: "examples", ...shared, ...own },
  }));
  const key = `bench:${id}`;
  const work: Work = recalled<Work>(key) ?? { shown: examples[0]?.params ?? {}, kept: [] };
  const widget = document.createElement(`polyseme-${name}`) as Widget<unknown>;
  const [caseRow, methodRow] = [group("Examples"), group("Methods")];
  methodRow.hidden = Object.keys(methods).length === 0;

  const offered = () => [
    ...examples,
    ...work.kept.map((params, at) => ({ name: `Your text ${at + 1}`, params })),
  ];
  const tellsApart = [...TEXTS, ...CHOICES, ...("method" in shared ? [] : ["method"])];
  const isShown = (params: Params) => agree(tellsApart, params, work.shown);

  function choose(params: Params): void {
    const { shown } = work;
    if (!offered().some((each) => agree(TEXTS, each.params, shown))) work.kept.push(shown);
    widget.params = methodRow.hidden ? params : { ...params, method: shown.method ?? "" };
    record();
  }

  function use(method: string): void {
    widget.method = method as Method;
    record();
  }

  function record(): void {
    Object.assign(work, { shown: widget.params, aside: widget.aside });
    remember(key, work);
    draw();
  }

  function draw(): void {
    const choices = offered();
    caseRow.hidden = choices.length === 1 && choices.every(({ params }) => isShown(params));
    render(
      choices.map(({ name, params }) => button(name, isShown(params), () => choose(params))),
      caseRow,
    );
    render(
      Object.entries(methods).map(([method, name]) =>
        button(name, method === work.shown.method, () => use(method)),
      ),
      methodRow,
    );
  }

  widget.params = work.shown;
  widget.aside = work.aside;
  widget.addEventListener("polyseme-change", record);
  draw();
  // A row that appears as the reader types goes under the widget, where it moves no field.
  return cases.length > 1 ? [caseRow, methodRow, widget] : [widget, caseRow];
}

/** A widget with a single example. */
export const single = (id: string, name: WidgetName, params: Params) =>
  bench(id, name, [{ ...params, name: "The example" }]);

/** A compare widget that can read each case by one vector, by topics and by meanings. */
export const withMethods = (id: string, cases: Case[], shared: Params) =>
  bench(id, "compare", cases, shared, {
    static: "1. One vector",
    contextual: "2. Topics",
    meanings: "3. Meanings",
  });
