import {
  type CSSResultGroup,
  html,
  LitElement,
  nothing,
  type PropertyDeclarations,
  type PropertyValues,
  unsafeCSS,
} from "lit";
import type { Engine } from "../public/engine";
import type { Params } from "../public/fragment";
import type { DictionarySource, ModelSource } from "../public/source";
import type { Snapshot } from "../share/snapshot";
import "../share/toolbar";
import type { Composer, Info, Method, Options } from "../types";
import { attributes, type Changes, isOn, lists, toNumber, toWhole } from "./attributes";
import { Connection, fire } from "./connection";
import { Inquiry } from "./inquiry";
import { keepFocusIn, keepKeysIn } from "./keys";
import { chips } from "./parts/chips";
import { samples } from "./parts/examples";
import type { Control } from "./parts/fields";
import { modelName } from "./parts/format";
import { downloading, loadFailed, mismatch, refused } from "./parts/notices";
import { type Aside, Undo } from "./parts/undo";
import { methodOf, provenanceOf, SETTINGS } from "./settings";
import { controls } from "./styles/controls";
// Raw, because the build would rewrite light-dark() so that it no longer follows the host page.
import hues from "./styles/hues.css?raw";
import noticeSheet from "./styles/notices.css?inline";
import theme from "./styles/theme.css?raw";
import sheet from "./styles/widget.css?inline";

/** Screen readers hear a result once the typing has paused this long. */
const ANNOUNCE_MS = 700;

const FILES = ["model", "dictionary", "definitions"];

/**
 * What the widgets share. A widget's whole state is its attributes: whenever one changes it
 * asks the model again, one question at a time, and draws the answer.
 */
export abstract class Widget<Answer> extends LitElement {
  static override properties: PropertyDeclarations = {
    ...attributes(...FILES, "checksum", "dictionary-checksum", "inference"),
    ...attributes("context", ...SETTINGS),
    ...attributes("lock", "hide", "defer", "unfiltered"),
    theme: { converter: (value: string | null) => value ?? undefined, reflect: true },
  };
  static override styles: CSSResultGroup = [
    unsafeCSS(theme),
    unsafeCSS(hues),
    controls,
    unsafeCSS(sheet),
    unsafeCSS(noticeSheet),
  ];

  declare model?: ModelSource;
  declare checksum?: string;
  declare dictionary?: DictionarySource;
  declare definitions?: DictionarySource;
  declare dictionaryChecksum?: string;
  declare inference?: string;
  declare method?: Method;
  declare compose?: Composer;
  declare alpha?: string;
  declare seed?: string;
  declare context?: string;
  declare topic?: string;
  declare lock?: string;
  declare hide?: string;
  declare defer?: string;
  declare unfiltered?: string;
  declare theme?: string;

