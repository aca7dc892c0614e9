/** "Download as one HTML file": fills the template with the wasm, the view and its files. */
import { assets } from "#assets";
import { download, whole } from "../internal/download.ts";
import { locate } from "../internal/locate.ts";
import { isTrained, type Resource, TOY } from "../internal/protocol.ts";
import { sideFile } from "../internal/side-files.ts";
import { PolysemeError } from "../public/errors.ts";
import { encodeFragment, type Params } from "../public/fragment.ts";
import type { TrainedComposer } from "../types.ts";
import type { Snapshot } from "./snapshot.ts";

type Slot = [name: string, content: string];

export async function singleFile(snapshot: Snapshot): Promise<Blob> {
  const { model: named, beside, ...params } = snapshot.params;
  const model = locate(snapshot.source ?? named);
  const view: Params = { widget: snapshot.widget, ...params };
  const files: Record<string, Resource> = { wasm: assets.wasm(), model };
  if (model === TOY) view.model = TOY;
  if (isTrained(params.compose)) files[params.compose] = composerFile(model, params.compose);
  // Whichever model stands beside the first, the file knows it as `clusters`.
  if (beside) view.beside = beside === TOY ? TOY : "clusters";
  if (beside && beside !== TOY) files.clusters = locate(beside);

  const [template, ...slots] = await Promise.all([
    download(assets.template(), whole),
    ...Object.entries(files).map(
      async ([name, file]): Promise<Slot> => [name, file === TOY ? "" : await base64(file)],
    ),
  ]);
  slots.push(["state", encodeFragment(view)]);
  const page = slots.reduce(fillSlot, new TextDecoder().decode(template));
  return new Blob([page], { type: "text/html" });
}

function composerFile(model: Resource, kind: TrainedComposer): Resource {
  const file = sideFile(model, kind);
  if (file) return file;
  const message = `The ${kind} composer is not beside the model, so the file cannot carry it. Choose another composer, or use “polyseme site --single-file”.`;
  throw new PolysemeError("unsupported", message);
}

/** Neither base64 nor a fragment has a `<` in it, so a slot's content cannot close the slot. */
function fillSlot(page: string, [name, content]: Slot): string {
  const slot = new RegExp(`(<script id="polyseme-${name}"[^>]*>)[^<]*`);
  if (!slot.test(page)) {
    const message = "The site's single-file.tpl is damaged. Upload the whole site again.";
    throw new PolysemeError("download-failed", message);
  }
  return page.replace(slot, (_, tag) => tag + content);
}

async function base64(resource: Resource): Promise<string> {
  const blob = new Blob([await download(resource, whole)]);
  const dataUrl = await new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
  return dataUrl.slice(dataUrl.lastIndexOf(",") + 1);
}
