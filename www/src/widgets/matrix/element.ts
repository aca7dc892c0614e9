import { html, nothing, type PropertyValues, unsafeCSS } from "lit";
import { guard } from "lit/directives/guard.js";
import { ready } from "../../internal/readers/tables";
import type { Engine } from "../../public/engine";
import type { Params } from "../../public/fragment";
import type { Info } from "../../types";
import type { Changes } from "../attributes";
import { attributes, isOn } from "../attributes";
import { fireError } from "../connection";
import { define } from "../parts/define";
import { lineField, METHOD_NAMES, methodField, passageField } from "../parts/fields";
import { counted, fixed, quoted, whole } from "../parts/format";
import { isMarked } from "../parts/marks";
import { Memo } from "../parts/memo";
import { hint } from "../parts/notices";
import { methodOf, usesDictionary } from "../settings";
import { Widget } from "../widget";
import { type Grid, grid, type Ranking, type Ratings, rank, rate } from "./answer";
import type { Mode } from "./columns";
import { Intake, SPREADSHEETS } from "./intake";
import sheet from "./matrix.css?inline";
import { describeGroups, type Group, groupByMeaning, groupsView } from "./meanings";
import { methodNote } from "./methods";
import { ratingsView } from "./pairs-view";
import { skippedNote } from "./picker";
import { asOwnLines, LINE, MOST_ROWS } from "./rows";
import { matrixSample, outgrown } from "./samples";
import { agreement, agreementSentence, cautions, heat, ranking, subject } from "./sentences-view";
import { describeUnknown, unknownNotes } from "./unknown";

interface Sentences {
  grid: Grid;
  groups?: Group[];
  ranking?: Ranking;
}

type Answer = Sentences | { ratings: Ratings };

/** "Copy result" lists every cell of a matrix up to this size. Larger ones are for the CSV file. */
const MOST_REPORTED = 20;

