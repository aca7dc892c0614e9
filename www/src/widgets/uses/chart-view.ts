/** The two charts, with their controls and their numbers. */
import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Tally } from "../../types";
import { type Control, choiceField } from "../parts/fields";
import { figure } from "../parts/figure";
import { counted, quoted, shorten, whole } from "../parts/format";
import { table } from "../parts/table";
import type { Found } from "./answer";
import {
  inOrder,
  MEASURES,
  type Measure,
  meaningsChart,
  measured,
  printed,
  type Series,
  type Strip,
  seriesOf,
  stripsChart,
  sum,
} from "./charts";
import type { Shown } from "./groups";
import type { Research } from "./research";

const FIRST_STRIPS = 12;
const MOST_STRIPS = 300;
const MOST_TABLE_ROWS = 300;

const NO_VALUE = "(blank)";

const NOTES: Record<Measure, string> = {
  rate: "Uses per 10,000 words.",
  count: "Numbers of uses.",
  share: "Each meaning’s share of the uses.",
};

export class ChartView {
  readonly #redraw: () => void;
  readonly #asCsv: Research["countsAsCsv"];
  #showsAll = false;
  #showsNumbers = false;

  constructor(redraw: () => void, asCsv: Research["countsAsCsv"]) {
    this.#asCsv = asCsv;
    this.#redraw = redraw;
  }

  view(found: Found, columns: string[], by: Control, measureControl: Control) {
    const asked = measureControl.value ?? "";
    const measure = Object.hasOwn(MEASURES, asked) ? (asked as Measure) : "rate";
    const choices = columns.map((column): [string, string] => [column, shorten(column, 40)]);
    return html`<div class="sieve">
        ${columns.length > 0 ? choiceField("By", { ...by, value: found.column }, [["", "File"], ...choices]) : nothing}
        ${choiceField("Show", { ...measureControl, value: measure }, Object.entries(MEASURES))}
      </div>
      ${guard([found, measure, this.#showsNumbers], () => this.#meanings(found, measure))}
      ${guard([found, this.#showsAll], () => this.#places(found))}`;
  }

  #meanings({ uses, sorting: { groups }, tallies: unordered, column }: Found, measure: Measure) {
    const tallies = inOrder(unordered).map((tally) => ({ ...tally, name: tally.name || NO_VALUE }));
    const series = seriesOf(groups);
    const unit = column ?? "file";
    const toggle = ({ target }: Event) => {
      this.#showsNumbers = (target as HTMLDetailsElement).open;
      this.#redraw();
    };
    const [only] = tallies.length === 1 ? tallies : [];
    const parts = {
      heading: only ? `Meanings in ${quoted(only.name)}` : `Meanings by ${shorten(unit, 40)}`,
      subject: `The uses of ${quoted(uses.word)}`,
      file: "uses-chart",
      draw: (width: number) => meaningsChart(tallies, series, measure, width),
      rows: () => this.#asCsv(tallies, groups, unit),
    };
    return html`${figure(parts, html`<p class="note">${NOTES[measure]}</p>`)}
      <details ?open=${this.#showsNumbers} @toggle=${toggle}><summary>The numbers</summary>
        ${this.#showsNumbers ? numbers(unit, tallies, series, measure) : nothing}
      </details>`;
  }

  #places({ uses, sorting: { groups }, files }: Found) {
    const series = seriesOf(groups);
    const byFile = files.length > 1;
    const all = byFile ? stripsOfFiles(groups, series) : stripsOfMeanings(groups, series);
    const most = !byFile || this.#showsAll ? MOST_STRIPS : FIRST_STRIPS;
    const order = new Map(files.map(({ name }, at) => [name, at]));
    const sizeOf = ({ marks }: Strip) => sum([...marks.values()].map(({ length }) => length));
    const strips = byFile
      ? [...all]
          .sort((one, other) => sizeOf(other) - sizeOf(one))
          .slice(0, most)
          .sort((one, other) => (order.get(one.name) ?? 0) - (order.get(other.name) ?? 0))
      : all;
    const toggle = () => {
      this.#showsAll = !this.#showsAll;
      this.#redraw();
    };
    const parts = {
      heading: `Where they fall in ${byFile ? "each" : "the"} text`,
      subject: `The uses of ${quoted(uses.word)}`,
      file: "uses-places",
      draw: (width: number) => stripsChart(strips, byFile ? series : [], width),
      rows: () => [
        ["file", "position", "meaning"],
        ...groups.flatMap(({ name, uses }) => uses.map((use) => [use.file, use.position, name])),
      ],
    };
    const which =
      strips.length < all.length
        ? `These are the ${whole(strips.length)} texts with the most uses, of ${whole(all.length)}.`
        : "";
    const more = `Show ${counted(Math.min(all.length, MOST_STRIPS), "text")}`;
    return figure(
      parts,
      html`<p class="note">A strip runs from the text’s start to its end, and each mark is a use. ${which}</p>
        <div class="row"><button class="quiet" ?hidden=${!byFile || all.length <= FIRST_STRIPS}
          @click=${toggle}>${this.#showsAll ? "Show fewer" : more}</button></div>`,
    );
  }
}

const usesOf = (series: Series, groups: Shown[]) =>
  series.groups.flatMap((at) => groups[at]?.uses ?? []);

const stripsOfMeanings = (groups: Shown[], all: Series[]): Strip[] =>
  all.map((series) => ({
    name: series.name,
    marks: new Map([[series, usesOf(series, groups).map(({ position }) => position)]]),
  }));

function stripsOfFiles(groups: Shown[], all: Series[]): Strip[] {
  const strips = new Map<string, Strip>();
  for (const series of all) {
    for (const { file, position } of usesOf(series, groups)) {
      const strip = strips.get(file) ?? { name: file, marks: new Map<Series, number[]>() };
      const places = strip.marks.get(series) ?? [];
      places.push(position);
      strip.marks.set(series, places);
      strips.set(file, strip);
    }
  }
  return [...strips.values()];
}

function numbers(unit: string, tallies: Tally[], series: Series[], measure: Measure) {
  const cell = (tally: Tally, { groups }: Series) =>
    printed(measured(sum(groups.map((at) => tally.counts[at] ?? 0)), tally, measure), measure);
  const rows = tallies
    .slice(0, MOST_TABLE_ROWS)
    .map((tally) => [tally.name, whole(tally.words), ...series.map((each) => cell(tally, each))]);
  const rest = tallies.length - rows.length;
  return html`<div class="stack tight numbers">
    ${table(NOTES[measure], [unit, "words", ...series.map(({ name }) => name)], rows)}
    ${rest > 0 ? html`<p class="note">The CSV file has these and ${counted(rest, "more row")}.</p>` : nothing}
  </div>`;
}
