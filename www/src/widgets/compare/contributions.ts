/** Which words account for a score. */
import { html } from "lit";
import type { Engine } from "../../public/engine";
import type { Options, Token } from "../../types";
import { barChart } from "../parts/bars";
import { figure } from "../parts/figure";
import { fixed } from "../parts/format";
import { isMarked, marked } from "../parts/marks";
import type { Palette } from "../parts/topics";
import { type Answer, SIDES, type Side } from "./answer";

/** Each word's effect costs one more comparison, so only the nearest words are tried. */
const REACH = 10;
const MOST_BARS = 12;

export type Effects = Record<Side, { token: Token; effect: number }[]>;

/** For two marked words: how much lower the score is when a nearby word is left out. */
export async function leaveOneOut(engine: Engine, answer: Answer, options: Options) {
  const { comparison, picked } = answer;
  const withMark = (side: Side, text: string) => {
    const token = picked[side];
    return isMarked(text) || !token ? text : marked(text, token);
  };
  const whole = { a: withMark("a", answer.a), b: withMark("b", answer.b) };
  const effects: Effects = { a: [], b: [] };
  for (const side of SIDES) {
    const { tokens } = comparison[side];
    const centre = tokens.findIndex((token) => token.marked);
    const near = tokens.filter((token, at) => !token.marked && Math.abs(at - centre) <= REACH);
    const pairs = near.map(({ start, end }): [string, string] => {
      // Blanking the word, and not cutting it, keeps the picked word's span in place.
      const rest = answer[side].slice(0, start).padEnd(end) + answer[side].slice(end);
      const texts = { ...whole, [side]: withMark(side, rest) };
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

export function contributions(answer: Answer, leftOut: Effects | undefined, hue: Palette) {
  const ofWords = answer.comparison.kind === "words";
  const effects = ofWords ? leftOut : shares(answer);
  if (!effects) {
    return ofWords
      ? html`<p class="note">Working it out…</p>`
      : html`<p class="note">This method and composer do not add the words up, so the score cannot be
          split among them. Choose “Add” or “Weight by rarity” as the composer.</p>`;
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
        hue: hue(token.topic),
      }));
    const rest = effects[side].length - bars.length;
    return figure(
      {
        heading: side === "a" ? "First sentence" : "Second sentence",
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
  return html`<p class="note">${
    ofWords
      ? "Each bar is the score with that word, minus the score without it. A bar to the left pushes the two meanings apart. When a word goes, the others count for more, so a telling word can point right if another says the same."
      : "Each bar is that word’s share of the score. The shares of either sentence add up to it."
  }</p>
    <div class="columns">${SIDES.map(chart)}</div>`;
}
