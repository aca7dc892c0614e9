import { html, nothing, type PropertyValues, unsafeCSS } from "lit";
import type { OpenedWork } from "../../internal/studies";
import type { Snapshot } from "../../share/snapshot";
import type { Change, Document } from "../../types";
import { attributes, isOn } from "../attributes";
import { type Failure, fireError } from "../connection";
import { define } from "../parts/define";
import { asSentence, quoted, shorten, whole } from "../parts/format";
import { hint, problem } from "../parts/notices";
import { Widget } from "../widget";
import { type Answer, detailOf, type Found, overview, reportOf } from "./answer";
import { ChartView } from "./chart-view";
import { Dialogs } from "./dialogs";
import type { Shown } from "./groups";
import type { KeptWork } from "./keeper";
import { Lines } from "./lines";
import lineSheet from "./lines.css?inline";
import { fileName, type Question, Research } from "./research";
import * as sources from "./sources";
import * as status from "./status";
import { TextsView } from "./texts-view";
import sheet from "./uses.css?inline";
import { WordView } from "./word-view";

const SAMPLE_WORD = "energy";

const NOT_SAVED = "The file was not saved.";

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
    opened: (work, isOwn) => this.#takeUp(work, isOwn),
  });
  readonly #dialogs = new Dialogs(this, (use) => this.#research.passage(use));
  readonly #lines = new Lines(
    { redraw: this.#redraw, correct: (change) => this.#correct(change) },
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
  readonly #charts = new ChartView(this.#redraw, (...counts) =>
    this.#research.countsAsCsv(...counts),
  );
  readonly #act = (action: () => void) => () => {
    action();
    this.#askAgain();
  };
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
    const isOwn = this.#research.shelf.differsFromSrc || !!this.answer?.found?.applied.length;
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
    const { shelf, keeper } = this.#research;
    const found = this.answer?.found;
    const isLocked = this.locks("corrections") && this.#isFixed;
    return html`${isLocked ? nothing : status.earlierWork(keeper, (work) => this.#resume(work))}
      ${shelf.files.length > 0 ? this.#inputs() : this.#invitation()}
      ${this.#texts.notices()}${this.#caution}${status.progress(this.#research, this.#act) ?? notices}
      ${status.unplaced(found?.uses.unplaced)}
      ${found && this.#result(found)}${found?.sorting.count ? nothing : this.#unsaved()}
      ${status.keeping(keeper)}${this.#dialogs.view()}`;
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
    // With no `src`, Undo may yet bring back the texts that those corrections are of.
    if (this.src) this.#research.corrections.dropGiven();
    this.#research.shelf.replace("src", sources.addressesIn(this.src).map(sources.fromAddress));
  }

  #askAgain(): void {
    void this.refresh();
    this.requestUpdate();
  }

  #give(given: sources.Source[]): void {
    const { shelf, corrections } = this.#research;
    const work = given.find(sources.isWork);
    const add = this.#act(() => {
      this.#caution = given.length === 0 ? hint("That folder has no files in it.") : undefined;
      if (given.length === 0 || !shelf.add(given) || work || this.src !== sources.SAMPLE) return;
      const remove = this.#act(() => this.#removeSample());
      this.#caution = status.offer(
        "The sample counts with your texts.",
        "Remove the sample",
        remove,
      );
    });
    if (!work || !corrections.isUnsaved) add();
    else this.#dialogs.confirmOpening(work.name, () => this.#saveWork(), add);
  }

  #resume(work: KeptWork): void {
    if (!this.#isFixed) this.#give([sources.fromKept(work)]);
    else void this.#trying("It was not opened.", this.#research.takeCorrections(work));
  }

  #removeSample(): void {
    this.#caution = undefined;
    this.#research.shelf.removeGiven("src", "The sample was removed.");
    this.change({ src: undefined, by: undefined });
  }

  #paste(text: string): void {
    const name = "Pasted text";
    this.#research.corrections.noteLooseTexts();
    this.#give([sources.fromDocuments(name, [{ name, text }])]);
  }

  #removeAll(): void {
    this.#caution = undefined;
    this.#research.shelf.removeAll();
    this.change({ src: undefined });
    this.#askAgain();
  }

  /** Work that the page names stays in `src`, and gives way to the page's own word. */
  #takeUp({ work, sameModel }: OpenedWork, isOwn: boolean): () => void {
    const advice = "Its lines may be grouped otherwise than they were.";
    this.#caution = sameModel
      ? undefined
      : problem("This work was saved with another model.", advice);
    const { word, exact } = this;
    const search = {
      ...(!this.locks("word") && { word: work.word }),
      ...(!this.locks("exact") && { exact: work.exact ? "1" : undefined }),
    };
    if (isOwn) this.change({ src: undefined, ...search });
    else if (!word?.trim()) this.change({ word: work.word, exact: work.exact ? "1" : exact });
    return () => {
      this.#caution = undefined;
      this.change({ word, exact });
    };
  }

  #correct(change: Change): void {
    void this.#trying("Nothing was changed.", this.#research.correct(change));
  }

  async #trying(failure: string, task: Promise<void>, then = () => this.#askAgain()) {
    await task.catch(({ message }: Failure) => {
      this.#caution = problem(failure, asSentence(message));
    });
    then();
  }

  #saveWork(): void {
    void this.#trying(NOT_SAVED, this.#research.save(), this.#redraw);
  }

  /** The file has the lines that the screen has, in their order. */
  #linesSaver({ uses, sorting }: Found, groups: Shown[]) {
    const write = async () => {
      const { saveCsvRows } = await import("../parts/save");
      saveCsvRows(fileName(uses.word), await this.#research.linesAsCsv(groups));
    };
    const count = groups.reduce((sum, group) => sum + group.uses.length, 0);
    const some = count < sorting.count ? `${whole(count)} of ${whole(sorting.count)} ` : "";
    return html`<button @click=${() => this.#trying(NOT_SAVED, write(), this.#redraw)}>Save ${some}lines as CSV</button>`;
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

  #result(found: Found) {
    const { uses, sorting } = found;
    if (sorting.count === 0) {
      const advice = isOn(this.exact) ? "Try its other forms too" : "Check the spelling";
      const absent = `${quoted(uses.word)} is not in these texts. ${advice}, or pick another word.`;
      return [hint(absent), status.leftOut(uses.unread)];
    }
    const isLocked = this.locks("corrections");
    const showsChart = this.mode === "chart";
    const { columns, search } = this.#research;
    const undo = isLocked ? undefined : this.#act(() => this.#research.undo());
    return html`<div class="stack result" ?inert=${found.key !== search.key}>
      ${overview(found, (group) => this.#visit(group))}
      <div class="spread tools">${this.#modes(showsChart)}
        <div class="row last" ?hidden=${this.hides("save")}>
          ${this.#linesSaver(found, showsChart ? sorting.groups : this.#lines.sifted(sorting))}
          <button @click=${() => this.#saveWork()}>Save work</button>
        </div>
      </div>
      ${
        showsChart
          ? this.#charts.view(found, columns, this.control("by"), this.control("measure"))
          : this.#lines.view(sorting, isLocked)
      }
      ${showsChart ? nothing : status.bar(this.#research, found, this.#lines.selection(sorting, isLocked), undo)}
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

  async #visit(group: string): Promise<void> {
    if (this.mode === "chart" && !this.locks("mode")) this.change({ mode: "lines" });
    await this.updateComplete;
    const section = this.renderRoot.querySelector(`[data-group="${CSS.escape(group)}"]`);
    section?.querySelector("h3")?.focus({ preventScroll: true });
    section?.scrollIntoView({ block: "start" });
  }
}

define("polyseme-uses", UsesWidget);
