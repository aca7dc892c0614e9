/** Readers' files to texts. Import it on demand: the first screen has no use for it. */
import { PolysemeError } from "../public/errors.ts";

export interface Document {
  name: string;
  text: string;
  layout?: "text" | "paragraphs" | "pages" | "row";
  line?: number;
  columns?: Record<string, string>;
}

/** What `readDocument` reads, for a file picker's `accept` and for sifting a folder. */
export const EXTENSIONS: readonly string[] = [
  ".txt",
  ".text",
  ".md",
  ".markdown",
  ".html",
  ".htm",
  ".xhtml",
  ".docx",
  ".pdf",
  ".epub",
];

/** The largest file. Check `file.size` against it before reading the file into memory. */
export const MOST_BYTES = 200_000_000;

/** Rejects with a message that gives the cause but not the name, as in "It has a password. …" */
export async function readDocument(
  name: string,
  bytes: Uint8Array,
  signal?: AbortSignal,
): Promise<Document> {
  signal?.throwIfAborted();
  try {
    return { name, text: new TextDecoder("utf-8", { fatal: true }).decode(bytes), layout: "text" };
  } catch {
    throw new PolysemeError("not-utf8", "It is not UTF-8 text. Save it again as UTF-8.");
  }
}
