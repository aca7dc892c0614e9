import { html, nothing, unsafeCSS } from "lit";
import type { Engine } from "../../public/engine";
import type { Params } from "../../public/fragment";
import type { Info, Meanings, Options, Position } from "../../types";
import { attributes, isOn } from "../attributes";
import { Beside, type Column, columnIn, type Outcome } from "../beside";
import { define } from "../parts/define";
import { nextSample, sampleFor, samples } from "../parts/examples";
import { lineField } from "../parts/fields";
import { quoted, shorten } from "../parts/format";
import { pickedWord, pickOf, unmarked } from "../parts/marks";
import { meaningCard } from "../parts/meaning";
import meaningSheet from "../parts/meaning.css?inline";
import { Memo } from "../parts/memo";
import { hint, problem } from "../parts/notices";
import { sentenceField, unknownWords } from "../parts/sentence";
import sentenceSheet from "../parts/sentence.css?inline";
import { isClustered } from "../parts/topics";
import { usesDictionary } from "../settings";
import { Widget } from "../widget";
import { type Answer, type Entry, explore, lookUp } from "./answer";
import { senseList, singleVector } from "./groups";
import { type Listing, listMeanings, meaningList, reportMeanings } from "./meanings";
import { reportSecond, reportVectors } from "./report";
import sheet from "./senses.css?inline";
import { nearestWords, vectorMap } from "./vectors";

const TRAIL_LENGTH = 6;
const MOST_OFFERED = 8;

interface Full extends Answer {
  /** The second model's answer, if one is named and has arrived. */
  other?: Outcome<Answer>;
  showsMeanings: boolean;
  listing?: Listing;
}

/** `<polyseme-senses>`: a word's meanings or its topic vectors, and which of them a sentence uses. */
export class SensesWidget extends Widget<Full> {
  static override properties = attributes("word", "text", "mode", "more", "beside");
  static override styles = [
    Widget.styles,
    unsafeCSS(sentenceSheet),
    unsafeCSS(meaningSheet),
    unsafeCSS(sheet),
  ];

  declare word?: string;
  declare text?: string;
  declare mode?: string;
  declare more?: string;
  declare beside?: string;

  readonly #entry = new Memo<Entry>();
  readonly #entryBeside = new Memo<Entry>();
  readonly #meanings = new Memo<Meanings>();
  readonly #beside = new Beside(this, () => void this.refresh());
  #trail: Position[] = [];

  protected override get presets(): Params {
    if (!this.info || this.text !== undefined) return {};
    const { a, word } = sampleFor(this.info, this.word);
    return { text: a, word };
  }

  protected override get unshared(): string[] {
    return this.mode === "meanings" ? ["more", "beside"] : [];
  }

  protected override async ask(engine: Engine, info: Info): Promise<Full> {
    const { text = "", word: pick = "" } = { ...this.presets, ...this.params };
    const unfiltered = isOn(this.unfiltered);
    const question = (entries: Memo<Entry>) => (engine: Engine, options: Options) => {
      const entryOf = (word: string) =>
        entries.of([engine, word, unfiltered], () => lookUp(engine, word, unfiltered));
      return explore(engine, { text, pick, options, unfiltered, entryOf });
    };
    const { options } = this;
    const showsMeanings = usesDictionary(info, options) && this.#wantsMeanings;
    // The map and the neighbours are of topic vectors, which the dictionary's method would leave.
    const bySenses: Options = usesDictionary(info, options)
      ? { ...options, method: "contextual" }
      : options;
    const [answer, other] = await Promise.all([
      question(this.#entry)(engine, bySenses),
      this.#beside.ask(
        showsMeanings ? undefined : this.beside,
        bySenses,
        question(this.#entryBeside),
      ),
    ]);
    const before = answer.entry === this.answer?.entry ? this.#trail : [];
    this.#trail = answer.position ? [...before, answer.position].slice(-TRAIL_LENGTH) : [];
    const word = answer.entry?.senses.word;
    if (!showsMeanings || !word) return { ...answer, other, showsMeanings };
    const bare = await this.#meanings.of([engine, word], () => engine.meanings(word));
    const listing = await listMeanings(engine, answer, bare, options, unfiltered);
    return { ...answer, showsMeanings, listing };
  }

  /** Without a `mode`, attributes that are about the vectors ask for the vectors. */
  get #wantsMeanings(): boolean {
    if (this.mode) return this.mode === "meanings";
    return !this.beside && !this.showsMore && !this.hides("senses");
  }

  protected override detail({ entry, position, nearWord, nearPhrase, listing }: Full) {
    const vectors = { senses: entry?.senses ?? null, position, neighbours: nearWord };
    const meanings = { meanings: listing?.all ?? null, meaning: listing?.use?.meanings[0] ?? null };
    return { ...vectors, phrase: nearPhrase, ...meanings };
  }

  protected override report(answer: Full, info: Info): [string, ...string[]] {
    if (answer.listing) return reportMeanings(answer.listing, answer.text);
    return [...reportVectors(answer, info), ...reportSecond(columnIn(answer.other))];
  }

  protected override heading() {
    const spelling = this.answer?.entry?.senses.word;
    const word = spelling ? html`<em>${shorten(spelling, 30)}</em>` : "a word";
    return this.answer?.showsMeanings === false
      ? html`In which subjects is ${word} used?`
      : html`What can ${word} mean?`;
  }

  protected override view(notices: unknown) {
    const { answer, info } = this;
    return html`${this.#inputs()}${notices}
      ${answer && info && [this.#modes(answer, info), this.#findings(answer, info)]}
      ${answer && info && !answer.showsMeanings ? this.#more(answer, info) : nothing}`;
  }

