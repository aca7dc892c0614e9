/** The second mode: people's ratings against the model's similarities. */
import { scaleLinear } from "d3-scale";
import { html, nothing, svg } from "lit";
import type { Method } from "../../types";
import { type Control, choiceField, METHOD_NAMES } from "../parts/fields";
import { type Chart, figure } from "../parts/figure";
import { clamp, counted, fixed, shorten } from "../parts/format";
import { hint } from "../parts/notices";
import { table } from "../parts/table";
import { term } from "../parts/term";
import { meter } from "../parts/topics";
import type { Ratings, Scores } from "./answer";
import type { Pair } from "./rows";
import { guessesAmong, wordsOf } from "./unknown";

const [LEFT, TOP, FOOT] = [38, 24, 40];

function plot(pairs: Pair[], scores: Scores, width: number) {
  const height = Math.round(clamp(width * 0.75, 260, 380));
  const ratings = pairs.map(({ rating }) => rating);
  const x = scaleLinear([Math.min(...ratings), Math.max(...ratings)], [LEFT + 8, width - 12]).nice(
    5,
  );
  const y = scaleLinear([Math.min(0, ...scores.map(Number)), 1], [height - FOOT, TOP]).nice(5);
  const points = pairs.flatMap(({ rating }, at) => {
    const score = scores[at] ?? null;
    return score === null ? [] : { at, x: x(rating), y: y(score) };
  });
  return { height, x, y, points };
}

function scatter(pairs: Pair[], scores: Scores, chosen: number, width: number): Chart {
  const { height, x, y, points } = plot(pairs, scores, width);
  const crowded = points.length > 150;
  const ring = points.find(({ at }) => at === chosen);
  return {
    height,
    description: `A scatter plot of ${points.length} pairs, by rating and by similarity. The list after it reads out any pair.`,
    shapes: svg`${y.ticks(5).map(
      (tick) => svg`<path class="rule" d="M${LEFT} ${y(tick)}H${width}" />
        <text class="small muted end" x=${LEFT - 6} y=${y(tick) + 4}>${fixed(tick, 1)}</text>`,
    )}
      ${x.ticks(5).map((tick) => svg`<text class="small muted middle" x=${x(tick)} y=${height - FOOT + 17}>${tick}</text>`)}
      <text class="muted" y="11">Model’s similarity</text>
      <text class="muted end" x=${width} y=${height - 4}>Rating</text>
      ${points.map((point) => svg`<circle class="filled" opacity=${crowded ? 0.35 : 0.75} cx=${point.x} cy=${point.y} r=${crowded ? 2.5 : 5} />`)}
      ${ring ? svg`<circle class="cursor" cx=${ring.x} cy=${ring.y} r="9" />` : nothing}`,
  };
}

/** `cell` holds the number of the pair that is read out. */
export function ratingsView({ pairs, results, unknown }: Ratings, wanted: Method, cell: Control) {
  const shown = results.find(({ method }) => method === wanted) ?? results[0];
  if (!shown) return nothing;
  const { scores } = shown;
  const chosen = clamp(Math.round(Number(cell.value)) || 1, 1, pairs.length) - 1;
  const pair = pairs[chosen];
  const tap = (x: number, y: number, width: number) => {
    const distance = (point: { x: number; y: number }) => Math.hypot(point.x - x, point.y - y);
    const [nearest] = plot(pairs, scores, width).points.sort(
      (one, other) => distance(one) - distance(other),
    );
    if (nearest && !cell.locked) cell.set(`${nearest.at + 1}`);
  };
  const guesses = guessesAmong(unknown).length;
  const ifUnknown = <T>(cell: T) => (unknown.length > 0 ? [cell] : []);
  const ifGuesses = <T>(cell: T) => (guesses > 0 ? [cell] : []);
  const pairRows = () => [
    ["a", "b", "rating", ...results.map(({ method }) => method), ...ifUnknown("unknown words")],
    ...pairs.map(({ a, b, rating }, at) => [
      a,
      b,
      rating,
      ...results.map((result) => result.scores[at] ?? null),
      ...ifUnknown(wordsOf(unknown, at + 1)),
    ]),
  ];
  const methodRows = () => [
    ["method", "spearman", ...ifGuesses("without guesses")],
    ...results.map(({ method, correlation, withoutGuesses = null }) => [
      method,
      correlation,
      ...ifGuesses(withoutGuesses),
    ]),
  ];
  const correlations = results.map(({ method, correlation, withoutGuesses = null }) => [
    method === shown.method ? html`<b>${METHOD_NAMES[method]}</b>` : METHOD_NAMES[method],
    html`<span class="measure">${meter([correlation ?? 0, ""])}${fixed(correlation)}</span>`,
    ...ifGuesses(fixed(withoutGuesses)),
  ]);
  const choices = pairs.map(({ a, b }, at): [string, string] => [
    `${at + 1}`,
    `${at + 1}. ${shorten(a, 30)} / ${shorten(b, 30)}`,
  ]);
  const unscored = scores.filter((score) => score === null).length;
  const substitute = `${METHOD_NAMES[wanted]} cannot score these pairs with these settings, so ${METHOD_NAMES[shown.method]} is drawn.`;
  return html`${shown.method === wanted ? nothing : hint(substitute)}<div class="columns">
    ${figure({ heading: `${METHOD_NAMES[shown.method]} against the ratings`, file: "pairs", draw: (width) => scatter(pairs, scores, chosen, width), tap, rows: pairRows })}
    <div class="stack">
      ${figure(
        { heading: "Correlation for each method", file: "correlations", rows: methodRows },
        html`${table("Correlations", ["Method", term("spearman", "Spearman"), ...ifGuesses("Without guesses")], correlations)}
          <p class="note">Over ${counted(pairs.length - unscored, "pair")}${unscored > 0 ? `; ${unscored} more had no words` : ""}.
            ${guesses > 0 ? `The last column leaves out ${counted(guesses, "pair")} of unknown words.` : ""}
            ${results.some(({ correlation }) => correlation === null) ? "A dash means that the ratings or the scores are all alike." : ""}</p>`,
      )}
      <div class="panel stack tight" ?hidden=${cell.hidden}>
        ${choiceField("Pair", { ...cell, value: `${chosen + 1}` }, choices)}
        <output class="note">${shorten(pair?.a ?? "", 300)}<br />${shorten(pair?.b ?? "", 300)}<br />
          <b>Rated ${pair?.rating}; similarity ${fixed(scores[chosen] ?? null)}</b></output>
      </div>
    </div>
  </div>`;
}
