import { html, nothing, unsafeCSS } from "lit";
import type { Engine } from "../../public/engine";
import type { Params } from "../../public/fragment";
import type { Info, Options, Position } from "../../types";
import { Beside, type Column, columnIn, type Outcome } from "../beside";
import { define } from "../parts/define";
import { nextSample, sampleFor } from "../parts/examples";
import { lineField } from "../parts/fields";
import { quoted, shorten } from "../parts/format";
import { pickedWord, pickOf, unmarked } from "../parts/marks";
import { Memo } from "../parts/memo";
import { hint, problem } from "../parts/notices";
import { sentenceField, unknownWords } from "../parts/sentence";
import sentenceSheet from "../parts/sentence.css?inline";
import { attributes, isOn, Widget } from "../widget";
import { type Answer, type Entry, explore, lookUp } from "./answer";
import { senseList, singleVector } from "./groups";
import { reportSecond, reportVectors } from "./report";
import sheet from "./senses.css?inline";
import { nearestWords, vectorMap } from "./vectors";

const TRAIL_LENGTH = 6;
const MOST_OFFERED = 8;

/** With the second model's answer, if one is named and has arrived. */
type Paired = Answer & { other?: Outcome<Answer> };

/** `<polyseme-senses>`: a word's senses, and where a sentence puts it among them. */
export class SensesWidget extends Widget<Paired> {
  static override properties = attributes("word", "text", "more", "beside");
  static override styles = [Widget.styles, unsafeCSS(sentenceSheet), unsafeCSS(sheet)];

  declare word?: string;
  declare text?: string;
  declare more?: string;
  declare beside?: string;

  readonly #entry = new Memo<Entry>();
  readonly #entryBeside = new Memo<Entry>();
  readonly #beside = new Beside(this, () => void this.refresh());
  #trail: Position[] = [];

  protected override get presets(): Params {
    if (!this.info || this.text !== undefined) return {};
    const { a, word } = sampleFor(this.info, this.word);
    return { text: a, word };
  }

  protected override async ask(engine: Engine): Promise<Paired> {
    const { text = "", word: pick = "" } = { ...this.presets, ...this.params };
    const unfiltered = isOn(this.unfiltered);
    const question = (entries: Memo<Entry>) => (engine: Engine, options: Options) => {
      const entryOf = (word: string) =>
        entries.of([engine, word, unfiltered], () => lookUp(engine, word, unfiltered));
      return explore(engine, { text, pick, options, unfiltered, entryOf });
    };
    const [answer, other] = await Promise.all([
      question(this.#entry)(engine, this.options),
      this.#beside.ask(this.beside, this.options, question(this.#entryBeside)),
    ]);
    const before = answer.entry === this.answer?.entry ? this.#trail : [];
    this.#trail = answer.position ? [...before, answer.position].slice(-TRAIL_LENGTH) : [];
    return { ...answer, other };
  }

  protected override detail({ entry, position, nearWord, nearPhrase }: Answer) {
    return { senses: entry?.senses ?? null, position, neighbours: nearWord, phrase: nearPhrase };
  }

  protected override report(answer: Paired, info: Info): [string, ...string[]] {
    return [...reportVectors(answer, info), ...reportSecond(columnIn(answer.other))];
  }

  protected override heading() {
    const word = this.answer?.entry?.senses.word;
    return html`In which subjects is ${word ? html`<em>${shorten(word, 30)}</em>` : "a word"} used?`;
  }

  protected override view(notices: unknown) {
    const { answer, info } = this;
    return html`${this.#inputs()}${notices}
      ${answer && info && [this.#findings(answer, info), this.#more(answer, info)]}`;
  }

  #more(answer: Paired, info: Info) {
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
        ${lineField("Word", { ...word, value: pickedWord(word.value ?? ""), set })}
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
                picked: answer?.token,
                info,
                locked: this.locks("text"),
                edit: (text) => this.change({ text }),
                pick: word.locked
                  ? undefined
                  : (token) => set(pickOf(answer?.analysis.tokens ?? [], token)),
              })}${answer && unknownWords(answer.analysis)}</div>
            </div>`
      }
    </div>`;
  }

  #findings(answer: Answer, info: Info) {
    const { entry, token, several } = answer;
    if (several) return this.#several(several);
    if (!entry) {
      return [hint("Type a word, or tap one in the sentence."), this.#neighbours(answer)];
    }
    const { senses } = entry;
    const word = quoted(senses.word);
    if (!senses.known) {
      const guess =
        senses.estimatedFrom.length > 0
          ? `It is guessed from ${senses.estimatedFrom.join(", ")}.`
          : "";
      const advice = `${guess} Check the spelling, or try a commoner word.`;
      return [problem(`${word} is not in the model.`, advice), this.#neighbours(answer)];
    }
    if (senses.groups.length === 0) return [singleVector(senses, info), this.#neighbours(answer)];
    return html`<div class="columns findings">
      ${this.hides("map") ? nothing : vectorMap(answer, senses, info, this.#trail)}
      ${this.hides("senses") || this.beside ? nothing : senseList({ senses, token, info, explore: this.#explore })}
      ${this.#neighbours(answer)}
    </div>`;
  }

  get #explore() {
    return this.locks("word") ? undefined : (word: string) => this.change({ word });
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
