import type { Engine } from "../../public/engine";
import type {
  Analysis,
  Neighbour,
  Options,
  Position,
  SenseMap,
  Token,
  WordSenses,
} from "../../types";
import { findPick, marked, pickedWord, unmarked, withoutMarks } from "../parts/marks";
import { listable, SPARE_WORDS } from "../parts/word-list";

const NEIGHBOURS = 8;

/** All that the model knows of a word, whatever its context. */
export interface Entry {
  senses: WordSenses;
  map: SenseMap;
}

export interface Answer {
  text: string;
  analysis: Analysis;
  /** The word within `analysis`. Absent when the text does not have it. */
  token?: Token;
  entry?: Entry;
  /** Where the word lies in this context. */
  position: Position | null;
  nearWord: Neighbour[];
  nearPhrase: Neighbour[];
}

export async function lookUp(engine: Engine, word: string, unfiltered: boolean): Promise<Entry> {
  const found = await engine.senses(word, { limit: NEIGHBOURS + SPARE_WORDS });
  const tidy = <T extends { neighbours: Neighbour[] }>(part: T): T => ({
    ...part,
    neighbours: listable(part.neighbours, NEIGHBOURS, unfiltered),
  });
  const senses = { ...tidy(found), senses: found.senses.map(tidy), groups: found.groups.map(tidy) };
  const { points } = found.groups.length > 0 ? await engine.map(word) : { points: [] };
  const around = points.filter(({ role }) => role === "neighbour");
  const own = points.filter(({ role }) => role !== "neighbour");
  return {
    senses,
    map: { word, points: [...own, ...listable(around, around.length, unfiltered)] },
  };
}

interface Question {
  text: string;
  pick: string;
  options: Options;
  unfiltered: boolean;
  entryOf(word: string): Promise<Entry>;
}

export async function explore(engine: Engine, question: Question): Promise<Answer> {
  const { text, pick, options, unfiltered } = question;
  const near = async (phrase: string) => {
    const found = await engine.neighbours(phrase, { ...options, limit: NEIGHBOURS + SPARE_WORDS });
    return listable(found, NEIGHBOURS, unfiltered);
  };
  const plain = unmarked(text);
  const analysis = await engine.analyse(text, options);
  const { tokens } = withoutMarks(analysis);
  const inText = tokens.find((token) => token.marked) ?? findPick(tokens, pick);
  const alone = inText ?? (await engine.analyse(pickedWord(pick), { method: "static" })).tokens[0];
  const nearPhrase = tokens.length > 0 ? await near(plain) : [];
  const answer = { text, analysis, nearPhrase, nearWord: [], position: null };
  if (!alone) return answer;

  const entry = await question.entryOf(alone.word);
  if (tokens.length === 0) return { ...answer, entry };
  const inContext = inText ? marked(plain, inText) : `${plain} [[${alone.text}]]`;
  return {
    ...answer,
    entry,
    token: inText && analysis.tokens[tokens.indexOf(inText)],
    position: entry.map.points.length > 0 ? await engine.locate(inContext, options) : null,
    nearWord: await near(inContext),
  };
}
