/** The front page's widgets. Each is kept with all that is in it, and its text outlasts a reload. */
import { encodeFragment, type Params } from "../public/fragment";
import type { WidgetName } from "../widgets";
import type { Widget } from "../widgets/widget";
import { type Choice, isSame } from "./models";
import { store, stored } from "./storage";

interface Left {
  /** The fragment that the view last had, which holds only what it showed. */
  fragment: string;
  params: Params;
}

/** What makes sense only with the model that it was set for. */
const OF_ONE_MODEL = [
  ...["model", "dictionary", "definitions", "checksum", "dictionary-checksum", "inference"],
  ...["method", "compose", "topic", "beside"],
];

export const forAnyModel = (params: Params): Params =>
  Object.fromEntries(Object.entries(params).filter(([name]) => !OF_ONE_MODEL.includes(name)));

export const isEmpty = (params: Params): boolean => Object.keys(params).length === 0;

export class View {
  readonly widget: Widget<unknown>;
  readonly #name: WidgetName;
  #left?: Left;
  #choice?: Choice;

  constructor(name: WidgetName) {
    this.#name = name;
    this.#left = stored(name);
    this.widget = document.createElement(`polyseme-${name}`) as Widget<unknown>;
  }

  /** Takes a link's state. Without one, or with the view's own last, it is as it was left. */
  enter(linked: Params, choice: Choice): void {
    const { widget } = this;
    const resumes = isEmpty(linked) || this.#fragment(linked) === this.#left?.fragment;
    if (!resumes) widget.params = linked;
    else if (!this.#choice) widget.params = { ...this.#left?.params, ...linked };
    else if (!isSame(choice, this.#choice)) widget.params = forAnyModel(widget.ownParams);
    this.#choice = choice;
    const { model, dictionary, definitions } = choice;
    Object.assign(widget, { model, dictionary, definitions });
  }

  /** Remembers the view as it is now, and gives the fragment that reproduces it. */
  note(): string {
    const { sharedParams, ownParams } = this.widget;
    this.#left = { fragment: this.#fragment(sharedParams), params: forAnyModel(ownParams) };
    store(this.#name, this.#left);
    return this.#left.fragment;
  }

  #fragment(params: Params): string {
    return encodeFragment({ widget: this.#name, ...params });
  }
}
