/** The worked calculation: every step from the words to the number on the screen. */
import { html, nothing } from "lit";
import { isTrained } from "../../internal/protocol";
import type { Engine } from "../../public/engine";
import type { Analysis, Comparison, Composer, Info, Token } from "../../types";
import { figure } from "../parts/figure";
import { fixed, quoted } from "../parts/format";
import { table } from "../parts/table";
import { term } from "../parts/term";
import { isClustered, topicHue, topicName, topicTag, unitOf } from "../parts/topics";
import type { Answer } from "./answer";
import { ORDINALS, SIDES, type Side } from "./picks";
import { decidingChance } from "./wording";
import { BLENDING, blending, JUDGING, judging, meaningMixture, vector, WEIGHING } from "./working";

const MOST_TOPICS = 5;
const MOST_WORDS = 40;

const RECURRENT =
  "reads the word vectors from left to right, and updates a hidden state at each. The states are pooled into one vector, which depends on the order of the words.";

const COMPOSING: Record<Composer, string> = {
  add: "The word vectors are added up.",
  sif: "“Weight” is the word’s rarity ÷ √|v|, where |v| is the length of its static vector. Each vector is multiplied by its weight, and they are added up. The sum also gains a small signature of each word’s spelling, so it differs a little from the sum of these rows.",
  multiply: "The word vectors are multiplied together, component by component.",
  rnn: `A recurrent network ${RECURRENT}`,
  gru: `A recurrent network with two gates ${RECURRENT}`,
  lstm: `A recurrent network with three gates and a memory cell ${RECURRENT}`,
  cnn: "A convolutional network reads each short run of neighbouring word vectors. Its outputs are pooled into one vector, which depends on the order within the runs.",
};

/** The start of each picked word's vector, under each of its leading topics. */
export type TopicVectors = Map<Token, number[][]>;

interface Sheet {
  info: Info;
  /** Absent for a model without topics. */
  vectors: TopicVectors | undefined;
  /** Whether the composer gives each word a weight. */
  isSum: boolean;
}

export async function topicVectors(engine: Engine, { picked }: Answer): Promise<TopicVectors> {
  const vectors: TopicVectors = new Map();
  for (const token of SIDES.flatMap((side) => picked[side] ?? [])) {
    const pinned = token.topics
      .slice(0, MOST_TOPICS)
      .map(({ topic }) => engine.analyse(token.word, { method: "paper", topic }));
    vectors.set(
      token,
      (await Promise.all(pinned)).map(({ tokens }) => tokens[0]?.preview ?? []),
    );
  }
  return vectors;
}

function reading({ tokens }: Analysis) {
  const note = ({ known, stop, estimatedFrom }: Token) =>
    known
      ? stop
        ? " (stop)"
        : ""
      : ` (unknown${estimatedFrom[0] ? `: like ${estimatedFrom.join(", ")}` : ""})`;
  const words = tokens.slice(0, MOST_WORDS).map((token) => token.word + note(token));
  return html`<p class="formula">${words.join(" · ")}${tokens.length > MOST_WORDS ? " …" : ""}</p>`;
}

function textTopics({ topics }: Analysis, name: string, { info }: Sheet) {
  if (topics.length === 0) return html`<p class="note">No word of the ${name} has a topic.</p>`;
  const rest = topics.slice(MOST_TOPICS);
  const rows: unknown[][] = topics
    .slice(0, MOST_TOPICS)
    .map(({ topic, weight }) => [topicTag(info, topic), fixed(weight, 3)]);
  const others = rest.reduce((sum, { weight }) => sum + weight, 0);
  if (rest.length > 0) rows.push([`the other ${rest.length}`, fixed(others, 3)]);
  return figure(
    {
      heading: `Topics of the ${name}`,
      file: "text-topics",
      rows: () => [
        ["topic", "weight"],
        ...topics.map((row) => [topicName(info, row.topic), row.weight]),
      ],
    },
    table(`Topics of the ${name}`, ["Topic", "p(topic | text)"], rows),
  );
}

