import { assets } from "#assets";
import { PolysemeError } from "../public/errors.ts";
import type { ModelSource } from "../public/source.ts";
import { type Resource, TOY } from "./protocol.ts";

/** The absolute URL or the bytes that `source` stands for. */
export function locate(source?: ModelSource | null, what = "model"): Resource {
  if (source === undefined || source === null || source === "") return assets.defaultModel();
  if (source === "lite") return assets.liteModel();
  if (source === "clusters") return assets.clustersModel();
  if (source === TOY || source instanceof Blob) return source;
  if (source instanceof URL) return source.href;
  if (typeof source === "string") return absolute(source);
  if (!(source instanceof ArrayBuffer || ArrayBuffer.isView(source))) {
    throw new PolysemeError("bad-option", `A ${what} is named by a URL, or given as its bytes.`);
  }
  return new Blob([source as BufferSource]);
}

function absolute(address: string): string {
  const base = globalThis.document?.baseURI ?? globalThis.location?.href;
  if (base === undefined && !/^(https?|file):/i.test(address)) {
    return process.getBuiltinModule("node:url").pathToFileURL(address).href;
  }
  try {
    return new URL(address, base).href;
  } catch (cause) {
    throw new PolysemeError("download-failed", `“${address}” is not a web address.`, { cause });
  }
}
