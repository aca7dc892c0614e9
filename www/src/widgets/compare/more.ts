/** What lies under the compare widget's “More”. It is a script of its own, and no first result waits for it. */
import { html, nothing, type ReactiveElement } from "lit";
import { isTrained } from "../../internal/protocol";
import { composersFor } from "../../internal/side-files";
import type { Engine } from "../../public/engine";
import type { Params } from "../../public/fragment";
import type { ModelSource } from "../../public/source";
import type { Info, Options, TrainedComposer } from "../../types";
import { Beside, type Column, columnIn, type Outcome } from "../beside";
import {
  COMPOSER_NAMES,
  type Control,
  choiceField,
  composerField,
  methodField,
  passageField,
} from "../parts/fields";
import { Memo } from "../parts/memo";
import { Offer } from "../parts/offer";
import { term } from "../parts/term";
import { topicName } from "../parts/topics";
import { type Answer, compare, tokensOf, WORD_ORDER } from "./answer";
import { calculation, type TopicVectors, topicVectors } from "./calculation";
import { contributions, type Effects, leaveOneOut } from "./contributions";
import { picking } from "./picks";
import { describePortrait, type Portrait, portrait, portray } from "./portrait";

/** An answer with what took further questions. */
export interface Explained extends Answer {
  leftOut?: Effects;
  /** Starts the work on `leftOut`, where it waits for the reader. */
  measure?: () => void;
  topicVectors?: TopicVectors;
  pair?: { own: Column<Portrait>; other?: Outcome<Portrait> };
}

/** What “More” may see of its widget, and do to it. */
export interface Host {
  element: ReactiveElement & { model?: ModelSource };
  isOpen(): boolean;
  /** Whether the last answer has been withdrawn, and the next has not come. */
  isWaiting(): boolean;
  isUnfiltered(): boolean;
  control(name: string): Control;
  replace(changes: Partial<Params>): void;
  refresh(): void;
}

export class More {
  readonly #host: Host;
  readonly #beside: Beside;
  readonly #composers: Offer<readonly TrainedComposer[]>;
  readonly #specimen = new Memo<boolean>();
  #knowsSpecimen = false;

  constructor(host: Host) {
    this.#host = host;
    this.#beside = new Beside(host.element, host.refresh);
    this.#composers = new Offer(host.element, composersFor);
  }

