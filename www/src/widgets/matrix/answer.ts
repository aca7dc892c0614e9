import type { Engine } from "../../public/engine";
import type { Agreement, Method, Options, Token } from "../../types";
import { isMarked, unmarked } from "../parts/marks";
import { type Pair, readPairs, readSentences, type Sentence } from "./rows";
import { guessesAmong, type Unknown, unknownIn } from "./unknown";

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
  /** The numbers of the sentences that lack the word. */
  lacking: number[];
  unknown: Unknown[];
  emoji: string[];
  /** The lines that have a label and no sentence. */
  skipped: number[];
  /** Without a target word: one that most of the sentences have. */
  shared?: string;
  matrix: Scores[];
  /** Empty without two labels. */
  agreements: { method: Method; agreement: Agreement }[];
}

export interface Ranking {
  query: string;
  unknown: Unknown[];
  /** Whether the target word was compared, or whole sentences. */
  byWord: boolean;
  /** Empty where the method compares words only, and the query lacks the word. */
  ranked: { item: Item; score: number | null }[];
}

export interface Ratings {
  pairs: Pair[];
  skipped: number[];
  unknown: Unknown[];
  results: {
    method: Method;
    scores: Scores;
    correlation: number | null;
    /** Without the pairs whose scores are guesses from spelling, if there are any. */
    withoutGuesses?: number | null;
  }[];
}

const analyse = (engine: Engine, text: string) => engine.analyse(text, { method: "static" });

async function read(engine: Engine, text: string, word: string, options: Options) {
  const plain = await analyse(engine, text);
  const { tokens, emoji } = plain;
  const asked = word ? (await engine.pick(text, word, options))?.marked : text;
  // Whether the target word is one of the unknown shows only once it is marked.
  const analysis = asked && plain.unknown.length > 0 ? await analyse(engine, asked) : plain;
  return { asked, tokens, emoji, analysis };
}

/** The word that the most texts have, if over half do. A stop word is too common to tell. */
function sharedWord(texts: Token[][]): string | undefined {
  const counts = new Map<string, number>();
  for (const tokens of texts) {
    const words = new Set(tokens.filter(({ stop }) => !stop).map(({ word }) => word));
    for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  }
  const [word, count = 0] = [...counts].sort(([, one], [, other]) => other - one)[0] ?? [];
  return count > Math.max(1, texts.length / 2) ? word : undefined;
}

/** Some methods compare marked words only, and have no scores for whole texts. */
const scoresBy = (engine: Engine, pairs: [string, string][], options: Options) =>
  engine.similarities(pairs, options).catch((error) => {
    if (error.code !== "bad-mark" || !options.method?.startsWith("avg-sim")) throw error;
  });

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
  const { entries, skipped } = readSentences(source);
  const all = await Promise.all(
    entries.map(async (row, at) => ({
      ...row,
      number: at + 1,
      ...(await read(engine, row.text, word, options)),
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
  return {
    word,
    items,
    lacking: all.filter(({ asked }) => !asked).map(({ number }) => number),
    unknown: all.flatMap(({ asked, number, analysis }) =>
      asked ? unknownIn(number, [analysis]) : [],
    ),
    emoji: [...new Set(all.flatMap(({ emoji }) => emoji))],
    skipped,
    shared: texts.some(isMarked) ? undefined : sharedWord(all.map(({ tokens }) => tokens)),
    matrix,
    agreements,
  };
}

export async function rank(
  engine: Engine,
  { items }: Grid,
  query: string,
  word: string,
  options: Options,
): Promise<Ranking> {
  const { asked = query, analysis } = await read(engine, query, word, options);
  const byWord = isMarked(asked) && items.every((item) => isMarked(item.asked));
  const pairs = items.map((item): [string, string] =>
    byWord ? [asked, item.asked] : [unmarked(query), item.text],
  );
  const scores = await scoresBy(engine, pairs, options);
  const ranked = scores ? items.map((item, at) => ({ item, score: scores[at] ?? null })) : [];
  return {
    query,
    unknown: unknownIn(1, [analysis]),
    byWord,
    ranked: ranked.sort((one, other) => (other.score ?? -2) - (one.score ?? -2)),
  };
}

/** Scores the pairs by each method that can. */
export async function rate(
  engine: Engine,
  source: string,
  methods: Method[],
  options: Options,
): Promise<Ratings> {
  const { entries: pairs, skipped } = readPairs(source);
  const texts = pairs.map(({ a, b }): [string, string] => [a, b]);
  const analyses = await Promise.all(
    texts.map((sides) => Promise.all(sides.map((text) => analyse(engine, text)))),
  );
  const unknown = analyses.flatMap((sides, at) => unknownIn(at + 1, sides));
  const guessed = new Set(guessesAmong(unknown).map(({ number }) => number - 1));
  const correlate = (scores: Scores) => {
    const scored = <T>(list: T[]) => list.filter((_, at) => scores[at] !== null);
    return engine.spearman(
      scored(pairs).map(({ rating }) => rating),
      scored(scores).map(Number),
    );
  };
  const results: Ratings["results"] = [];
  for (const method of methods) {
    const scores = await scoresBy(engine, texts, { ...options, method });
    if (!scores) continue;
    const known = scores.map((score, at) => (guessed.has(at) ? null : score));
    results.push({
      method,
      scores,
      correlation: await correlate(scores),
      ...(guessed.size > 0 && { withoutGuesses: await correlate(known) }),
    });
  }
  return { pairs, skipped, unknown, results };
}
