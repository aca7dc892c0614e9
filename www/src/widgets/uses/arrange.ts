/** The orders in which a concordance is read, and the sifting of its lines. */
import type { Use } from "../../types";

export const ORDERS = {
  text: "Text order",
  surest: "Surest first",
  unsure: "Least sure first",
  before: "By the word before",
  after: "By the word after",
  corrected: "Corrected first",
};

export type Order = keyof typeof ORDERS;

const PLACED = ["reader", "followed", "model"];

const wordsOf = (text: string) => text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

const KEYS: Record<Order, (use: Use) => string | number> = {
  // The reader's own lines lead, or one that was moved would seem to vanish.
  text: ({ placed }) => (placed === "reader" ? 0 : 1),
  surest: ({ probability }) => -probability,
  unsure: ({ probability }) => probability,
  before: ({ left }) => wordsOf(left.slice(-30)).reverse().join(" "),
  after: ({ right }) => wordsOf(right.slice(0, 30)).join(" "),
  corrected: ({ placed }) => PLACED.indexOf(placed),
};

export function arranged(uses: Use[], filter: string, order: Order): Use[] {
  const wanted = filter.trim().toLowerCase();
  const has = ({ left, form, right, file }: Use) =>
    `${left}${form}${right}\n${file}`.toLowerCase().includes(wanted);
  return (wanted ? uses.filter(has) : uses)
    .map((use) => ({ use, key: KEYS[order](use) }))
    .sort((one, other) => (one.key < other.key ? -1 : Number(one.key > other.key)))
    .map(({ use }) => use);
}
