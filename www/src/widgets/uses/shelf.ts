/** The texts that the reader has given, and the work of keeping a study's texts the same as those. */
import type { OpenedWork } from "../../internal/studies";
import type { Study } from "../../internal/study";
import { PolysemeError } from "../../public/errors";
import type { Document, StudyFile } from "../../types";
import type { Failure } from "../connection";
import { counted, megabytes, quoted } from "../parts/format";
import { batches } from "./batches";
import { MOST_PLAIN_BYTES, MOST_WORK_BYTES, TOO_MUCH } from "./limits";
import { isPlain, type Source } from "./sources";
import type { TextColumn } from "./tables";

/** Who gave a source: the reader, or the page through an attribute or a property. */
export type Origin = "reader" | "src" | "documents";

interface Entry {
  source: Source;
  origin: Origin;
  /** Those of its texts that the reader took away. */
  removed: Set<string>;
  column?: string;
  table?: TextColumn;
  isRead?: boolean;
  /** Of saved work: its word and corrections were taken up, and a second reading is for its texts. */
  wasOpened?: boolean;
}

export interface Activity {
  what: string;
  /** From 0 to 1. */
  share: number;
}

export interface Listener {
  busy(activity: Activity): void;
  failed(failure: Failure): void;
  opened(work: OpenedWork): void;
}

const afresh = (entry: Entry, changes?: Partial<Entry>): Entry => ({
  ...entry,
  removed: new Set(entry.removed),
  isRead: false,
  ...changes,
});

export class Shelf {
  files: StudyFile[] = [];
  /** The files that were not read, since the reader last gave any. */
  faults: { name: string; cause: string }[] = [];
  /** What was last taken away, and how to have it back. */
  aside?: { what: string; restore(): void };
  /** Rises whenever the study's texts change. */
  version = 0;

  readonly #listener: Listener;
  readonly #entries = new Set<Entry>();
  /** The entry that each of the study's texts came from. */
  readonly #held = new Map<string, Entry>();
  #study?: Study;
  #reading = new AbortController();

  constructor(listener: Listener) {
    this.#listener = listener;
  }

  get isWaiting(): boolean {
    return this.#unread.length > 0;
  }

