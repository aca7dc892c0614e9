/** Between an element's attributes, which are text, and a widget's traits, which have types. */
import type { Params } from "../public/fragment.ts";
import { isOn } from "../widgets/attributes.ts";
import type { Comm, Setup } from "./comm.ts";

const WHOLE = ["seed", "topic", "step"];
const NUMBERS = [...WHOLE, "alpha", "relevance"];
const SWITCHES = ["defer", "unfiltered", "exact"];

/** A notebook has no address for a link to lead to, and `hide` is what takes the buttons away. */
const UNSHARED = "hide";

const namesIn = (comm: Comm) => (comm.get("_setup") as Setup).attributes;
const attributeOf = (trait: string) => trait.replaceAll("_", "-");

/** The traits that are set. */
export function traitsOf(comm: Comm): Record<string, unknown> {
  const traits = namesIn(comm).map((name) => [name, comm.get(name)]);
  return Object.fromEntries(traits.filter(([, value]) => value !== null));
}

export function paramsOf(comm: Comm): Params {
  const present = Object.entries(traitsOf(comm)).filter(([, value]) => value !== false);
  const params = present.map(([name, value]) => [
    attributeOf(name),
    value === true ? "1" : `${value}`,
  ]);
  return { ...Object.fromEntries(params), [UNSHARED]: `share ${comm.get(UNSHARED) ?? ""}` };
}

export function setTraits(comm: Comm, params: Params): void {
  for (const name of namesIn(comm).filter((name) => name !== UNSHARED)) {
    comm.set(name, typed(name, params[attributeOf(name)]));
  }
  comm.save_changes();
}

function typed(name: string, value: string | undefined): unknown {
  if (value === undefined) return null;
  if (SWITCHES.includes(name) || (name === "more" && value === "1")) return isOn(value);
  if (!NUMBERS.includes(name)) return value;
  const fits = WHOLE.includes(name) ? Number.isInteger : Number.isFinite;
  return value.trim() && fits(Number(value)) ? Number(value) : null;
}
