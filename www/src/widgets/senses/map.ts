/** The map of a word's groups of vectors, with the word itself where its context puts it. */
import { scaleLinear } from "d3-scale";
import { nothing, svg } from "lit";
import type { MapPoint, Position } from "../../types";
import { LETTER } from "../parts/bars";
import type { Chart } from "../parts/figure";
import { clamp, shorten } from "../parts/format";

const PADDING = 34;
const LINE = 15;

interface Box extends Position {
  width: number;
  height: number;
}

export interface SenseChart {
  word: string;
  points: MapPoint[];
  position: Position | null;
  /** Where the word has just been, oldest first. */
  trail: Position[];
  nameOf(group: number): string;
  hueOf(group: number | null): string;
}

const overlap = (one: Box, other: Box) =>
  one.x < other.x + other.width &&
  other.x < one.x + one.width &&
  one.y < other.y + other.height &&
  other.y < one.y + one.height;

/** How many lines from its point a label may stand. A neighbour is left out rather than put far. */
const NEAR = [0, 0.5, 1, 2];
const FAR = [3, 4, 5, 6, 7, 8, 10, 12];

/** Finds each label a free place beside its point. A label that has none is left out. */
function labeller(width: number, height: number, taken: Box[]) {
  return ({ x, y }: Position, length: number, gap: number, reach = NEAR): Box | undefined => {
    const size = { width: length, height: LINE };
    const corners = reach
      .map((lines) => gap + lines * LINE)
      .flatMap((away) => [
        { x: clamp(x - length / 2, 4, width - length - 4), y: y - away - LINE },
        { x: clamp(x - length / 2, 4, width - length - 4), y: y + away },
        { x: x + away + 2, y: y - LINE / 2 },
        { x: x - away - 2 - length, y: y - LINE / 2 },
      ]);
    const inside = (box: Box) =>
      box.x >= 2 && box.y >= 2 && box.x + length <= width - 2 && box.y + LINE <= height - 2;
    const free = corners
      .map((corner) => ({ ...corner, ...size }))
      .find((box) => inside(box) && !taken.some((other) => overlap(box, other)));
    if (free) taken.push(free);
    return free;
  };
}

export function senseChart(chart: SenseChart, width: number): Chart {
  const { word, points, position, trail, nameOf, hueOf } = chart;
  const height = Math.round(clamp(width * 0.8, 290, 430));
  const axis = (values: number[], range: [number, number]) =>
    scaleLinear([Math.min(...values), Math.max(...values)], range).clamp(true);
  const toX = axis(
    points.map(({ x }) => x),
    [PADDING, width - PADDING],
  );
  const toY = axis(
    points.map(({ y }) => y),
    [height - PADDING, PADDING],
  );
  const onScreen = ({ x, y }: Position) => ({ x: toX(x), y: toY(y) });

  const anchors = points.filter(({ role }) => role !== "neighbour");
  const around = points.filter(({ role }) => role === "neighbour");
  const square = ({ x, y }: Position) => ({ x: x - 6, y: y - 6, width: 12, height: 12 });
  const dots = anchors.map(onScreen).map(square);
  const here = position && marker(shorten(word, 18), onScreen(position), dots, width);
  const taken = [...dots, ...(here?.covers ?? [])];
  const place = labeller(width, height, taken);
  const label = (box: Box | undefined, text: string, style: string) =>
    box
      ? svg`<text class="halo middle ${style}" x=${box.x + box.width / 2} y=${box.y + 11.5}>${text}</text>`
      : nothing;

  const senses = anchors.map((point) => {
    const { x, y } = onScreen(point);
    const text = point.group === null ? "one vector" : shorten(nameOf(point.group), 22);
    const length = text.length * (LETTER + (point.group === null ? -1 : 0.7));
    const box = place({ x, y }, length, 8, [...NEAR, ...FAR]);
    const tie = box && leader({ x, y }, box);
    return point.group === null
      ? svg`<g class="anchor hue-none">${tie}<path class="hollow" d="M${x} ${y - 6}l6 6-6 6-6-6z" />${label(box, text, "small muted")}</g>`
      : svg`<g class="anchor ${hueOf(point.group)}">${tie}<circle class="filled" cx=${x} cy=${y} r="6" />${label(box, text, "strong filled")}</g>`;
  });
  const neighbours = around.map((point) => {
    const { x, y } = onScreen(point);
    const text = shorten(point.word, 16);
    const dot = { x: x - 2.5, y: y - 2.5, width: 5, height: 5 };
    const covered = taken.some((other) => overlap(dot, other));
    const box = place({ x, y }, text.length * (LETTER - 0.8) + 2, 3);
    if (box && !covered) taken.push(dot);
    return box
      ? svg`<g class=${hueOf(point.group)}><circle class="filled" cx=${x} cy=${y} r=${covered ? 0 : 2.2} />${label(box, text, "small filled")}</g>`
      : nothing;
  });

  const path = trail
    .map(onScreen)
    .map(({ x, y }) => `${x},${y}`)
    .join(" ");
  const nearest = position && nearestSense(points, position);
  const where = nearest === null ? "" : ` In this text it lies nearest to ${nameOf(nearest)}.`;
  return {
    height,
    description: `A map of the vectors of “${word}” and their neighbours.${where}`,
    shapes: svg`<rect class="plot" width=${width} height=${height} rx="12" />
      <polyline class="line dashed" points=${path} />${neighbours}${senses}
      ${here?.shapes}`,
  };
}

/** A line from a point to its label, unless they all but touch. */
function leader({ x, y }: Position, box: Box) {
  const [endX, endY] = [clamp(x, box.x, box.x + box.width), clamp(y, box.y, box.y + box.height)];
  const isApart = Math.hypot(endX - x, endY - y) > LINE;
  return isApart ? svg`<path class="line dashed" d="M${x} ${y}L${endX} ${endY}" />` : nothing;
}

function nearestSense(points: MapPoint[], to: Position): number | null {
  const distance = ({ x, y }: Position) => Math.hypot(x - to.x, y - to.y);
  const senses = points.filter(({ role }) => role === "group");
  return senses.sort((one, other) => distance(one) - distance(other))[0]?.group ?? null;
}

/** The word itself, with its name on the side where that hides fewer of the `dots`. */
function marker(word: string, { x, y }: Position, dots: Box[], width: number) {
  const text = `${word}, here`;
  const half = (text.length * (LETTER + 0.6)) / 2 + 8;
  const shift = clamp(x, half + 2, width - half - 2) - x;
  const tag = (drop: number) => ({ x: x + shift - half, y: y + drop, width: 2 * half, height: 21 });
  const hidden = (drop: number) => dots.filter((dot) => overlap(dot, tag(drop))).length;
  const drop = hidden(-33) < hidden(12) ? -33 : 12;
  const covers = [{ x: x - 10, y: y - 10, width: 20, height: 20 }, tag(drop)];
  const shapes = svg`<g class="moving" transform="translate(${x} ${y})">
    <circle class="faint" r="14" /><circle class="line" r="9" />
    <rect class="filled" x=${shift - half} y=${drop} width=${2 * half} height="21" rx="10.5" />
    <text class="strong middle reverse" x=${shift} y=${drop + 15}>${text}</text>
  </g>`;
  return { covers, shapes };
}
