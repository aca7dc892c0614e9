/** The result: a verdict with its reason, the score on its scale, and the static baseline. */
import { html, nothing } from "lit";
import type { Info, Lack } from "../../types";
import { clamp, fixed, percent, quoted } from "../parts/format";
import { hint } from "../parts/notices";
import { term } from "../parts/term";
import type { Answer } from "./answer";
import { isOneSpelling, type Scale, scaleFor, zoneOf } from "./scale";
import { decidingChance, negationNote, wordingOf } from "./wording";

/** An axis of cosines up to 1, cut into the scale's zones if there is a scale. */
function gauge(similarity: number, baseline: number | null, scale?: Scale) {
  const low = Math.min(similarity, baseline ?? 0) < -0.1 ? -1 : 0;
  const place = (cosine: number) => clamp((cosine - low) / (1 - low), 0, 1) * 100;
  const edges = [low, ...(scale?.cuts ?? []), 1].map(place);
  const zones = (scale?.zones ?? [""]).map((name, zone) => {
    const width = (edges[zone + 1] ?? 100) - (edges[zone] ?? 0);
    const here = scale && zoneOf(scale, similarity) === zone;
    return html`<span class="zone ${here ? "here" : ""}" .style=${`width:${width}%`}>
      ${name && html`<span>${name}</span>`}</span>`;
  });
  const pin = (cosine: number, kind: string) =>
    html`<span class="pin ${kind}" .style=${`left:${place(cosine)}%`}></span>`;
  return html`<div class="gauge" aria-hidden="true">
    <span>${fixed(low, 0)}</span>
    <div class="axis">${zones}${baseline === null ? nothing : pin(baseline, "static")}${pin(similarity, "")}</div>
    <span>1</span>
  </div>`;
}

/** A rise over the baseline that the reader should not take for a likeness of the two words. */
const LARGE_RISE = 0.25;

function baselineNote(answer: Answer) {
  const { similarity, baseline, kind, settings } = answer.comparison;
  const leans = kind === "words" && settings.method === "contextual";
  const why = isOneSpelling(answer)
    ? html`Always so: ${quoted(answer.picked.a?.word ?? "")} gets the same ${term("vector")} in any sentence.`
    : leans && (similarity ?? 0) - (baseline ?? 1) > LARGE_RISE
      ? "The rest comes from the sentences: similar words around them lift even unrelated words."
      : "That reads each word alone.";
  return settings.method === "static"
    ? html`<p class="key">This is the score with ${term("static", "one vector a word")}. ${why}</p>`
    : html`<p class="key"><span class="pin static"></span>
        With ${term("static", "one vector a word")}: <b class="baseline">${fixed(baseline)}</b>.
        <span class="why">${why}</span></p>`;
}

function rank({ comparison: { percentile } }: Answer, scale?: Scale) {
  if (!scale || percentile === null) return nothing;
  const [than, share] = percentile < 0.5 ? ["Lower", 1 - percentile] : ["Higher", percentile];
  return html`<p class="key"><span class="pin"></span> ${than} than ${percent(Math.min(share, 0.99))} of ${scale.population}
    in the ${term("corpus")}.</p>`;
}

const figure = (caption: unknown, name: string, value: string) =>
  html`<p class="figure"><span class="caption">${caption}</span> <strong class=${name}>${value}</strong></p>`;

function chanceFigure(answer: Answer) {
  const chance = decidingChance(answer);
  return chance && figure(term("chance", "chance of same"), "chance", chance);
}

const LACKS: Record<Lack, string> = {
  "words-in-a": "The first text has no word or number in it.",
  "words-in-b": "The second text has no word or number in it.",
  "words-in-both": "Neither text has a word or number in it.",
  direction: "A vector is zero, so it has no direction to compare.",
};

/** On a phone `.answer` moves above the sentences, and `.measure` stays under them. */
export function verdict(answer: Answer, info: Info, precomputed: boolean) {
  const { similarity, baseline, kind, lack, settings } = answer.comparison;
  if (similarity === null) {
    const empty = !answer.a.trim() || !answer.b.trim();
    return html`<div class="answer">${hint(
      html`<strong>Nothing to compare yet.</strong> ${empty || !lack ? "" : LACKS[lack]}
        Type a sentence in each box.`,
    )}</div>`;
  }
  const scale = scaleFor(answer, info);
  const wording = wordingOf(answer, info);
  const negation = negationNote(answer);
  // Beside a verdict on meanings, a cosine would be read as its certainty.
  const isJudged = (answer.comparison.verdict?.probability ?? null) !== null;
  const score = html`<p class="key"><span class="pin"></span> The ${term("cosine", "similarity")} of the two
    vectors: <b class="score">${fixed(similarity)}</b>.</p>`;
  return html`<div class="verdict">
    <div class="answer panel">
      <div class="outcome">
        <p>
          <span class="caption">${isJudged ? "Verdict" : `Comparing two ${kind === "words" ? "words" : "sentences"}`}</span>
          <strong>${wording.verdict}</strong>
        </p>
        ${isJudged ? chanceFigure(answer) : figure(term("cosine", "similarity"), "score", fixed(similarity))}
      </div>
      ${wording.reason && html`<p class="reason">${wording.reason}</p>`}
      ${negation && html`<p class="reason negation">${negation}</p>`}
    </div>
    <div class="measure panel">
      ${gauge(similarity, settings.method === "static" ? null : baseline, scale)}
      <div class="remarks">${isJudged ? score : rank(answer, scale)}${baselineNote(answer)}</div>
      ${precomputed ? html`<p class="caption">Example computed in advance. It goes live once the model is here.</p>` : nothing}
    </div>
  </div>`;
}
