import { nothing, svg } from "lit";
import { LETTER } from "../parts/bars";
import type { Chart } from "../parts/figure";
import { fixed, shorten } from "../parts/format";
import type { Grid, Scores } from "./answer";

/** Cells of one shade share a path, so that 40,000 cells are a few dozen shapes. */
const SHADES = 24;
const TOP = 20;
const LARGEST_CELL = 52;
const LARGEST_SIDE = 640;

const shadings = new WeakMap<Scores[], ReturnType<typeof shade>>();

function shade(matrix: Scores[]) {
  const least = matrix.flat().reduce<number>((low, score) => Math.min(low, score ?? low), 0.5);
  const low = Math.floor(least * 10) / 10;
  const depth = (score: number) => Math.min((score - low) / (1 - low), 1);
  const paths = Array.from({ length: SHADES + 1 }, () => "");
  matrix.forEach((scores, row) => {
    scores.forEach((score, column) => {
      if (score !== null) paths[Math.round(depth(score) * SHADES)] += `M${column} ${row}h1v1h-1z`;
    });
  });
  return { low, depth, paths };
}

function layout({ items }: Grid, width: number) {
  const roomy = width > 520 && items.length <= 30;
  const left = roomy ? Math.min(width * 0.42, 330) : 36;
  const cell = Math.min(Math.min(width - left, LARGEST_SIDE) / items.length, LARGEST_CELL);
  return { roomy, left, cell, side: cell * items.length };
}

/** The row and column under a point of the chart. */
export function cellAt(grid: Grid, x: number, y: number, width: number): number[] | undefined {
  const { left, cell } = layout(grid, width);
  const place = [(y - TOP) / cell, (x - left) / cell].map(Math.floor);
  return place.every((at) => at >= 0 && at < grid.items.length) ? place : undefined;
}

export function heatMap(grid: Grid, [row = 0, column = 0]: number[], width: number): Chart {
  const { items, matrix } = grid;
  const shading = shadings.get(matrix) ?? shade(matrix);
  shadings.set(matrix, shading);
  const { roomy, left, cell, side } = layout(grid, width);
  const labels = [...new Set(items.map(({ label }) => label))].filter(Boolean);
  const hueOf = (label: string) => (label ? `hue-${labels.indexOf(label) % 8}` : "hue-none");
  const opacity = (level: number) => 0.04 + 0.96 * (level / SHADES) ** 1.5;

  const axes = items.map(({ number, text, label }, at) => {
    const middle = (at + 0.5) * cell;
    const name = roomy ? `${shorten(text, Math.floor((left - 44) / (LETTER - 0.7)))}  ` : "";
    return svg`${at % Math.ceil(15 / cell) ? nothing : svg`<text class="end ${hueOf(label)} filled" x=${left - 12} y=${TOP + middle + 4}>${number}</text>`}
      ${roomy ? svg`<text class="end" x=${left - 34} y=${TOP + middle + 4}>${name}</text>` : nothing}
      ${at % Math.ceil((items.length > 99 ? 34 : 24) / cell) ? nothing : svg`<text class="middle ${hueOf(label)} filled" x=${left + middle} y="13">${number}</text>`}`;
  });
  const bands = labels.map((label) => {
    const first = items.findIndex((item) => item.label === label);
    const members = items.filter((item) => item.label === label);
    return { label, members, first };
  });
  const strips = bands.map(
    ({
      label,
      members,
      first,
    }) => svg`<rect class="filled ${hueOf(label)}" x=${left - 7} y=${TOP + first * cell} width="4"
      height=${Math.max(1, members.length * cell - 1)} />`,
  );
  const values =
    cell < 29
      ? nothing
      : matrix.flatMap((scores, y) =>
          scores.map((score, x) => {
            const dark = score !== null && opacity(shading.depth(score) * SHADES) > 0.62;
            return svg`<text class="small middle ${dark ? "reverse" : ""}" x=${left + (x + 0.5) * cell} y=${TOP + (y + 0.5) * cell + 4}>${fixed(score)}</text>`;
          }),
        );

  const foot = TOP + side + 22;
  const ramp = Array.from(
    { length: 9 },
    (_, at) =>
      svg`<rect class="filled" opacity=${opacity((at * SHADES) / 8)} x=${left + 32 + at * 12} y=${foot - 10} width="12" height="11" />`,
  );
  const key = bands
    .slice(0, 8)
    .map(
      ({ label, members }, at) =>
        svg`<text class="filled ${hueOf(label)}" x=${left} y=${foot + 20 + at * 18}>${shorten(`${label}: ${members.map(({ number }) => number).join(", ")}`, Math.floor((width - left) / LETTER))}</text>`,
    );
  return {
    height: foot + 6 + key.length * 18 + (key.length > 0 ? 4 : 0),
    description: `A heat map of the similarity of each of ${items.length} sentences to each. The two lists after it read out any cell.`,
    shapes: svg`<g transform="translate(${left} ${TOP}) scale(${cell})" shape-rendering="crispEdges">
        ${shading.paths.map((path, level) => (path ? svg`<path class="filled" opacity=${opacity(level)} d=${path} />` : nothing))}
      </g>${values}${axes}${strips}
      <rect class="cursor" x=${left + column * cell} y=${TOP + row * cell} width=${cell} height=${cell} rx="2" />
      <text class="small muted" x=${left} y=${foot}>${fixed(shading.low, 1)}</text>${ramp}
      <text class="small muted" x=${left + 146} y=${foot}>1.0 similarity</text>${key}`,
  };
}