  #modes({ showsMeanings }: Full, info: Info) {
    const isFree = !this.locks("method", "topic");
    const canName = usesDictionary(info, isFree ? {} : this);
    if (!canName || this.locks("mode") || this.hides("mode")) return nothing;
    const toMeanings = () =>
      this.change({ mode: "meanings", ...(isFree && { method: undefined, topic: undefined }) });
    return html`<div class="modes" role="group" aria-label="View">
      <button aria-pressed=${showsMeanings} @click=${toMeanings}>Meanings</button>
      <button aria-pressed=${!showsMeanings} @click=${() => this.change({ mode: "vectors" })}>
        ${isClustered(info) ? "Cluster" : "Topic"} vectors</button>
    </div>`;
  }

  /** Under the sentence: the meaning that it uses, or how to get one. */
  #inThisText() {
    const { all, use } = this.answer?.listing ?? {};
    if (use) return meaningCard(use, true);
    if (!all?.meanings.length || this.locks("text")) return nothing;
    return html`<p class="note">Type a sentence with ${quoted(all.word)}, to see which meaning it has.</p>`;
  }

  #more(answer: Full, info: Info) {
    const choice = this.hides("more")
      ? undefined
      : this.#beside.choice(this.control("beside"), this.model);
    const own = { info, found: answer };
    return html`${choice && html`<div class="actions">${this.moreButton()}</div>`}
      ${this.showsMore ? choice : nothing}
      ${this.beside && answer.entry ? this.#beside.columns<Answer>(own, answer.other, (column) => this.#column(column)) : nothing}`;
  }

  #column({ info, found }: Column<Answer>) {
    if (!found.entry) return nothing;
    const { senses } = found.entry;
    if (!senses.known) return hint(`${quoted(senses.word)} is not in this model.`);
    if (senses.groups.length === 0) return singleVector(senses, info);
    const { token } = found;
    return senseList({ senses, token, info, explore: this.#explore });
  }

  #inputs() {
    const { answer, info } = this;
    const word = this.control("word");
    const text = this.control("text").value ?? "";
    const set = (word?: string) => this.change({ word, text: unmarked(text) });
    const next = info && nextSample(info, (sample) => sample.a === text);
    const another = () => this.replace({ word: next?.word, text: next?.a });
    return html`<div class="inputs">
      <div class="chooser" ?hidden=${word.hidden}>
        ${lineField("Word", { ...word, value: pickedWord(word.value ?? ""), set: (word) => this.#lookUp(word) })}
        <button ?hidden=${!next || this.hides("examples") || this.locks("word", "text")}
          @click=${another}>Try another</button>
      </div>
      ${
        this.hides("text")
          ? nothing
          : html`<div class="field">
              <span class="caption" aria-hidden="true">Sentence or phrase</span>
              <div class="sentence">${sentenceField({
                label: "Sentence or phrase",
                text,
                analysis: answer?.analysis,
                picked: answer?.listing?.token ?? answer?.token,
                info,
                locked: this.locks("text"),
                edit: (text) => this.change({ text }),
                pick: word.locked
                  ? undefined
                  : (token) => set(pickOf(answer?.analysis.tokens ?? [], token)),
              })}${answer && unknownWords(answer.analysis)}${this.#inThisText()}</div>
            </div>`
      }
    </div>`;
  }

  #findings(answer: Full, info: Info) {
    const { entry, token, several, listing } = answer;
    if (several) return this.#several(several);
    if (!entry) {
      return [hint("Type a word, or tap one in the sentence."), this.#neighbours(answer)];
    }
    const { senses } = entry;
    const word = quoted(senses.word);
    if (listing?.all.meanings.length) {
      return this.hides("senses") ? nothing : meaningList(listing, info, this.#explore);
    }
    if (!senses.known) {
      const guess =
        senses.estimatedFrom.length > 0
          ? `It is guessed from ${senses.estimatedFrom.join(", ")}.`
          : "";
      const advice = `${guess} Check the spelling, or try a commoner word.`;
      return [problem(`${word} is not in the model.`, advice), this.#neighbours(answer)];
    }
    if (listing) return [hint(`${word} is not in the dictionary.`), this.#neighbours(answer)];
    if (senses.groups.length === 0) return [singleVector(senses, info), this.#neighbours(answer)];
    return html`<div class="columns findings">
      ${this.hides("map") ? nothing : vectorMap(answer, senses, info, this.#trail)}
      ${this.hides("senses") || this.beside ? nothing : senseList({ senses, token, info, explore: this.#explore })}
      ${this.#neighbours(answer)}
    </div>`;
  }

  /** An example sentence goes with its word. The reader's own stays, and so does an author's. */
  #lookUp(word = ""): void {
    const { info } = this;
    const { value: text = "", locked } = this.control("text");
    const follows = info && !locked && (!text || samples(info).some(({ a }) => a === text));
    if (follows) this.change({ word, text: word && sampleFor(info, word).a });
    else this.change({ word, text: unmarked(text) });
  }

  get #explore() {
    return this.locks("word") ? undefined : (word: string) => this.#lookUp(word);
  }

  #several(words: string[]) {
    const choices = [...new Set(words)].slice(0, MOST_OFFERED);
    return html`<div class="notice">
      <span><strong>One word at a time.</strong> Choose one, and put the rest in the sentence.</span>
      <div class="row">${choices.map(
        (word) =>
          html`<button ?disabled=${!this.#explore} @click=${() => this.#explore?.(word)}>${word}</button>`,
      )}</div>
    </div>`;
  }

  #neighbours(answer: Answer) {
    return this.hides("neighbours") ? nothing : nearestWords(answer, this.#explore);
  }
}

define("polyseme-senses", SensesWidget);
