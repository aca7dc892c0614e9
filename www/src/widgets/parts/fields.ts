/** Labelled form fields, each bound to one of a widget's attributes. */
import { html, nothing } from "lit";
import type { Composer, Info, Method } from "../../types";
import { pasteTextOnly } from "./cells";

export interface Control {
  value: string | undefined;
  locked: boolean;
  hidden: boolean;
  set(value: string | undefined): void;
}

export const METHOD_NAMES: Record<Method, string> = {
  meanings: "Dictionary meanings",
  contextual: "Contextual",
  paper: "Paper’s equations",
  static: "One vector a word",
  "own-topic": "Likeliest topic only",
  "avg-sim": "AvgSim",
  "avg-sim-c": "AvgSimC",
};

export const methodName = (method: Method, { senseKind }: Info): string =>
  method === "own-topic" && senseKind === "clusters"
    ? "Nearest cluster only"
    : METHOD_NAMES[method];

export const COMPOSER_NAMES: Record<Composer, string> = {
  add: "Add",
  sif: "Weight by rarity (SIF)",
  multiply: "Multiply",
  rnn: "RNN",
  gru: "GRU",
  lstm: "LSTM",
  cnn: "CNN",
};

export const typed = (event: Event): string => (event.target as HTMLInputElement).value;

const labelled = (label: string, control: Control, input: unknown) =>
  control.hidden
    ? nothing
    : html`<label class="field"><span class="caption">${label}</span>${input}</label>`;

export const lineField = (label: string, control: Control, placeholder = "") =>
  labelled(
    label,
    control,
    html`<input type="text" dir="auto" autocapitalize="none" autocomplete="off" spellcheck="false"
      placeholder=${placeholder} .value=${control.value ?? ""} ?readonly=${control.locked}
      @paste=${pasteTextOnly} @input=${(event: Event) => control.set(typed(event))} />`,
  );

export const passageField = (label: string, control: Control, placeholder = "", rows = 2) =>
  labelled(
    label,
    control,
    html`<textarea dir="auto" rows=${rows} spellcheck="false" placeholder=${placeholder}
      .value=${control.value ?? ""} ?readonly=${control.locked}
      @paste=${pasteTextOnly} @input=${(event: Event) => control.set(typed(event))}></textarea>`,
  );

/** A choice among `[value, name]` pairs. The empty value unsets the attribute. */
export const choiceField = (label: string, control: Control, choices: [string, string][]) =>
  labelled(
    label,
    control,
    html`<select ?disabled=${control.locked}
      @change=${(event: Event) => control.set(typed(event) || undefined)}>
      ${choices.map(
        ([value, name]) =>
          html`<option value=${value} .selected=${value === (control.value ?? "")}>${name}</option>`,
      )}
    </select>`,
  );

export interface Slider {
  label: string;
  /** The value in words, shown beside the label. */
  reading: string;
  /** The thumb's place, from 0 to `steps`. */
  place: number;
  steps: number;
  valueAt(place: number): string;
  ends?: [string, string];
}

export const sliderField = (control: Control, { label, reading, ends, ...slider }: Slider) =>
  labelled(
    `${label}: ${reading}`,
    control,
    html`<input type="range" min="0" max=${slider.steps} .value=${`${slider.place}`}
        aria-label=${label} aria-valuetext=${reading} ?disabled=${control.locked}
        @input=${(event: Event) => control.set(slider.valueAt(Number(typed(event))))} />
      ${ends && html`<span class="ends"><span>${ends[0]}</span><span>${ends[1]}</span></span>`}`,
  );

export const methodField = (control: Control, info: Info, methods = info.methods) =>
  choiceField(
    "Method",
    { ...control, value: control.value ?? info.defaults.method },
    methods.map((method) => [method, methodName(method, info)]),
  );

/** Offers the loaded composers, those that can be fetched, and the one that was asked for. */
export function composerField(control: Control, info: Info, fetchable: readonly Composer[]) {
  const offered: unknown[] = [...info.composers, ...fetchable, control.value];
  return choiceField("Composer", control, [
    ["", "The method’s default"],
    ...Object.entries(COMPOSER_NAMES).filter(([name]) => offered.includes(name)),
  ]);
}
