/** The files that lie beside a model: NAME.KIND.composer beside NAME.polyseme. */
import { assets } from "#assets";
import type { ComposerSource, ModelSource } from "../public/source.ts";
import type { Info, TrainedComposer } from "../types.ts";
import { Absent, download, whole } from "./download.ts";
import { locate } from "./locate.ts";
import { type Connection, type Extras, isTrained, type Resource, TRAINED } from "./protocol.ts";

type Ask = Connection["ask"];

const NOTHING: Extras = { composers: [], clusters: false };
const EXTENSION = /\.polyseme(?=$|[?#])/i;

/** Where a model's composer would be. A model given as bytes has nothing beside it. */
export function sideFile(model: Resource, kind: TrainedComposer): Resource | null {
  if (model === assets.defaultModel()) return assets.composer(kind);
  if (typeof model !== "string" || !EXTENSION.test(model)) return null;
  return model.replace(EXTENSION, `.${kind}.composer`);
}

const add = (file: Resource, ask: Ask) =>
  download(file, async (...arriving) => ask("addComposer", [await whole(...arriving)]));

/** Adds the side file if it is needed and exists. Without it, the model says how to train one. */
export async function provide(model: Resource, kind: TrainedComposer, ask: Ask): Promise<void> {
  const file = sideFile(model, kind);
  if (!file || ((await ask("info", [])) as Info).composers.includes(kind)) return;
  await add(file, ask).catch((error) => {
    if (!(error instanceof Absent)) throw error;
  });
}

/** Adds what the `composers` option lists, and fails unless each is then served. */
export async function addComposers(model: Resource, wanted: ComposerSource[], ask: Ask) {
  for (const source of [wanted].flat()) {
    if (isTrained(source)) {
      await provide(model, source, ask);
      await ask("embed", ["", { compose: source }]);
    } else await add(locate(source), ask);
  }
}

let listed: Promise<Extras> | undefined;

/** What the site has. One that lists nothing offers nothing. */
async function siteExtras(): Promise<Extras> {
  const extras = assets.extras();
  if (typeof extras !== "string") return extras;
  listed ??= fetch(extras, { cache: "no-cache" })
    .then((response) => response.json())
    .then((list) => ({ ...NOTHING, ...list }))
    .catch(() => {
      listed = undefined;
      return NOTHING;
    });
  return listed;
}

/** Some hosts answer any address with a page. */
async function exists(file: Resource | null): Promise<boolean> {
  if (typeof file !== "string") return false;
  const response = await fetch(file, { method: "HEAD" }).catch(() => undefined);
  return !!response?.ok && !response.headers.get("Content-Type")?.includes("html");
}

/** The composers that could be fetched for a model, found without downloading any. */
export async function composersFor(source?: ModelSource): Promise<readonly TrainedComposer[]> {
  const model = locate(source);
  if (model === assets.defaultModel()) return (await siteExtras()).composers;
  if (source === "lite" || source === "clusters") return [];
  const found = await Promise.all(TRAINED.map((kind) => exists(sideFile(model, kind))));
  return TRAINED.filter((_, at) => found[at]);
}

/** Whether there is a clustered model of the same language and corpus as this one. */
export async function hasClusteredTwin(source?: ModelSource): Promise<boolean> {
  const isEnglish = [assets.defaultModel(), assets.liteModel()].includes(locate(source));
  return isEnglish && (await siteExtras()).clusters;
}
