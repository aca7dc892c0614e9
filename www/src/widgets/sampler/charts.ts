/** The sampler's two charts: the draw in hand, and the estimate over the whole run. */
import { scaleLinear } from "d3-scale";
import { nothing, svg } from "lit";
import type { Draw, Info } from "../../types";
import { LETTER } from "../parts/bars";
import type { Chart } from "../parts/figure";
import { percent, shorten, whole } from "../parts/format";
import { topicHue, topicName } from "../parts/topics";
import { type Answer, ranked } from "./run";

const MOST_ROWS = 5;
const MOST_LINES = 4;
const HEAD = 36;
const ROW = 46;

/** Three significant figures, without an exponent where that is short. */
function significant(value: number): string {
  return value !== 0 && value < 1e-5 ? value.toExponential(1) : `${Number(value.toPrecision(3))}`;
}

/** The likeliest topics of a draw, always with the one that was drawn. */
function contenders({ conditional, drawn }: Draw): number[] {
  const likeliest = ranked(conditional).slice(0, MOST_ROWS);
  return likeliest.includes(drawn) ? likeliest : [...likeliest.slice(0, -1), drawn];
}

/** For each likely topic: word factor × text factor, normalised, is its chance. */
export function drawChart(draw: Draw, info: Info, width: number): Chart {
  const topics = contenders(draw);
  const gap = 20;
  const cell = (width - 12 - 2 * gap) / 3;
  const columns = [
    {
      title: "Word factor",
      formula: "p(word | topic)",
      values: draw.wordFactor,
      print: significant,
    },
    { title: "Text factor", formula: "count + alpha", values: draw.textFactor, print: significant },
    { title: "Chance", formula: "out of 100%", values: draw.conditional, print: percent },
  ].map((column, at) => ({
    ...column,
    x: 6 + at * (cell + gap),
    most: Math.max(...column.values),
  }));

  const head = columns.map(
    ({ title, formula, x }, at) => svg`<text x=${x} y="12" font-weight="600">${title}</text>
      <text class="small muted" x=${x} y="27">${formula}</text>
      <text class="middle muted" x=${x - gap / 2} y="12">${["", "×", "→"][at]}</text>`,
  );
  const rows = topics.map((topic, row) => {
    const drawn = topic === draw.drawn;
    const cells = columns.map(({ values, print, x, most }) => {
      const value = values[topic] ?? 0;
      return svg`<rect class="faint" x=${x} y="21" width=${Math.max(1.5, (value / most) * cell)} height="18" rx="3" />
        <text x=${x + 5} y="34.5">${print(value)}</text>`;
    });
    return svg`<g class=${topicHue(topic)} transform="translate(0 ${HEAD + row * ROW})">
      ${drawn ? svg`<rect class="hollow" width=${width} height=${ROW - 2} rx="7" />` : nothing}
      <text class="filled" x="6" y="15" font-weight="600">${shorten(topicName(info, topic), Math.floor((width - 70) / LETTER))}</text>
      ${drawn ? svg`<text class="filled end" x=${width - 7} y="15" font-weight="600">drawn</text>` : nothing}${cells}
    </g>`;
  });
  const chances = topics.map(
    (topic) => `${topicName(info, topic)} ${percent(draw.conditional[topic] ?? 0)}`,
  );
  return {
    height: HEAD + topics.length * ROW,
    description: `Chances: ${chances.join(", ")}. Drawn: ${topicName(info, draw.drawn)}.`,
    shapes: svg`${head}${rows}`,
  };
}

/** Each leading topic's estimated share, from the first draw up to this one. */
export function estimateChart({ run, step }: Answer, draw: Draw, info: Info, width: number): Chart {
  const topics = run.ranking.slice(0, MOST_LINES);
  const [left, top, bottom] = [44, 10, 168];
  const x = scaleLinear([1, run.total], [left, width - 9]);
  const y = scaleLinear([0, 1], [bottom, top]);
  const course = [
    ...run.course.filter((point) => point.step < step),
    { step, estimate: draw.estimate },
  ];
  const share = (topic: number) => draw.estimate[topic] ?? 0;

  const grid = [0, 0.5, 1].map(
    (level) => svg`<path class="rule" d="M${left} ${y(level)}H${width - 6}" />
      <text class="small muted end" x=${left - 11} y=${y(level) + 4}>${percent(level)}</text>`,
  );
  const chains = Array.from({ length: run.chains }, (_, chain) => {
    const start = x(1 + (chain * run.total) / run.chains);
    const room = (width - left) / run.chains;
    if (chain % Math.ceil(56 / room) !== 0 || start + 46 > width) return nothing;
    return svg`<path class="rule" d="M${start} ${top}V${bottom}" />
      <text class="small muted" x=${start + 3} y=${bottom + 15}>chain ${chain + 1}</text>`;
  });
  const lines = topics.map((topic, row) => {
    const points = course.map((point) => `${x(point.step)},${y(point.estimate[topic] ?? 0)}`);
    const line = bottom + 42 + row * 21;
    return svg`<g class=${topicHue(topic)}>
      <polyline class="line" points=${points.join(" ")} />
      <circle class="filled" cx=${x(step)} cy=${y(share(topic))} r="8.5" />
      <text class="small middle reverse" x=${x(step)} y=${y(share(topic)) + 4}>${topic}</text>
      <text class="filled" y=${line} font-weight="600">${shorten(topicName(info, topic), Math.floor((width - 50) / LETTER))}</text>
      <text class="end" x=${width} y=${line}>${percent(share(topic))}</text>
    </g>`;
  });
  const shares = topics.map((topic) => `${topicName(info, topic)} ${percent(share(topic))}`);
  return {
    height: bottom + 28 + topics.length * 21,
    description: `The estimate after ${whole(step)} draws: ${shares.join(", ")}.`,
    shapes: svg`${grid}${chains}${lines.reverse()}`,
  };
}