  async explain(engine: Engine, info: Info, answer: Answer, options: Options): Promise<Explained> {
    const explained: Explained = {
      ...answer,
      pair: await this.#pair(engine, info, answer, options),
    };
    if (!this.#host.isOpen()) return explained;
    this.#knowsSpecimen = await this.#specimen.of([engine], async () => {
      return (await engine.analyse(WORD_ORDER.a, { method: "static" })).unknown.length === 0;
    });
    if (answer.comparison.kind === "words") {
      explained.leftOut = await leaveOneOut(engine, answer, options);
      if (info.topics > 0) explained.topicVectors = await topicVectors(engine, answer);
      return explained;
    }
    const measure = async () => {
      explained.measure = undefined;
      this.#host.element.requestUpdate();
      // It fails only when the model has gone, which the widget's next question reports.
      explained.leftOut = await leaveOneOut(engine, answer, options).catch(() => undefined);
      explained.measure = measure;
      this.#host.element.requestUpdate();
    };
    return Object.assign(explained, { measure });
  }

  /** The second model's result, for “Copy result”. */
  report({ pair }: Explained): string[] {
    const other = columnIn(pair?.other);
    return other ? [describePortrait(other)] : [];
  }

  view(info: Info, latest: Explained | undefined) {
    const host = this.#host;
    const answer = latest?.comparison.similarity === null ? undefined : latest;
    const pair = answer && this.#columns(answer);
    if (!host.isOpen()) return pair;

    const more = host.control("more");
    const working = more.value === "calculation";
    const remember = ({ newState }: ToggleEvent) => {
      if (working !== (newState === "open")) more.set(working ? "1" : "calculation");
    };
    const section = (name: string, title: string, content: unknown) => {
      if (host.control(name).hidden || !content) return nothing;
      const folds = name === "calculation";
      return html`<details ?open=${!folds || working} @toggle=${folds ? remember : undefined}>
        <summary>${title}</summary><div class="stack">${content}</div>
      </details>`;
    };
    const choice = this.#beside.choice(host.control("beside"), host.element.model);
    return html`<div>
      ${section("contributions", "Which words account for the score", answer && contributions(answer, answer.leftOut, answer.measure, info))}
      ${section("settings", "Change the context or the method", this.#settings(info))}
      ${choice ? section("beside", "Another way to find senses", [choice, pair]) : pair}
      ${section("calculation", "The worked calculation", answer && calculation(answer, answer.topicVectors, info))}
    </div>`;
  }

  async #pair(engine: Engine, info: Info, answer: Answer, options: Options) {
    const source = this.#host.control("beside").value;
    const unfiltered = this.#host.isUnfiltered();
    // The columns set one way to find senses against another, so neither uses a dictionary.
    const isNamed = answer.comparison.settings.method === "meanings";
    const bySenses: Options = isNamed ? { ...options, method: "contextual" } : options;
    const { word, "word-b": partner = word } = picking(tokensOf(answer), answer.picked);
    const question = { a: answer.a, b: answer.b, picks: { a: word, b: partner } };
    const read = async (engine: Engine, options: Options) =>
      portray(engine, await compare(engine, question, options), options, unfiltered);
    const other = this.#beside.ask(source, bySenses, read);
    if (!source) return undefined;
    const found = await read(engine, bySenses);
    return { own: { info, found }, other: await other };
  }

  #columns({ pair }: Explained) {
    if (!pair) return undefined;
    const { own, other } = pair;
    return html`<div class="stack tight">
      ${this.#beside.columns(own, other, portrait)}
      <p class="note">These are two models, each with its own vectors and its own scale. Compare their
        verdicts, not their scores.</p>
    </div>`;
  }

  #settings(info: Info) {
    const { control, element, isWaiting } = this.#host;
    const fetchable = this.#composers.for(element.model) ?? [];
    const topics = info.labels.map((_, id): [string, string] => [`${id}`, topicName(info, id)]);
    const steered = info.topics > 0 ? term("topic", "topics") : term("sense", "senses");
    const compose = control("compose");
    const method = control("method");
    // A pinned topic brings its own default method.
    if (control("topic").value) method.value ||= "contextual";
    return html`
      ${passageField("Surrounding passage", control("context"), "What was said before or after")}
      <div class="fields">
        ${info.topics > 0 ? choiceField("Pin a topic", control("topic"), [["", "None: infer the topics"], ...topics]) : nothing}
        ${methodField(method, info)}
        ${composerField(compose, info, fetchable)}
      </div>
      <p class="note">${
        info.senseKind === "none"
          ? "This model has one vector a word, and no topics."
          : html`A passage steers the ${steered} of both sentences without becoming part of them. The method
            weighs the ${info.topics > 0 ? "topics" : "senses, as this model has no topics"}.`
      } The ${term("composer")} joins the words of whole sentences. ${fetchable.length > 0 ? this.#wordOrder() : nothing}</p>
      ${isWaiting() && isTrained(compose.value) ? html`<p class="note">Fetching the ${COMPOSER_NAMES[compose.value]}…</p>` : nothing}`;
  }

  /** Sets up the pair that addition cannot tell apart, for the reader to try the networks on. */
  #wordOrder() {
    const changes = {
      ...WORD_ORDER,
      "word-b": undefined,
      topic: undefined,
      method: "static",
      compose: "add",
    };
    const { control, replace } = this.#host;
    const isFixed = Object.keys(changes).some((name) => control(name).locked);
    if (!this.#knowsSpecimen || isFixed || control("examples").hidden) return nothing;
    return html`Add up <button class="link" @click=${() => replace(changes)}>the same words in two orders</button>,
      then choose a network, which reads the order.`;
  }
}