function wordMixture(token: Token, name: string, { info, vectors }: Sheet) {
  const heading = `${quoted(token.text)} in the ${name}`;
  const refined = token.topics.some(({ fit }) => fit !== null);
  const rows = token.topics
    .slice(0, MOST_TOPICS)
    .map(({ topic, gibbs, fit, weight }, rank) => [
      topicTag(info, topic),
      ...(refined ? [fixed(gibbs, 3), fixed(fit, 3)] : []),
      fixed(weight, 3),
      ...(vectors ? [vector(vectors.get(token)?.[rank]?.slice(0, 2) ?? [], info.dim)] : []),
    ]);
  const shown = token.topics.slice(0, MOST_TOPICS).reduce((sum, { weight }) => sum + weight, 0);
  if (token.topics.length > MOST_TOPICS) {
    rows.push([
      "the others",
      ...(refined ? ["", ""] : []),
      fixed(1 - shown, 3),
      ...(vectors ? [""] : []),
    ]);
  }
  const all = token.topics.map((row) => [
    topicName(info, row.topic),
    row.gibbs,
    row.fit,
    row.weight,
  ]);
  const [unit, prior] = isClustered(info) ? ["Cluster", "Window"] : ["Topic", "Gibbs"];
  const head = [unit, ...(refined ? [prior, "Fit"] : []), "Weight", ...(vectors ? ["Vector"] : [])];
  const columns = [unit.toLowerCase(), prior.toLowerCase(), "fit", "weight"];
  return figure(
    { heading, file: "word-topics", rows: () => [columns, ...all] },
    html`${rows.length > 0 ? table(heading, head, rows) : nothing}
      <p class="formula">${token.blend ? "T" : "in this text"} = ${vector(token.blend?.topics ?? token.preview, info.dim)}</p>`,
  );
}

function wordVectors({ tokens, preview }: Analysis, name: string, { info, isSum }: Sheet) {
  const heading = `Words of the ${name}`;
  const heaviest = ({ topics: [first] }: Token) =>
    first
      ? html`<span class="topic ${topicHue(first.topic)}"><b>${first.topic + Number(isClustered(info))}</b></span> ${fixed(first.weight)}`
      : "–";
  const rows = tokens
    .slice(0, MOST_WORDS)
    .map((token) => [
      token.word,
      heaviest(token),
      ...(isSum ? [fixed(token.factor, 3)] : []),
      vector(token.preview.slice(0, 2), info.dim),
    ]);
  const all = tokens.map((token) => [token.word, token.topic, token.factor, ...token.preview]);
  const components = preview.map((_, at) => `component ${at + 1}`);
  return figure(
    {
      heading,
      file: "word-vectors",
      rows: () => [["word", "topic", "weight", ...components], ...all],
    },
    html`${table(heading, ["Word", `Top ${unitOf(info)}`, ...(isSum ? ["Weight"] : []), "Vector"], rows)}
      <p class="formula">sentence = ${vector(preview, info.embeddingDim)}</p>`,
  );
}

function mixed({ kind, settings }: Comparison): string {
  if (kind === "texts") return "Their weighted sum is the word’s vector.";
  return settings.method === "meanings"
    ? "Their weighted sum, scaled to length 1, is T."
    : "The weighted vectors are added up. The word then leans: it adds the nearby words’ direction, the more the worse it fits them. So the result is not just the sum of the rows.";
}

function mixingOfClusters(comparison: Comparison) {
  const { method } = comparison.settings;
  const rule = html`A common word has a ${term("vector")} for each ${term("cluster")} of its contexts.`;
  if (method === "avg-sim")
    return html`${rule} They all count equally, whatever the weights below.`;
  if (method === "own-topic") return html`${rule} That of the nearest cluster is taken.`;
  if (method === "avg-sim-c") {
    return html`${rule} A cluster weighs more, the nearer its centre is to the words around this one. The
      vectors are not mixed: the weights apply to their cosines.`;
  }
  return html`${rule} “Window” is a cluster’s weight by how near its centre is to the words around this one,
    and “Fit” is the cosine of its vector with the nearby words. The weight combines the two. ${mixed(comparison)}`;
}

