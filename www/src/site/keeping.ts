/** The footer's line on what this device keeps of the reader's, and the way to clear it. */
import { html, render } from "lit";
import { decodeFragment, encodeFragment } from "../public/fragment";
import { forgetAllWork } from "../widgets/uses/keeper";
import { forgetModel } from "./kept-model";
import { device, tab } from "./storage";

const KEPT =
  "This device keeps your sentences, lesson answers and unsaved work, and a model that you drop.";

const NOT_KEPT =
  "This browser’s storage is off or full, so your sentences and lesson answers last only for this visit.";

/** The address holds the view's text too, so the page starts again from the view's bare name. */
async function clear(): Promise<void> {
  await Promise.all([forgetModel(), forgetAllWork()]);
  device.clear();
  tab.clear();
  const { widget = "compare", lesson } = decodeFragment(location.hash);
  const bare = `#${encodeFragment(lesson === undefined ? { widget } : { lesson })}`;
  try {
    history.replaceState(null, "", bare);
  } catch {
    // A sandboxed frame has no address to keep.
  }
  location.reload();
}

/** `stopWriting` is called before the clearing, so that nothing is put back. */
export function showKeeping(host: HTMLElement, stopWriting: () => void): void {
  let isAsking = false;
  const ask = (asks: boolean) => {
    isAsking = asks;
    draw();
    host.querySelector("button")?.focus();
  };
  const confirm = () => {
    stopWriting();
    void clear();
  };
  const draw = () =>
    render(
      isAsking
        ? html`<p role="alert">Delete your sentences, lesson answers, unsaved work and model from this device? There is no undo.</p>
          <button @click=${() => ask(false)}>Keep them</button>
          <button @click=${confirm}>Delete them</button>`
        : html`<p>${device.keepsAll ? KEPT : NOT_KEPT}</p>
          <button @click=${() => ask(true)}>Clear my work</button>`,
      host,
    );
  device.addEventListener("change", draw);
  draw();
}
