/** Habits of JavaScript callers, dealt with before a question reaches the model. */
import { closest } from "fastest-levenshtein";
import type { LoadOptions } from "../public/source.ts";
import type { TopicOptions, TraceOptions, UsesOptions } from "../types.ts";

/** One list for all questions, so that a program may pass the same options to each. */
const OPTIONS = Object.keys({
  method: 0,
  compose: 0,
  alpha: 0,
  seed: 0,
  context: 0,
  topic: 0,
  limit: 0,
  from: 0,
  relevance: 0,
  exact: 0,
} satisfies Record<keyof (TraceOptions & TopicOptions & UsesOptions), 0>);

const LOAD_OPTIONS = Object.keys({
  onProgress: 0,
  composers: 0,
  dictionary: 0,
  definitions: 0,
} satisfies Record<keyof LoadOptions, 0>);

const warned = new Set<string>();

/** An unknown option is no error, as programs pass objects that hold other things too. */
function warnOfUnknown(options: unknown, known: string[]): void {
  if (Object.prototype.toString.call(options) !== "[object Object]") return;
  for (const name of Object.keys(options as object)) {
    if (known.includes(name)) continue;
    const warning = `Polyseme ignores the option “${name}” here. The nearest that it takes is “${closest(name, known)}”.`;
    if (!warned.has(warning)) console.warn(warning);
    warned.add(warning);
  }
}

export function loadOptions(options?: LoadOptions | null): LoadOptions {
  warnOfUnknown(options, LOAD_OPTIONS);
  return options ?? {};
}

/** Leaves out the index and the list that `texts.map(model.embed)` adds. */
export function questionArguments(args: unknown[]): unknown[] {
  if (typeof args[1] === "number" && Array.isArray(args[2])) return args.slice(0, 1);
  warnOfUnknown(args.at(-1), OPTIONS);
  return args;
}
