import { html, nothing, unsafeCSS } from "lit";
import type { Engine } from "../../public/engine";
import type { Params } from "../../public/fragment";
import type { Snapshot } from "../../share/snapshot";
import type { Info, Method, Token } from "../../types";
import { attributes, isOn } from "../attributes";
import { define } from "../parts/define";
import { nextSample, sampleFor } from "../parts/examples";
import { shorten } from "../parts/format";
import { unmarked } from "../parts/marks";
import { meaningCard } from "../parts/meaning";
import meaningSheet from "../parts/meaning.css?inline";
import { problem } from "../parts/notices";
import { mixture, sentenceField, unknownWords } from "../parts/sentence";
import sentenceSheet from "../parts/sentence.css?inline";
import { usesDictionary } from "../settings";
import { Widget } from "../widget";
import { type Answer, compare, type Question, tokensOf } from "./answer";
import sheet from "./compare.css?inline";
import { afterTap, guidance } from "./guidance";
import type { Explained, More } from "./more";
import { type Both, picking, SIDES, type Side } from "./picks";
import { LABELS, report } from "./report";
import { isOneSpelling } from "./scale";
import { loadScreen, withUses } from "./uses";
import { verdict } from "./verdict";

/** An answer computed when the site was built, to show while the model downloads. */
export interface Opening {
  info: Info;
  answer: Answer;
}

/** Attributes that make no difference to the answer. */
const ASIDE = ["more", "checksum", "dictionary-checksum", "inference"];

/** `<polyseme-compare>`: whether a word means the same in two sentences, and how alike they are. */
export class CompareWidget extends Widget<Explained> {
  static override properties = {
    ...attributes("a", "b", "word", "word-b", "more", "beside"),
    opening: { attribute: false },
  };
  static override styles = [
    Widget.styles,
    unsafeCSS(sentenceSheet),
    unsafeCSS(meaningSheet),
    unsafeCSS(sheet),
  ];

  declare a?: string;
  declare b?: string;
  declare word?: string;
  declare wordB?: string;
  declare more?: string;
  declare beside?: string;
  declare opening?: Opening;

  #more?: More;
  #moreIsMissing = false;
  /** The texts as last read. Their words can be tapped while an answer is awaited or refused. */
  #read?: { by: Engine; answer?: Answer };
  #asked?: Question;
  #isRefused = false;
  /** That of the last question, which decides whether a tap finds a word's other forms. */
  #method?: Method;

  override connectedCallback(): void {
    super.connectedCallback();
    // If this fails, the first answer that needs it says so.
    if (!isOn(this.defer)) loadScreen().catch(() => {});
  }

  protected override get presets(): Params {
    const info = this.info ?? this.opening?.info;
    const preset = info && this.a === undefined && this.b === undefined;
    return preset ? { ...sampleFor(info, this.word) } : {};
  }