function mixing(comparison: Comparison, info: Info) {
  const { kind, settings } = comparison;
  const { method, topic, compose } = settings;
  if (method === "static" || info.senseKind === "none") {
    return html`Each word has one ${term("vector")}, whatever its context.`;
  }
  if (isClustered(info)) return mixingOfClusters(comparison);
  const rule = html`A word has a ${term("vector")} for each of its topics.`;
  if (topic !== null) return html`${rule} Here the pinned topic’s vector is taken.`;
  if (method === "avg-sim")
    return html`${rule} They all count equally, whatever the weights below.`;
  if (method === "own-topic") return html`${rule} That of its likeliest topic is taken.`;
  if (method === "paper") {
    return kind === "words"
      ? html`${rule} Each is weighted by p(topic | text), and they are added up.`
      : html`${rule} The sentence is composed once under each ${isTrained(compose) ? "leading " : ""}topic, and the results are averaged by
          p(topic | text). The tables show each word’s own average.`;
  }
  return html`${rule} “Gibbs” is how likely the sampler finds that topic for this word, and “Fit” is the
    cosine of that topic’s vector with the nearby words. The weight is proportional to
    Gibbs<sup>p</sup> × e<sup>s × fit</sup>, where s is the model’s sharpness, and p falls from 1 as the nearby words say more.
    ${method === "avg-sim-c" ? "The vectors are not mixed: the weights apply to their cosines." : mixed(comparison)}`;
}

function lastStep({ comparison: { calculation, similarity } }: Answer) {
  const result = html`${fixed(similarity, 4)} ≈ <b class="result">${fixed(similarity)}</b>`;
  if (!calculation) {
    return html`<p class="formula">The weighted mean of the cosines of every pair of the two words’ vectors = ${result}</p>`;
  }
  const { dot, normA, normB } = calculation;
  return html`<p class="note">Multiply the two vectors component by component and add up, to get A · B. Then
      divide by their lengths.</p>
    <p class="formula panel">A · B ÷ (|A| × |B|) = ${fixed(dot, 4)} ÷ (${fixed(normA, 4)} × ${fixed(normB, 4)})
      = ${result}</p>`;
}

const step = (title: string, explanation: unknown, work: unknown) =>
  html`<li class="stack tight"><h3>${title}</h3>${explanation && html`<p class="note">${explanation}</p>`}${work}</li>`;

const both = (draw: (side: Side, name: string) => unknown) =>
  html`<div class="columns">${SIDES.map((side) => draw(side, `${ORDINALS[side]} sentence`))}</div>`;

function inferring({ comparison }: Answer, sheet: Sheet) {
  const { method, topic, alpha, seed } = comparison.settings;
  if (method === "static" || sheet.info.topics === 0) return nothing;
  const how =
    topic === null
      ? html`${term("gibbs", "Gibbs sampling")} estimates them, with ${term("alpha")} ${alpha} and
          ${term("seed")} ${seed}.`
      : "The pinned topic takes all the weight.";
  const work = both((side, name) => textTopics(comparison[side], name, sheet));
  return step("Find the topics", how, work);
}

function composing({ comparison }: Answer, sheet: Sheet) {
  return step(
    "Make each word’s vector, and compose them",
    html`${mixing(comparison, sheet.info)} ${COMPOSING[comparison.settings.compose]}`,
    both((side, name) => wordVectors(comparison[side], name, sheet)),
  );
}

function makingWords({ comparison, picked, uses }: Answer, sheet: Sheet) {
  const { info } = sheet;
  const each = (draw: (token: Token, side: Side, name: string) => unknown) =>
    both((side, name) => picked[side] && draw(picked[side], side, name));
  const mixtures = each((token, _, name) => wordMixture(token, name, sheet));
  if (!comparison.verdict)
    return step("Make each word’s vector", mixing(comparison, info), mixtures);
  const meanings = each(
    (token, side, name) => uses?.[side] && meaningMixture(uses[side], token, name, info.dim),
  );
  const blends = each((token, side) => blending(token, side.toUpperCase(), info.dim));
  return [
    step(`Mix the word’s ${unitOf(info)} vectors`, mixing(comparison, info), mixtures),
    step("Mix its meanings’ vectors", WEIGHING, meanings),
    step("Join the two", BLENDING, blends),
  ];
}

export function calculation(answer: Answer, vectors: TopicVectors | undefined, info: Info) {
  const { comparison } = answer;
  const { kind, settings, verdict } = comparison;
  const sheet = { info, vectors, isSum: ["add", "sif"].includes(settings.compose) };
  const stopWords = info.topics > 0 ? html`A ${term("stop word")} has no topic.` : "";
  const words = both((side) => reading(comparison[side]));
  const showsChance = verdict && decidingChance(answer);
  return html`<ol class="steps">
    ${step("Cut the texts into words", stopWords, words)}
    ${inferring(answer, sheet)}
    ${kind === "words" ? makingWords(answer, sheet) : composing(answer, sheet)}
    ${step("Take the cosine", "", lastStep(answer))}
    ${showsChance ? step("Work out the chance", JUDGING, judging(verdict)) : nothing}
  </ol>`;
}
