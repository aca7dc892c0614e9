/** Meanings by file or by a column, and where in each text the uses fall. */
import { nothing, svg } from "lit";
import type { Tally } from "../../types";
import { LETTER } from "../parts/bars";
import type { Chart } from "../parts/figure";
import { clamp, counted, percent, shorten, whole } from "../parts/format";
import { rate, type Shown } from "./groups";

export const MEASURES = { rate: "Rates", count: "Counts", share: "Shares" };

export type Measure = keyof typeof MEASURES;

/** One colour of a chart: a group, or all the rare ones together. */
export interface Series {
  name: string;
  style: string;
  /** The places of its groups in a tally. */
  groups: number[];
}

const MOST_SERIES = 8;
const MOST_ROWS = 48;
/** Years and the like read better from left to right, once there are more than these. */
const MOST_NUMBERED_ROWS = 8;
const THINNEST_COLUMN = 1;
const PLOT_HEIGHT = 220;
const LEGEND_ROW = 19;

export function seriesOf(groups: Shown[]): Series[] {
  const all = groups.map((group, at) => ({ ...group, at }));
  const clear = all.filter(({ doubtful }) => !doubtful);
  const rare = clear.length > MOST_SERIES + 1 ? clear.slice(MOST_SERIES) : [];
  const alone = ({ name, hue, doubtful, at }: (typeof all)[number]) => ({
    name,
    style: `${hue} ${doubtful ? "faint" : "filled"}`,
    groups: [at],
  });
  const together = {
    name: counted(rare.length, "rarer meaning"),
    style: "hue-none filled",
    groups: rare.map(({ at }) => at),
  };
  return [
    ...clear.filter((group) => !rare.includes(group)).map(alone),
    ...(rare.length > 0 ? [together] : []),
    ...all.filter(({ doubtful }) => doubtful).map(alone),
  ];
}

export const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);

