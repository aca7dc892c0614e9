/** Which files go with a model, and the address that each is fetched from. */
import { assets } from "#assets";
import type { LoadOptions } from "../public/source.ts";
import { download, whole } from "./download.ts";
import { locate } from "./locate.ts";
import type { Extras, ModelFiles, Piece, Resource, Suffix, Wanted } from "./protocol.ts";

export const NONE = "none";

const NOTHING: Extras = { composers: [], clusters: false };

let listed: Promise<Extras> | undefined;

/** What the site has. One that lists nothing offers nothing. */
export async function siteExtras(): Promise<Extras> {
  const extras = assets.extras();
  if (typeof extras !== "string") return extras;
  listed ??= download(extras, whole)
    .then((bytes) => ({ ...NOTHING, ...JSON.parse(new TextDecoder().decode(bytes)) }))
    .catch(() => {
      forgetExtras();
      return NOTHING;
    });
  return listed;
}

/** A load may have failed because the site has been published again since the list was read. */
export function forgetExtras(): void {
  listed = undefined;
}

/** The site's models/, and the name in it of a file that is there. */
function inSite(resource: Resource): { folder: string; name: string } | undefined {
  const list = assets.extras();
  if (typeof list !== "string" || typeof resource !== "string") return undefined;
  const folder = list.replace(/[^/]*$/, "");
  return resource.startsWith(folder) ? { folder, name: resource.slice(folder.length) } : undefined;
}

/** The site's copy of a file, which is named by its content and so is never stale in a cache. */
async function published(resource: Resource): Promise<Wanted | undefined> {
  const place = inSite(resource);
  const entry = place && (await siteExtras()).files?.[place.name];
  return entry && { resource: place.folder + entry.name, bytes: entry.bytes, standing: "listed" };
}

async function required(resource: Resource): Promise<Wanted> {
  return { resource, ...(await published(resource)), standing: "required" };
}

/** NAME.SUFFIX, for NAME.polyseme or NAME.dictionary. Bytes have nothing beside them. */
export async function beside(file: Resource, suffix: Suffix): Promise<Wanted | undefined> {
  const carried = assets.beside(file, suffix);
  if (carried !== undefined) return carried ? { resource: carried, standing: "listed" } : undefined;
  if (typeof file !== "string") return undefined;
  const resource = file.replace(/\.(polyseme|dictionary)(?=$|[?#])/i, `.${suffix}`);
  if (resource === file) return undefined;
  return (await published(resource)) ?? { resource, standing: "guessed" };
}

/** For what is fetched unasked: where the site lists a file, it lists all that is beside it. */
async function companion(file: Resource, suffix: Suffix): Promise<Wanted | undefined> {
  const found = await beside(file, suffix);
  return found?.standing === "guessed" && (await published(file)) ? undefined : found;
}

/** The files that a caller chose in place of a model's own. Either may be `NONE`. */
export interface Chosen {
  dictionary?: Resource;
  definitions?: Resource;
}

export function chosenIn(options: Pick<LoadOptions, keyof Chosen>): Chosen {
  const chosen = (name: keyof Chosen) => {
    const source = options[name] ?? "";
    if (source === "") return undefined;
    return source === NONE ? NONE : locate(source, `${name} file`);
  };
  return { dictionary: chosen("dictionary"), definitions: chosen("definitions") };
}

/** A site's pieces hold a model with its own dictionary and definitions, and save nothing on disk. */
export async function piecesOf(model: Resource, chosen: Chosen): Promise<Piece[] | undefined> {
  const place = inSite(model);
  if (!place?.folder.startsWith("http") || chosen.dictionary || chosen.definitions)
    return undefined;
  const listed = (await siteExtras()).pieces?.[place.name];
  return listed?.map(({ name, bytes }) => ({ url: place.folder + name, bytes }));
}

export async function filesOf(model: Resource, chosen: Chosen = {}): Promise<ModelFiles> {
  const find = (name: keyof Chosen, owner: Resource) => {
    const file = chosen[name];
    if (file === NONE) return undefined;
    return file ? required(file) : companion(owner, name);
  };
  const files: ModelFiles = { model: await required(model) };
  if (model === assets.defaultModel()) files.examples = (await siteExtras()).examples;
  files.dictionary = await find("dictionary", model);
  if (files.dictionary) files.definitions = await find("definitions", chosen.dictionary ?? model);
  return files;
}
