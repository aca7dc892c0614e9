import { html, nothing, unsafeCSS } from "lit";
import type { Engine } from "../../public/engine";
import type { Params } from "../../public/fragment";
import type { Info, Token } from "../../types";
import { define } from "../parts/define";
import { nextSample, sampleFor } from "../parts/examples";
import { choiceField, composerField, methodField, passageField } from "../parts/fields";
import { fixed, quoted, shorten } from "../parts/format";
import { findPick, pickedWord, pickOf, unmarked } from "../parts/marks";
import { mixture, sentenceField, unknownWords } from "../parts/sentence";
import sentenceSheet from "../parts/sentence.css?inline";
import { term } from "../parts/term";
import { describeTopics, leading, type Palette, palette, topicName } from "../parts/topics";
import { attributes, isOn, Widget } from "../widget";
import { type Answer, compare, type Question, SIDES, type Side } from "./answer";
import { calculation, type TopicVectors, topicVectors } from "./calculation";
import sheet from "./compare.css?inline";
import { contributions, type Effects, leaveOneOut } from "./contributions";
import { isOneWord, scaleFor, verdictOf } from "./scale";
import { verdict } from "./verdict";

/** An answer computed when the site was built, to show while the model downloads. */
export interface Opening {
  info: Info;
  answer: Answer;
}

/** What “More” shows of two words takes further questions, so they are asked only when it is open. */
type Explained = Answer & { leftOut?: Effects; topicVectors?: TopicVectors };

const LABELS = { a: "First sentence", b: "Second sentence" };

/** `<polyseme-compare>`: how alike two sentences are, or a word in one and a word in the other. */
export class CompareWidget extends Widget<Explained> {
  static override properties = {
    ...attributes("a", "b", "word", "word-b", "more"),
    opening: { attribute: false },
  };
  static override styles = [Widget.styles, unsafeCSS(sentenceSheet), unsafeCSS(sheet)];

  declare a?: string;
  declare b?: string;
  declare word?: string;
  declare wordB?: string;
  declare more?: string;
  declare opening?: Opening;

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

  protected override async ask(engine: Engine): Promise<Explained> {
    const { options } = this;
    const answer = await compare(engine, this.#question, options);
    const explain = isOn(this.more) && answer.comparison.kind === "words";
    if (!explain) return answer;
    const leftOut = await leaveOneOut(engine, answer, options);
    return { ...answer, leftOut, topicVectors: await topicVectors(engine, answer) };
  }

  protected override detail({ comparison }: Answer) {
    return comparison;
  }

  protected override report(answer: Answer, info: Info): [string, ...string[]] {
    const { comparison, picked } = answer;
    const { similarity, baseline } = comparison;
    const scores = `Similarity ${fixed(similarity)}; with one vector a word, ${fixed(baseline)}.`;
    const words = SIDES.map((side) => quoted(picked[side]?.text ?? "")).join(" and ");
    return [
      `${verdictOf(answer, scaleFor(answer, info))}. ${similarity === null ? "" : scores}`.trim(),
      `Compared: ${comparison.kind === "words" ? words : "the whole sentences"}`,
      ...SIDES.flatMap((side) => [
        `${LABELS[side]}: ${answer[side]}`,
        `Its topics: ${describeTopics(info, leading(comparison[side].topics)) || "none"}`,
      ]),
      ...(this.context ? [`Surrounding passage: ${this.context}`] : []),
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
      ${this.info && isOn(this.more) && !this.hides("more") ? this.#more(this.info, hue) : nothing}`;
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
    const another = () => this.change({ ...next, "word-b": undefined, context: undefined });

    const open = isOn(this.more);
    return html`<div class="actions">
      <button class="primary" ?hidden=${!next || this.hides("examples") || this.locks("a", "b", "word")}
        @click=${another}>Try another</button>
      <button class="more" aria-expanded=${open} ?hidden=${this.hides("more")}
        @click=${() => this.change({ more: open ? undefined : "1" })}>More</button>
    </div>`;
  }

  #more(info: Info, hue: Palette) {
    const answer = this.answer?.comparison.similarity === null ? undefined : this.answer;
    const working = this.more === "calculation";
    const remember = ({ newState }: ToggleEvent) => {
      if (working !== (newState === "open")) this.change({ more: working ? "1" : "calculation" });
    };
    const section = (name: string, title: string, content: unknown) => {
      if (this.hides(name) || !content) return nothing;
      const folds = name === "calculation";
      return html`<details ?open=${!folds || working} @toggle=${folds ? remember : undefined}>
        <summary>${title}</summary><div class="stack">${content}</div>
      </details>`;
    };
    const topics = info.labels.map((_, id): [string, string] => [`${id}`, topicName(info, id)]);
    const settings = html`
      ${passageField("Surrounding passage", this.control("context"), "What was said before or after")}
      <div class="fields">
        ${choiceField("Pin a topic", this.control("topic"), [["", "None: infer the topics"], ...topics])}
        ${methodField(this.control("method"), info)}
        ${composerField(this.control("compose"), info)}
      </div>
      <p class="note">A passage steers the ${term("topic", "topics")} of both sentences without becoming
        part of them. The method weighs the topics; the ${term("composer")} joins the words.</p>`;
    return html`<div>
      ${section("contributions", "Which words account for the score", answer && contributions(answer, answer.leftOut, hue))}
      ${section("settings", "Change the context or the method", settings)}
      ${section("calculation", "The worked calculation", answer && calculation(answer, answer.topicVectors, info, hue))}
    </div>`;
  }
}

define("polyseme-compare", CompareWidget);
