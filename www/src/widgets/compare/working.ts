/** The steps of the worked calculation that only the dictionary's method has. */
import { html } from "lit";
import type { Token, Verdict } from "../../types";
import { figure } from "../parts/figure";
import { fixed, quoted, shorten } from "../parts/format";
import { chance, kindOf, shortName, type Use } from "../parts/meaning";
import { table } from "../parts/table";
import { term } from "../parts/term";

const MOST_MEANINGS = 5;

export const vector = (start: number[], dim: number) =>
  html`<span class="vector">(${start.map((x) => fixed(x, 3)).join(", ")}${dim > start.length ? ", …" : ""})</span>`;

export const WEIGHING = html`This is equation 3 again, with the dictionary’s ${term("meaning", "meanings")} in
  place of topics. “Before” is how common a meaning is. “Here” is its chance in this text, from a small network
  that reads the words around it and T. Each vector is multiplied by “Here”. Their sum, scaled to length 1, is M.`;

export function meaningMixture(use: Use, token: Token, name: string, dim: number) {
  const { meanings, word } = use;
  const heading = `Meanings of ${quoted(token.text)} in the ${name}`;
  const rest = meanings.slice(MOST_MEANINGS);
  const total = (part: "share" | "probability") =>
    fixed(
      rest.reduce((sum, meaning) => sum + meaning[part], 0),
      3,
    );
  const rows: unknown[][] = meanings
    .slice(0, MOST_MEANINGS)
    .map((meaning) => [
      shorten(shortName(meaning), 50),
      fixed(meaning.share, 3),
      fixed(meaning.probability, 3),
      vector(meaning.preview.slice(0, 2), dim),
    ]);
  if (rest.length > 0) {
    rows.push([`the other ${rest.length}`, total("share"), total("probability"), ""]);
  }
  const all = meanings.map((each) => [
    each.label,
    kindOf(each, word),
    each.share,
    each.probability,
  ]);
  return figure(
    {
      heading,
      file: "word-meanings",
      rows: () => [["meaning", "part of speech", "before", "here"], ...all],
    },
    token.blend
      ? html`${table(heading, ["Meaning", "Before", "Here", "Vector"], rows)}
          <p class="formula">M = ${vector(token.blend.meanings, dim)}</p>`
      : html`<p class="note">The dictionary does not have this word.</p>`,
  );
}

export const BLENDING =
  "The vector from the topics is added to the vector from the meanings, and the sum is scaled to length 1.";

export function blending({ blend, preview }: Token, letter: string, dim: number) {
  if (!blend) return html`<p class="formula">${letter} = ${vector(preview, dim)}</p>`;
  const { topicShare, topics, meanings } = blend;
  const sum = topics.map((component, at) => topicShare * component + (meanings[at] ?? 0));
  return html`<div>
    <p class="formula">${fixed(topicShare)} × T + M = ${vector(sum, dim)}</p>
    <p class="formula">${letter} = ${vector(preview, dim)}</p>
  </div>`;
}

const SIGNALS: Record<Verdict["terms"][number]["signal"], string> = {
  bias: "Starting point",
  overlap: "Both texts choose one meaning (log odds)",
  closeness: "Mean cosine of their meanings",
  cosine: "Cosine of A and B",
};

export const JUDGING =
  "Each signal is multiplied by a weight, which was learnt from pairs with known answers. The products add up to s. The larger s is, the greater the chance that the word has one meaning in both texts.";

export function judging({ terms, probability }: Verdict) {
  const sum = terms.reduce((sum, { value, weight }) => sum + value * weight, 0);
  const rows = terms.map(({ signal, value, weight }) => [
    SIGNALS[signal],
    ...[value, weight, value * weight].map((number) => fixed(number, 3)),
  ]);
  return html`${table("Signals", ["Signal", "Value", "Weight", "Product"], [...rows, ["s", "", "", fixed(sum, 3)]])}
    <p class="formula panel">1 ÷ (1 + e<sup>−s</sup>) = ${fixed(probability, 4)}, which is
      <b class="final-chance">${chance(probability ?? 0)}</b></p>`;
}
