/** The readers' texts that this thread holds, each set under a number that the page chose. */
import { PolysemeError } from "../public/errors.ts";
import type { Model } from "../types.ts";

export function askStudy(_model: Model, _call: unknown[]): unknown {
  throw new PolysemeError("unsupported", "This build cannot search texts.");
}
