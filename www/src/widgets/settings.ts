import type { Params } from "../public/fragment";
import type { Info, Method } from "../types";

/** The attributes that are the model's options, but for `context`, which is a reader's text. */
export const SETTINGS = ["method", "compose", "alpha", "seed", "topic"];

interface Choice {
  method?: Method;
  topic?: number | string;
}

/** The method that is chosen, or else the one that the model says it would take. */
export const methodOf = ({ defaults, pinnedMethod }: Info, { method, topic }: Choice): Method =>
  method || ((topic ?? "") === "" ? defaults.method : pinnedMethod);

export const usesDictionary = (info: Info, choice: Choice): boolean =>
  !!info.dictionary && methodOf(info, choice) === "meanings";

/** The lines that say what made a result. */
export function provenanceOf(info: Info, params: Params): string[] {
  const { name, checksum, dictionary, inferenceVersion } = info;
  const settings = SETTINGS.filter((name) => params[name]).map((name) => `${name} ${params[name]}`);
  const files = `checksum ${checksum}${dictionary ? `, dictionary ${dictionary.checksum}` : ""}`;
  return [
    ...(settings.length > 0 ? [`Settings: ${settings.join(", ")}`] : []),
    `Model: ${name}, ${files}, inference version ${inferenceVersion}`,
  ];
}
