/** Where texts come from. A source is a handle that can be read again. */
import { assets } from "#assets";
import { siteExtras } from "../../internal/catalogue";
import { download, whole } from "../../internal/download";
import { EXTENSIONS, MOST_BYTES, readProse } from "../../internal/readers/prose";
import { PolysemeError } from "../../public/errors";
import type { Document } from "../../types";
import { megabytes } from "../parts/format";
import { jsonLines } from "./json-lines";
import type { KeptWork } from "./keeper";
import { MOST_WORK_BYTES } from "./limits";

export interface TextColumn {
  columns: string[];
  chosen: string;
}

export interface Contents {
  documents: Iterable<Document>;
  /** About how many characters they have. */
  size: number;
  table?: TextColumn;
}

export interface Source {
  name: string;
  /** Its size, where that is known before it is read. */
  bytes?: number;
  /** The id under which this device has kept it, if it is work that was never saved. */
  kept?: string;
  /** Its texts, or a file of saved work. `column` is the reader's choice of a table's text column. */
  read(signal: AbortSignal, column?: string): Promise<Contents | Uint8Array>;
}

/** The value of `src` that names the site's sample. */
export const SAMPLE = "sample";

const TABLES = [".csv", ".tsv", ".xlsx", ".xlsm", ".jsonl", ".ndjson"];
const WORK = ".json";

export const ACCEPTED = [...EXTENSIONS, ...TABLES, WORK];

const extensionOf = (name: string) => name.match(/\.\w+$/)?.[0].toLowerCase() ?? "";

/** Whether a file's size is that of its text. */
export const isPlain = (name: string): boolean => /\.(te?xt|md|markdown)$/i.test(name);

export const isWork = ({ name }: { name: string }): boolean => extensionOf(name) === WORK;

export const isModelFile = (name: string): boolean =>
  /\.(polyseme|dictionary|definitions|composer)$/i.test(name);

export const contentsOf = (documents: Document[]): Contents => ({
  documents,
  size: documents.reduce((sum, each) => sum + (each?.text?.length ?? 0), 0),
});

async function bytesOf(name: string, file: Blob): Promise<ArrayBuffer> {
  const most = isWork({ name }) ? MOST_WORK_BYTES : MOST_BYTES;
  if (file.size > most) {
    const limit = `the limit of ${most / 1e6} MB`;
    throw new PolysemeError("over-limit", `It has ${megabytes(file.size)} MB, over ${limit}.`);
  }
  return file.arrayBuffer().catch((cause) => {
    const message = "It has been moved or changed, or may not be opened. Choose it again.";
    throw new PolysemeError("unreadable", message, { cause });
  });
}

