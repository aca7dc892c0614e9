import type { Engine } from "../../public/engine";
import type {
  Analysis,
  MapPoint,
  Neighbour,
  Options,
  Picked,
  Position,
  SenseGroup,
  SenseMap,
  Token,
  WordSenses,
} from "../../types";
import { pickedWord, tokenOf, unmarked } from "../parts/marks";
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
  /** The word in the text, as it is spelt. */
  picked: Picked | null;
  /** The same within `analysis`, unless it has several pieces. */
  token?: Token;
  entry?: Entry;
  /** The words in the Word box, when it holds more than one. */
  several?: string[];
  /** The entry's map, with the group that this text favours if the map lacked it. */
  points: MapPoint[];
  /** Where the word lies in this context. */
  position: Position | null;
  nearWord: Neighbour[];
  nearPhrase: Neighbour[];
}

/** How much of the word's vector in a text comes from one group. */
export const weightOf = (group: SenseGroup, token: Token): number =>
  token.topics.reduce(
    (sum, { topic, weight }) => sum + (group.topics.includes(topic) ? weight : 0),
    0,
  );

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

/** The model maps only a word's commonest groups. A rarer one lies where its main topic's vector does. */
async function pointsWithFavourite(engine: Engine, { senses, map }: Entry, token?: Token) {
  if (!token?.topics.length) return map.points;
  const weights = senses.groups.map((group) => weightOf(group, token));
  const group = weights.indexOf(Math.max(...weights));
  const topic = senses.groups[group]?.topics[0];
  if (topic === undefined || map.points.some((point) => point.group === group)) return map.points;
  const { word } = senses;
  const position = await engine.locate(`[[${word}]]`, { method: "contextual", topic });
  const point = position && ({ word, topic, group, role: "group", ...position } as const);
  return point ? [point, ...map.points] : map.points;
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
  const { tokens } = analysis;
  const picked = await engine.pick(text, pick, { method: "static" });
  const typed = picked
    ? [{ word: picked.word, text: picked.word }]
    : (await engine.analyse(pickedWord(pick), { method: "static" })).tokens;
  const [alone] = typed;
  const nearPhrase = tokens.length > 0 ? await near(plain) : [];
  const answer = { text, analysis, picked, nearPhrase, nearWord: [], position: null, points: [] };
  if (!alone) return answer;
  if (typed.length > 1) return { ...answer, several: typed.map(({ word }) => word) };

  const entry = await question.entryOf(alone.word);
  if (tokens.length === 0) return { ...answer, entry, points: entry.map.points };
  const inContext = picked?.marked ?? `${plain} [[${alone.text}]]`;
  const first = tokenOf(tokens, picked);
  const token = first?.end === picked?.end ? first : undefined;
  return {
    ...answer,
    entry,
    token,
    points: await pointsWithFavourite(engine, entry, token),
    position: entry.map.points.length > 0 ? await engine.locate(inContext, options) : null,
    nearWord: await near(inContext),
  };
}
