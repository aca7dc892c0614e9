/** The lesson's chapters, in order. */
import { clusters, order } from "./further";
import { meanings } from "./meanings";
import { compose, failures, kinds, start, topics, toy } from "./topics";

const CONTEXTUAL = "Method: Contextual (topics)";

/** Each `id` is the value of `lesson` in the URL. `method` says what the chapter's widgets use. */
export const CHAPTERS = [
  {
    id: "start",
    short: "Vectors",
    title: "One vector a word",
    method: "Method: One vector a word",
    body: start,
  },
  {
    id: "topics",
    short: "Topics",
    title: "Context as a mix of topics",
    method: "Method: Gibbs sampling",
    body: topics,
  },
  {
    id: "toy",
    short: "By hand",
    title: "A model that you can work by hand",
    method: "Method: Paper’s equations",
    body: toy,
  },
  {
    id: "compose",
    short: "Composing",
    title: "From words to sentences",
    method: CONTEXTUAL,
    body: compose,
  },
  {
    id: "kinds",
    short: "Subjects",
    title: "A new meaning, or only a new subject?",
    method: CONTEXTUAL,
    body: kinds,
  },
  {
    id: "failures",
    short: "Failures",
    title: "Where topics fail",
    method: CONTEXTUAL,
    body: failures,
  },
  {
    id: "meanings",
    short: "Meanings",
    title: "One vector, then topics, then meanings",
    method: "Method: Dictionary meanings",
    body: meanings,
  },
  {
    id: "order",
    short: "Networks",
    title: "Composers that read in order",
    method: "Method: One vector a word, with networks",
    body: order,
  },
  {
    id: "clusters",
    short: "Clusters",
    title: "Other senses, and whether they help",
    method: "Method: Contextual (topics and clusters)",
    body: clusters,
  },
] as const;
