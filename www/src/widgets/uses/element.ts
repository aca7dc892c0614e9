import { html, nothing, type PropertyValues, unsafeCSS } from "lit";
import type { OpenedWork } from "../../internal/studies";
import type { Snapshot } from "../../share/snapshot";
import type { Correction, Document } from "../../types";
import { type Failure, fireError } from "../connection";
import { define } from "../parts/define";
import { asSentence, counted, quoted, shorten } from "../parts/format";
import { hint, problem } from "../parts/notices";
import { attributes, isOn, Widget } from "../widget";
import { type Answer, detailOf, type Found, overview, reportOf, rowsOf } from "./answer";
import { ChartView } from "./chart-view";
import { Dialogs } from "./dialogs";
import { Lines } from "./lines";
import lineSheet from "./lines.css?inline";
import { fileName, type Question, Research } from "./research";
import * as sources from "./sources";
import { TextsView } from "./texts-view";
import sheet from "./uses.css?inline";
import { WordView } from "./word-view";

const SAMPLE_WORD = "energy";

const MODES = { lines: "Lines", chart: "Charts" };

/** `<polyseme-uses>`: every use of a word in the reader's own texts, sorted by meaning. */
export class UsesWidget extends Widget<Answer> {
  static override properties = {
    ...attributes("word", "src", "exact", "mode", "by", "measure"),
    documents: { attribute: false },
  };
  static override styles = [Widget.styles, unsafeCSS(sheet), unsafeCSS(lineSheet)];

  declare word?: string;
  declare src?: string;
  declare exact?: string;
  declare mode?: string;
  declare by?: string;
  declare measure?: string;
  declare documents?: Document[];

