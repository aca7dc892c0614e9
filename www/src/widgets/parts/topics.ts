/** How a topic is named and coloured, the same in every view. */
import { html } from "lit";
import type { Info, TopicWeight } from "../../types";
import { clamp, percent } from "./format";

const HUES = 12;

/** The class that colours a topic, or anything else that has a number. */
export const topicHue = (topic: number | null): string =>
  topic === null ? "hue-none" : `hue-${topic % HUES}`;

export type Labelled = Pick<Info, "labels" | "senseKind">;

/** In a clustered model the numbers are one word's senses, which readers count from 1. */
export const isClustered = ({ senseKind }: Labelled): boolean => senseKind === "clusters";

/** What such a number is called. */
export const unitOf = (info: Labelled): string => (isClustered(info) ? "cluster" : "topic");

export const topicName = (info: Labelled, topic: number): string =>
  isClustered(info) ? `cluster ${topic + 1}` : `topic ${topic}: ${info.labels[topic] ?? ""}`;

/** A label made of a topic's own words is cut to the first, where there is little room. */
export const shortLabel = (info: Labelled, topic: number): string =>
  info.labels[topic]?.split(",")[0] ?? "";

export const topicTag = (info: Labelled, topic: number) =>
  isClustered(info)
    ? html`<span class="topic ${topicHue(topic)}">${topicName(info, topic)}</span>`
    : html`<span class="topic ${topicHue(topic)}">${info.labels[topic]} <b>#${topic}</b></span>`;

export const describeTopics = (info: Labelled, weights: TopicWeight[]): string =>
  weights.map(({ topic, weight }) => `${topicName(info, topic)} ${percent(weight)}`).join("; ");

/** The few topics that matter, of a list that is heaviest first. */
export const leading = <T extends TopicWeight>(weights: T[], most = 3): T[] =>
  weights.filter(({ weight }, rank) => rank === 0 || (rank < most && weight >= 0.08));

/** A bar of coloured shares. It only repeats figures that are printed beside it. */
export const meter = (...parts: [share: number, hue: string][]) =>
  html`<span class="meter" aria-hidden="true">${parts.map(
    ([share, hue]) =>
      html`<span class=${hue} .style=${`width:${clamp(share, 0, 1) * 100}%`}></span>`,
  )}</span>`;