  get #question(): Question {
    const { a = "", b = "", word = "" } = { ...this.presets, ...this.params };
    return { a, b, picks: { a: word, b: this.wordB || word }, isOpen: !this.locks("word") };
  }

  /** A link names the word on show, which may be one that stood in for the pick. */
  override snapshot(): Snapshot | null {
    const { answer } = this;
    const snapshot = super.snapshot();
    if (!snapshot || !answer?.shared || answer.comparison.kind !== "words") return snapshot;
    const { word, "word-b": other } = picking(tokensOf(answer), answer.picked);
    const { "word-b": _, ...params } = snapshot.params;
    return { ...snapshot, params: { ...params, word, ...(other && { "word-b": other }) } };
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
    }).every(([name, value]) => value === asked[name] || ASIDE.includes(name));
    return isAsked ? opening : { info: this.info };
  }

  protected override get needsOnlyItsWords(): boolean {
    return true;
  }

  protected override async ask(engine: Engine, info: Info): Promise<Explained> {
    if (this.showsMore || this.beside) await this.#loadMore();
    const question = this.#question;
    this.#asked = question;
    this.#isRefused = false;
    try {
      const { options } = this;
      const names = usesDictionary(info, options);
      this.#method = names ? "meanings" : "static";
      const plain = await compare(engine, question, options);
      const answer = names ? await withUses(engine, plain, options, isOn(this.unfiltered)) : plain;
      if (question === this.#asked) this.#read = { by: engine, answer: plain };
      return (await this.#more?.explain(engine, info, answer, options)) ?? answer;
    } catch (refusal) {
      const answer = await compare(engine, question, {}).catch(() => undefined);
      if (question !== this.#asked) throw refusal;
      this.#read = { by: engine, answer };
      this.#isRefused = true;
      throw refusal;
    }
  }

  async #loadMore(): Promise<void> {
    if (this.#more) return;
    const script = await import("./more").catch(() => undefined);
    this.#moreIsMissing = !script;
    if (!script) return;
    this.#more = new script.More({
      element: this,
      isOpen: () => this.showsMore,
      isWaiting: () => !this.answer && !this.#isRefused,
      isUnfiltered: () => isOn(this.unfiltered),
      control: (name) => this.control(name),
      replace: (changes) => this.replace(changes),
      refresh: () => void this.refresh(),
    });
  }

  protected override detail({ comparison }: Answer) {
    return comparison;
  }

  protected override report(answer: Explained, info: Info): [string, ...string[]] {
    return [
      ...report(answer, info),
      ...(this.context ? [`Surrounding passage: ${this.context}`] : []),
      ...(this.#more?.report(answer) ?? []),
    ];
  }

  protected override heading() {
    const { answer } = this.#shown;
    if (answer?.comparison.kind !== "words") return "How alike are these two sentences?";
    const { verdict } = answer.comparison;
    const [a, b] = SIDES.map(
      (side) => html`<em>${shorten((verdict ?? answer.picked)[side]?.word ?? "", 30)}</em>`,
    );
    const isOneWord = verdict && (verdict.probability !== null || isOneSpelling(answer));
    if (isOneWord) return html`Does ${a} mean the same?`;
    return isOneSpelling(answer)
      ? html`How alike are these two uses of ${a}?`
      : html`How alike are ${a} and ${b} here?`;
  }

  protected override view(notices: unknown) {
    const { info, answer } = this.#shown;
    const read = answer ?? (this.#read?.by === this.engine ? this.#read?.answer : undefined);
    const guides = read && read.comparison.similarity !== null && !this.locks("word");
    return html`<div class="stack board">
        <div class="columns">${SIDES.map((side) => this.#sentence(side, info, read))}</div>
        ${guides ? guidance(read, (picked) => this.#pick(read, picked)) : nothing}
        ${info && answer && verdict(answer, info, answer !== this.answer)}
        ${notices}
      </div>
      ${this.#actions()}
      ${this.#moreIsMissing ? problem("“More” could not be downloaded.", "Check the connection, then reload.") : nothing}
      ${this.info && this.#more?.view(this.info, this.answer)}`;
  }

  #sentence(side: Side, info?: Info, answer?: Answer) {
    if (this.hides(side)) return nothing;
    const analysis = answer?.comparison[side];
    const use = answer?.uses?.[side];
    const tap = async (token: Token) =>
      answer &&
      this.#pick(
        answer,
        await afterTap(answer, side, token, this.#read?.by, { method: this.#method }),
      );
    return html`<div class="side"><div class="sentence">
      ${sentenceField({
        label: LABELS[side],
        text: this.#question[side],
        analysis,
        picked: answer?.picked[side],
        info,
        locked: this.locks(side),
        edit: (text) => this.change({ [side]: text }),
        pick: this.locks("word") ? undefined : tap,
      })}
      ${info && analysis && [mixture(info, analysis), unknownWords(analysis)]}
    </div>${use && meaningCard(use)}</div>`;
  }

  #pick(answer: Answer, picked: Partial<Both<Token>>): void {
    const { a, b } = this.#question;
    this.change({ a: unmarked(a), b: unmarked(b), ...picking(tokensOf(answer), picked) });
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
