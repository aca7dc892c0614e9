/** The script that a kernel sends to its page: every element, tied to a widget's traits. */
import type { Params } from "../public/fragment.ts";
import { loadWidget, type WidgetName } from "../widgets/index.ts";
import type { Comm, Mount, Setup } from "./comm.ts";
import { extrasFor, modelOf } from "./files.ts";
import { paramsOf, setTraits, traitsOf } from "./traits.ts";

type Element = HTMLElement & { get params(): Params; set params(params: object) };

const PIECE_BYTES = 500_000;

export const mount: Mount = async (host, comm, fetch) => {
  const setup = comm.get("_setup") as Setup;
  const [model, documents] = await Promise.all([
    modelOf(setup, fetch),
    setup.documents && fetch(setup.documents, true).then((file) => file.text()),
    loadWidget(setup.element as WidgetName),
  ]);
  const element = document.createElement(`polyseme-${setup.element}`) as Element;
  // JupyterLab cannot see a field in a shadow root, and would take its keys for commands.
  element.dataset.lmSuppressShortcuts = "true";
  if (documents) Object.assign(element, { documents: JSON.parse(documents) });

  let isFromReader = false;
  const followTraits = async () => {
    if (isFromReader) return;
    await extrasFor(paramsOf(comm), model, setup, fetch);
    element.params = { ...paramsOf(comm), model };
  };
  element.addEventListener("polyseme-change", () => {
    isFromReader = true;
    setTraits(comm, element.params);
    isFromReader = false;
    if (!extrasFor(element.params, model, setup, fetch)) return;
    // The choice waits for its file. The element has not looked at it yet.
    Object.assign(element, { compose: undefined, beside: undefined });
    void followTraits();
  });
  element.addEventListener("polyseme-result", (event) => {
    sendResult(comm, (event as CustomEvent).detail);
  });

  const events = setup.attributes.map((name) => `change:${name}`);
  for (const event of events) comm.on(event, followTraits);
  await followTraits();
  host.replaceChildren(element);
  return () => {
    for (const event of events) comm.off(event, followTraits);
  };
};

/** As a message, because a trait would be saved in the notebook. Its first line says what was asked. */
function sendResult(comm: Comm, detail: unknown): void {
  const lines = [traitsOf(comm), detail].map((value) => JSON.stringify(value));
  const bytes = new TextEncoder().encode(lines.join("\n"));
  for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
    const piece = bytes.slice(start, start + PIECE_BYTES).buffer;
    comm.send({ kind: "result", start, total: bytes.length }, undefined, [piece]);
  }
}
