import type { Params } from "../public/fragment";
import type { Info } from "../types";

/** The attributes that are the model's options, but for `context`, which is a reader's text. */
export const SETTINGS = ["method", "compose", "alpha", "seed", "topic"];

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
