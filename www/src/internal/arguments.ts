/** Habits of JavaScript callers, dealt with before a question reaches the model. */
import { PolysemeError } from "../public/errors.ts";
import type { LoadOptions } from "../public/source.ts";
import type { TopicOptions, TraceOptions, UsesOptions } from "../types.ts";
import type { Question } from "./protocol.ts";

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

/** Where each question that takes options has them among its arguments. */
const PLACES: Partial<Record<Question, number>> = {
  topics: 0,
  embed: 1,
  analyse: 1,
  matrix: 1,
  similarities: 1,
  meanings: 1,
  senses: 1,
  neighbours: 1,
  locate: 1,
  trace: 1,
  similarity: 2,
  compare: 2,
  verdict: 2,
  uses: 2,
  pick: 2,
  picks: 3,
};

function refuse(message: string): never {
  throw new PolysemeError("bad-option", message);
}

/** An option that was passed over would give the caller another method's numbers. */
function checkNames(options: unknown, known: string[]): void {
  if (typeof options !== "object" || options === null) return;
  const kind = Object.prototype.toString.call(options).slice("[object ".length, -1);
  if (kind !== "Object") refuse(`options must be a plain object, not this ${kind}`);
  const name = Object.keys(options).find((name) => !known.includes(name));
  if (name === undefined) return;
  refuse(`there is no option “${name}” here, only ${known.join(", ")}`);
}

export function loadOptions(options?: LoadOptions | null): LoadOptions {
  if (typeof options === "string") refuse(`options must be an object, not “${options}”`);
  checkNames(options, LOAD_OPTIONS);
  return options ?? {};
}

/** Leaves out the index and the list that `texts.map(model.embed)` adds. */
export function questionArguments(question: Question, args: unknown[]): unknown[] {
  if (typeof args[1] === "number" && Array.isArray(args[2])) return args.slice(0, 1);
  const place = PLACES[question];
  if (place !== undefined) checkNames(args[place], OPTIONS);
  return args;
}
