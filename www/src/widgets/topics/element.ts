import { html, nothing, unsafeCSS } from "lit";
import type { Engine } from "../../public/engine";
import type { Info, Sense, Topic } from "../../types";
import { attributes, isOn, toNumber, toWhole } from "../attributes";
import { barChart } from "../parts/bars";
import { define } from "../parts/define";
import { lineField, sliderField } from "../parts/fields";
import { figure } from "../parts/figure";
import { counted, fixed, percent, quoted, whole } from "../parts/format";
import { Memo } from "../parts/memo";
import { hint, noTopics } from "../parts/notices";
import { term } from "../parts/term";
import { meter, topicHue, topicName, topicTag } from "../parts/topics";
import { listable, SPARE_WORDS } from "../parts/word-list";
import { Widget } from "../widget";
import sheet from "./topics.css?inline";

const DEFAULT_RELEVANCE = 0.6;
const RELEVANCE_STEPS = 20;
const CHART_WORDS = 20;
const LIST_WORDS = 8;

/** The settings that play no part in this view. */
const UNUSED = ["method", "compose", "context", "alpha", "seed"];

interface Answer {
  relevance: number;
  search: string;
  /** The topics that match the search, and all of them without one. */
  topics: Topic[];
  /** How the searched word's uses divide among the topics. */
  uses: Sense[];
  selected: Topic | undefined;
}

const wordsOf = ({ words }: Topic, most = CHART_WORDS) =>
  words.slice(0, most).map(({ word }) => word);

