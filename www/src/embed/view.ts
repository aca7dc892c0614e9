/** Fills a page with the widget that a URL fragment describes, and keeps the fragment current. */
import { decodeFragment, encodeFragment, type Params } from "../public/fragment.ts";
import { loadWidget, WIDGETS } from "../widgets/index.ts";
import type { Widget } from "../widgets/widget.ts";
import "./embed.css";

const main = document.querySelector("main") as HTMLElement;

export async function createWidget(name: string, params: Params = {}): Promise<HTMLElement> {
  const known = WIDGETS.find((widget) => widget === name);
  if (!known) return problem(`There is no “${name}” widget. Choose from ${WIDGETS.join(", ")}.`);
  try {
    await loadWidget(known);
  } catch {
    return problem("Could not download the widget. Check the connection, then reload the page.");
  }
  return Object.assign(document.createElement(`polyseme-${known}`), { params });
}

function problem(message: string): HTMLElement {
  const paragraph = document.createElement("p");
  paragraph.setAttribute("role", "alert");
  paragraph.textContent = message;
  return paragraph;
}

async function linkedWidget(fragment: string): Promise<HTMLElement> {
  const { widget = "compare", ...params } = decodeFragment(fragment);
  const element: HTMLElement & Partial<Pick<Widget<unknown>, "params" | "aside">> =
    await createWidget(widget, params);
  // Someone else's page has no place to clear the device from, so this lasts as long as the tab.
  element.aside = history.state?.aside;
  element.addEventListener("polyseme-change", () => {
    try {
      const address = `#${encodeFragment({ widget, ...element.params })}`;
      history.replaceState({ aside: element.aside }, "", address);
    } catch {
      // A sandboxed frame may have no history; the share buttons do not depend on it.
    }
  });
  return element;
}

/** Shows the page's own fragment, else `saved`, else what `otherwise` makes. */
export function showView(saved = "", otherwise?: () => Promise<HTMLElement[]>): void {
  let latest = 0;
  const show = async () => {
    const turn = ++latest;
    const fragment = location.hash.slice(1) || saved;
    const view = !fragment && otherwise ? await otherwise() : [await linkedWidget(fragment)];
    if (turn === latest) main.replaceChildren(...view);
  };
  addEventListener("hashchange", show);
  void show();
}
