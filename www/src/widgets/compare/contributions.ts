/** Which words account for a score. */
import { html } from "lit";
import type { Engine } from "../../public/engine";
import type { Info, Options, Token } from "../../types";
import { barChart } from "../parts/bars";
import { figure } from "../parts/figure";
import { fixed } from "../parts/format";
import { isClustered, topicHue } from "../parts/topics";
import { type Answer, asAsked } from "./answer";
import { SIDES, type Side } from "./picks";
import { LABELS } from "./report";

/** Each word's effect costs one more comparison, so only the nearest or first words are tried. */
const REACH = 10;
const MOST_LEFT_OUT = 40;
const MOST_BARS = 12;

export type Effects = Record<Side, { token: Token; effect: number }[]>;

/** How much lower the score is when a word is left out. */
export async function leaveOneOut(engine: Engine, answer: Answer, options: Options) {
  const { comparison } = answer;
  const whole = { a: asAsked(answer, "a"), b: asAsked(answer, "b") };
  const effects: Effects = { a: [], b: [] };
  for (const side of SIDES) {
    const { tokens } = comparison[side];
    const centre = tokens.findIndex((token) => token.marked);
    const near =
      comparison.kind === "words"
        ? tokens.filter((token, at) => !token.marked && Math.abs(at - centre) <= REACH)
        : tokens.slice(0, MOST_LEFT_OUT);
    const pairs = near.map(({ start, end }): [string, string] => {
      // Blanking the word, and not cutting it, keeps the picked word's span in place.
      const rest = answer[side].slice(0, start).padEnd(end) + answer[side].slice(end);
      const texts = { ...whole, [side]: asAsked(answer, side, rest) };
      return [texts.a, texts.b];
    });
    const without = await engine.similarities(pairs, options);
    effects[side] = near.map((token, at) => ({
      token,
      effect: (comparison.similarity ?? 0) - (without[at] ?? 0),
    }));
  }
  return effects;
}

function shares({ comparison }: Answer): Effects | undefined {
  const { contributions } = comparison;
  if (!contributions) return undefined;
  const of = (side: Side) =>
    comparison[side].tokens.map((token, at) => ({ token, effect: contributions[side][at] ?? 0 }));
  return { a: of("a"), b: of("b") };
}

function legend({ comparison: { kind, contributions, a, b } }: Answer): string {
  if (contributions) {
    return "Each bar is that word’s share of the score. The shares of either sentence add up to it.";
  }
  const rule = "Each bar is the score with that word, minus the score without it.";
  if (kind === "words") {
    return `${rule} A bar to the left pushes the two uses apart. When a word goes, the others count for more, so a telling word can point right if another says the same.`;
  }
  const isCut = Math.max(a.tokens.length, b.tokens.length) > MOST_LEFT_OUT;
  return `${rule} The bars do not add up to the score.${isCut ? ` Only the first ${MOST_LEFT_OUT} words are tried.` : ""}`;
}

/** `measure` leaves each word out. A network is slow enough for that to wait until it is asked. */
export function contributions(
  answer: Answer,
  leftOut: Effects | undefined,
  measure: (() => void) | undefined,
  info: Info,
) {
  const effects = shares(answer) ?? leftOut;
  if (!effects) {
    return measure
      ? html`<p class="note">This composer does not add the words up, so the score cannot be split among
          them. A word’s effect still shows when it is left out.</p>
          <div class="row"><button @click=${measure}>Leave out each word in turn</button></div>`
      : html`<p class="note">Working it out…</p>`;
  }
  const all = SIDES.flatMap((side) => effects[side].map(({ effect }) => effect)).sort(
    (x, y) => x - y,
  );
  const extremes = [all[0] ?? 0, all.at(-1) ?? 0];
  const chart = (side: Side) => {
    const strongest = [...effects[side]]
      .sort((one, other) => Math.abs(other.effect) - Math.abs(one.effect))
      .slice(0, MOST_BARS);
    const bars = effects[side]
      .filter((entry) => strongest.includes(entry))
      .map(({ token, effect }) => ({
        label: token.text,
        value: effect,
        text: fixed(effect, 3),
        // Two words' clusters have nothing in common but their numbers.
        hue: topicHue(isClustered(info) ? null : token.topic),
      }));
    const rest = effects[side].length - bars.length;
    return figure(
      {
        heading: LABELS[side],
        file: `words-${side}`,
        draw: (width) => barChart(bars, width, extremes),
        rows: () => [
          ["word", "effect"],
          ...effects[side].map((row) => [row.token.text, row.effect]),
        ],
      },
      rest > 0 ? html`<p class="note">The CSV file has the other ${rest}.</p>` : undefined,
    );
  };
  return html`<p class="note">${legend(answer)}</p>
    <div class="columns">${SIDES.map(chart)}</div>`;
}