const isNumbered = ({ id }: Topic, search: string) => search.replace(/^(#|topic )/, "") === `${id}`;

/** Why a search finds a topic, if it does. */
function whyFound(topic: Topic, search: string, uses: Sense[]): string | undefined {
  const use = uses.find((sense) => sense.topic === topic.id);
  const begun = wordsOf(topic).filter((word) => word.startsWith(search));
  if (isNumbered(topic, search)) return "This is its number";
  if (use) return `${percent(use.share)} of the uses of ${quoted(search)}`;
  if (begun.includes(search)) return `${quoted(search)} is one of its words`;
  if (begun[0]) return `${quoted(begun[0])} starts with ${quoted(search)}`;
  return topic.label.toLowerCase().includes(search) ? `Its label has ${quoted(search)}` : undefined;
}

/** `<polyseme-topics>`: every topic with its words. */
export class TopicsWidget extends Widget<Answer> {
  static override properties = attributes("relevance", "search");
  static override styles = [Widget.styles, unsafeCSS(sheet)];

  declare relevance?: string;
  declare search?: string;

  readonly #topics = new Memo<Topic[]>();

  protected override get settingsInView(): string[] {
    return ["topic", ...UNUSED];
  }

  protected override get unshared(): string[] {
    return UNUSED;
  }

  protected override async ask(engine: Engine): Promise<Answer> {
    const relevance = toNumber("relevance", this.relevance) ?? DEFAULT_RELEVANCE;
    const unfiltered = isOn(this.unfiltered);
    const all = await this.#topics.of([engine, relevance, unfiltered], async () => {
      const topics = await engine.topics({ relevance, limit: CHART_WORDS + SPARE_WORDS });
      return topics.map((topic) => ({
        ...topic,
        words: listable(topic.words, CHART_WORDS, unfiltered),
      }));
    });
    const search = (this.search ?? "").trim().normalize("NFKC").toLowerCase();
    const { tokens } = await engine.analyse(search, { method: "static" });
    const [word] = tokens.length === 1 ? tokens : [];
    const uses = word?.known ? (await engine.senses(word.word, { limit: 1 })).senses : [];
    const matches = (topic: Topic) => whyFound(topic, search, []);
    const topics = [
      ...new Set([
        ...all.filter((topic) => isNumbered(topic, search)),
        ...uses.flatMap(({ topic }) => all[topic] ?? []),
        ...all.filter(matches),
      ]),
    ];
    const wanted = toWhole("topic", this.topic);
    return {
      relevance,
      search,
      topics,
      uses,
      selected: topics.find(({ id }) => id === wanted) ?? topics[0],
    };
  }

  protected override detail({ topics, selected }: Answer) {
    return { topics, selected: selected?.id ?? null };
  }

  protected override report(
    { topics, selected, search, relevance }: Answer,
    info: Info,
  ): [string, ...string[]] {
    const found = `${counted(topics.length, "topic")}${search ? ` for ${quoted(search)}` : ""}.`;
    const chosen = selected
      ? ` Shown: ${topicName(info, selected.id)}: ${wordsOf(selected, 10).join(", ")}.`
      : "";
    return [found + chosen, `Relevance: ${relevance}`];
  }

  protected override heading() {
    return "Which topics did the model learn?";
  }

  protected override view(notices: unknown) {
    const { answer, info } = this;
    if (info?.topics === 0) return noTopics(info);
    const relevance = Number(this.relevance || DEFAULT_RELEVANCE);
    const search = {
      ...this.control("search"),
      set: (search?: string) =>
        this.change({ search, ...(this.locks("topic") ? {} : { topic: undefined }) }),
    };
    return html`<div class="columns">
        ${lineField("Search", search, "A word or its start, a label or a number")}
        ${sliderField(this.control("relevance"), {
          label: "Relevance",
          reading: fixed(relevance),
          place: relevance * RELEVANCE_STEPS,
          steps: RELEVANCE_STEPS,
          valueAt: (place) => `${place / RELEVANCE_STEPS}`,
          ends: ["its own words", "its commonest words"],
        })}
      </div>
      ${notices}
      ${answer && info && this.#browser(answer, info)}`;
  }

  #browser(answer: Answer, info: Info) {
    const { selected, search } = answer;
    if (selected)
      return html`<div class="browser">${this.#list(answer, info)}${this.#words(selected, info)}</div>`;
    return hint(
      html`<strong>No topic matches ${quoted(search)}.</strong> Try a commoner word, or clear the search.`,
    );
  }

  #list({ topics, uses, search, selected }: Answer, info: Info) {
    const largest = Math.max(...topics.map(({ share }) => share));
    const item = (topic: Topic) => {
      const words = wordsOf(topic, LIST_WORDS).map(
        (word, at) =>
          html`${at > 0 ? ", " : ""}${search && word.startsWith(search) ? html`<mark>${word}</mark>` : word}`,
      );
      return html`<li class=${topicHue(topic.id)}><button aria-pressed=${topic === selected}
        ?disabled=${this.locks("topic")} @click=${() => this.#select(topic)}>
        ${topicTag(info, topic.id)}${meter([topic.share / largest, topicHue(topic.id)])}
        <span class="note share">${fixed(topic.share * 100, 1)}%</span>
        <span class="note top">${words}</span>
        ${search ? html`<span class="caption top">${whyFound(topic, search, uses)}</span>` : nothing}
      </button></li>`;
    };
    const rows = () => [
      ["topic", "label", "share", "words"],
      ...topics.map((topic) => [topic.id, topic.label, topic.share, wordsOf(topic).join(" ")]),
    ];
    const heading = search
      ? `${topics.length} of ${counted(info.topics, "topic")}`
      : `All ${counted(info.topics, "topic")}`;
    return figure(
      { heading, file: "topics", rows },
      html`<div class="scroller" role="group" aria-label="Topics" tabindex="0"><ul class="list">${topics.map(item)}</ul></div>
        <p class="note">Each ${term("topic")} is shown with its share of the ${term("corpus")}.</p>`,
    );
  }

  #select({ id }: Topic): void {
    this.change({ topic: `${id}` });
    // On a phone the chart lies under the list.
    this.renderRoot.querySelector(".chosen")?.scrollIntoView({ block: "nearest" });
  }

  #words({ id, words }: Topic, info: Info) {
    const bars = words.map(({ word, count, total }) => ({
      label: word,
      value: count,
      whole: total,
      text: whole(count),
      hue: topicHue(id),
    }));
    const rows = () => [
      ["word", "uses in this topic", "uses in the corpus", "p(word | topic)"],
      ...words.map(({ word, count, total, probability }) => [word, count, total, probability]),
    ];
    return html`<div class="chosen">${figure(
      {
        heading: `Topic ${id}: ${info.labels[id]}`,
        file: `topic-${id}`,
        draw: (width) => barChart(bars, width),
        rows,
      },
      html`<p class="note">Solid: a word’s uses in this topic. Pale: its uses in the whole corpus. Words are
        ranked by ${term("relevance")}.</p>`,
    )}</div>`;
  }
}

define("polyseme-topics", TopicsWidget);
