/** Trained composers, which are fetched only when chosen: NAME.KIND.composer beside NAME.polyseme. */
import { assets } from "#assets";
import type { ComposerSource, ModelSource } from "../public/source.ts";
import type { Info, TrainedComposer } from "../types.ts";
import { beside, siteExtras } from "./catalogue.ts";
import { Absent, download, whole } from "./download.ts";
import { locate } from "./locate.ts";
import { type Connection, isTrained, type Resource, TRAINED } from "./protocol.ts";

type Ask = Connection["ask"];

/** Where a model's composer would be. */
export async function sideFile(
  model: Resource,
  kind: TrainedComposer,
): Promise<Resource | undefined> {
  return (await beside(model, `${kind}.composer`))?.resource;
}

const add = (file: Resource, ask: Ask) =>
  download(file, async (...arriving) => ask("addComposer", [await whole(...arriving)]));

/** Adds the side file if it is needed and exists. Without it, the model says how to train one. */
export async function provide(model: Resource, kind: TrainedComposer, ask: Ask): Promise<void> {
  const file = await sideFile(model, kind);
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
    } else await add(locate(source, "composer"), ask);
  }
}

/** Some hosts answer any address with a page. */
async function exists(file?: Resource): Promise<boolean> {
  if (typeof file !== "string") return false;
  const response = await fetch(file, { method: "HEAD" }).catch(() => undefined);
  return !!response?.ok && !response.headers.get("Content-Type")?.includes("html");
}

/** The composers that could be fetched for a model, found without downloading any. */
export async function composersFor(source?: ModelSource): Promise<readonly TrainedComposer[]> {
  const model = locate(source);
  if (model === assets.defaultModel()) return (await siteExtras()).composers;
  if (source === "lite" || source === "clusters") return [];
  const found = await Promise.all(TRAINED.map((kind) => sideFile(model, kind).then(exists)));
  return TRAINED.filter((_, at) => found[at]);
}

/** Whether there is a clustered model of the same language and corpus as this one. */
export async function hasClusteredTwin(source?: ModelSource): Promise<boolean> {
  const isEnglish = [assets.defaultModel(), assets.liteModel()].includes(locate(source));
  return isEnglish && (await siteExtras()).clusters;
}