  readonly #redraw = () => this.requestUpdate();
  readonly #research: Research = new Research({
    question: () => this.#question,
    wantsSurvey: () => this.isConnected && this.#suggests,
    redraw: this.#redraw,
    failed: (failure) => {
      fireError(this, failure);
      this.requestUpdate();
    },
    opened: (work) => this.#takeUp(work),
  });
  readonly #dialogs = new Dialogs(this, (use) => this.#research.passage(use));
  readonly #lines = new Lines(
    { redraw: this.#redraw, correct: (correction) => this.#correct(correction) },
    this.#dialogs,
  );
  readonly #texts = new TextsView(this.#research.shelf, {
    give: (given) => this.#give(given),
    paste: (text) => this.#paste(text),
    removeAll: () => this.#removeAll(),
    refresh: () => this.#askAgain(),
    redraw: this.#redraw,
  });
  readonly #words = new WordView(this.#redraw);
  readonly #charts = new ChartView(this.#redraw);
  #hasSample = false;
  #caution?: unknown;

  constructor() {
    super();
    this.addEventListener("drop", (event) => this.takeDrop(event));
    // Without this, a browser opens a dropped file in place of the page.
    this.addEventListener("dragover", (event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    });
  }

  /** Takes dropped texts, and leaves a model to the page. */
  takeDrop(event: DragEvent): void {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (!event.dataTransfer || files.length === 0 || event.defaultPrevented) return;
    if (files.some(({ name }) => sources.isModelFile(name))) return;
    event.preventDefault();
    if (!this.#isFixed) void sources.fromDrop(event.dataTransfer).then((some) => this.#give(some));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#dialogs.close();
  }

  override snapshot(): Snapshot | null {
    const snapshot = super.snapshot();
    if (!snapshot) return null;
    const src = sources.addressesIn(this.src).map(sources.absolute).join("\n");
    const isOwn = this.#research.shelf.differsFromSrc || !!this.answer?.found?.corrections.length;
    const omits = "Your texts and corrections are in no link or snippet: “Save work” has them.";
    return {
      ...snapshot,
      params: { ...snapshot.params, ...(src && { src }) },
      omits: isOwn ? omits : undefined,
    };
  }

  /** A column's name is from the reader's own table. */
  protected override get unshared(): string[] {
    return this.#research.shelf.differsFromSrc ? ["by"] : [];
  }

  protected override willUpdate(changed: PropertyValues): void {
    const { shelf } = this.#research;
    if (changed.has("src")) this.#takeSrc();
    if (changed.has("documents")) {
      const { documents } = this;
      shelf.replace("documents", documents ? [sources.fromDocuments("documents", documents)] : []);
    }
    super.willUpdate(changed);
  }

  protected override updated(): void {
    this.#research.survey();
    this.#lines.keepPlace(this.renderRoot as ShadowRoot, this.answer?.found?.sorting);
  }

  protected override async ask(): Promise<Answer> {
    // A setting that is no number is refused here, before the question is read leniently.
    void this.options;
    this.#hasSample = !!(await sources.siteSample());
    const answer = await this.#research.ask();
    if (answer.found?.key !== this.answer?.found?.key) this.#lines.reset();
    return answer;
  }

  protected override detail(answer: Answer) {
    return detailOf(answer);
  }

  protected override report(answer: Answer) {
    return reportOf(answer);
  }

  protected override heading() {
    const word = this.word?.trim() ? html`<em>${shorten(this.word.trim(), 30)}</em>` : "a word";
    return html`How is ${word} used in ${this.#research.shelf.files.length > 0 ? "these" : "your"} texts?`;
  }

  protected override view(notices: unknown) {
    const { shelf } = this.#research;
    const found = this.answer?.found;
    return html`${shelf.files.length > 0 ? this.#inputs() : this.#invitation()}
      ${this.#texts.notices()}${this.#caution}${this.#progress() ?? notices}
      ${found && this.#result(found)}${found?.sorting.count ? nothing : this.#unsaved()}
      ${this.#dialogs.view()}`;
  }

  get #question(): Question {
    const { model, dictionary, definitions, by } = this;
    const number = (value?: string) => (value?.trim() ? Number(value) : undefined);
    return {
      model,
      sideFiles: { dictionary, definitions },
      word: (this.word ?? "").trim(),
      options: {
        exact: isOn(this.exact),
        method: this.method || undefined,
        alpha: number(this.alpha),
        seed: number(this.seed),
      },
      by,
      unfiltered: isOn(this.unfiltered),
    };
  }

  /** A lock keeps the author's texts. Where there are none, the reader must still give some. */
  get #isFixed(): boolean {
    return this.locks("src") && !!(this.src || this.documents);
  }

  get #suggests(): boolean {
    return !this.hides("ambiguous") && !this.hides("word") && !this.locks("word");
  }

  #takeSrc(): void {
    this.#research.shelf.replace("src", sources.addressesIn(this.src).map(sources.fromAddress));
  }

  #askAgain(): void {
    void this.refresh();
    this.requestUpdate();
  }

  /** The reader's own texts take the place of the sample, and join any others. */
  #give(given: sources.Source[]): void {
    const { shelf, corrections } = this.#research;
    const work = given.find(({ work }) => work);
    const add = () => {
      this.#caution = undefined;
      const isAdded = given.length > 0 && shelf.add(given);
      if (isAdded && !work && this.src === sources.SAMPLE) {
        this.change({ src: undefined, by: undefined });
      }
      if (given.length === 0) this.#caution = hint("That folder has no files in it.");
      this.#askAgain();
    };
    if (!work || !corrections.isUnsaved) add();
    else this.#dialogs.confirmOpening(work.name, () => this.#saveWork(), add);
  }

  #paste(text: string): void {
    const name = "Pasted text";
    this.#research.corrections.notePasted();
    this.#give([sources.fromDocuments(name, [{ name, text }])]);
  }

  #removeAll(): void {
    this.#research.shelf.removeAll();
    this.change({ src: undefined });
    this.#askAgain();
  }

  #takeUp({ word, exact, sameModel }: OpenedWork): void {
    const advice = "Its lines may be grouped otherwise than they were.";
    this.#caution = sameModel
      ? undefined
      : problem("This work was saved with another model.", advice);
    this.change({
      src: undefined,
      ...(!this.locks("word") && { word }),
      ...(!this.locks("exact") && { exact: exact ? "1" : undefined }),
    });
  }

  #correct(correction: Correction): void {
    this.#research.correct(correction);
    this.#askAgain();
  }

  async #saving(write: () => Promise<void>): Promise<void> {
    await write().catch(({ message }: Failure) => {
      this.#caution = problem("The file was not saved.", asSentence(message));
    });
    this.requestUpdate();
  }

  #saveWork(): void {
    void this.#saving(() => this.#research.save());
  }

  #saveLines(found: Found): void {
    void this.#saving(async () => {
      const { saveCsv } = await import("../parts/save");
      saveCsv(fileName(found.uses.word), rowsOf(found));
    });
  }

  #invitation() {
    if (this.#research.shelf.isWaiting || this.#isFixed || this.hides("src")) return nothing;
    const useSample = () => {
      this.change({ src: sources.SAMPLE, by: "decade", word: this.word?.trim() || SAMPLE_WORD });
      // After a failed download the attribute is set already.
      this.#takeSrc();
      this.#askAgain();
    };
    return this.#texts.invitation(
      this.#hasSample && !this.hides("examples") ? useSample : undefined,
    );
  }

  #inputs() {
    const word = this.control("word");
    const { survey } = this.#research.desk;
    return html`${this.hides("src") ? nothing : this.#texts.list(this.#isFixed)}
      <div class="inputs">
        ${this.#words.field(word)}${this.#words.forms(this.control("exact"))}
        ${this.#suggests ? this.#words.suggestions(survey, word, isOn(this.unfiltered)) : nothing}
      </div>`;
  }

  #progress() {
    const research = this.#research;
    const act = (action: () => void) => () => {
      action();
      this.#askAgain();
    };
    if (research.isStopped) {
      return html`<p class="notice undo"><span role="status">The search was stopped.</span>
        <button @click=${act(() => research.resume())}>Go on</button></p>`;
    }
    if (!research.activity) return undefined;
    const { what, share } = research.activity;
    return html`<div class="working">
      <p class="note"><bdi>${what}</bdi>…</p>
      <progress aria-label=${what} value=${share}></progress>
      <button @click=${act(() => research.stop())}>Cancel</button>
    </div>`;
  }

  #result(found: Found) {
    const { uses, sorting } = found;
    if (sorting.count === 0) {
      const advice = isOn(this.exact) ? "Try its other forms too" : "Check the spelling";
      return hint(`${quoted(uses.word)} is not in these texts. ${advice}, or pick another word.`);
    }
    const isLocked = this.locks("corrections");
    const showsChart = this.mode === "chart";
    const { columns, search } = this.#research;
    return html`<div class="stack result" ?inert=${found.key !== search.key}>
      ${overview(found, (group) => this.#visit(group))}
      <div class="spread tools">${this.#modes(showsChart)}
        <div class="row last" ?hidden=${this.hides("save")}>
          <button @click=${() => this.#saveLines(found)}>Save lines as CSV</button>
          <button @click=${() => this.#saveWork()}>Save work</button>
        </div>
      </div>
      ${
        showsChart
          ? this.#charts.view(found, columns, this.control("by"), this.control("measure"))
          : this.#lines.view(sorting, isLocked)
      }
      ${showsChart ? nothing : this.#bar(found, isLocked)}
    </div>`;
  }

  /** Without lines on show, the work on other words can still be saved. */
  #unsaved() {
    const { corrections, activity } = this.#research;
    if (!corrections.isUnsaved || activity || this.hides("save")) return nothing;
    return html`<div class="row"><button @click=${() => this.#saveWork()}>Save work</button></div>`;
  }

  #modes(showsChart: boolean) {
    if (this.hides("mode")) return nothing;
    return html`<div class="modes" role="group" aria-label="View">${Object.entries(MODES).map(
      ([mode, name]) =>
        html`<button aria-pressed=${showsChart === (mode === "chart")} ?disabled=${this.locks("mode")}
          @click=${() => this.change({ mode })}>${name}</button>`,
    )}</div>`;
  }

  /** Stays in sight at the foot of the window: the selection, or else the last correction. */
  #bar({ uses, sorting, corrections }: Found, isLocked: boolean) {
    const research = this.#research;
    const undo = () => {
      research.undo();
      this.#askAgain();
    };
    const made = corrections.length > 0 ? `${counted(corrections.length, "correction")}` : "";
    const state = made && `${made}, ${research.corrections.isUnsaved ? "not saved" : "saved"}.`;
    const isLate = corrections !== research.corrections.of(uses.word);
    const selection = this.#lines.selection(sorting, isLocked);
    return html`<div class="bar spread ${selection || made || isLate || research.outcome ? "" : "unseen"}">
      ${selection}
      <span role="status" ?hidden=${!!selection}>${isLate ? "Regrouping…" : research.outcome} <span class="note">${state}</span></span>
      <button ?hidden=${!!selection || !made || isLocked} @click=${undo}>Undo</button>
    </div>`;
  }

  async #visit(group: string): Promise<void> {
    if (this.mode === "chart" && !this.locks("mode")) this.change({ mode: "lines" });
    await this.updateComplete;
    const section = this.renderRoot.querySelector(`[data-group="${CSS.escape(group)}"]`);
    section?.querySelector("h3")?.focus({ preventScroll: true });
    section?.scrollIntoView({ block: "start" });
  }
}

define("polyseme-uses", UsesWidget);
