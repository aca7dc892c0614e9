/** A first choice of columns, for a table whose header does not name them all. */

import { type Row, reader, SAMPLE_ROWS, widthOf } from "../../internal/readers/tables";
import { isAddress, isDatum, isNumber, isProse, most } from "../parts/cells";
import { type Mode, namedPlaces, namesIn, type Places } from "./columns";

export interface Guess {
  places: Places;
  /** Whether no other choice is likely. If one is, these may be somebody's name or number. */
  isSure: boolean;
}

interface Column {
  place: number;
  /** In small letters, without spaces or punctuation. */
  name: string;
  answers: string[];
}

const RATING = /rating|score|similar|related|judge?ment|gold|human/;
const AVERAGE = /mean(?!ing)|average|avg/;

/** Numbers that stand beside a rating: its spread, how many gave it, and the row's own number. */
const BESIDE_A_RATING =
  /^(n|no|nr|se|sem|row|item|pair|index)$|^(sd|std|min|max|num|nof|nrat)|(id|sd|std|min|max)$|stdev|deviation|varian|error|count|number|raters|participants/;

/** No scale of ratings goes higher, and most identity numbers do. */
const HIGHEST_RATING = 100;

const holdsProse = ({ answers }: Column) => most(answers, isProse);

const lengthOf = ({ answers }: Column) => answers.filter((cell) => !isDatum(cell)).join("").length;

/** Running text before anything else, and the longest first. */
const wordiestFirst = (columns: Column[]) =>
  [...columns].sort(
    (one, other) => +holdsProse(other) - +holdsProse(one) || lengthOf(other) - lengthOf(one),
  );

const mentioning = (columns: Column[], word: RegExp) =>
  columns.filter(({ name }) => word.test(name));

function filledColumns(header: Row | undefined, rows: Row[]): Column[] {
  const names = header ? namesIn(header) : [];
  const width = Math.max(0, ...rows.slice(0, SAMPLE_ROWS).map(widthOf));
  return Array.from({ length: width }, (_, place) => ({
    place,
    name: names[place] ?? "",
    answers: rows.slice(0, SAMPLE_ROWS).flatMap(({ cells }) => cells[place] || []),
  })).filter(({ answers }) => answers.length > 0);
}

/** Labels look just like names, so only a header or the reader makes a column the labels. */
function guessSentences([text = -1, label = -1]: Places, free: Column[], isAlone: boolean): Guess {
  const wordiest = wordiestFirst(free);
  const asked = mentioning(wordiest, /sentence/).filter(holdsProse);
  const chosen = text < 0 ? (asked[0] ?? wordiest[0]) : undefined;
  const others = free.filter((column) => column !== chosen);
  const labels = label < 0 ? mentioning(others, /meaning|sense|label/)[0] : undefined;
  const rivals = asked.length > 0 ? asked : free.filter(holdsProse);
  const standsOut = rivals.filter((column) => column !== labels).length === 1;
  return {
    places: [chosen?.place ?? text, labels?.place ?? label],
    isSure: !chosen || isAlone || standsOut,
  };
}

/** The columns that are likeliest to be the rating, and whether a header says that they are. */
function ratingsAmong(free: Column[]): [Column[], isNamed: boolean] {
  const numeric = free.filter(({ answers }) => most(answers, isNumber));
  const possible = numeric.filter(({ name }) => !BESIDE_A_RATING.test(name));
  const [averages, ratings] = [mentioning(possible, AVERAGE), mentioning(possible, RATING)];
  const both = mentioning(averages, RATING);
  const named = both.length > 0 ? both : [...averages, ...ratings];
  // A row's number comes before its texts, and its rating after them.
  const lastText = wordiestFirst(free)[0]?.place ?? -1;
  const later = possible.filter(({ place }) => place > lastText);
  return named.length > 0 ? [named, true] : [[...new Set([...later, ...possible])], false];
}

function guessPairs([a = -1, b = -1, rating = -1]: Places, free: Column[]): Guess {
  const [ratings, isNamed] = rating < 0 ? ratingsAmong(free) : [[], true];
  const texts = wordiestFirst(free.filter((column) => !ratings.includes(column)));
  const wanted = [a, b].filter((place) => place < 0).length;
  const sides = texts
    .slice(0, wanted)
    .map(({ place }) => place)
    .sort((one, other) => one - other);
  const [first] = ratings;
  const isOnAScale = first?.answers.every((cell) => Number.parseFloat(cell) <= HIGHEST_RATING);
  const isRatingSure = rating >= 0 || (ratings.length === 1 && (isNamed || !!isOnAScale));
  return {
    places: [
      ...[a, b].map((place) => (place < 0 ? (sides.shift() ?? -1) : place)),
      first?.place ?? rating,
    ],
    isSure: isRatingSure && (wanted === 0 || texts.filter(holdsProse).length === wanted),
  };
}

export function guess(header: Row | undefined, rows: Row[], mode: Mode): Guess {
  const columns = filledColumns(header, rows);
  const personal = columns
    .filter(({ name, answers }) => reader.isAboutWriter(name) || most(answers, isAddress))
    .map(({ place }) => place);
  const named = (header ? namedPlaces(header, mode) : []).map((place) =>
    personal.includes(place) ? -1 : place,
  );
  const free = columns.filter(({ place }) => !named.includes(place) && !personal.includes(place));
  return mode === "pairs"
    ? guessPairs(named, free)
    : guessSentences(named, free, columns.length === 1);
}
