/** How one model reads the two texts, in few enough words to stand beside another's reading. */
import { html, nothing } from "lit";
import { scriptMissing } from "../../internal/script";
import type { Engine } from "../../public/engine";
import type { Neighbour, Options } from "../../types";
import { type Column, KIND_NAMES } from "../beside";
import { COMPOSER_NAMES, methodName } from "../parts/fields";
import { fixed, percent, quoted } from "../parts/format";
import { term } from "../parts/term";
import { leading, topicTag } from "../parts/topics";
import { type Answer, asAsked } from "./answer";
import { ORDINALS, SIDES, type Side } from "./picks";
import { wordingOf } from "./wording";

const NEIGHBOURS = 5;

export interface Portrait {
  answer: Answer;
  nearest: Record<Side, Neighbour[]>;
}

export async function portray(
  engine: Engine,
  answer: Answer,
  options: Options,
  unfiltered: boolean,
): Promise<Portrait> {
  const { listable, SPARE_WORDS } = await import("../parts/word-list").catch(scriptMissing);
  // AvgSim and AvgSimC give a word no single vector to search with.
  const method = options.method?.startsWith("avg-sim") ? undefined : options.method;
  const search = { ...options, method, limit: NEIGHBOURS + SPARE_WORDS };
  const near = async (side: Side) =>
    answer.comparison.kind === "words"
      ? listable(await engine.neighbours(asAsked(answer, side), search), NEIGHBOURS, unfiltered)
      : [];
  return { answer, nearest: { a: await near("a"), b: await near("b") } };
}

export function describePortrait({ info, found: { answer } }: Column<Portrait>): string {
  const { verdict } = wordingOf(answer, info);
  const model = `${KIND_NAMES[info.senseKind]} (${info.name}, checksum ${info.checksum})`;
  return `${model}: ${verdict}. Similarity ${fixed(answer.comparison.similarity)}.`;
}

export function portrait({ info, found: { answer, nearest } }: Column<Portrait>) {
  const { similarity, baseline, kind, settings } = answer.comparison;
  const use = (side: Side) => {
    const token = answer.picked[side];
    if (kind !== "words" || !token) return nothing;
    return html`<div>
      <p class="caption">${quoted(token.text)} in the ${ORDINALS[side]} sentence</p>
      <p class="mixture">${leading(token.topics).map(
        ({ topic, weight }) => html`<span>${topicTag(info, topic)} ${percent(weight)}</span> `,
      )}</p>
      <p class="note">Nearest: ${nearest[side].map(({ word }) => word).join(", ")}</p>
    </div>`;
  };
  const composer = kind === "texts" ? `; composer: ${COMPOSER_NAMES[settings.compose]}` : "";
  return html`<div class="portrait panel stack tight">
    <div class="outcome">
      <strong>${wordingOf(answer, info).verdict}</strong>
      <strong class="score">${fixed(similarity)}</strong>
    </div>
    ${SIDES.map(use)}
    <p class="note">Method: ${methodName(settings.method, info)}${composer}. With
      ${term("static", "one vector a word")} it is ${fixed(baseline)}.</p>
  </div>`;
}
