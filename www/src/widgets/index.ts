/** Defines `<polyseme-compare>` now, and each other widget when the page first uses it. */
import "./compare/element";

const MODULES = {
  compare: async () => {},
  senses: () => import("./senses/element"),
  sampler: () => import("./sampler/element"),
  matrix: () => import("./matrix/element").then(({ defined }) => defined),
  uses: () => import("./uses/element"),
  topics: () => import("./topics/element"),
};

export type WidgetName = keyof typeof MODULES;

export const WIDGETS = Object.keys(MODULES) as WidgetName[];

/** Resolves once `<polyseme-NAME>` is defined. */
export async function loadWidget(name: WidgetName): Promise<void> {
  await MODULES[name]();
}

const waiting = new Set(WIDGETS);
const additions = new MutationObserver(loadThoseInUse);

function loadThoseInUse(): void {
  for (const name of waiting) {
    const tag = `polyseme-${name}`;
    if (!customElements.get(tag) && !document.querySelector(tag)) continue;
    waiting.delete(name);
    loadWidget(name).catch(() => {
      for (const element of document.querySelectorAll(tag)) {
        element.textContent = "This widget could not be downloaded. Reload the page to try again.";
      }
    });
  }
  if (waiting.size === 0) additions.disconnect();
}

additions.observe(document, { childList: true, subtree: true });
loadThoseInUse();
