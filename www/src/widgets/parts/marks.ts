/** Moves between a word picked in a widget and the `[[marks]]` that the model reads. */
import type { Analysis, Token } from "../../types";

const MARK = /\[\[([^[\]]+)\]\]/;

export const isMarked = (text: string): boolean => MARK.test(text);

export const unmarked = (text: string): string => text.replace(MARK, "$1");

export const markedWord = (text: string): string | undefined => MARK.exec(text)?.[1];

export const marked = (text: string, { start, end }: Token): string =>
  `${text.slice(0, start)}[[${text.slice(start, end)}]]${text.slice(end)}`;

const folded = (word: string) => word.trim().normalize("NFKC").toLowerCase();

/** One token for a word that the model reads in pieces, such as `well-known`: their sum. */
function whole(first: Token, others: Token[]): Token {
  const [pieces, last] = [[first, ...others], others.at(-1)];
  if (!last) return first;
  return {
    ...first,
    text: pieces.map(({ text }) => text).join("-"),
    word: pieces.map(({ word }) => word).join("-"),
    end: last.end,
    known: pieces.every(({ known }) => known),
    stop: pieces.every(({ stop }) => stop),
    topic: null,
    topics: [],
    preview: first.preview.map((_, at) =>
      pieces.reduce((sum, { preview }) => sum + (preview[at] ?? 0), 0),
    ),
  };
}

function usesOf(tokens: Token[], word: string): Token[] {
  const length = word.split("-").length;
  return tokens
    .flatMap((first, at) => {
      const others = tokens.slice(at + 1, at + length);
      return others.every(({ hyphenated }) => hyphenated) ? whole(first, others) : [];
    })
    .filter((token) => token.word === word || folded(token.text) === word);
}

const OCCURRENCE = /#(\d+)$/;

export const pickedWord = (pick: string): string => pick.replace(OCCURRENCE, "");

/** The token that a pick names: `bank` is the first "bank", `bank#2` the second, and `C#` is C#. */
export function findPick(tokens: Token[], pick = ""): Token | undefined {
  const word = folded(pickedWord(pick));
  const exact = usesOf(tokens, word);
  // A model of the first tokeniser reads C# and C++ as C.
  const uses = exact.length > 0 ? exact : usesOf(tokens, word.replace(/[#+]{1,2}$/, ""));
  return uses[Number(OCCURRENCE.exec(pick)?.[1] ?? 1) - 1] ?? uses[0];
}

/** The inverse of `findPick`. */
export function pickOf(tokens: Token[], token: Token): string {
  const occurrence = tokens.filter(({ word }) => word === token.word).indexOf(token) + 1;
  return occurrence > 1 ? `${token.word}#${occurrence}` : token.word;
}

/** The analysis with its marked word as one token, whatever pieces the model reads it in. */
export function withWholeMark(analysis: Analysis): Analysis {
  const pieces = analysis.tokens.filter((token) => token.marked);
  if (pieces.length < 2) return analysis;
  const tokens = analysis.tokens.flatMap((token) =>
    token === pieces[0] ? whole(token, pieces.slice(1)) : token.marked ? [] : token,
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
