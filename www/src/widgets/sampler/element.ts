import { html, nothing, unsafeCSS } from "lit";
import type { Engine } from "../../public/engine";
import type { Params } from "../../public/fragment";
import type { Draw, Info } from "../../types";
import { attributes, toNumber } from "../attributes";
import { define } from "../parts/define";
import { sampleFor } from "../parts/examples";
import { lineField, passageField, sliderField } from "../parts/fields";
import { figure } from "../parts/figure";
import { clamp, percent, quoted, shorten, whole } from "../parts/format";
import { Memo } from "../parts/memo";
import { hint, noTopics } from "../parts/notices";
import sentenceSheet from "../parts/sentence.css?inline";
import { term } from "../parts/term";
import { describeTopics, shortLabel, topicHue, topicName, topicTag } from "../parts/topics";
import { Widget } from "../widget";
import { drawChart, estimateChart } from "./charts";
import { type Answer, drawAt, outline, type Run, ranked } from "./run";
import sheet from "./sampler.css?inline";

/** The settings that come into play only after the sampler has run. */
const UNUSED = ["method", "compose", "topic"];

const ALPHAS = [0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10];

/** Playing starts slowly enough to read, and speeds up so that any run ends in about 20 seconds. */
const SLOW_BEATS = 6;
const SLOW_MS = 900;
const FAST_MS = 350;
const FAST_BEATS = 45;

/** `<polyseme-sampler>`: the Gibbs sampler, one draw at a time. */
export class SamplerWidget extends Widget<Answer> {
  static override properties = attributes("text", "step");
  static override styles = [Widget.styles, unsafeCSS(sentenceSheet), unsafeCSS(sheet)];

  declare text?: string;
  declare step?: string;

