/** Moves between a word picked in a widget and the `[[marks]]` that the model reads. */
import type { Analysis, Token } from "../../types";

const MARK = /\[\[([^[\]]+)\]\]/;

export const isMarked = (text: string): boolean => MARK.test(text);

export const unmarked = (text: string): string => text.replace(MARK, "$1");

export const markedWord = (text: string): string | undefined => MARK.exec(text)?.[1];

export const marked = (text: string, { start, end }: Token): string =>
  `${text.slice(0, start)}[[${text.slice(start, end)}]]${text.slice(end)}`;

const folded = (word: string) => word.trim().normalize("NFKC").toLowerCase();

/** The token that a pick names: `bank` is the first "bank", and `bank#2` the second. */
export function findPick(tokens: Token[], pick: string | undefined): Token | undefined {
  const [name = "", occurrence = "1"] = (pick ?? "").split("#");
  const word = folded(name);
  const uses = tokens.filter((token) => token.word === word || folded(token.text) === word);
  return uses[Number(occurrence) - 1] ?? uses[0];
}

/** The inverse of `findPick`. */
export function pickOf(tokens: Token[], token: Token): string {
  const occurrence = tokens.filter(({ word }) => word === token.word).indexOf(token) + 1;
  return occurrence > 1 ? `${token.word}#${occurrence}` : token.word;
}

export const pickedWord = (pick: string): string => pick.replace(/#\d+$/, "");

/** The analysis of a marked text, with its spans moved onto the text without the marks. */
export function withoutMarks(analysis: Analysis): Analysis {
  const mark = analysis.tokens.findIndex((token) => token.marked);
  if (mark < 0) return analysis;
  const tokens = analysis.tokens.map((token, index) => {
    const brackets = index < mark ? 0 : index === mark ? 2 : 4;
    return { ...token, start: token.start - brackets, end: token.end - brackets };
  });
  return { ...analysis, tokens };
}
