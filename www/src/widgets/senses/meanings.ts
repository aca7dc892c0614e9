/** The view of a word's dictionary meanings, with the one that a sentence uses lit up. */
import { html, nothing } from "lit";
import type { Engine } from "../../public/engine";
import type { Info, Meaning, Meanings, Options, Token } from "../../types";
import { figure } from "../parts/figure";
import { counted, percent, quoted } from "../parts/format";
import { tokenOf } from "../parts/marks";
import { describeUse, entry, exampleOf, glossOf, kindOf, type Use, useOf } from "../parts/meaning";
import { screened } from "../parts/screen";
import { term } from "../parts/term";
import { describeTopics, leading, meter, topicTag } from "../parts/topics";
import type { Answer } from "./answer";

/** Meanings past these are folded away, unless one is lit. */
const MOST_OPEN = 6;
const MOST_NEIGHBOURS = 6;

export interface Listing {
  /** Commonest first. */
  all: Meanings;
  /** The word in the reader's text, in whatever form. */
  token?: Token;
  use?: Use;
}

export async function listMeanings(
  engine: Engine,
  { text, analysis, picked: exact }: Answer,
  bare: Meanings,
  options: Options,
  unfiltered: boolean,
): Promise<Listing> {
  const all = screened(bare, unfiltered);
  const picked = exact ?? (await engine.pick(text, all.word, options));
  if (!picked || all.meanings.length === 0) return { all };
  const asked = picked.marked;
  const found = screened(await engine.meanings(asked, options), unfiltered);
  return {
    all,
    token: tokenOf(analysis.tokens, picked),
    use: useOf(found, asked, analysis.tokens),
  };
}

/** A merged meaning leads with another key in each text. */
const inText = ({ keys }: Meaning, use?: Use) =>
  use?.meanings.find((each) => each.keys.some((key) => keys.includes(key)));

const isLit = (meaning: Meaning, use?: Use) =>
  !!use && !use.isOpen && inText(meaning, use) === use.meanings[0];

const shown = ({ meanings }: Meanings) => meanings.filter(({ offensive }) => !offensive);

/** Of words that begin alike, as “slope” and “sloping” do, one says enough. */
const varied = (words: string[] = []) =>
  words.filter(
    (word, at) => words.findIndex((other) => other.slice(0, 4) === word.slice(0, 4)) === at,
  );

type Explore = ((word: string) => void) | undefined;

function card(meaning: Meaning, { all, use }: Listing, info: Info, explore: Explore) {
  const here = use && (inText(meaning, use)?.probability ?? 0);
  const neighbours = varied(meaning.neighbours).slice(0, MOST_NEIGHBOURS);
  const topics = leading(meaning.topics ?? []);
  const lit = isLit(meaning, use);
  return html`<li class="sense listed ${lit ? "chosen" : ""}" aria-current=${lit}>
    <p class="entry">${entry(meaning, all.word)}</p>
    ${exampleOf(meaning)}
    <div class="shares note">
      <span>How common</span>${meter([meaning.share, "hue-none"])}<span>${percent(meaning.share)}</span>
      ${here === undefined ? nothing : html`<span>In this text</span>${meter([here, ""])}<b>${percent(here)}</b>`}
    </div>
    <ul class="words" aria-label="Nearest words" ?hidden=${neighbours.length === 0}>${neighbours.map(
      (word) =>
        html`<li><button ?disabled=${!explore} @click=${() => explore?.(word)}><bdi>${word}</bdi></button></li>`,
    )}</ul>
    <p class="mixture" ?hidden=${topics.length === 0}>${term("topic", "Topics")}${topics.map(
      ({ topic }) => html`<span>${topicTag(info, topic)}</span> `,
    )}</p>
  </li>`;
}

export function meaningList(listing: Listing, info: Info, explore: Explore) {
  const { all, use } = listing;
  const meanings = shown(all);
  const open = meanings.filter((meaning, at) => at < MOST_OPEN || isLit(meaning, use));
  const folded = meanings.filter((meaning) => !open.includes(meaning));
  const withheld = all.meanings.length - meanings.length;
  const pile = (some: Meaning[]) =>
    html`<ul class="senses wide">${some.map((meaning) => card(meaning, listing, info, explore))}</ul>`;
  const rows = () => [
    ["part of speech", "meaning", "example", "share", "in this text", "nearest words", "topics"],
    ...meanings.map((meaning) => [
      kindOf(meaning, all.word),
      glossOf(meaning),
      meaning.example ?? "",
      meaning.share,
      inText(meaning, use)?.probability ?? "",
      meaning.neighbours?.join("; ") ?? "",
      describeTopics(info, leading(meaning.topics ?? [])),
    ]),
  ];
  const order = meanings.length > 1 ? ", commonest first" : "";
  return figure(
    { heading: `${counted(meanings.length, "meaning")}${order}`, file: "meanings", rows },
    html`<div class="stack tight">
      ${pile(open)}
      ${folded.length > 0 ? html`<details class="rarer"><summary>${counted(folded.length, "rarer meaning")}</summary>${pile(folded)}</details>` : nothing}
      ${withheld > 0 ? html`<p class="note">Not shown: ${counted(withheld, "offensive meaning")}.</p>` : nothing}
    </div>`,
  );
}

export function reportMeanings({ all, use }: Listing, text: string): [string, ...string[]] {
  const meanings = shown(all);
  const has =
    all.meanings.length > 0
      ? `has ${counted(meanings.length, "meaning")}`
      : "is not in the dictionary";
  return [
    `${quoted(all.word)} ${has}.${use ? ` In this text: ${describeUse(use)}` : ""}`,
    `Text: ${text}`,
    ...meanings.map(
      (meaning) =>
        `${percent(meaning.share)} of uses: ${glossOf(meaning)} (${kindOf(meaning, all.word)})`,
    ),
  ];
}
