/** Moves between a word picked in a widget and the `[[marks]]` that the model reads. */
import type { Analysis, Picked, Token } from "../../types";

const MARK = /\[\[([^[\]]+)\]\]/;

export const isMarked = (text: string): boolean => MARK.test(text);

export const unmarked = (text: string): string => text.replace(MARK, "$1");

export const markedWord = (text: string): string | undefined => MARK.exec(text)?.[1];

export const marked = (text: string, { start, end }: Token): string =>
  `${text.slice(0, start)}[[${text.slice(start, end)}]]${text.slice(end)}`;

export const pickedWord = (pick: string): string => pick.replace(/#\d+$/, "");

/** The token at which a picked word starts. */
export const tokenOf = (tokens: Token[], picked: Picked | null): Token | undefined =>
  tokens.find(({ start }) => start === picked?.start);

/** The name by which the model picks a token: `bank`, or `bank#2` for its second use. */
export function pickOf(tokens: Token[], token: Token): string {
  const occurrence = tokens.filter(({ word }) => word === token.word).indexOf(token) + 1;
  return occurrence > 1 ? `${token.word}#${occurrence}` : token.word;
}

/** The analysis with its marked word as one token, whatever pieces the model reads it in. */
export function withWholeMark(analysis: Analysis): Analysis {
  const { target } = analysis;
  if (!target) return analysis;
  const tokens = analysis.tokens.flatMap((token) =>
    token.start === target.start ? target : token.marked ? [] : token,
  );
  return { ...analysis, tokens };
}

/** The analysis of a marked text, with its spans moved onto the text without the marks. */
export function withoutMarks(analysis: Analysis): Analysis {
  const mark = analysis.tokens.findIndex((token) => token.marked);
  if (mark < 0) return analysis;
  const tokens = withWholeMark(analysis).tokens.map((token, index) => {
    const brackets = index < mark ? 0 : index === mark ? 2 : 4;
    return { ...token, start: token.start - brackets, end: token.end - brackets };
  });
  return { ...analysis, tokens };
}
