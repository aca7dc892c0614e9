/** Finds a word in a text, in any of its forms where the model has a dictionary. */
import type { Engine } from "../../public/engine";
import type { Info, Method, Token } from "../../types";
import { findPick, pickedWord } from "./marks";

/** The token that a pick names. */
export type Finder = (tokens: Token[], pick: string) => Promise<Token | undefined>;

export const bySpelling: Finder = async (tokens, pick) => findPick(tokens, pick);

/** Each new word costs a look-up, so another form is sought only among a text's first words. */
const MOST_TRIED = 80;

const lemmasKnownTo = new WeakMap<Engine, Map<string, Promise<string[]>>>();

function lemmasOf(engine: Engine, word: string): Promise<string[]> {
  const known = lemmasKnownTo.get(engine) ?? new Map<string, Promise<string[]>>();
  const lemmas =
    known.get(word) ??
    engine.meanings(`[[${word}]]`).then(
      ({ meanings }) => meanings.map(({ lemma }) => lemma),
      // A pick can be any text, and one that is not a word has no forms.
      () => [],
    );
  lemmasKnownTo.set(engine, known.set(word, lemmas));
  return lemmas;
}

/** Takes the same spelling if it is there, and otherwise a form of the same dictionary word. */
export const byLemma =
  (engine: Engine): Finder =>
  async (tokens, pick) => {
    const exact = findPick(tokens, pick);
    if (exact) return exact;
    const words = [pickedWord(pick), ...tokens.slice(0, MOST_TRIED).map(({ word }) => word)];
    const [wanted = [], ...found] = await Promise.all(words.map((word) => lemmasOf(engine, word)));
    return tokens.find((_, at) => found[at]?.some((lemma) => wanted.includes(lemma)));
  };

/** Whether these options leave a marked word to the dictionary. */
export const usesDictionary = (
  { dictionary }: Info,
  { method, topic }: { method?: Method; topic?: unknown },
): boolean => !!dictionary && (method ? method === "meanings" : topic === undefined);