  readonly #run = new Memo<Run>();
  #player?: ReturnType<typeof setTimeout>;

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.#pause();
  }

  protected override get presets(): Params {
    if (!this.info) return {};
    return { text: sampleFor(this.info).a };
  }

  protected override get settingsInView(): string[] {
    return ["alpha", "seed", ...UNUSED];
  }

  protected override get unshared(): string[] {
    return UNUSED;
  }

  protected override get needsOnlyItsWords(): boolean {
    return true;
  }

  protected override async ask(engine: Engine): Promise<Answer> {
    const text = this.control("text").value ?? "";
    const { options } = this;
    const run = await this.#run.of([engine, text, JSON.stringify(options)], () =>
      outline(engine, text, options),
    );
    const step = clamp(Math.round(toNumber("step", this.step) ?? 1), 1, run.total);
    return {
      text,
      run,
      step,
      draw: run.total > 0 ? await drawAt(engine, text, options, step) : undefined,
    };
  }

  protected override detail({ run: { words, total }, step, draw }: Answer) {
    return { words, total, step, draw: draw ?? null };
  }

  protected override report({ text, run, step, draw }: Answer, info: Info): [string, ...string[]] {
    if (!draw) return ["No word of this text has a topic.", `Text: ${text}`];
    const estimate = ranked(draw.estimate)
      .slice(0, 3)
      .map((topic) => ({ topic, weight: draw.estimate[topic] ?? 0 }));
    const drew = `${quoted(run.words[draw.position] ?? "")} drew ${topicName(info, draw.drawn)}`;
    const chance = percent(draw.conditional[draw.drawn] ?? 0);
    return [
      `Draw ${whole(step)} of ${whole(run.total)}: ${drew}, with a chance of ${chance}. Estimate: ${describeTopics(info, estimate)}.`,
      `Text: ${text}`,
      `Alpha: ${run.settings.alpha}`,
    ];
  }

  protected override heading() {
    return "How does the model find the topics?";
  }

  protected override view(notices: unknown) {
    const { answer, info } = this;
    if (info?.topics === 0) return noTopics(info);
    return html`<p class="note">It takes one word at a time, and draws a ${term("topic")} for it by chance.
        After many draws, the words agree. This is called ${term("gibbs", "Gibbs sampling")}.</p>
      ${passageField("Text", this.#restarting("text"), "Type a sentence", 1)}
      ${notices}
      ${answer && info && (answer.draw ? this.#sampling(answer, answer.draw, info) : this.#nothingToSample(answer))}
      ${info && this.#settings(info)}`;
  }

  /** A control whose change starts the run again. */
  #restarting(name: string) {
    const set = (value?: string) => {
      this.#pause();
      this.change({ [name]: value, ...(this.locks("step") ? {} : { step: undefined }) });
    };
    return { ...this.control(name), set };
  }

  #nothingToSample({ text }: Answer) {
    return text.trim()
      ? hint(html`<strong>Nothing to sample.</strong> Each word here is unknown to the model or a
          ${term("stop word")}. Add a common noun or verb.`)
      : hint("Type a sentence to watch the sampler give each word a topic.");
  }

  #sampling(answer: Answer, draw: Draw, info: Info) {
    const { run } = answer;
    const subject = `Draw ${whole(answer.step)} of ${whole(run.total)}, on “${shorten(answer.text, 200)}”`;
    const word = quoted(run.words[draw.position] ?? "");
    const drawRows = () => [
      ["topic", "count", "word factor", "text factor", "chance", "estimate"],
      ...draw.counts.map((count, topic) => [
        topicName(info, topic),
        count,
        ...[draw.wordFactor, draw.textFactor, draw.conditional, draw.estimate].map(
          (list) => list[topic] ?? 0,
        ),
      ]),
    ];
    const courseRows = () => [
      ["draw", ...info.labels.map((_, topic) => topicName(info, topic))],
      ...run.course.map(({ step, estimate }) => [step, ...estimate]),
    ];
    return html`${this.#transport(answer, draw)}${this.#words(run, draw, info)}
      <div class="columns">
        ${figure(
          {
            heading: `The draw for ${word}`,
            subject,
            file: "draw",
            draw: (width) => drawChart(draw, info, width),
            rows: drawRows,
          },
          html`<p class="note">A topic is likely when it often has this word, and when other words of the text have it.</p>`,
        )}
        ${figure(
          {
            heading: "The text’s topics, so far",
            subject,
            file: "estimate",
            draw: (width) => estimateChart(answer, draw, info, width),
            rows: courseRows,
          },
          html`<p class="note">One draw is partly luck, so each topic’s share is an average over many, after the ${term("burn-in")}.</p>`,
        )}
      </div>`;
  }

  #words({ words }: Run, draw: Draw, info: Info) {
    const held = ranked(draw.counts).filter((topic) => draw.counts[topic]);
    const chip = (word: string, position: number) => {
      const topic = draw.assignments[position] ?? null;
      const current = position === draw.position;
      return html`<li class="token ${topicHue(topic)} ${current ? "picked" : ""}" aria-current=${current}>
        <span>${word}</span> <small>${topic === null ? "not yet" : `${shortLabel(info, topic)} #${topic}`}</small></li>`;
    };
    return html`<div class="stack tight">
      <ol class="tokens" aria-label="Each word’s topic now">${words.map(chip)}</ol>
      <p class="mixture counts">Counts among the other words: ${held.length === 0 ? "none yet" : nothing}
        ${held.map((topic) => html`<span>${topicTag(info, topic)} × ${draw.counts[topic]}</span> `)}</p>
    </div>`;
  }

  #transport({ run, step }: Answer, draw: Draw) {
    const control = this.control("step");
    const go = (to: number) => {
      this.#pause();
      this.#goTo(to);
    };
    // aria-disabled, unlike disabled, lets a button keep the focus when it reaches the end.
    const button = (label: string, to: () => number, spent: boolean) =>
      html`<button aria-disabled=${spent} @click=${() => go(to())}>${label}</button>`;
    const over = step === run.total;
    const place = html`<p class="note">${term("chain", "Chain")} ${draw.chain + 1} of ${run.chains},
      ${term("sweep")} ${draw.sweep}${draw.burnIn ? html`, ${term("burn-in")}` : nothing}</p>`;
    if (control.hidden || control.locked) return place;
    return html`<div class="columns">
      <div class="stack tight">
        <div class="transport">
          <button class="primary" @click=${() => (this.#player ? this.#pause() : this.#play())}>${this.#player ? "Pause" : "Play"}</button>
          ${button("Step", () => this.#step + 1, over)}
          ${button("Finish", () => run.total, over)}
          ${button("Reset", () => 1, step === 1)}
        </div>
        ${place}
      </div>
      ${sliderField(
        { ...control, set: (value) => go(Number(value)) },
        {
          label: "Draw",
          reading: `${whole(step)} of ${whole(run.total)}`,
          place: this.#step - 1,
          steps: run.total - 1,
          valueAt: (place) => `${place + 1}`,
        },
      )}
    </div>`;
  }

  #settings(info: Info) {
    const alpha = Number(this.alpha || info.defaults.alpha);
    const distances = ALPHAS.map((stop) => Math.abs(Math.log(stop / alpha)));
    const seed = this.control("seed");
    const freshSeed = async () => seed.set(`${await this.engine?.freshSeed()}`);
    return html`<div class="columns panel" ?hidden=${this.hides("alpha") && seed.hidden}>
      ${sliderField(this.control("alpha"), {
        label: "Alpha",
        reading: `${Number(alpha.toPrecision(3))}`,
        place: distances.indexOf(Math.min(...distances)),
        steps: ALPHAS.length - 1,
        valueAt: (place) => `${ALPHAS[place]}`,
        ends: ["a few topics", "all topics alike"],
      })}
      <div class="stack tight">
        <div class="seed" ?hidden=${seed.hidden}>
          ${lineField("Seed", { ...seed, value: seed.value ?? `${info.defaults.seed}` })}
          <button ?disabled=${seed.locked} @click=${freshSeed}>Fresh seed</button>
        </div>
        <p class="note">What are ${term("alpha")} and the ${term("seed")}?</p>
      </div>
    </div>`;
  }

  /** The draw asked for, which may be ahead of the one on the screen. */
  get #step(): number {
    return clamp(Math.round(Number(this.step)) || 1, 1, this.answer?.run.total ?? 1);
  }

  #goTo(step: number): void {
    this.change({ step: `${Math.min(step, this.answer?.run.total ?? 1)}` });
  }

  #play(beat = 0): void {
    const total = this.answer?.run.total ?? 0;
    const slow = beat < SLOW_BEATS;
    const next = this.#step + (slow ? 1 : Math.ceil(total / FAST_BEATS));
    this.#goTo(beat === 0 && this.#step === total ? 1 : next);
    this.#player =
      this.#step < total
        ? setTimeout(() => this.#play(beat + 1), slow ? SLOW_MS : FAST_MS)
        : undefined;
  }

  #pause(): void {
    clearTimeout(this.#player);
    this.#player = undefined;
    this.requestUpdate();
  }
}

define("polyseme-sampler", SamplerWidget);
