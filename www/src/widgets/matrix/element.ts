import { html, nothing, unsafeCSS } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Engine } from "../../public/engine";
import type { Params } from "../../public/fragment";
import type { Info } from "../../types";
import { type Failure, fireError } from "../connection";
import { define } from "../parts/define";
import { lineField, METHOD_NAMES, methodField, passageField } from "../parts/fields";
import { counted, fixed, quoted, whole } from "../parts/format";
import { Memo } from "../parts/memo";
import { hint, problem } from "../parts/notices";
import { attributes, Widget } from "../widget";
import { type Grid, grid, type Ranking, type Ratings, rank, rate } from "./answer";
import sheet from "./matrix.css?inline";
import { ratingsView } from "./pairs-view";
import { MOST_ROWS, type Mode, readFile } from "./rows";
import { matrixSample } from "./samples";
import { agreement, agreementSentence, cautions, heat, ranking, subject } from "./sentences-view";

type Answer = { grid: Grid; ranking?: Ranking } | { ratings: Ratings };

/** "Copy result" lists every cell of a matrix up to this size. Larger ones are for the CSV file. */
const MOST_REPORTED = 20;

const FORMS = {
  sentences: {
    name: "Sentences",
    line: "sentence | label",
    header: "“sentence” and, if you like, “label”",
  },
  pairs: { name: "Rated pairs", line: "first | second | rating", header: "“a”, “b” and “rating”" },
};

/** `<polyseme-matrix>`: many sentences against each other, or rated pairs against the model. */
export class MatrixWidget extends Widget<Answer> {
  static override properties = attributes("mode", "sentences", "pairs", "word", "query", "cell");
  static override styles = [Widget.styles, unsafeCSS(sheet)];

  declare mode?: Mode;
  declare sentences?: string;
  declare pairs?: string;
  declare word?: string;
  declare query?: string;
  declare cell?: string;

  readonly #grid = new Memo<Grid>();
  readonly #ranking = new Memo<Ranking>();
  readonly #ratings = new Memo<Ratings>();
  #unreadable?: { name: string; message: string };

  constructor() {
    super();
    this.addEventListener("drop", (event) => this.#drop(event));
  }

  get #mode(): Mode {
    const onlyPairs = !this.mode && this.pairs !== undefined && this.sentences === undefined;
    return this.mode === "pairs" || onlyPairs ? "pairs" : "sentences";
  }

