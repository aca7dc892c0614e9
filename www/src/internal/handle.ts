/** The model that `load` returns: plain functions, whose errors are in the caller's terms. */
import { PolysemeError } from "../public/errors.ts";
import type { Model, TrainedComposer } from "../types.ts";
import { questionArguments } from "./arguments.ts";
import { composerIn, QUESTIONS, type Question } from "./protocol.ts";
import { answer } from "./runtime.ts";

/** `shipped` lists the composers that are known to lie beside the model. */
export function handleTo(model: Model, shipped: readonly TrainedComposer[]): Model {
  let freed = false;

  const ask = (question: Question, args: unknown[]) => {
    if (freed) throw new PolysemeError("closed", "This model was freed. Call load() for another.");
    try {
      return answer(model, question, questionArguments(question, args));
    } catch (cause) {
      const { code, message } = cause as PolysemeError;
      const kind = code === "unsupported" && composerIn(args);
      if (!kind || model.info().composers.includes(kind)) throw cause;
      const advice = shipped.includes(kind)
        ? `The ${kind} composer comes with this model, but is not loaded. Pass { composers: ["${kind}"] } to load().`
        : `${message}. If it has some already, pass { composers: ["${kind}"] }, or their file, to load().`;
      throw new PolysemeError(code, advice, { cause });
    }
  };

  const free = () => {
    if (!freed) model.free();
    freed = true;
  };

  const questions = QUESTIONS.filter((name) => name in model);
  const methods = questions.map((name) => [name, (...args: unknown[]) => ask(name, args)]);
  const { dispose } = Symbol as { dispose?: symbol };
  return Object.fromEntries([...methods, ["free", free], ...(dispose ? [[dispose, free]] : [])]);
}
