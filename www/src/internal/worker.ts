/** A worker that holds one model. It is a classic script, which another origin can import. */
import type { Model } from "../types.ts";
import { asPolysemeError, type Reply, type Request } from "./protocol.ts";
import { answer, openModel } from "./runtime.ts";

const reply: (message: Reply) => void = postMessage;
let model: Model;

async function serve(request: Request): Promise<unknown> {
  if ("question" in request) return answer(model, request.question, request.args);
  model = await openModel(request.open, (loaded, total) => {
    reply({ kind: "progress", loaded, total });
  });
  return null;
}

self.onmessage = async ({
  data: { id, request },
}: MessageEvent<{ id: number; request: Request }>) => {
  try {
    reply({ kind: "answer", id, value: await serve(request) });
  } catch (cause) {
    const { code, message } = asPolysemeError(cause);
    reply({ kind: "failure", id, code, message });
  }
};

reply({ kind: "started" });
