import { WIDGETS } from "../widgets/index.ts";
import { slot } from "./inline-assets.ts";
import { createWidget, showView } from "./view.ts";

/** A file that was saved without a view shows every widget. */
async function everyWidget(): Promise<HTMLElement[]> {
  const sections = WIDGETS.map(async (name) => [
    Object.assign(document.createElement("h2"), { textContent: name }),
    await createWidget(name),
  ]);
  return (await Promise.all(sections)).flat();
}

showView(slot("state"), everyWidget);
