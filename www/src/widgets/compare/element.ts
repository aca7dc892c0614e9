import { html, nothing, unsafeCSS } from "lit";
import type { Engine } from "../../public/engine";
import type { Params } from "../../public/fragment";
import type { Info, Token } from "../../types";
import { define } from "../parts/define";
import { nextSample, sampleFor } from "../parts/examples";
import { fixed, quoted, shorten } from "../parts/format";
import { findPick, pickedWord, pickOf, unmarked } from "../parts/marks";
import { problem } from "../parts/notices";
import { mixture, sentenceField, unknownWords } from "../parts/sentence";
import sentenceSheet from "../parts/sentence.css?inline";
import { describeTopics, leading, type Palette, palette } from "../parts/topics";
import { attributes, isOn, Widget } from "../widget";
import { type Answer, compare, type Question, SIDES, type Side } from "./answer";
import sheet from "./compare.css?inline";
import type { Explained, More } from "./more";
import { isOneWord, scaleFor, verdictOf } from "./scale";
import { verdict } from "./verdict";

/** An answer computed when the site was built, to show while the model downloads. */
export interface Opening {
  info: Info;
  answer: Answer;
}

const LABELS = { a: "First sentence", b: "Second sentence" };

/** `<polyseme-compare>`: how alike two sentences are, or a word in one and a word in the other. */
export class CompareWidget extends Widget<Explained> {
  static override properties = {
    ...attributes("a", "b", "word", "word-b", "more", "beside"),
    opening: { attribute: false },
  };
  static override styles = [Widget.styles, unsafeCSS(sentenceSheet), unsafeCSS(sheet)];

  declare a?: string;
  declare b?: string;
  declare word?: string;
  declare wordB?: string;
  declare more?: string;
  declare beside?: string;
  declare opening?: Opening;

  #more?: More;
  #moreIsMissing = false;

  protected override get presets(): Params {
    const info = this.info ?? this.opening?.info;
    const preset = info && this.a === undefined && this.b === undefined;
    return preset ? { ...sampleFor(info, this.word) } : {};
  }