const isNumbered = (tallies: Tally[]) => tallies.every(({ name }) => /^(\d|$|\(blank)/.test(name));

/** Years and other numbers in their own order, and anything else in the order of the texts. */
export function inOrder(tallies: Tally[]): Tally[] {
  const { compare } = new Intl.Collator("en", { numeric: true });
  return isNumbered(tallies) ? [...tallies].sort((a, b) => compare(a.name, b.name)) : tallies;
}

export const printed = (value: number, measure: Measure): string =>
  ({ rate, count: whole, share: percent })[measure](value);

export function measured(count: number, { words, counts }: Omit<Tally, "rates">, measure: Measure) {
  if (measure === "count") return count;
  return measure === "rate" ? (count * 1e4) / (words || 1) : count / (sum(counts) || 1);
}

interface Bar {
  name: string;
  total: number;
  text: string;
  parts: { series: Series; from: number; value: number; title: string }[];
}

function barOf(tally: Omit<Tally, "rates">, all: Series[], measure: Measure): Bar {
  let total = 0;
  const parts = all.flatMap((series) => {
    const count = sum(series.groups.map((at) => tally.counts[at] ?? 0));
    const value = measured(count, tally, measure);
    const title = `${tally.name}, ${series.name}: ${printed(value, measure)}`;
    total += value;
    return count > 0 ? [{ series, from: total - value, value, title }] : [];
  });
  const text = measure === "share" ? whole(sum(tally.counts)) : printed(total, measure);
  return { name: tally.name, total, text, parts };
}

/** Neighbours taken together, where there are more than the chart has room for. */
function pooled(tallies: Tally[], size: number) {
  return Array.from({ length: Math.ceil(tallies.length / size) }, (_, at) => {
    const pool = tallies.slice(at * size, (at + 1) * size);
    const counts = pool[0]?.counts.map((_, group) => sum(pool.map((t) => t.counts[group] ?? 0)));
    const words = sum(pool.map((tally) => tally.words));
    return { name: pool[0]?.name ?? "", words, counts: counts ?? [] };
  });
}

/** The legend is part of the chart, so that a saved picture has it. */
function withLegend(chart: Chart, series: Series[], width: number): Chart {
  const longest = Math.max(...series.map(({ name }) => Math.min(name.length, 40)));
  const columns = Math.max(1, Math.floor(width / (longest * LETTER + 32)));
  const span = Math.min(width / columns, longest * LETTER + 60);
  const top = chart.height + 10;
  const entries = series.map(({ name, style }, at) => {
    const [x, y] = [(at % columns) * span, top + Math.floor(at / columns) * LEGEND_ROW];
    return svg`<rect class=${style} x=${x} y=${y} width="11" height="11" rx="2" />
      <text x=${x + 16} y=${y + 10}>${shorten(name, Math.floor((span - 26) / LETTER))}</text>`;
  });
  const height = top + Math.ceil(series.length / columns) * LEGEND_ROW;
  return { ...chart, height, shapes: svg`${chart.shapes}${entries}` };
}

const described = (bars: Bar[]) =>
  bars.length > MOST_ROWS
    ? `${whole(bars.length)} bars, from ${bars[0]?.name} to ${bars.at(-1)?.name}`
    : bars.map(({ name, text }) => `${name} ${text}`).join(", ");

/** Rows that have a name, a drawing and a figure. On a phone the name stands over the drawing. */
function rows<Row extends { name: string; text: string }>(
  all: Row[],
  width: number,
  draw: (row: Row, length: number, height: number) => unknown,
) {
  const longest = (texts: string[]) => Math.max(0, ...texts.map(({ length }) => length)) * LETTER;
  const names = longest(all.map(({ name }) => name)) + 12;
  const isStacked = width < 480 && names > width * 0.3;
  const left = isStacked ? 0 : clamp(names, 40, width * 0.4);
  const length = width - left - longest(all.map(({ text }) => text)) - 10;
  const thickness = all.length > 12 ? 15 : 22;
  const [top, step] = isStacked ? [17, thickness + 25] : [0, thickness + 7];
  const middle = top + thickness / 2 + 4.5;
  const letters = Math.floor((isStacked ? width : left) / LETTER);
  const shapes = all.map(
    (row, at) => svg`<g transform="translate(${left} ${at * step})">
      <text class=${isStacked ? "" : "end"} x=${isStacked ? 0 : -8} y=${isStacked ? 12 : middle}>${shorten(row.name, letters)}</text>
      <g transform="translate(0 ${top})">${draw(row, length, thickness)}</g>
      <text class="end muted" x=${width - left} y=${middle}>${row.text}</text>
    </g>`,
  );
  return { height: Math.max(1, all.length * step), shapes: svg`${shapes}` };
}

function barRows(bars: Bar[], width: number): Chart {
  const highest = Math.max(...bars.map(({ total }) => total)) || 1;
  const draw = ({ parts }: Bar, length: number, height: number) =>
    parts.map(
      ({ series, from, value, title }) =>
        svg`<rect class=${series.style} x=${(from / highest) * length} height=${height}
          width=${Math.max(0.75, (value / highest) * length - 1)}><title>${title}</title></rect>`,
    );
  return { ...rows(bars, width, draw), description: described(bars) };
}

/** Round values from 0 to at least `highest`. */
function ticksTo(highest: number, smallestStep: number): number[] {
  const unit = 10 ** Math.floor(Math.log10(highest / 5));
  const step = [1, 2, 5, 10].map((each) => each * unit).find((each) => highest / each <= 5.001);
  const size = Math.max(step ?? unit, smallestStep);
  return Array.from({ length: Math.ceil(highest / size - 0.001) + 1 }, (_, at) => at * size);
}

const AXIS = 42;

function barColumns(bars: Bar[], width: number, measure: Measure): Chart {
  const highest = Math.max(...bars.map(({ total }) => total)) || 1;
  const ticks = ticksTo(highest, measure === "count" ? 1 : 0);
  const y = (value: number) => 8 + PLOT_HEIGHT * (1 - value / (ticks.at(-1) || 1));
  const step = (width - AXIS) / bars.length;
  const gap = step > 4 ? step * 0.15 : 0;
  const nameOf = ({ name }: Bar) => name.match(/^\d{4}\b\S*/)?.[0] ?? shorten(name, 14);
  const room = Math.max(...bars.map((bar) => nameOf(bar).length)) * LETTER + 12;
  const every = Math.ceil(room / step);
  const label = (bar: Bar, at: number) => {
    const x = AXIS + (at + 0.5) * step;
    if (at % every > 0 || x + room / 2 > width + 12) return nothing;
    return svg`<path class="rule" d="M${x} ${y(0)}v4" />
      <text class="small muted middle" x=${x} y=${y(0) + 17}>${nameOf(bar)}</text>`;
  };
  const column = ({ parts }: Bar, at: number) =>
    parts.map(
      ({ series, from, value, title }) =>
        svg`<rect class=${series.style} x=${AXIS + at * step + gap / 2} y=${y(from + value)}
          width=${step - gap} height=${y(from) - y(from + value)}><title>${title}</title></rect>`,
    );
  return {
    height: y(0) + 24,
    description: described(bars),
    shapes: svg`${ticks.map(
      (tick) => svg`<path class="rule" d="M${AXIS} ${y(tick)}H${width}" />
        <text class="small muted end" x=${AXIS - 6} y=${y(tick) + 4}>${printed(tick, measure)}</text>`,
    )}${bars.map(column)}${bars.map(label)}`,
  };
}

export function meaningsChart(tallies: Tally[], series: Series[], measure: Measure, width: number) {
  const [only] = tallies;
  if (only && tallies.length === 1) {
    const apart = barOf(only, series, measure).parts.map((part) => ({
      name: part.series.name,
      total: part.value,
      text: printed(part.value, measure),
      parts: [{ ...part, from: 0 }],
    }));
    return barRows(apart, width);
  }
  if (tallies.length <= (isNumbered(tallies) ? MOST_NUMBERED_ROWS : MOST_ROWS)) {
    const bars = tallies.map((tally) => barOf(tally, series, measure));
    return withLegend(barRows(bars, width), series, width);
  }
  const size = Math.ceil(tallies.length / Math.min(300, (width - AXIS) / THINNEST_COLUMN));
  const bars = pooled(tallies, size).map((tally) => barOf(tally, series, measure));
  const chart = barColumns(bars, width, measure);
  const note = svg`<text class="small muted end" x=${width} y=${chart.height + 8}>Each bar pools ${whole(size)}.</text>`;
  const noted = { ...chart, height: chart.height + 12, shapes: svg`${chart.shapes}${note}` };
  return withLegend(size > 1 ? noted : chart, series, width);
}

/** A text from its start to its end, with the places of each series' uses. */
export interface Strip {
  name: string;
  marks: Map<Series, number[]>;
}

export function stripsChart(strips: Strip[], legend: Series[], width: number): Chart {
  const counts = strips.map((strip) => ({
    ...strip,
    text: whole(sum([...strip.marks.values()].map(({ length }) => length))),
  }));
  // The commonest meaning is drawn first, so that it does not cover the rare ones.
  const draw = ({ marks }: Strip, length: number, height: number) =>
    svg`<rect class="plot" width=${length} height=${height} rx="2" />${[...marks].map(
      ([{ style }, places]) => {
        const xs = new Set(places.map((place) => Math.round(place * (length - 2))));
        return svg`<path class=${style} d=${[...xs].map((x) => `M${x} 0h2v${height}h-2z`).join("")} />`;
      },
    )}`;
  const description = counts.slice(0, MOST_ROWS).map(({ name, text }) => `${name} ${text}`);
  const chart = { ...rows(counts, width, draw), description: description.join(", ") };
  return legend.length > 0 ? withLegend(chart, legend, width) : chart;
}
