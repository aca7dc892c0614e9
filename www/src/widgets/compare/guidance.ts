/** The line that says what a tap would do, and what a tap does. */
import { html } from "lit";
import type { Engine } from "../../public/engine";
import type { Options, Token } from "../../types";
import { quoted } from "../parts/format";
import { unmarked } from "../parts/marks";
import { type Answer, tokensOf } from "./answer";
import type { Both, Side } from "./picks";

type Picked = Partial<Both<Token>>;

/** A tapped word takes its twin in the other text, or else the word picked there. A second tap lets go. */
export async function afterTap(
  answer: Answer,
  side: Side,
  token: Token,
  engine: Engine | undefined,
  options: Options,
): Promise<Picked> {
  if (token === answer.picked[side]) return {};
  const other = side === "a" ? "b" : "a";
  const held = answer.picked[other];
  // The opening example can be tapped before there is a model to know the forms of a word.
  const find = async (text: string) => engine?.pick(text, token.word, options);
  if (held && (held.word === token.word || (await find(held.text))))
    return { [side]: token, [other]: held };
  const found = await find(unmarked(answer[other]));
  const twin = tokensOf(answer)[other].find(({ word }) => word === (found ?? token).word);
  return { [side]: token, [other]: twin ?? held };
}

export function guidance(answer: Answer, pick: (picked: Picked) => void) {
  const { comparison, picked, shared } = answer;
  const link = (text: string, target: Picked) =>
    html`<button class="link" @click=${() => pick(target)}>${text}</button>`;
  const line = (advice: unknown) => html`<p class="note guidance">${advice}</p>`;
  if (comparison.kind === "words") {
    const choice = shared ? `Both sentences have ${quoted(shared.a.text)}. ` : "";
    return line(html`${choice}Tap another word, or compare ${link("whole sentences", {})}.`);
  }
  const lone = picked.a ?? picked.b;
  if (lone) {
    const offer = shared && html`, or compare ${link(quoted(shared.a.text), shared)}`;
    return line(
      html`${quoted(lone.text)} is in one sentence only. Tap a word in the other to compare with it${offer}.`,
    );
  }
  return line("Tap a word to compare it across the sentences.");
}
