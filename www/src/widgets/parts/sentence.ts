/** A field for a sentence, with each word's topic under it as a button. */
import { html, nothing } from "lit";
import type { Analysis, Token } from "../../types";
import { pasteTextOnly } from "./cells";
import { counted, percent, quoted } from "./format";
import { term } from "./term";
import {
  isClustered,
  type Labelled,
  leading,
  shortLabel,
  topicHue,
  topicName,
  topicTag,
} from "./topics";

/** Words past the first few wait behind a button. Past the most, a text is used but not drawn. */
const FIRST_WORDS = 40;
const MOST_WORDS = 400;

export interface SentenceField {
  label: string;
  text: string;
  /** May be of an earlier text, while the model catches up with the typing. */
  analysis: Analysis | undefined;
  picked: Token | undefined;
  info: Labelled | undefined;
  /** What the picked word shows in place of its topic. */
  pickedAs?: { caption: string; hue: string };
  locked: boolean;
  edit(text: string): void;
  /** Absent when the choice of word is locked. */
  pick: ((token: Token) => void) | undefined;
}

/** Two words' clusters have nothing in common but their numbers, so only one word's are coloured. */
const tint = (token: Token, { info, picked }: SentenceField) =>
  info && isClustered(info) && token !== picked ? null : token.topic;

function looks(token: Token, field: SentenceField): string {
  const picked = token === field.picked;
  const hue = (picked && field.pickedAs?.hue) || topicHue(tint(token, field));
  const kind = token.known ? (token.stop && !picked ? "stop" : "") : "unknown";
  return `${hue} ${kind} ${picked ? "picked" : ""}`;
}

function caption(token: Token, { info, picked, pickedAs }: SentenceField): string {
  const { known, stop, topic } = token;
  if (token === picked && pickedAs) return pickedAs.caption;
  if (!known) return "unknown";
  if (stop && token !== picked) return "";
  if (!info || topic === null) return info?.labels.length === 0 ? "one vector" : "no topic";
  return isClustered(info) ? topicName(info, topic) : shortLabel(info, topic);
}

function highlights(field: SentenceField, tokens: Token[]) {
  const pieces: unknown[] = [];
  let done = 0;
  for (const token of tokens.slice(0, MOST_WORDS)) {
    if (field.text.slice(token.start, token.end) !== token.text) continue;
    if (token.known && tint(token, field) === null && token !== field.picked) continue;
    pieces.push(field.text.slice(done, token.start));
    pieces.push(html`<span class=${looks(token, field)}>${token.text}</span>`);
    done = token.end;
  }
  return [...pieces, field.text.slice(done)];
}

function button(field: SentenceField, token: Token) {
  return html`<button class="token ${looks(token, field)}" aria-pressed=${token === field.picked}
    ?disabled=${!field.pick} @click=${() => field.pick?.(token)}>
    <span>${token.text}</span> <small>${caption(token, field)}</small>
  </button>`;
}

export function sentenceField(field: SentenceField) {
  const tokens = field.analysis?.tokens ?? [];
  const isFirst = (token: Token, at: number) => at < FIRST_WORDS || token === field.picked;
  const buttons = (words: Token[]) => words.map((token) => button(field, token));
  const others = tokens.filter((token, at) => !isFirst(token, at));
  return html`<div class="sheet"><div class="layers" dir="auto">
      <div class="copy" aria-hidden="true">${highlights(field, tokens)}</div>
      <textarea aria-label=${field.label} placeholder="Type a sentence" rows="1" spellcheck="false"
        .value=${field.text} ?readonly=${field.locked} @paste=${pasteTextOnly}
        @input=${(event: Event) => field.edit((event.target as HTMLTextAreaElement).value)}></textarea>
    </div></div>
    <div class="tokens" role="group" aria-label="Words of: ${field.label}">
      ${buttons(tokens.filter(isFirst))}
    </div>
    ${
      others.length > 0
        ? html`<details class="others"><summary class="note">and ${counted(others.length, "more word")}</summary>
            <div class="tokens">${buttons(others.slice(0, MOST_WORDS))}</div>
            ${others.length > MOST_WORDS ? html`<p class="note">To pick a later word, mark it as [[word]].</p>` : nothing}
          </details>`
        : nothing
    }`;
}

/** A text's leading topics, on one line. */
export function mixture(info: Labelled, { topics }: Analysis) {
  if (topics.length === 0) return nothing;
  return html`<p class="mixture">${term("topic", "Topics")}${leading(topics, 2).map(
    ({ topic, weight }) => html`<span>${topicTag(info, topic)} ${percent(weight)}</span> `,
  )}</p>`;
}

/** Says what in a text the model cannot read, and what that means for the result. */
export const unknownWords = (analysis: Analysis) => [
  guessedWords(analysis),
  uncountedEmoji(analysis.emoji),
];

export const uncountedEmoji = (emoji: string[]) =>
  emoji.length > 0
    ? html`<p class="note">Emoji are not counted: ${emoji.slice(0, 6).join(" ")}</p>`
    : nothing;

function guessedWords({ tokens, unknown }: Analysis) {
  if (unknown.length === 0) return nothing;
  const names = unknown.slice(0, 3).map(quoted).join(", ") + (unknown.length > 3 ? "…" : "");
  return tokens.some((token) => token.known)
    ? html`<p class="note">Not in the model, so guessed from spelling: ${names}</p>`
    : html`<p class="notice problem"><span><strong>The model knows none of these words.</strong>
        The result is a guess from their spelling. Check it, or try commoner words.</span></p>`;
}