  /** Whether a link would open on other texts than these. */
  get differsFromSrc(): boolean {
    return [...this.#entries].some(({ origin, removed }) => origin !== "src" || removed.size > 0);
  }

  get #unread(): Entry[] {
    return [...this.#entries].filter(({ isRead }) => !isRead);
  }

  tableOf(name: string): TextColumn | undefined {
    return this.#held.get(name)?.table;
  }

  /** Adds the sources, unless their sizes alone show that they are too much. */
  add(sources: Source[], origin: Origin = "reader"): boolean {
    this.faults = [];
    const identity = ({ name, bytes }: Source) => bytes !== undefined && `${bytes} ${name}`;
    const again = new Set(sources.map(identity).filter(Boolean));
    const kept = [...this.#entries].filter(({ source }) => !again.has(identity(source)));
    const bytes = [...kept.filter(({ removed }) => removed.size === 0).map(({ source }) => source)]
      .concat(sources)
      .reduce((sum, { name, bytes = 0 }) => sum + (isPlain(name) ? bytes : 0), 0);
    if (bytes > MOST_PLAIN_BYTES) {
      const message = `That makes ${megabytes(bytes)} MB of plain text. ${TOO_MUCH}`;
      this.#fail(sources, new PolysemeError("over-limit", message));
      return false;
    }
    // Saved work replaces the texts, so it goes before those that come with it.
    const added = [...sources].sort((one, other) => Number(!one.work) - Number(!other.work));
    for (const { source } of this.#entries) if (again.has(identity(source))) this.#drop(source);
    for (const source of added) this.#entries.add({ source, origin, removed: new Set() });
    return true;
  }

  /** Puts the sources in place of those that were given in the same way. */
  replace(origin: Origin, sources: Source[]): void {
    for (const entry of this.#entries) if (entry.origin === origin) this.#entries.delete(entry);
    if (sources.length > 0) this.add(sources, origin);
  }

  remove(name: string): void {
    const entry = this.#held.get(name);
    if (!entry) return;
    entry.removed.add(name);
    this.#putAside(`${quoted(name)} was removed.`, () => {
      entry.removed.delete(name);
      if (this.#entries.delete(entry)) this.#entries.add(afresh(entry));
    });
  }

  removeAll(): void {
    this.faults = [];
    this.#takeAway([...this.#entries], "The texts were removed.");
  }

  /** Stops reading. What is read stays. */
  stop(): void {
    const unread = this.#unread;
    if (unread.length === 0) return;
    this.#takeAway(
      unread,
      `Reading was stopped, which left out ${counted(unread.length, "file")}.`,
    );
    this.#reading.abort();
  }

  chooseColumn(name: string, column: string): void {
    const entry = this.#held.get(name);
    if (entry && this.#entries.delete(entry)) this.#entries.add(afresh(entry, { column }));
  }

  /** Reads what is new into the study, and takes out what is gone. A new study gets everything. */
  async sync(study: Study): Promise<void> {
    const before = this.version;
    if (study !== this.#study) this.#forgetTexts();
    this.#study = study;
    for (let done = 0; ; done++) {
      for (const [name, entry] of this.#held) {
        if (this.#entries.has(entry) && !entry.removed.has(name)) continue;
        this.#held.delete(name);
        this.version += 1;
        await study.call("remove", name);
      }
      const [next, ...rest] = this.#unread;
      if (!next) break;
      await this.#read(study, next, (share) =>
        this.#listener.busy({
          what: `Reading ${quoted(next.source.name)}`,
          share: (done + share) / (done + 1 + rest.length),
        }),
      );
    }
    if (this.version !== before) this.files = await study.call("files");
  }

  #forgetTexts(): void {
    this.#held.clear();
    for (const entry of this.#entries) entry.isRead = false;
    this.version += 1;
  }

  async #read(study: Study, entry: Entry, report: (share: number) => void): Promise<void> {
    const { source } = entry;
    this.#reading = new AbortController();
    report(0);
    try {
      if (source.work) await this.#open(study, entry, source.work);
      else await this.#readTexts(study, entry, report);
      entry.isRead = true;
    } catch (error) {
      const failure = error as Failure;
      if (failure.code === "crashed") throw failure;
      if (!this.#entries.has(entry)) return;
      this.#drop(source);
      this.#fail([source], failure);
      if (failure instanceof Full) this.#refuseTheRest();
    }
  }

  async #readTexts(study: Study, entry: Entry, report: (share: number) => void): Promise<void> {
    const { signal } = this.#reading;
    // Not every source can be stopped, but none is waited for.
    const stopped = new Promise<never>((_, reject) => signal.addEventListener("abort", reject));
    const reading = entry.source.read(signal, entry.column);
    const { documents, size, table } = await Promise.race([reading, stopped]);
    entry.table = table;
    const names = new Map<string, string>();
    const renamed = (document: Document): Document => {
      if (typeof document?.name !== "string") return document;
      const name = names.get(document.name) ?? this.#freeName(document.name);
      names.set(document.name, name);
      this.#held.set(name, entry);
      return { ...document, name };
    };
    let sent = 0;
    for (const [batch, characters] of batches(documents)) {
      if (!this.#entries.has(entry)) return;
      this.version += 1;
      await study.call("add", batch.map(renamed)).catch((failure: Failure) => {
        throw failure.code === "over-limit" ? new Full() : failure;
      });
      sent += characters;
      report(Math.min(1, sent / (size || 1)));
    }
  }

  async #open(study: Study, entry: Entry, work: Blob): Promise<void> {
    if (work.size > MOST_WORK_BYTES) throw new PolysemeError("over-limit", TOO_MUCH);
    const opened = await study.call("open", new Uint8Array(await work.arrayBuffer()));
    if (!entry.wasOpened) {
      for (const other of this.#entries) if (other.isRead) this.#entries.delete(other);
      this.aside = undefined;
    }
    this.#forgetTexts();
    for (const { name } of await study.call("files")) this.#held.set(name, entry);
    if (!entry.wasOpened) this.#listener.opened(opened);
    entry.wasOpened = true;
  }

  #freeName(wanted: string): string {
    let name = wanted;
    for (let copy = 2; this.#held.has(name); copy++) name = `${wanted} (${copy})`;
    return name;
  }

  #refuseTheRest(): void {
    const rest = this.#unread.map(({ source }) => source);
    for (const source of rest) this.#drop(source);
    if (rest.length > 0) this.#fail(rest, new Full());
  }

  #drop(source: Source): void {
    for (const entry of this.#entries) if (entry.source === source) this.#entries.delete(entry);
  }

  #fail(sources: Source[], { code, message: cause }: Failure): void {
    const [only] = sources;
    const name = only && sources.length === 1 ? only.name : counted(sources.length, "file");
    this.faults = [...this.faults, { name, cause }];
    this.#listener.failed(new PolysemeError(code ?? "unreadable", `${name}: ${cause}`));
  }

  #takeAway(entries: Entry[], what: string): void {
    for (const entry of entries) this.#entries.delete(entry);
    this.#putAside(what, () => {
      for (const entry of entries) this.#entries.add(afresh(entry, { origin: "reader" }));
    });
  }

  #putAside(what: string, restore: () => void): void {
    this.aside = {
      what,
      restore: () => {
        this.aside = undefined;
        restore();
      },
    };
  }
}

/** The study holds all the words that it may. */
class Full extends PolysemeError {
  constructor() {
    super("over-limit", TOO_MUCH);
  }
}
