import { cuss } from "cuss";

/** The list's rating for a word that is offensive in nearly every use. */
const SURELY_OFFENSIVE = 2;

/** Words that the list rates so, but that history, medicine and fiction need. */
const ORDINARY = new Set(
  "dumb ho idiot jig jigs loser nip orga slave sooty spit tang vomit whiz yank".split(" "),
);

export const isSlur = (word: string): boolean =>
  cuss[word] === SURELY_OFFENSIVE && !ORDINARY.has(word);