  get #question(): Question {
    const { a = "", b = "", word = "" } = { ...this.presets, ...this.params };
    return { a, b, picks: { a: word, b: this.wordB || word } };
  }

  /** The model's answer or, until there is one, the opening example if that is what is asked. */
  get #shown(): { info?: Info; answer?: Explained } {
    const { opening } = this;
    const awaited = this.loading || (this.info && !this.answer);
    if (!opening || !awaited) return { info: this.info, answer: this.answer };
    const { a, b, picks } = opening.answer;
    const { method, seed } = opening.info.defaults;
    const asked: Params = { a, b, word: picks.a, method, seed: `${seed}` };
    const isAsked = Object.entries({
      a: "",
      b: "",
      word: "",
      ...this.presets,
      ...this.params,
    }).every(
      ([name, value]) => value === asked[name] || ["more", "checksum", "inference"].includes(name),
    );
    return isAsked ? opening : { info: this.info };
  }

  protected override async ask(engine: Engine, info: Info): Promise<Explained> {
    if (this.showsMore || this.beside) await this.#loadMore();
    const { options } = this;
    const answer = await compare(engine, this.#question, options);
    return this.#more?.explain(engine, info, answer, options) ?? answer;
  }

  async #loadMore(): Promise<void> {
    if (this.#more) return;
    const script = await import("./more").catch(() => undefined);
    this.#moreIsMissing = !script;
    if (!script) return;
    this.#more = new script.More({
      element: this,
      isOpen: () => this.showsMore,
      isUnfiltered: () => isOn(this.unfiltered),
      control: (name) => this.control(name),
      change: (changes) => this.change(changes),
      refresh: () => void this.refresh(),
    });
  }

  protected override detail({ comparison }: Answer) {
    return comparison;
  }

  protected override report(answer: Explained, info: Info): [string, ...string[]] {
    const { comparison, picked } = answer;
    const { similarity, baseline } = comparison;
    const scores = `Similarity ${fixed(similarity)}; with one vector a word, ${fixed(baseline)}.`;
    const words = SIDES.map((side) => quoted(picked[side]?.text ?? "")).join(" and ");
    const topicsOf = (side: Side) => describeTopics(info, leading(comparison[side].topics));
    return [
      `${verdictOf(answer, scaleFor(answer, info))}. ${similarity === null ? "" : scores}`.trim(),
      `Compared: ${comparison.kind === "words" ? words : "the whole sentences"}`,
      ...SIDES.flatMap((side) => [
        `${LABELS[side]}: ${answer[side]}`,
        ...(info.topics > 0 ? [`Its topics: ${topicsOf(side) || "none"}`] : []),
      ]),
      ...(this.context ? [`Surrounding passage: ${this.context}`] : []),
      ...(this.#more?.report(answer) ?? []),
    ];
  }

  protected override heading() {
    const { answer } = this.#shown;
    if (answer?.comparison.kind !== "words") return "How alike are these two sentences?";
    const [a, b] = SIDES.map(
      (side) => html`<em>${shorten(answer.picked[side]?.word ?? "", 30)}</em>`,
    );
    return isOneWord(answer)
      ? html`Does ${a} mean the same?`
      : html`How alike are ${a} and ${b} here?`;
  }

  protected override view(notices: unknown) {
    const { info, answer } = this.#shown;
    const analyses = answer ? SIDES.map((side) => answer.comparison[side]) : [];
    const hue = palette([
      ...SIDES.map((side) => answer?.picked[side]?.topic ?? null),
      ...analyses.flatMap(({ topics }) => leading(topics, 2).map(({ topic }) => topic)),
      ...analyses.flatMap(({ tokens }) => tokens.map(({ topic }) => topic)),
    ]);
    return html`<div class="columns">${SIDES.map((side) => this.#sentence(side, hue))}</div>
      ${answer && this.#guidance(answer)}
      ${info && answer && verdict(answer, info, answer !== this.answer)}
      ${notices}
      ${this.#actions()}
      ${this.#moreIsMissing ? problem("“More” could not be downloaded.", "Check the connection, then reload.") : nothing}
      ${this.info && this.#more?.view(this.info, this.answer, hue)}`;
  }

  #sentence(side: Side, hue: Palette) {
    if (this.hides(side)) return nothing;
    const { info, answer } = this.#shown;
    const analysis = answer?.comparison[side];
    return html`<div class="sentence">
      ${sentenceField({
        label: LABELS[side],
        text: this.#question[side],
        analysis,
        picked: answer?.picked[side],
        info,
        hue,
        locked: this.locks(side),
        edit: (text) => this.change({ [side]: text }),
        pick: this.locks("word") ? undefined : (token) => this.#pick(side, token),
      })}
      ${info && analysis && [mixture(info, analysis, hue), unknownWords(analysis)]}
    </div>`;
  }

  /** Says what a tap would do. */
  #guidance({ comparison, picked, picks }: Answer) {
    if (comparison.similarity === null || this.locks("word")) return nothing;
    if (comparison.kind === "words") {
      return html`<p class="note guidance">Tap another word, or compare
        <button class="link" @click=${() => this.#setWords("")}>whole sentences</button>.</p>`;
    }
    const lone = picked.a ?? picked.b;
    const advice = lone
      ? `${quoted(lone.text)} is in one sentence only. Tap a word in the other to compare with it.`
      : "Tap a word to compare it across the sentences.";
    const absent =
      !lone && picks.a ? `${quoted(pickedWord(picks.a))} is in neither sentence. ` : "";
    return html`<p class="note guidance">${absent}${advice}</p>`;
  }

  /** Picks a word, with its twin in the other text if it has one. A second tap lets it go. */
  #pick(side: Side, token: Token): void {
    const { answer } = this.#shown;
    if (!answer) return;
    const other = side === "a" ? "b" : "a";
    const { comparison, picked } = answer;
    if (token === picked[side]) {
      this.#setWords("");
      return;
    }
    const partners = comparison[other].tokens;
    const held = picked[other];
    const twin = held?.word === token.word ? held : findPick(partners, token.word);
    const partner = twin ?? held;
    const own = pickOf(comparison[side].tokens, token);
    const picks = { a: own, b: own, [other]: partner ? pickOf(partners, partner) : own };
    this.#setWords(picks.a, picks.b === picks.a ? undefined : picks.b);
  }

  #setWords(word: string, wordB?: string): void {
    const { a, b } = this.#question;
    this.change({ a: unmarked(a), b: unmarked(b), word, "word-b": wordB });
  }

  #actions() {
    const info = this.info ?? this.opening?.info;
    const { a, b } = this.#question;
    const next = info && nextSample(info, (sample) => sample.a === a && sample.b === b);
    const another = () => this.replace({ ...next, "word-b": undefined, context: undefined });
    return html`<div class="actions">
      <button class="primary" ?hidden=${!next || this.hides("examples") || this.locks("a", "b", "word")}
        @click=${another}>Try another</button>
      ${this.moreButton()}
    </div>`;
  }
}

define("polyseme-compare", CompareWidget);
