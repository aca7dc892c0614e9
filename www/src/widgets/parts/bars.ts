import { nothing, svg } from "lit";
import type { Chart } from "./figure";
import { clamp, shorten } from "./format";

export interface Bar {
  label: string;
  value: number;
  /** The value as printed. */
  text: string;
  hue: string;
  /** A paler bar behind it, for a whole of which the value is part. */
  whole?: number;
}

const ROW = 23;

/** The mean width of a letter at the charts' text size. */
export const LETTER = 7.2;

/** Labelled horizontal bars, on a scale that also has room for `others`. Negative ones point left. */
export function barChart(bars: Bar[], width: number, others: number[] = []): Chart {
  const longest = (texts: string[]) => Math.max(0, ...texts.map((text) => text.length)) * LETTER;
  const left = clamp(longest(bars.map((bar) => bar.label)) + 12, 40, width * 0.4);
  const right = width - longest(bars.map((bar) => bar.text)) - 12;
  const low = Math.min(0, ...others, ...bars.map((bar) => bar.value));
  const high = Math.max(0, ...others, ...bars.map((bar) => bar.whole ?? bar.value));
  const x = (value: number) => left + ((value - low) / (high - low || 1)) * (right - left);
  const span = (value: number, style: string) =>
    svg`<rect class=${style} x=${Math.min(x(0), x(value))} y="4" rx="2" height=${ROW - 8}
      width=${Math.max(1, Math.abs(x(value) - x(0)))} />`;
  return {
    height: Math.max(1, bars.length * ROW),
    description: bars.map((bar) => `${bar.label} ${bar.text}`).join(", "),
    shapes: svg`<path class="rule" d="M${x(0)} 0v${bars.length * ROW}" />${bars.map(
      (bar, row) => svg`<g class=${bar.hue} transform="translate(0 ${row * ROW})">
        <text class="end" x=${left - 8} y="16">${shorten(bar.label, Math.floor(left / LETTER))}</text>
        ${bar.whole === undefined ? nothing : span(bar.whole, "faint")}${span(bar.value, "filled")}
        <text class="end muted" x=${width} y="16">${bar.text}</text>
      </g>`,
    )}`,
  };
}
