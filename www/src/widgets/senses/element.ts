import { html, nothing, unsafeCSS } from "lit";
import type { Engine } from "../../public/engine";
import type { Params } from "../../public/fragment";
import type { Info, Neighbour, Options, Position, WordSenses } from "../../types";
import { Beside, type Column, columnIn, KIND_NAMES, type Outcome } from "../beside";
import { define } from "../parts/define";
import { nextSample, sampleFor } from "../parts/examples";
import { lineField } from "../parts/fields";
import { figure } from "../parts/figure";
import { counted, percent, quoted, shorten } from "../parts/format";
import { pickedWord, pickOf, unmarked } from "../parts/marks";
import { Memo } from "../parts/memo";
import { hint, problem } from "../parts/notices";
import { sentenceField, unknownWords } from "../parts/sentence";
import sentenceSheet from "../parts/sentence.css?inline";
import { type Palette, palette } from "../parts/topics";
import { wordList } from "../parts/word-list";
import { attributes, isOn, Widget } from "../widget";
import { type Answer, type Entry, explore, lookUp } from "./answer";
import { groupName, senseList, singleVector } from "./groups";
import { senseChart } from "./map";
import sheet from "./senses.css?inline";

const TRAIL_LENGTH = 6;

/** With the second model's answer, if one is named and has arrived. */
type Paired = Answer & { other?: Outcome<Answer> };

const hueFor = ({ entry }: Partial<Answer> = {}) =>
  palette(entry?.senses.groups.map(({ topics }) => topics[0] ?? null));

const listed = (words: Neighbour[]) => words.map(({ word }) => word).join(", ");

const describe = (senses: WordSenses, info: Info) =>
  senses.groups.map(
    (group, index) =>
      `Sense ${groupName(info, senses, index)}, ${percent(group.share)} of uses${group.thin ? " (thin evidence)" : ""}: ${listed(group.neighbours)}`,
  );

function describeSecond(column?: Column<Answer>): string[] {
  if (!column?.found.entry) return [];
  const { name, senseKind, checksum } = column.info;
  const model = `${KIND_NAMES[senseKind]} (${name}, checksum ${checksum}):`;
  return [model, ...describe(column.found.entry.senses, column.info)];
}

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

  protected override report(
    { entry, text, nearWord, nearPhrase, other }: Paired,
    info: Info,
  ): [string, ...string[]] {
    const phrase = [`Text: ${text}`, `Nearest to the whole text: ${listed(nearPhrase)}`];
    if (!entry) return ["No word is chosen.", ...phrase];
    const { senses } = entry;
    const here =
      nearWord.length > 0 ? ` In this text it is nearest to ${listed(nearWord.slice(0, 4))}.` : "";
    const has = senses.known
      ? `has ${counted(senses.groups.length || 1, "sense")}`
      : "is not in the model";
    return [
      `${quoted(senses.word)} ${has}.${here}`,
      ...phrase,
      ...describe(senses, info),
      ...describeSecond(columnIn(other)),
    ];
  }

  protected override heading() {
    const word = this.answer?.entry?.senses.word;
    return html`What can ${word ? html`<em>${shorten(word, 30)}</em>` : "a word"} mean?`;
  }

  protected override view(notices: unknown) {
    const { answer, info } = this;
    const hue = hueFor(answer);
    return html`${this.#inputs(hue)}${notices}
      ${answer && info && [this.#findings(answer, info, hue), this.#more(answer, info)]}`;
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
    return senseList({ senses, token, info, hue: hueFor(found), explore: this.#explore });
  }

  #inputs(hue: Palette) {
    const { answer, info } = this;
    const word = this.control("word");
    const text = this.control("text").value ?? "";
    const set = (word?: string) => this.change({ word, text: unmarked(text) });
    const next = info && nextSample(info, (sample) => sample.a === text);
    const another = () => this.change({ word: next?.word, text: next?.a });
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
                hue,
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

  #findings(answer: Answer, info: Info, hue: Palette) {
    const { entry, token } = answer;
    if (!entry) {
      return [
        hint("Type a word, or tap one in the sentence, to see its senses."),
        this.#neighbours(answer),
      ];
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
      ${this.#map(answer, entry, info, hue)}
      ${this.hides("senses") || this.beside ? nothing : senseList({ senses, token, info, hue, explore: this.#explore })}
      ${this.#neighbours(answer)}
    </div>`;
  }

  get #explore() {
    return this.locks("word") ? undefined : (word: string) => this.change({ word });
  }

  #map({ position, token }: Answer, { senses, map: { points } }: Entry, info: Info, hue: Palette) {
    if (this.hides("map") || points.length === 0) return nothing;
    const { word } = senses;
    const chart = {
      word,
      points,
      position,
      trail: this.#trail,
      nameOf: (group: number) => groupName(info, senses, group),
      hueOf: (group: number | null) =>
        hue(group === null ? null : (senses.groups[group]?.topics[0] ?? null)),
    };
    const rows = () => [
      ["word", "role", "sense", "x", "y"],
      ...points.map(({ word, role, group, x, y }) => [
        word,
        role,
        group === null ? "" : chart.nameOf(group),
        x,
        y,
      ]),
      ...(position ? [[word, "in this text", "", position.x, position.y]] : []),
    ];
    const placed =
      token || !position
        ? "Type in the sentence, and the word moves."
        : `The text lacks ${quoted(word)}, so it is placed as if it came next.`;
    return figure(
      {
        heading: "Map of its senses",
        file: "sense-map",
        draw: (width) => senseChart(chart, width),
        rows,
      },
      html`<p class="note">${placed} The map is a flat view of the vectors, so distances are rough.</p>`,
    );
  }

  #neighbours({ entry, nearWord, nearPhrase }: Answer) {
    const word = quoted(entry?.senses.word ?? "");
    const lists = Object.entries({
      [`${word} in this text`]: nearWord,
      [`${word} with one vector`]: entry?.senses.neighbours ?? [],
      "The whole phrase": nearPhrase,
    }).filter(([, words]) => words.length > 0);
    if (this.hides("neighbours") || lists.length === 0) return nothing;
    const rows = () => [
      ["nearest to", "word", "topic", "similarity"],
      ...lists.flatMap(([name, words]) =>
        words.map((near) => [name, near.word, near.topic, near.similarity]),
      ),
    ];
    return figure(
      { heading: "Nearest words", file: "neighbours", rows },
      html`<div class="stack">${lists.map(
        ([name, words]) =>
          html`<div class="field"><span class="caption">${name}</span>${wordList(name, words, this.#explore)}</div>`,
      )}</div>`,
    );
  }
}

define("polyseme-senses", SensesWidget);
