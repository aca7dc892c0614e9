/** Starts the model's download while the page's widgets are still being fetched and drawn. */
import { keepForOffline } from "./offline/register.ts";
import { openEngine } from "./public/engine.ts";
import { decodeFragment } from "./public/fragment.ts";

/** By then the widget holds an engine of its own. */
const HOLD_MS = 10_000;

void keepForOffline();

const { model, dictionary, definitions, defer, lesson } = decodeFragment(location.hash);
if (defer === undefined && lesson === undefined) {
  openEngine(model, { dictionary, definitions }).then(
    (engine) => setTimeout(engine.close, HOLD_MS),
    // The widget reports a failure.
    () => {},
  );
}
