/** Readers' files to texts. Import it on demand: the first screen has no use for it. */
import { assets } from "#assets";
import { PolysemeError } from "../../public/errors.ts";
import type { Document } from "../../types.ts";
import { enqueue } from "./queue.ts";
import { asSentences } from "./wording.ts";

const FORMATTED = [".md", ".markdown", ".html", ".htm", ".xhtml", ".docx", ".pdf", ".epub"];

/** What `readProse` reads, for a file picker's `accept` and for sifting a folder. */
export const EXTENSIONS: readonly string[] = [".txt", ".text", ...FORMATTED];

/** The largest file. Check `file.size` against it before reading the file into memory. */
export const MOST_BYTES = 200_000_000;

/** Rejects with a message that gives the cause but not the name, as in "It is scanned: …" */
export async function readProse(
  name: string,
  bytes: Uint8Array,
  signal?: AbortSignal,
): Promise<Document> {
  signal?.throwIfAborted();
  const extension = name.match(/\.\w+$/)?.[0].toLowerCase() ?? "";
  const text = FORMATTED.includes(extension) ? undefined : plainText(bytes);
  if (text?.trimStart() === "") throw new PolysemeError("empty", "It has no text.");
  if (text) return { name, text, layout: "text" };

  if (!assets.readers) {
    const message =
      "A page in one file reads only plain text and tables, in UTF-8. " +
      "Save it as such, or use the whole site or the command `polyseme uses`.";
    throw new PolysemeError("unsupported", message);
  }
  const outcome = await enqueue(assets.readers, { extension: extension.slice(1), bytes }, signal);
  if ("code" in outcome) throw new PolysemeError(outcome.code, asSentences(outcome.message));
  return { name, ...outcome, unread: outcome.unread && asSentences(outcome.unread) };
}

/** UTF-8 needs no download. Whatever else has such a name is for the readers to read or to name. */
function plainText(bytes: Uint8Array): string | undefined {
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    if (/^(%PDF-|\{\\rtf)/.test(text) || text.includes("\0")) return undefined;
    return text.replace(/\r\n?/g, "\n");
  } catch {
    return undefined;
  }
}
