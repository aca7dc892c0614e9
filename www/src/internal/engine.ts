/** A model's methods as promises. Each answer comes as soon as it can, so it may overtake another. */
import type { Engine } from "../public/engine.ts";
import type { LoadOptions, ModelSource } from "../public/source.ts";
import { loadOptions, questionArguments } from "./arguments.ts";
import { locate } from "./locate.ts";
import { lease } from "./pool.ts";
import { type Connection, QUESTIONS } from "./protocol.ts";
import { scriptMissing } from "./script.ts";

type Ask = Connection["ask"];

export async function openEngine(
  source?: ModelSource,
  options?: LoadOptions,
  arrange = (ask: Ask): Ask => ask,
): Promise<Engine> {
  const connection = await lease(source, loadOptions(options));
  const [{ thread, close }, ask] = [connection, arrange(connection.ask)];
  try {
    if (options?.composers) {
      const { addComposers } = await import("./side-files.ts").catch(scriptMissing);
      await addComposers(locate(source), options.composers, ask);
    }
  } catch (error) {
    close();
    throw error;
  }
  const methods = QUESTIONS.map((name) => [
    name,
    async (...args: unknown[]) => ask(name, questionArguments(name, args)),
  ]);
  return { ...Object.fromEntries(methods), thread, close };
}

/** Holds each answer back until those of the earlier questions have been given. */
export function inOrder(ask: Ask): Ask {
  let earlier: Promise<unknown> | undefined;
  return (question, args) => {
    const answer = ask(question, args);
    earlier = Promise.allSettled([earlier, answer]).then(() => {});
    return earlier.then(() => answer);
  };
}
