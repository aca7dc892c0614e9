/** The first mode: a heat map of sentences, their agreement with labels, and a ranking. */
import { html, nothing } from "lit";
import { type Control, choiceField, METHOD_NAMES } from "../parts/fields";
import { figure } from "../parts/figure";
import { counted, fixed, numbered, percent, quoted, shorten } from "../parts/format";
import { hint, problem } from "../parts/notices";
import { uncountedEmoji } from "../parts/sentence";
import { table } from "../parts/table";
import { meter } from "../parts/topics";
import type { Grid, Ranking } from "./answer";
import { cellAt, heatMap } from "./heat-map";
import { skippedNote } from "./picker";
import { listOf, unknownNotes } from "./unknown";

const listed = (numbers: number[]) => numbered("sentence", numbers);

export const subject = ({ word }: Grid): string =>
  word ? `${quoted(word)} in each sentence` : "Whole sentences";

export function cautions({ word, lacking, unknown, emoji, skipped, items }: Grid) {
  const advice =
    "Clear the target word to compare whole sentences, or mark another form of it as [[word]].";
  return [
    skipped.length > 0 ? hint(skippedNote(skipped)) : nothing,
    lacking.length > 0
      ? problem(`Left out, for lack of ${quoted(word)}: ${listed(lacking)}.`, advice)
      : nothing,
    unknownNotes(unknown, "sentence"),
    uncountedEmoji(emoji),
    items.length + lacking.length < 2
      ? hint("Give at least two sentences, one on each line, or choose a file.")
      : nothing,
  ];
}

/** `cell` holds the numbers of two sentences, as `1,5`. */
export function heat(grid: Grid, cell: Control) {
  const { items, matrix } = grid;
  const numbers = (cell.value ?? "").split(",").map(Number);
  const place = [0, items.length - 1].map((otherwise, axis) => {
    const found = items.findIndex(({ number }) => number === numbers[axis]);
    return found < 0 ? otherwise : found;
  });
  const choose = (places?: number[]) => {
    if (places && !cell.locked) cell.set(places.map((at) => items[at]?.number).join(","));
  };
  const choices = items.map(({ number, text }, at): [string, string] => [
    `${at}`,
    `${number}. ${shorten(text, 90)}`,
  ]);
  const chooser = (label: string, axis: number) =>
    choiceField(
      label,
      {
        ...cell,
        value: `${place[axis]}`,
        set: (at) => choose(place.map((was, each) => (each === axis ? Number(at) : was))),
      },
      choices,
    );
  const rows = () => [
    ["sentence", "label", ...items.map(({ text }) => text)],
    ...items.map(({ text, label }, at) => [text, label, ...(matrix[at] ?? [])]),
  ];
  const [row = 0, column = 0] = place;
  return figure(
    {
      heading: subject(grid),
      file: "matrix",
      draw: (width) => heatMap(grid, place, width),
      tap: (x, y, width) => choose(cellAt(grid, x, y, width)),
      rows,
    },
    html`<div class="readout panel" ?hidden=${cell.hidden}>
      ${chooser("Row", 0)}${chooser("Column", 1)}
      <output class="score" aria-label="Their similarity">${fixed(matrix[row]?.[column] ?? null)}</output>
    </div>`,
  );
}

/** The sentences that the agreement leaves out, by the reason. */
function uncounted({ items, matrix, lacking, word }: Grid): [string, number[]][] {
  const unscored = items.filter(({ label }, at) => label && matrix[at]?.[at] === null);
  const numbers = (some: typeof items) => some.map(({ number }) => number);
  const reasons: [string, number[]][] = [
    ["no label", numbers(items.filter(({ label }) => !label))],
    ["no words", numbers(unscored)],
    [`no ${quoted(word)}`, lacking],
  ];
  return reasons.filter(([, numbers]) => numbers.length > 0);
}

export function agreementSentence(grid: Grid): string {
  const [first] = grid.agreements;
  if (!first || first.agreement.accuracy === null) return "";
  const { accuracy, chance } = first.agreement;
  const left = uncounted(grid);
  const total = grid.items.length + grid.lacking.length;
  const count = total - left.flatMap(([, numbers]) => numbers).length;
  const reasons = left.map(([reason, numbers]) => `${listed(numbers)} (${reason})`).join("; ");
  const omitted = reasons && ` Not counted: ${reasons}.`;
  return `For ${percent(accuracy)} of ${counted(count, "sentence")}, the closest other one has the same label. Chance would give ${percent(chance)}.${omitted}`;
}

export function agreement(grid: Grid) {
  const { agreements } = grid;
  if (agreements.length === 0) {
    return html`<p class="note">End each line with “| label”, using at least two labels, to see how far the model agrees with you.</p>`;
  }
  const head = ["Method", "Same label", "Different labels", "Closest agrees"];
  const rows = () => [
    [...head, "By chance"],
    ...agreements.map(({ method, agreement: { within, across, accuracy, chance } }) => [
      method,
      within,
      across,
      accuracy,
      chance,
    ]),
  ];
  const shown = agreements.map(({ method, agreement: { within, across, accuracy } }) => [
    METHOD_NAMES[method],
    fixed(within),
    fixed(across),
    percent(accuracy),
  ]);
  return figure(
    { heading: "Does the model agree with your labels?", file: "agreement", rows },
    html`<p class="agreement">${agreementSentence(grid)}</p>${table("Agreement", head, shown)}
      <p class="note">The middle columns are mean similarities.</p>`,
  );
}

export function ranking({ ranked, byWord, query, unknown }: Ranking, { word }: Grid) {
  if (ranked.length === 0) {
    const needed = word ? quoted(word) : "a word marked as [[word]]";
    return hint(`This method compares words only. Put ${needed} in the query.`);
  }
  const rows = () => [
    ["query", "sentence", "label", "similarity"],
    ...ranked.map(({ item, score }) => [query, item.text, item.label, score]),
  ];
  const shown = ranked.map(({ item, score }) => [
    html`${item.number}. ${shorten(item.text, 160)} <span class="caption label">${item.label}</span>`,
    html`<span class="measure">${meter([score ?? 0, ""])}${fixed(score)}</span>`,
  ]);
  const heading = `${counted(ranked.length, "sentence")}, closest first`;
  return figure(
    { heading, file: "ranking", rows },
    html`${table(heading, ["Sentence", "Similarity"], shown)}
      ${unknown[0] && html`<p class="note">In the query, and guessed from spelling: ${listOf(unknown)}.</p>`}
      ${word && !byWord ? html`<p class="note">The query lacks ${quoted(word)}, so whole sentences are ranked.</p>` : nothing}`,
  );
}