/** An address may serve saved work under any name. */
const opensAsWork = (bytes: ArrayBuffer) =>
  /^\s*\{\s*"format":\s*"polyseme-uses"/.test(new TextDecoder().decode(bytes.slice(0, 64)));

async function readBytes(name: string, bytes: ArrayBuffer, signal: AbortSignal, column?: string) {
  if (isWork({ name }) || opensAsWork(bytes)) return new Uint8Array(bytes);
  if (TABLES.includes(extensionOf(name))) {
    const { readTable } = await import("./tables").catch((cause) => {
      const message = "The reader of tables could not be downloaded. Reload the page.";
      throw new PolysemeError("download-failed", message, { cause });
    });
    return readTable(name, bytes, column);
  }
  return contentsOf([await readProse(name, new Uint8Array(bytes), signal)]);
}

const refusing = (name: string, code: string, message: string): Source => ({
  name,
  read: () => Promise.reject(new PolysemeError(code, message)),
});

export function fromFile(file: File, name = file.name): Source {
  // The file may have changed on the disk by the time that Undo or another model needs it again.
  let copy: Blob | undefined;
  return {
    name,
    bytes: file.size,
    async read(signal, column) {
      const bytes = await bytesOf(name, copy ?? file);
      copy ??= new Blob([bytes]);
      return readBytes(name, bytes, signal, column);
    },
  };
}

export const fromKept = ({ id, file }: KeptWork): Source => ({
  ...fromFile(new File([file], `Unsaved work${WORK}`)),
  kept: id,
});

/** A file of a folder, named by its path within it. What the system keeps there is passed over. */
export function fromFolder(file: File, path: string): Source[] {
  const name = path.replace(/^\/?[^/]*\//, "");
  if (/(^|\/)(\.|~\$|__MACOSX|thumbs\.db$|desktop\.ini$)/i.test(name)) return [];
  if ([...EXTENSIONS, ...TABLES].includes(extensionOf(name))) return [fromFile(file, name)];
  return [refusing(name, "unsupported", "It is not a kind of file that is read from a folder.")];
}

export const inOrder = (sources: Source[]): Source[] =>
  sources.sort((one, other) => one.name.localeCompare(other.name, "en", { numeric: true }));

async function walk(entry: FileSystemEntry): Promise<Source[]> {
  try {
    if (entry.isFile) {
      const file = await new Promise<File>((...settle) =>
        (entry as FileSystemFileEntry).file(...settle),
      );
      return fromFolder(file, entry.fullPath);
    }
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const sources: Source[] = [];
    for (;;) {
      const some = await new Promise<FileSystemEntry[]>((...settle) =>
        reader.readEntries(...settle),
      );
      if (some.length === 0) return sources;
      const shown = some.filter(({ name }) => !name.startsWith("."));
      sources.push(...(await Promise.all(shown.map(walk))).flat());
    }
  } catch {
    return [refusing(entry.name, "unreadable", "This browser may not open it.")];
  }
}

/** Call it during the event: afterwards the browser no longer says what was dropped. */
export async function fromDrop({ items }: DataTransfer): Promise<Source[]> {
  const found = [...items].map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) return walk(entry);
    return file ? [fromFile(file)] : [];
  });
  return inOrder((await Promise.all(found)).flat());
}

export const fromDocuments = (name: string, documents: Document[]): Source =>
  Array.isArray(documents)
    ? { name, read: async () => contentsOf(documents) }
    : refusing(name, "bad-option", "It must be a list of { name, text }.");

const fetched = async (address: string) => new Blob([await download(address, whole)]);

/** The sample's address, on a site that was built with it. */
export async function siteSample(): Promise<string | undefined> {
  const [list, { sample }] = [assets.extras(), await siteExtras()];
  return sample && typeof list === "string" ? new URL(sample, list).href : undefined;
}

const sample: Source = {
  name: "State of the Union addresses",
  async read() {
    const address = await siteSample();
    if (!address) throw new PolysemeError("unsupported", "This site has no sample.");
    const stream = (await fetched(address)).stream().pipeThrough(new DecompressionStream("gzip"));
    const text = await new Response(stream).text().catch((cause) => {
      throw new PolysemeError("download-failed", "Its download is damaged.", { cause });
    });
    const documents = [...jsonLines(text)].map(({ fields }) => fields as unknown as Document);
    return contentsOf(documents);
  },
};

/** Addresses are set apart by spaces after an extension, so that one may have a space in it. */
export const addressesIn = (src = ""): string[] =>
  src
    .trim()
    .split(/\s*\n\s*|(?<=\.\w{2,8}(?:\?\S*)?)\s+/)
    .filter(Boolean);

export function absolute(address: string): string {
  try {
    return address === SAMPLE ? address : new URL(address, document.baseURI).href;
  } catch {
    return address;
  }
}

export function fromAddress(address: string): Source {
  if (address === SAMPLE) return sample;
  const last = address.replace(/[?#].*/, "").replace(/.*\//, "") || address;
  // Unlike decodeURIComponent, this lets a stray % be.
  const name = new URLSearchParams(`name=${last.replace(/[&+]/g, encodeURIComponent)}`).get("name");
  const named = name ?? last;
  return {
    name: named,
    read: async (signal, column) =>
      readBytes(named, await bytesOf(named, await fetched(absolute(address))), signal, column),
  };
}
