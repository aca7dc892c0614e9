import type { Params } from "../../public/fragment";
import type { Info } from "../../types";
import { most } from "../parts/cells";
import { samples } from "../parts/examples";

const SENTENCES = `We fished from the bank of the river | river
Willows line the bank of the canal | river
The river flows past a steep bank | river
The stream overflowed its left bank | river
The bank raised its interest rates | money
She asked the bank for a loan | money
His savings are in a bank account | money
The central bank fights inflation | money`;

/** The ratings, from 0 to 10, are model-labelled: they illustrate the format and are no benchmark. */
const PAIRS = `the muddy [[bank]] of the river | the grassy [[bank]] of the stream | 9.5
the muddy [[bank]] of the river | a loan from the [[bank]] | 1
the muddy [[bank]] of the river | the sandy [[shore]] of the lake | 8
a loan from the [[bank]] | the sandy [[shore]] of the lake | 0.5
a loan from the [[bank]] | a mortgage from a [[lender]] | 8
the [[cell]] has a nucleus | a prisoner locked in his [[cell]] | 1.5
the [[cell]] has a nucleus | a red blood [[cell]] carries oxygen | 9
the [[star]] orbits in a distant galaxy | the [[star]] of a Hollywood film | 2
the [[star]] of a Hollywood film | an [[actor]] in a comedy | 7.5
the [[star]] orbits in a distant galaxy | an [[actor]] in a comedy | 0.5
the judge addressed the [[court]] | the [[tribunal]] heard the appeal | 8.5
players ran onto the tennis [[court]] | the [[tribunal]] heard the appeal | 1
a [[plant]] with green leaves | workers at the steel [[factory]] | 0.5
the [[plant]] manufactures engines | workers at the steel [[factory]] | 9`;

/**
 * Lets go of the sample's word once most rows lack it, and of its query once most rows are not
 * the sample's.
 */
export function outgrown(sample: Params, text: string): string[] {
  const lines = text.split("\n").filter((line) => line.trim());
  const hasWord = (line: string) =>
    line
      .toLowerCase()
      .split(/\P{L}/u)
      .includes(sample.word ?? "");
  const own = sample.sentences?.split("\n");
  return [
    ...(most(lines, hasWord) ? [] : ["word"]),
    ...(most(lines, (line) => own?.includes(line)) ? [] : ["query"]),
  ];
}

/** The sample to open on: for a model of the user's own, the sentences of its examples. */
export function matrixSample(info: Info): Params {
  if (info.name.split(",")[0] === "English") {
    return {
      sentences: SENTENCES,
      word: "bank",
      query: "The flood reached the top of the bank",
      pairs: PAIRS,
    };
  }
  const all = samples(info);
  const sentences = all.flatMap(({ a, b }) => [a, b].map((text) => text.replace(/[|\s]+/g, " ")));
  return { sentences: sentences.join("\n"), word: "", query: all[0]?.a ?? "", pairs: "" };
}
