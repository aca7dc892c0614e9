/** A widget's attributes are text. These declare them, and read them as switches and numbers. */
import type { PropertyDeclarations } from "lit";
import { PolysemeError } from "../public/errors";
import { quoted, whole } from "./parts/format";

/** New values for some attributes. `undefined` removes one. */
export type Changes = Record<string, string | undefined>;

const LARGEST_WHOLE = 2 ** 32 - 1;

/** Declares text attributes. An absent one is `undefined`, which differs from an empty one. */
export function attributes(...names: string[]): PropertyDeclarations {
  const converter = (value: string | null) => value ?? undefined;
  const property = (name: string) => name.replace(/-(.)/g, (_, next) => next.toUpperCase());
  return Object.fromEntries(names.map((name) => [property(name), { attribute: name, converter }]));
}

/** A switch is on when present: `more` as an attribute, `more=1` in a URL. */
export const isOn = (value: unknown): boolean =>
  value !== undefined && value !== null && !["0", "false"].includes(`${value}`);

/** Whether an attribute such as `lock="a method"` has `name` in it. */
export const lists = (list: string | undefined, name: string): boolean =>
  list?.split(/[\s,]+/).includes(name) ?? false;

function parse(name: string, value: string | undefined, kind: string, fits: typeof isFinite) {
  if (`${value ?? ""}`.trim() === "") return undefined;
  if (fits(Number(value))) return Number(value);
  throw new PolysemeError("bad-option", `${name} must be ${kind}, not ${quoted(`${value}`)}.`);
}

export const toNumber = (name: string, value: string | undefined): number | undefined =>
  parse(name, value, "a number", Number.isFinite);

export const toWhole = (name: string, value: string | undefined): number | undefined =>
  parse(
    name,
    value,
    `a whole number from 0 to ${whole(LARGEST_WHOLE)}`,
    (number) => Number.isInteger(number) && number >= 0 && number <= LARGEST_WHOLE,
  );
