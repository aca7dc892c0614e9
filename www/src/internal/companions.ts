/** Downloads the files that come with a model unasked: its dictionary and its definitions. */
import { PolysemeError } from "../public/errors.ts";
import { Absent, download, whole } from "./download.ts";
import type { Progress, Wanted } from "./protocol.ts";

const SIGNATURE = "POLYSEME";

/** Hands the file to `use`, and says whether there was one. Only a guessed file may be absent. */
export async function fetchCompanion(
  { resource, bytes, standing }: Wanted,
  onProgress: Progress,
  use: (file: Uint8Array<ArrayBuffer>) => unknown,
): Promise<boolean> {
  const optional = standing !== "required";
  let answered = false;
  try {
    await download(resource, async (response, heard) => {
      answered = true;
      const total = bytes ?? Number(response.headers.get("Content-Length"));
      let loaded = 0;
      const file = await whole(response, heard, (piece) => {
        // Some hosts answer any address with a page.
        if (optional && loaded === 0 && !startsAsOurs(piece)) throw foreign(resource);
        loaded += piece.length;
        onProgress(loaded, Math.max(loaded, total));
      });
      if (optional && loaded === 0) throw foreign(resource);
      onProgress(loaded, loaded);
      await use(file);
    });
    return true;
  } catch (error) {
    onProgress(0, 0);
    // A host may refuse an unknown address in any way, or omit its CORS header there.
    const missing =
      error instanceof Absent || (error as PolysemeError).code === "not-a-dictionary" || !answered;
    if (standing !== "guessed" || !missing) throw error;
    return false;
  }
}

const startsAsOurs = (piece: Uint8Array) =>
  SIGNATURE.startsWith(String.fromCharCode(...piece.subarray(0, SIGNATURE.length)));

const foreign = (resource: unknown) =>
  new Absent("download-failed", `${resource} is not a Polyseme file. Check the address.`);

/** Says which file is at fault, as the reader may never have named it. */
export function unusable(option: string, file: Wanted | undefined, error: PolysemeError): Error {
  if (error.code === "download-failed" || error.code === "crashed") return error;
  const address = typeof file?.resource === "string" ? ` at ${file.resource}` : "";
  const message = `The ${option}${address} cannot be used: ${error.message}. To do without, set “${option}” to “none”.`;
  return new PolysemeError(error.code, message, { cause: error });
}
