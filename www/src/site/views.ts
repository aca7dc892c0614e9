/** The front page's widgets. Each is kept with all that is in it, and its text outlasts the tab. */
import { encodeFragment, type Params } from "../public/fragment";
import type { WidgetName } from "../widgets";
import type { Aside } from "../widgets/parts/undo";
import type { Widget } from "../widgets/widget";
import { type Choice, isSame } from "./models";
import { device, tab } from "./storage";

/** A view as the reader left it. */
interface Work {
  params: Params;
  aside?: Aside;
}

interface Left extends Work {
  /** The fragment that the view last had, which holds only what it showed. */
  fragment?: string;
}

/** What a link's author set for that visit. */
const OF_ONE_LINK = ["lock", "hide", "defer"];

/** What makes sense only with the model that it was set for. */
const OF_ONE_MODEL = [
  ...["model", "dictionary", "definitions", "checksum", "dictionary-checksum", "inference"],
  ...["method", "compose", "topic", "beside"],
];

const without = (names: string[], params: Params): Params =>
  Object.fromEntries(Object.entries(params).filter(([name]) => !names.includes(name)));

export const forAnyModel = (params: Params): Params => without(OF_ONE_MODEL, params);

export const isEmpty = (params: Params): boolean => Object.keys(params).length === 0;

/** What outlasts the tab: the reader's own text, and nothing that only a link gave. */
const lasting = ({ params, aside }: Work): Work | undefined =>
  aside && { params: aside.written.length > 0 ? without(OF_ONE_LINK, params) : {}, aside };

export class View {
  readonly widget: Widget<unknown>;
  readonly #name: WidgetName;
  #left?: Left;
  #choice?: Choice;

  constructor(name: WidgetName) {
    this.#name = name;
    this.#left = tab.get<Left>(name) ?? device.get<Work>(name);
    this.widget = document.createElement(`polyseme-${name}`) as Widget<unknown>;
    // A link then puts the reader's text aside, as it would have done in the last visit.
    this.widget.params = this.#left?.params ?? {};
    this.widget.aside = this.#left?.aside;
  }

  /** Takes a link's state. Without one, or with the view's own last, it is as it was left. */
  enter(linked: Params, choice: Choice): void {
    const { widget } = this;
    const resumes = isEmpty(linked) || this.#fragment(linked) === this.#left?.fragment;
    if (!resumes) widget.params = linked;
    else if (!this.#choice) widget.params = { ...linked, ...this.#left?.params };
    else if (!isSame(choice, this.#choice)) widget.params = forAnyModel(widget.ownParams);
    this.#choice = choice;
    const { model, dictionary, definitions } = choice;
    Object.assign(widget, { model, dictionary, definitions });
  }

  /** Remembers the view as it is now, and gives the fragment that reproduces it. */
  note(): string {
    const { sharedParams, ownParams, aside } = this.widget;
    const fragment = this.#fragment(sharedParams);
    const before = this.#left && lasting(this.#left);
    this.#left = { fragment, params: forAnyModel(ownParams), aside };
    tab.set(this.#name, this.#left);
    // A tab that only looks at a view leaves alone what another tab has written there.
    const now = lasting(this.#left);
    if (JSON.stringify(now) !== JSON.stringify(before)) device.set(this.#name, now);
    return fragment;
  }

  #fragment(params: Params): string {
    return encodeFragment({ widget: this.#name, ...params });
  }
}