const MODES = { sentences: "Sentences", pairs: "Rated pairs" };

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
  readonly #groups = new Memo<Group[]>();
  readonly #ranking = new Memo<Ranking>();
  readonly #ratings = new Memo<Ratings>();
  readonly #intake = new Intake({
    mode: () => this.#mode,
    isLocked: () => this.locks(this.#mode),
    ownText: () => {
      const text = this[this.#mode] ?? "";
      return text === this.#sample[this.#mode] ? "" : text;
    },
    fill: (text, mode, replaces) => this.#fill(text, mode, replaces),
    failed: (failure) => fireError(this, failure),
    redraw: () => this.requestUpdate(),
  });

  constructor() {
    super();
    this.addEventListener("drop", this.#intake.drop);
    this.addEventListener("dragover", (event) => this.#dragOver(event));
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

  protected override get needsOnlyItsWords(): boolean {
    return true;
  }

  /** A link has only the columns that are read. */
  override get sharedParams(): Params {
    const [params, mode] = [super.sharedParams, this.#mode];
    const rows = params[mode];
    return rows ? { ...params, [mode]: asOwnLines(rows, mode) } : params;
  }

  protected override async ask(engine: Engine, info: Info): Promise<Answer> {
    const {
      sentences = "",
      pairs = "",
      word = "",
      query = "",
    } = { ...this.presets, ...this.params };
    const options = { ...this.options, method: methodOf(info, this) };
    if (this.#mode === "pairs") {
      const inputs = [engine, pairs, JSON.stringify({ ...options, method: null })];
      return {
        ratings: await this.#ratings.of(inputs, () => rate(engine, pairs, info.methods, options)),
      };
    }
    const inputs = [engine, sentences, word, JSON.stringify(options)];
    const byMeaning = usesDictionary(info, options);
    const target = word.trim();
    const found = await this.#grid.of(inputs, () => grid(engine, sentences, target, options));
    const answer: Sentences = { grid: found };
    const { items } = found;
    if (items.length === 0) return answer;
    if (byMeaning && !this.hides("meanings") && items.every(({ asked }) => isMarked(asked))) {
      const unfiltered = isOn(this.unfiltered);
      answer.groups = await this.#groups.of([found, unfiltered], () =>
        groupByMeaning(engine, items, options, unfiltered),
      );
    }
    if (query.trim()) {
      answer.ranking = await this.#ranking.of([found, query], () =>
        rank(engine, found, query, target, options),
      );
    }
    return answer;
  }

  protected override detail(answer: Answer) {
    if ("ratings" in answer) return answer.ratings;
    const { items, matrix, agreements, unknown } = answer.grid;
    const sentences = items.map(({ text, label }) => ({ text, label }));
    return { sentences, matrix, agreements, unknown };
  }

  protected override report(answer: Answer): [string, ...string[]] {
    if ("ratings" in answer) {
      const { pairs, results, unknown } = answer.ratings;
      const figures = results.map(
        ({ method, correlation }) => `${METHOD_NAMES[method]} ${fixed(correlation)}`,
      );
      return [
        `Spearman correlation over ${counted(pairs.length, "pair")}: ${figures.join(", ")}.`,
        ...pairs.map(
          ({ a, b, rating }, at) =>
            `${a} | ${b} | ${rating} | ${results.map(({ scores }) => fixed(scores[at] ?? null)).join(" ")}`,
        ),
        ...describeUnknown(unknown, "pair").filter(Boolean),
      ];
    }
    const { grid, groups = [], ranking } = answer;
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
      ...describeUnknown(grid.unknown, "sentence").filter(Boolean),
      ...describeGroups(groups),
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
    return html`${this.#modes()}${this.#source()}
      ${this.#intake.view()}
      ${notices}
      ${answer && ("ratings" in answer ? this.#pairs(answer.ratings) : this.#sentences(answer))}`;
  }

  protected override willUpdate(changed: PropertyValues): void {
    this.#intake.follow();
    super.willUpdate(changed);
  }

  #modes() {
    if (this.hides("mode")) return nothing;
    return html`<div class="modes" role="group" aria-label="Mode">${Object.entries(MODES).map(
      ([mode, name]) =>
        html`<button aria-pressed=${mode === this.#mode} ?disabled=${this.locks("mode")}
          @click=${() => this.change({ mode, cell: undefined })}>${name}</button>`,
    )}</div>`;
  }

  #source() {
    const { info } = this;
    const mode = this.#mode;
    const rows = this.control(mode);
    const sample = this.#sample;
    const { insertion, choose } = this.#intake;
    const set = (text = "") => this.change(this.#filledWith(text));
    return html`<div class="source">
      <div class="stack tight" ?hidden=${rows.hidden} @paste=${insertion} @beforeinput=${insertion}>
        ${passageField(`One on each line: ${LINE[mode]}`, { ...rows, set }, LINE[mode], 8)}
        <div class="row" ?hidden=${rows.locked}>
          <label class="button">Choose a file
            <input class="unseen" type="file" accept="${SPREADSHEETS.map((kind) => `.${kind},`).join("")}text/*"
              @change=${choose} /></label>
          <button class="quiet" ?hidden=${!sample[mode] || sample[mode] === rows.value || this.hides("examples")}
            @click=${() => this.replace({ ...sample, mode })}>Use the sample</button>
          <span class="note">Up to ${whole(MOST_ROWS[mode])}, from a spreadsheet or a form: .xlsx or CSV.</span>
        </div>
      </div>
      <div class="stack">
        ${mode === "sentences" ? this.#targetWord() : nothing}
        ${info && [methodField(this.control("method"), info), methodNote(this.control("method"))]}
        ${
          mode === "pairs"
            ? html`<p class="note">Mark a word on both sides as [[word]] to rate words in context.
          ${sample.pairs && rows.value === sample.pairs ? "The sample’s ratings are model-labelled, to show the format: put in your class’s own." : ""}</p>`
            : nothing
        }
      </div>
    </div>`;
  }

  #targetWord() {
    const word = this.control("word");
    const shared = this.answer && "grid" in this.answer && this.answer.grid.shared;
    const offer = () =>
      html`<button @click=${() => word.set(`${shared}`)}>Compare ${quoted(`${shared}`)} in each</button>`;
    return html`${lineField("Target word", word, "None: whole sentences")}
      ${shared && !word.locked && !word.hidden ? offer() : nothing}`;
  }

  /** Without this, a browser opens a dropped file in place of the page. */
  #dragOver(event: DragEvent) {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  }

  #fill(text: string, mode: Mode, replaces: boolean): void {
    const changes = { ...this.#filledWith(text, mode), mode };
    if (replaces) this.overwrite(changes);
    else this.change(changes);
  }

  /** The reader's rows, without what is left of the sample and does not suit them. */
  #filledWith(text: string, mode = this.#mode): Changes {
    const sample = this.#sample;
    const leftovers = outgrown(sample, text).filter(
      (name) => sample[name] && !this.locks(name) && this.control(name).value === sample[name],
    );
    return { [mode]: text, ...Object.fromEntries(leftovers.map((name) => [name, ""])) };
  }

  #sentences({ grid, groups, ranking: ranked }: Sentences) {
    if (grid.items.length < 2) return cautions(grid);
    const cell = this.control("cell");
    // The guards keep a keystroke from redrawing hundreds of rows that have not changed.
    return html`${cautions(grid)}${guard([grid, cell.value, cell.locked, cell.hidden], () => heat(grid, cell))}
      ${guard([groups], () => groups && groupsView(groups, grid.word))}
      <div class="columns">
        ${this.hides("agreement") ? nothing : agreement(grid)}
        <div class="stack">
          ${lineField("Rank them against a query", this.control("query"), "Type a sentence")}
          ${guard([ranked], () => ranked && ranking(ranked, grid))}
        </div>
      </div>`;
  }

  #pairs(ratings: Ratings) {
    const skipped = ratings.skipped.length > 0 ? hint(skippedNote(ratings.skipped)) : nothing;
    if (ratings.pairs.length < 3) {
      return [skipped, hint(`Give at least three lines of “${LINE.pairs}”, or choose a file.`)];
    }
    const method = this.info ? methodOf(this.info, this) : "contextual";
    const cell = this.control("cell");
    return guard([ratings, method, cell.value, cell.locked, cell.hidden], () => [
      skipped,
      unknownNotes(ratings.unknown, "pair"),
      ratingsView(ratings, method, cell),
    ]);
  }
}

/** Where WebAssembly cannot start, the engine says why. */
export const defined = ready.catch(() => {}).then(() => define("polyseme-matrix", MatrixWidget));
