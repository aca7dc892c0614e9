/** What the dictionary makes of the picked words. */
import { scriptMissing } from "../../internal/script";
import type { Engine } from "../../public/engine";
import type { Meanings, Options } from "../../types";
import { marked } from "../parts/marks";
import { type Use, useOf } from "../parts/meaning";
import { type Answer, asAsked } from "./answer";
import { type Both, SIDES, type Side } from "./picks";

/** Its list of slurs is larger than the rest of this widget, so it comes beside the model. */
export const loadScreen = () => import("../parts/screen").catch(scriptMissing);

/** The two uses that the verdict is about, if there is one. */
export function usesIn(answer: Answer, screen = (found: Meanings) => found): Partial<Both<Use>> {
  const { verdict } = answer.comparison;
  if (!verdict) return {};
  const use = (side: Side) => {
    const isOpen = [`no-clue-${side}`, "no-clue-both"].includes(verdict.reason ?? "");
    const judged = verdict.probability === null ? undefined : isOpen;
    return useOf(
      screen(verdict[side]),
      asAsked(answer, side),
      answer.comparison[side].tokens,
      judged,
    );
  };
  return { a: use("a"), b: use("b") };
}

/** Names the meaning of each picked word, also of one that the other text lacks. */
export async function withUses(
  engine: Engine,
  answer: Answer,
  options: Options,
  unfiltered: boolean,
): Promise<Answer> {
  const { comparison, picked } = answer;
  const side = SIDES.find((side) => picked[side]);
  const token = side && picked[side];
  if (!token) return answer;
  const { screened } = await loadScreen();
  const screen = (found: Meanings) => screened(found, unfiltered);
  if (comparison.kind === "words") return { ...answer, uses: usesIn(answer, screen) };
  const text = marked(answer[side], token);
  const found = screen(await engine.meanings(text, options));
  return { ...answer, uses: { [side]: useOf(found, text, comparison[side].tokens) } };
}
