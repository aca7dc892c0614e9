/** The model of an engine: in pieces where the site has them, and otherwise whole. */
import { holdInPieces } from "./piecewise.ts";
import type { Held, Progress, Resources } from "./protocol.ts";
import { answer, openModel } from "./runtime.ts";

export async function hold(resources: Resources, onProgress: Progress): Promise<Held> {
  const inPieces = await holdInPieces(resources, onProgress);
  if (inPieces) return inPieces;
  const model = await openModel(resources, onProgress);
  return {
    ask: async (question, args) => answer(model, question, args),
    close: () => model.free(),
  };
}
