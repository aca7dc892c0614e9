import { cuss } from "cuss";

/** The list's rating for a word that is offensive in nearly every use. */
const SURELY_OFFENSIVE = 2;

/** Words that the list rates so, but that history, medicine and fiction need. */
const ORDINARY = new Set(
  `booty chunky dumb faeces fatah flange gables idiot jig jigs looser loser nip pollock slave sooty
  spit stupid tang tinker vomit welfare willie`.split(/\s+/),
);

export const isSlur = (word: string): boolean =>
  cuss[word] === SURELY_OFFENSIVE && !ORDINARY.has(word);
