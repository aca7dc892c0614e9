/** "Download as one HTML file": fills the template with the wasm, the model and the view. */
import { assets } from "#assets";
import { download, whole } from "../internal/download.ts";
import { locate } from "../internal/locate.ts";
import { type Resource, TOY } from "../internal/protocol.ts";
import { PolysemeError } from "../public/errors.ts";
import { encodeFragment } from "../public/fragment.ts";
import type { Snapshot } from "./snapshot.ts";

export async function singleFile(snapshot: Snapshot): Promise<Blob> {
  const { model: named, ...params } = snapshot.params;
  const model = locate(snapshot.source ?? named);
  const view = { widget: snapshot.widget, ...params, ...(model === TOY && { model }) };
  const [template, wasm, modelText] = await Promise.all([
    download(assets.template(), whole).then((bytes) => new TextDecoder().decode(bytes)),
    base64(assets.wasm()),
    model === TOY ? "" : base64(model),
  ]);
  const slots = { state: encodeFragment(view), wasm, model: modelText };
  return new Blob([Object.entries(slots).reduce(fillSlot, template)], { type: "text/html" });
}

/** Neither base64 nor a fragment has a `<` in it, so a slot's content cannot close the slot. */
function fillSlot(page: string, [name, content]: [string, string]): string {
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
