/** Finds a word in a text, in any of its forms where the model has a dictionary. */
import type { Engine } from "../../public/engine";
import type { Info, Method, Token } from "../../types";
import { findPick, pickedWord } from "./marks";

/** The token that a pick names. */
export type Finder = (tokens: Token[], pick: string) => Promise<Token | undefined>;

export const bySpelling: Finder = async (tokens, pick) => findPick(tokens, pick);

const firstOfEach = (tokens: Token[]) => {
  const seen = new Set<string>();
  return tokens.filter(({ word }) => !seen.has(word) && seen.add(word));
};

type LookUp = (engine: Engine, word: string) => Promise<string[]>;

/** Asks an engine about each word once, unless that fails for want of a download. */
function remembered(lookUp: LookUp): LookUp {
  const knownTo = new WeakMap<Engine, Map<string, Promise<string[]>>>();
  return (engine, word) => {
    const known = knownTo.get(engine) ?? new Map<string, Promise<string[]>>();
    const found =
      known.get(word) ??
      lookUp(engine, word).catch((error) => {
        // A pick can be any text, and one that is not a word has no forms.
        if (error.code !== "download-failed") return [];
        known.delete(word);
        throw error;
      });
    knownTo.set(engine, known.set(word, found));
    return found;
  };
}

const headwordsOf = remembered((engine, word) => engine.headwords(word));

const lemmasOf = remembered(async (engine, word) =>
  (await engine.meanings(`[[${word}]]`)).meanings.map(({ lemma }) => lemma),
);

/** Takes the same spelling if it is there, and otherwise a form of the same dictionary word. */
export function byLemma(engine: Engine): Finder {
  return async (tokens, pick) => {
    const exact = findPick(tokens, pick);
    if (exact) return exact;
    const sharing = async (lookUp: LookUp, among: Token[]) => {
      if (among.length === 0) return among;
      const words = [pickedWord(pick), ...among.map(({ word }) => word)];
      const [wanted = [], ...found] = await Promise.all(words.map((word) => lookUp(engine, word)));
      return among.filter((_, at) => found[at]?.some((one) => wanted.includes(one)));
    };
    // Spelling rules out nearly all, whose entries then need not have come.
    return (await sharing(lemmasOf, await sharing(headwordsOf, firstOfEach(tokens))))[0];
  };
}

/** Whether these options leave a marked word to the dictionary. */
export const usesDictionary = (
  { dictionary }: Info,
  { method, topic }: { method?: Method; topic?: unknown },
): boolean => !!dictionary && (method ? method === "meanings" : topic === undefined);
