/** The module that anywidget runs. A notebook may save it with each widget, so it stays small. */
import type { Comm, Fetch, Mount, Setup } from "./comm.ts";
import { obtain, page } from "./transfer.ts";

async function start(host: HTMLElement, comm: Comm): Promise<() => void> {
  const fetch: Fetch = (id, isPrivate) => obtain(comm, id, isPrivate);
  const { script } = comm.get("_setup") as Setup;
  const file = new Blob([await fetch(script)], { type: "text/javascript" });
  const address = page.addresses.get(script) ?? URL.createObjectURL(file);
  page.addresses.set(script, address);
  const { mount }: { mount: Mount } = await import(/* @vite-ignore */ address);
  return mount(host, comm, fetch);
}

export default {
  /** The static result stays until the files have come, and for good where there is no kernel. */
  render({ model, el }: { model: Comm; el: HTMLElement }) {
    el.innerHTML = `<div class="jp-RenderedHTMLCommon">${model.get("_static")}</div>`;
    const started = start(el, model).catch((error: Error) => {
      el.append(`The live widget could not start: ${error.message}`);
    });
    return () => void started.then((stop) => stop?.());
  },
};