  readonly #connection = new Connection(this, () => {
    if (this.info) this.#undo.exempt(...samples(this.info));
    void this.refresh();
  });
  readonly #inquiry = new Inquiry<Answer>(this, this.#connection, {
    ask: (engine, info) => this.ask(engine, info),
    mayOvertake: () => this.needsOnlyItsWords,
    means: () => `${this.method} ${this.compose}`,
    answered: (answer, info) => this.#publish(answer, info),
  });
  readonly #undo = new Undo();
  #touched = false;
  #announcement = "";
  #announcer?: ReturnType<typeof setTimeout>;

  protected abstract heading(): unknown;
  protected abstract ask(engine: Engine, info: Info): Promise<Answer>;
  /** Draws the controls and the answer, and puts `notices` where they are best seen. */
  protected abstract view(notices: unknown): unknown;
  /** The answer as plain text: first a sentence to announce, then the inputs and the figures. */
  protected abstract report(answer: Answer, info: Info): [string, ...string[]];
  /** The `detail` of the `polyseme-result` event. */
  protected abstract detail(answer: Answer): object;

  /** What the widget shows for the attributes that are absent. */
  protected get presets(): Params {
    return {};
  }

  /** The settings that need no chip, as their controls are always on the screen. */
  protected get settingsInView(): string[] {
    return [];
  }

  /** The attributes that play no part in what is shown, and so stay out of a link. */
  protected get unshared(): string[] {
    return [];
  }

  /** Whether a later text may need less of the model, and so be asked while an earlier one waits. */
  protected get needsOnlyItsWords(): boolean {
    return false;
  }

  constructor() {
    super();
    keepKeysIn(this);
    keepFocusIn(this);
  }

  /** The attributes that are set. Assigning replaces them all, and ignores unknown names. */
  get params(): Params {
    const values = [...this.#attributes].map(([name, key]) => [name, Reflect.get(this, key)]);
    const isText = (value: unknown) => ["string", "number", "boolean"].includes(typeof value);
    return Object.fromEntries(
      values.filter(([, value]) => isText(value)).map(([name, value]) => [name, `${value}`]),
    );
  }

  set params(params: Params) {
    const names = [...this.#attributes.keys()].filter((name) => !FILES.includes(name));
    const changes = Object.fromEntries(names.map((name) => [name, params[name]]));
    this.#undo.keepWritten(this.params, changes);
    for (const [name, key] of this.#attributes) Reflect.set(this, key, params[name]);
  }

  /** The attributes that reproduce the view, with the model's defaults and identity pinned. */
  get sharedParams(): Params {
    const { info } = this;
    const params: Params = {
      ...this.presets,
      ...(info && { method: methodOf(info, this), seed: `${info.defaults.seed}` }),
      ...this.params,
      ...(info && { checksum: info.checksum, inference: `${info.inferenceVersion}` }),
      ...(info?.dictionary && { "dictionary-checksum": info.dictionary.checksum }),
    };
    for (const name of this.unshared) delete params[name];
    return params;
  }

  /** The attributes, without an example that the reader has left as it was. */
  get ownParams(): Params {
    return this.#undo.withoutExample(this.params);
  }

  /** What the reader wrote and what was put aside, for a page to keep through a reload. */
  get aside(): Aside | undefined {
    return this.#undo.save(this.params);
  }

  set aside(aside: Aside | undefined) {
    this.#undo.restore(aside);
    this.requestUpdate();
  }

  /** The view as it stands, with all that reproduces it. Null until its answer is there. */
  snapshot(): Snapshot | null {
    const { answer, info, sharedParams: params } = this;
    if (!answer || !info || !this.#inquiry.isCurrent) return null;
    const provenance = provenanceOf(info, params);
    const lines = [...this.report(answer, info), ...provenance];
    const widget = this.localName.replace("polyseme-", "");
    const files = {
      source: this.model,
      dictionary: this.dictionary,
      definitions: this.definitions,
    };
    return { widget, params, title: `Polyseme: ${widget}`, lines, provenance, ...files };
  }

  /** The latest answer. It lags the attributes while the model works. */
  protected get answer(): Answer | undefined {
    return this.#inquiry.answer;
  }

  protected get info(): Info | undefined {
    const { status } = this.#connection;
    return status.is === "ready" ? status.info : undefined;
  }

  protected get engine(): Engine | undefined {
    const { status } = this.#connection;
    return status.is === "ready" ? status.engine : undefined;
  }

  protected get loading(): boolean {
    return this.#connection.status.is === "loading";
  }

  protected get options(): Options {
    const options = {
      method: this.method || undefined,
      compose: this.compose || undefined,
      context: this.context || undefined,
      alpha: toNumber("alpha", this.alpha),
      seed: toWhole("seed", this.seed),
      topic: toWhole("topic", this.topic),
    };
    return Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
  }

  protected locks(...names: string[]): boolean {
    return ["all", ...names].some((name) => lists(this.lock, name));
  }

  protected hides(name: string): boolean {
    return lists(this.hide, name);
  }

  protected control(name: string): Control {
    const method = name === "method" && this.info && methodOf(this.info, this);
    return {
      value: method || (this.params[name] ?? this.presets[name]),
      locked: this.locks(name),
      hidden: this.hides(name),
      set: (value) => this.change({ [name]: value }),
    };
  }

  /** Whether the part under “More” is in view, in a widget that has one. */
  protected get showsMore(): boolean {
    return isOn(this.params.more) && !this.hides("more");
  }

  protected moreButton() {
    return html`<button class="more" aria-expanded=${this.showsMore} ?hidden=${this.hides("more")}
      @click=${() => this.change({ more: this.showsMore ? undefined : "1" })}>More</button>`;
  }

  /** Applies what the reader did. The presets in view become the reader's own. */
  protected change(changes: Changes): void {
    this.#undo.exempt(this.presets);
    this.#undo.noteWriting(this.params, changes);
    const values: Changes = { ...this.presets, ...this.params, ...changes };
    // A link names even the default method, which must not keep a pinned topic from working.
    if (changes.topic && values.method === "meanings" && !this.locks("method"))
      values.method = undefined;
    for (const [name, key] of this.#attributes) {
      if (name in values) Reflect.set(this, key, values[name]);
    }
    this.#touched = true;
    fire(this, "change", this.params);
  }

  /** Puts an example in place of what is there. The reader's own text can be had back. */
  protected replace(changes: Changes): void {
    const example = Object.values(changes).filter(
      (value) => !Object.values(this.params).includes(`${value}`),
    );
    this.overwrite(changes);
    this.#undo.exempt(example);
  }

  /** Like `replace`, for text that is the reader's own too, such as a file's. */
  protected overwrite(changes: Changes): void {
    this.#undo.keep(this.params, changes);
    this.change(changes);
    this.requestUpdate();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (FILES.some((name) => changed.has(name))) {
      this.#connection.close();
      this.#inquiry.withdraw();
    }
    const wanted = this.isConnected && !isOn(this.defer);
    if (wanted && this.#connection.status.is === "idle") this.#open();
    if (changed.size === 0) return;
    this.#inquiry.isCurrent = false;
    clearTimeout(this.#announcer);
    void this.refresh();
  }

  protected override render() {
    const waiting = this.#connection.status.is === "idle";
    return html`<div class="frame" part="frame" aria-busy=${this.#inquiry.isOverdue}>
      <h2 class=${this.hides("heading") ? "unseen" : ""} tabindex="-1">${this.heading()}</h2>
      ${
        waiting
          ? html`<div class="row">
              <button class="primary" @click=${() => this.#open()}>Load the model</button>
              <span class="note">One download, after which everything runs on this device.</span>
            </div>`
          : this.view(this.#notices())
      }
      <footer role="none">${waiting ? nothing : this.#footer()}</footer>
      <p class="unseen" role="status">${this.#announcement}</p>
    </div>`;
  }

  /** Each attribute's name, with the property that holds it. */
  get #attributes(): Map<string, PropertyKey> {
    const declared = [...(this.constructor as typeof LitElement).elementProperties];
    return new Map(
      declared
        .filter(([, { attribute }]) => attribute !== false)
        .map(([key, { attribute }]) => [`${attribute ?? String(key)}`, key]),
    );
  }

  #open(): void {
    const { model, dictionary, definitions } = this;
    void this.#connection.open(model, { dictionary, definitions });
  }

  #footer() {
    const { info, answer } = this;
    const share = html`<polyseme-share .snapshot=${() => this.snapshot()} .subject=${answer}
      ?disabled=${!answer}></polyseme-share>`;
    return html`${this.hides("share") ? nothing : share}
      ${info && !this.hides("model") ? html`<p class="note model">Model: ${modelName(info)}</p>` : nothing}`;
  }

  #notices() {
    const undo = this.#undo.view(this.params, (values) => {
      this.change(values);
      this.requestUpdate();
    });
    return [this.#statusNotices(), undo, this.#chips()];
  }

  #chips() {
    if (!this.info || this.hides("chips")) return nothing;
    const removable = (name: string): Control => ({
      ...this.control(name),
      locked: this.locks(name) || !(name in this.params),
      set: (value) => this.overwrite({ [name]: value }),
    });
    return chips(this.info, removable, this.settingsInView);
  }

  #statusNotices() {
    const { status } = this.#connection;
    if (status.is === "loading") return downloading(status.loaded, status.total);
    if (status.is === "failed") return loadFailed(status.error, () => this.#open());
    if (status.is === "idle") return nothing;
    const { refusal } = this.#inquiry;
    const changeable = SETTINGS.filter((name) => name in this.params && !this.locks(name));
    const restore = () =>
      this.change(Object.fromEntries(changeable.map((name) => [name, undefined])));
    const remedy =
      refusal?.code === "download-failed"
        ? html`<button @click=${() => this.refresh()}>Try again</button>`
        : changeable[0] && html`<button @click=${restore}>Use the default settings</button>`;
    return [
      mismatch(status.info, this.checksum, this.inference, this.dictionaryChecksum),
      this.#waitNotice(),
      refusal && refused(refusal, remedy),
    ];
  }

  #waitNotice() {
    const { answer, refusal, isOverdue } = this.#inquiry;
    const { arriving } = this.#connection;
    const isBlank = !answer && !refusal;
    if (arriving && (isBlank || isOverdue)) return downloading(arriving.loaded, arriving.total);
    return isBlank ? html`<p class="note">Working it out…</p>` : nothing;
  }

  /** Asks again, for a reason other than a change of attribute. */
  protected refresh(): Promise<void> {
    return this.#inquiry.refresh();
  }

  #publish(answer: Answer, info: Info): void {
    clearTimeout(this.#announcer);
    fire(this, "result", this.detail(answer));
    if (!this.#touched) return;
    this.#announcer = setTimeout(() => {
      [this.#announcement] = this.report(answer, info);
      this.requestUpdate();
    }, ANNOUNCE_MS);
  }
}
