import type { Engine } from "../../public/engine";
import type { Agreement, Method, Options } from "../../types";
import { findPick, isMarked, marked, unmarked } from "../parts/marks";
import { type Pair, readPairs, readSentences, type Sentence } from "./rows";

export type Scores = (number | null)[];

/** A sentence that is compared. */
export interface Item extends Sentence {
  /** Its place in the reader's list, from 1. */
  number: number;
  /** The text with its target word marked, if there is one. */
  asked: string;
}

export interface Grid {
  word: string;
  /** Grouped by label. */
  items: Item[];
  /** The numbers of the sentences that lack the word, and of those with no known word. */
  lacking: number[];
  guessed: number[];
  matrix: Scores[];
  /** Empty without two labels. */
  agreements: { method: Method; agreement: Agreement }[];
}

export interface Ranking {
  query: string;
  /** Whether the target word was compared, or whole sentences. */
  byWord: boolean;
  ranked: { item: Item; score: number | null }[];
}

export interface Ratings {
  pairs: Pair[];
  results: { method: Method; scores: Scores; correlation: number | null }[];
}

async function read(engine: Engine, text: string, word: string) {
  const { tokens } = await engine.analyse(text, { method: "static" });
  const token = findPick(tokens, word);
  const asked = !word || isMarked(text) ? text : token && marked(text, token);
  return { asked, guessed: tokens.length > 0 && !tokens.some(({ known }) => known) };
}

async function agreement(engine: Engine, matrix: Scores[], items: Item[]) {
  const labelled = <T>(list: T[]) => list.filter((_, at) => items[at]?.label);
  return engine.agreement(
    labelled(matrix).map(labelled),
    labelled(items).map(({ label }) => label),
  );
}

export async function grid(
  engine: Engine,
  source: string,
  word: string,
  options: Options & { method: Method },
): Promise<Grid> {
  const all = await Promise.all(
    readSentences(source).map(async (row, at) => ({
      ...row,
      number: at + 1,
      ...(await read(engine, row.text, word)),
    })),
  );
  const labels = [...new Set(all.map(({ label }) => label))];
  const items = all
    .flatMap(({ asked, text, label, number }) =>
      asked ? { asked, text: unmarked(text), label, number } : [],
    )
    .sort((one, other) => labels.indexOf(one.label) - labels.indexOf(other.label));
  const texts = items.map(({ asked }) => asked);
  const matrix = await engine.matrix(texts, options);

  const agreements: Grid["agreements"] = [];
  if (new Set(items.map(({ label }) => label).filter(Boolean)).size > 1) {
    for (const method of new Set<Method>([options.method, "static"])) {
      const scores =
        method === options.method
          ? matrix
          : await engine.matrix(texts, { ...options, method, topic: undefined });
      agreements.push({ method, agreement: await agreement(engine, scores, items) });
    }
  }
  const numbers = (rows: typeof all) => rows.map(({ number }) => number);
  const lacking = numbers(all.filter(({ asked }) => !asked));
  return {
    word,
    items,
    lacking,
    guessed: numbers(all.filter(({ guessed }) => guessed)),
    matrix,
    agreements,
  };
}

export async function rank(
  engine: Engine,
  { items, word }: Grid,
  query: string,
  options: Options,
): Promise<Ranking> {
  const { asked = query } = await read(engine, query, word);
  const byWord = isMarked(asked) && items.every((item) => isMarked(item.asked));
  const pairs = items.map((item): [string, string] =>
    byWord ? [asked, item.asked] : [unmarked(query), item.text],
  );
  const scores = await engine.similarities(pairs, options);
  const ranked = items.map((item, at) => ({ item, score: scores[at] ?? null }));
  return {
    query,
    byWord,
    ranked: ranked.sort((one, other) => (other.score ?? -2) - (one.score ?? -2)),
  };
}

/** Scores the pairs by each method that can: some compare marked words only. */
export async function rate(
  engine: Engine,
  source: string,
  methods: Method[],
  options: Options,
): Promise<Ratings> {
  const pairs = readPairs(source);
  const texts = pairs.map(({ a, b }): [string, string] => [a, b]);
  const results: Ratings["results"] = [];
  for (const method of methods) {
    const scores = await engine.similarities(texts, { ...options, method }).catch((error) => {
      if (error.code !== "bad-mark" || !method.startsWith("avg-sim")) throw error;
    });
    if (!scores) continue;
    const scored = <T>(list: T[]) => list.filter((_, at) => scores[at] !== null);
    const correlation = await engine.spearman(
      scored(pairs).map(({ rating }) => rating),
      scored(scores).map(Number),
    );
    results.push({ method, scores, correlation });
  }
  return { pairs, results };
}
