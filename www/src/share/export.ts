/** "Download as one HTML file": fills the template with the wasm, the view and its files. */
import { assets } from "#assets";
import { chosenIn, filesOf } from "../internal/catalogue.ts";
import { fetchCompanion } from "../internal/companions.ts";
import { Absent, download, whole } from "../internal/download.ts";
import { locate } from "../internal/locate.ts";
import {
  isTrained,
  type ModelFiles,
  type Resource,
  TOY,
  type Wanted,
} from "../internal/protocol.ts";
import { sideFile } from "../internal/side-files.ts";
import { PolysemeError } from "../public/errors.ts";
import { encodeFragment, type Params } from "../public/fragment.ts";
import type { TrainedComposer } from "../types.ts";
import type { Snapshot } from "./snapshot.ts";

type Slot = [name: string, content: string];

export async function singleFile(snapshot: Snapshot): Promise<Blob> {
  const { model: named, dictionary, definitions, beside, ...params } = snapshot.params;
  const model = locate(snapshot.source ?? named);
  const files = await filesOf(
    model,
    chosenIn({
      dictionary: snapshot.dictionary ?? dictionary,
      definitions: snapshot.definitions ?? definitions,
    }),
  );
  const view: Params = { widget: snapshot.widget, ...params };
  if (model === TOY) view.model = TOY;
  // Whichever model stands beside the first, the file knows it as `clusters`.
  if (beside) view.beside = beside === TOY ? TOY : "clusters";
  const second = beside && beside !== TOY ? await filesOf(locate(beside)) : undefined;

  const [template, ...slots] = await Promise.all([
    download(assets.template(), whole),
    slotOf("wasm", assets.wasm()),
    ...modelSlots("model", "", files),
    ...(second ? modelSlots("clusters", "clusters-", second) : []),
    ...(isTrained(params.compose) ? [composerSlot(model, params.compose)] : []),
  ]);
  const examples = JSON.stringify(files.examples)?.replaceAll("<", "\\u003c") ?? "";
  slots.push(["state", encodeFragment(view)], ["examples", examples]);
  const page = slots.reduce(fillSlot, new TextDecoder().decode(template));
  return new Blob([page], { type: "text/html" });
}

const modelSlots = (name: string, prefix: string, files: ModelFiles) => [
  slotOf(name, files.model.resource),
  companionSlot(`${prefix}dictionary`, files.dictionary),
  companionSlot(`${prefix}definitions`, files.definitions).catch((error): Slot => {
    // No number depends on the definitions, and an install without scripts has none.
    if (error instanceof Absent) return [`${prefix}definitions`, ""];
    throw error;
  }),
];

async function slotOf(name: string, file: Resource): Promise<Slot> {
  return [name, file === TOY ? "" : await base64(await download(file, whole))];
}

/** Without the file the slot is emptied, as the template may be a page that was exported before. */
async function companionSlot(name: string, wanted?: Wanted): Promise<Slot> {
  const slot: Slot = [name, ""];
  const fill = async (bytes: BlobPart) => {
    slot[1] = await base64(bytes);
  };
  if (wanted) await fetchCompanion(wanted, () => {}, fill);
  return slot;
}

async function composerSlot(model: Resource, kind: TrainedComposer): Promise<Slot> {
  const file = await sideFile(model, kind);
  if (file) return slotOf(kind, file);
  const message = `The ${kind} composer is not beside the model, so the file cannot carry it. Choose another composer, or use “polyseme site --single-file”.`;
  throw new PolysemeError("unsupported", message);
}

/** No slot's content has a `<` in it, so none can close its slot. */
function fillSlot(page: string, [name, content]: Slot): string {
  const slot = new RegExp(`(<script id="polyseme-${name}"[^>]*>)[^<]*`);
  if (!slot.test(page)) {
    const message = "The site's single-file.tpl is damaged. Upload the whole site again.";
    throw new PolysemeError("download-failed", message);
  }
  return page.replace(slot, (_, tag) => tag + content);
}

async function base64(bytes: BlobPart): Promise<string> {
  const blob = new Blob([bytes]);
  const dataUrl = await new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
  return dataUrl.slice(dataUrl.lastIndexOf(",") + 1);
}
