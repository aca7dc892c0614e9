/** Which word of each text is compared. */
import type { Token } from "../../types";
import { pickOf } from "../parts/marks";

export const SIDES = ["a", "b"] as const;

export type Side = (typeof SIDES)[number];

export type Both<T> = Record<Side, T>;

export const ORDINALS: Both<string> = { a: "first", b: "second" };

/** The attributes that pick these tokens. A token without a partner is sought in both texts. */
export function picking(tokens: Both<Token[]>, picked: Partial<Both<Token>>) {
  const [a, b] = SIDES.map((side) => picked[side] && pickOf(tokens[side], picked[side]));
  const word = a ?? b ?? "";
  return { word, "word-b": b === word ? undefined : b };
}
