/** Taking turns at measurements, and printing them as Markdown. */
import { median } from "./page/timing.js";

export const figure = (value) => Number(value.toPrecision(3)).toLocaleString("en");
export const ms = (value) => `${figure(value)} ms`;
export const mb = (bytes) => `${(bytes / 1e6).toFixed(2)} MB`;
export const beside = (work, ours, theirs) => [
  work,
  ms(ours),
  ms(theirs),
  `${figure(theirs / ours)}x`,
];

export function printTable(head, rows) {
  const lines = [head, head.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`);
  console.log(`\n${lines.join("\n")}`);
}

/** The median of each measurement. They take turns, so that a busy moment falls on all alike. */
export async function inTurns(rounds, measurements) {
  const results = measurements.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, measure] of measurements.entries()) results[index].push(await measure());
  }
  return results.map(median);
}