  get #sample(): Params {
    const { pairs = "", ...ofSentences } = this.info ? matrixSample(this.info) : {};
    return this.#mode === "pairs" ? { pairs } : ofSentences;
  }

  protected override get presets(): Params {
    return this.info && this[this.#mode] === undefined ? this.#sample : {};
  }

  protected override get settingsInView(): string[] {
    return ["method"];
  }

  protected override get unshared(): string[] {
    return this.#mode === "pairs" ? ["sentences", "word", "query"] : ["pairs"];
  }

  protected override async ask(engine: Engine, info: Info): Promise<Answer> {
    const {
      sentences = "",
      pairs = "",
      word = "",
      query = "",
    } = { ...this.presets, ...this.params };
    const options = { method: info.defaults.method, ...this.options };
    if (this.#mode === "pairs") {
      const inputs = [engine, pairs, JSON.stringify({ ...options, method: null })];
      return {
        ratings: await this.#ratings.of(inputs, () => rate(engine, pairs, info.methods, options)),
      };
    }
    const inputs = [engine, sentences, word, JSON.stringify(options)];
    const found = await this.#grid.of(inputs, () => grid(engine, sentences, word.trim(), options));
    if (!query.trim() || found.items.length === 0) return { grid: found };
    return {
      grid: found,
      ranking: await this.#ranking.of([found, query], () => rank(engine, found, query, options)),
    };
  }

  protected override detail(answer: Answer) {
    if ("ratings" in answer) return answer.ratings;
    const { items, matrix, agreements } = answer.grid;
    return { sentences: items.map(({ text, label }) => ({ text, label })), matrix, agreements };
  }

  protected override report(answer: Answer): [string, ...string[]] {
    if ("ratings" in answer) {
      const { pairs, results } = answer.ratings;
      const figures = results.map(
        ({ method, correlation }) => `${METHOD_NAMES[method]} ${fixed(correlation)}`,
      );
      return [
        `Spearman correlation over ${counted(pairs.length, "pair")}: ${figures.join(", ")}.`,
        ...pairs.map(
          ({ a, b, rating }, at) =>
            `${a} | ${b} | ${rating} | ${results.map(({ scores }) => fixed(scores[at] ?? null)).join(" ")}`,
        ),
      ];
    }
    const { grid, ranking } = answer;
    const best = ranking?.ranked[0];
    const closest = best
      ? ` Closest to the query: ${quoted(best.item.text)}, ${fixed(best.score)}.`
      : "";
    const scores = (at: number) =>
      grid.items.length > MOST_REPORTED
        ? ""
        : `: ${grid.matrix[at]?.map((score) => fixed(score)).join(" ")}`;
    return [
      `${subject(grid)}: ${grid.items.length} compared. ${agreementSentence(grid)}${closest}`.trim(),
      ...grid.items.map(
        ({ number, text, label }, at) => `${number}. ${text}${label && ` (${label})`}${scores(at)}`,
      ),
      ...(ranking ? [`Query: ${ranking.query}`] : []),
    ];
  }

  protected override heading() {
    return this.#mode === "pairs"
      ? "Does the model agree with the ratings?"
      : "Which sentences belong together?";
  }

  protected override view(notices: unknown) {
    const { answer } = this;
    const failure = this.#unreadable;
    return html`${this.#modes()}${this.#source()}
      ${failure && problem(`${quoted(failure.name)} was not read.`, failure.message)}
      ${notices}
      ${answer && ("ratings" in answer ? this.#pairs(answer.ratings) : this.#sentences(answer.grid, answer.ranking))}`;
  }

  #modes() {
    if (this.hides("mode")) return nothing;
    const choose = (mode: string) => {
      this.#unreadable = undefined;
      this.change({ mode, cell: undefined });
    };
    return html`<div class="modes" role="group" aria-label="Mode">${Object.entries(FORMS).map(
      ([mode, { name }]) =>
        html`<button aria-pressed=${mode === this.#mode} ?disabled=${this.locks("mode")} @click=${() => choose(mode)}>${name}</button>`,
    )}</div>`;
  }

  #source() {
    const { info } = this;
    const mode = this.#mode;
    const { line, header } = FORMS[mode];
    const rows = this.control(mode);
    const sample = this.#sample;
    const set = (text?: string) => this.#fill(text);
    return html`<div class="source">
      <div class="stack tight" ?hidden=${rows.hidden}>
        ${passageField(`One on each line: ${line}`, { ...rows, set }, line, 8)}
        <div class="row" ?hidden=${rows.locked}>
          <label class="button">Choose a file
            <input class="unseen" type="file" accept=".csv,.tsv,.txt,text/*" @change=${this.#choose} /></label>
          <button class="quiet" ?hidden=${!sample[mode] || sample[mode] === rows.value || this.hides("examples")}
            @click=${() => this.replace({ ...sample, mode })}>Use the sample</button>
          <span class="note">Up to ${whole(MOST_ROWS[mode])}. In a CSV file, name the columns ${header}.</span>
        </div>
      </div>
      <div class="stack">
        ${mode === "sentences" ? lineField("Target word", this.control("word"), "None: whole sentences") : nothing}
        ${info && methodField(this.control("method"), info)}
        ${
          mode === "pairs"
            ? html`<p class="note">Mark a word on both sides as [[word]] to rate words in context.
          ${sample.pairs && rows.value === sample.pairs ? "The sample’s ratings are model-labelled, to show the format: put in your class’s own." : ""}</p>`
            : nothing
        }
      </div>
    </div>`;
  }

  async #choose(event: Event) {
    const input = event.target as HTMLInputElement;
    await this.#read(input.files?.[0]);
    input.value = "";
  }

  /** Takes a dropped table, and leaves any other file, such as a model, to the page. */
  #drop(event: DragEvent) {
    const file = event.dataTransfer?.files[0];
    if (!file || !/\.(csv|tsv|txt)$/i.test(file.name) || this.locks(this.#mode)) return;
    event.preventDefault();
    void this.#read(file);
  }

  async #read(file: File | undefined) {
    if (!file) return;
    try {
      this.#fill(await readFile(file, this.#mode));
    } catch (error) {
      const { code, message } = error as Failure;
      const advice = code === "over-limit" ? " Take it in parts." : "";
      this.#unreadable = { name: file.name, message: message + advice };
      fireError(this, error as Failure);
      this.requestUpdate();
    }
  }

  /** Takes the reader's rows, and lets go of the sample's word and query once they do not suit. */
  #fill(text = "") {
    const sample = this.#sample;
    const unsuited = sample.word && !text.toLowerCase().includes(sample.word);
    const leftovers = ["word", "query"].filter(
      (name) => unsuited && !this.locks(name) && this.control(name).value === sample[name],
    );
    this.#unreadable = undefined;
    this.change({ [this.#mode]: text, ...Object.fromEntries(leftovers.map((name) => [name, ""])) });
  }

  #sentences(grid: Grid, ranked: Ranking | undefined) {
    if (grid.items.length < 2) return cautions(grid);
    const cell = this.control("cell");
    // The guards keep a keystroke from redrawing hundreds of rows that have not changed.
    return html`${cautions(grid)}${guard([grid, cell.value, cell.locked, cell.hidden], () => heat(grid, cell))}
      <div class="columns">
        ${this.hides("agreement") ? nothing : agreement(grid)}
        <div class="stack">
          ${lineField("Rank them against a query", this.control("query"), "Type a sentence")}
          ${guard([ranked], () => ranked && ranking(ranked, grid))}
        </div>
      </div>`;
  }

  #pairs(ratings: Ratings) {
    if (ratings.pairs.length < 3) {
      return hint("Give at least three rated pairs, one on each line, or choose a file.");
    }
    const method = this.method ?? this.info?.defaults.method ?? "contextual";
    const cell = this.control("cell");
    return guard([ratings, method, cell.value, cell.locked, cell.hidden], () =>
      ratingsView(ratings, method, cell),
    );
  }
}

define("polyseme-matrix", MatrixWidget);
