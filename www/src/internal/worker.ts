/** A worker that holds one model, or fetches its pieces. Another origin can import a classic script. */
import { hold } from "./held.ts";
import { asPolysemeError, type Held, type Reply, type Request } from "./protocol.ts";
import { supply } from "./supply.ts";

const reply: (message: Reply) => void = postMessage;
let model: Held;

async function serve(request: Request): Promise<unknown> {
  if ("question" in request) return model.ask(request.question, request.args);
  if ("supply" in request) {
    return supply(request.supply, (delivery) => reply({ kind: "delivery", delivery }));
  }
  model = await hold(request.open, (loaded, total) => {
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
