/** The texts that the reader has given, and the work of keeping a study's texts the same as those. */
import type { OpenedWork } from "../../internal/studies";
import type { Study } from "../../internal/study";
import { PolysemeError } from "../../public/errors";
import type { Document, StudyFile, Unread } from "../../types";
import type { Failure } from "../connection";
import { counted, megabytes, quoted } from "../parts/format";
import { batches } from "./batches";
import { MOST_PLAIN_BYTES, TOO_MUCH } from "./limits";
import type { TextColumn } from "./sources";
import { type Contents, contentsOf, fromDocuments, isPlain, isWork, type Source } from "./sources";

/** Who gave a source: the reader, or the page through an attribute or a property. */
export type Origin = "reader" | "src" | "documents";

interface Entry {
  source: Source;
  origin: Origin;
  /** Those of its texts that the reader took away, by the names that it gives them. */
  removed: Set<string>;
  column?: string;
  table?: TextColumn;
  isRead?: boolean;
  /** It has been taken in before, and a second reading is only for its texts. */
  isKnown?: boolean;
  /** It stands for a file that could not be read. */
  isFault?: boolean;
}

/** Saved work, and who gave it. */
export type Opening = OpenedWork & { origin: Origin; kept?: string };

/** A file or some pages that were not read. */
export interface Fault {
  name: string;
  cause: string;
  isPartial?: boolean;
}

export interface Activity {
  what: string;
  /** From 0 to 1. */
  share: number;
}

export interface Listener {
  busy(activity: Activity): void;
  failed(failure: Failure): void;
  /** Returns the way back. */
  opened(opening: Opening): () => void;
}

/** How a namesake is told apart. */
const NUMBERED = / \(\d+\)$/;

const namesOf = (all: { name: string }[]) => new Set(all.map(({ name }) => name));

export class Shelf {
  /** Those that count. */
  files: StudyFile[] = [];
  /** Those that do not, or not whole. */
  unread: Unread[] = [];
  /** The same, since the reader last gave any. */
  faults: Fault[] = [];
  /** The files that were last given again unchanged, and count once. */
  repeats: string[] = [];
  /** The files that were last given under the name of another, which is still here. */
  namesakes: { name: string; entry: Entry; older: string[] }[] = [];
  /** The one that has the texts. */
  study?: Study;
  /** Rises whenever the study's texts change. */
  version = 0;

  readonly #listener: Listener;
  readonly #entries = new Set<Entry>();
  /** The entry that each of the study's texts came from, and its name there. */
  readonly #held = new Map<string, { entry: Entry; given: string }>();
  /** What has been taken away, and how to have it back. The latest is last. */
  readonly #asides: { what: string; restore(): void }[] = [];
  #reading = new AbortController();

  constructor(listener: Listener) {
    this.#listener = listener;
  }

  get isWaiting(): boolean {
    return this.#waiting.length > 0;
  }

  /** Whether a link would open on other texts than these. */
  get differsFromSrc(): boolean {
    return [...this.#entries].some(({ origin, removed }) => origin !== "src" || removed.size > 0);
  }

  /** What `undo` would take back. */
  get undoable(): string | undefined {
    return this.#asides.at(-1)?.what;
  }

  get #waiting(): Entry[] {
    return [...this.#entries].filter(({ isRead }) => !isRead);
  }

  tableOf(name: string): TextColumn | undefined {
    return this.#held.get(name)?.entry.table;
  }

  /** Adds the sources, unless their sizes alone show that they are too much. */
  add(sources: Source[], origin: Origin = "reader"): boolean {
    this.#clearNews();
    const [names, counting] = [namesOf(sources), namesOf(this.files)];
    // A file that could not be read gives way to another of its name.
    for (const { file } of this.unread) {
      if (names.has(file) && !counting.has(file)) this.#withdraw(file);
    }
    const bytes = [...this.#entries]
      .filter(({ source, removed }) => removed.size === 0 && !names.has(source.name))
      .map(({ source }) => source)
      .concat(sources)
      .reduce((sum, { name, bytes = 0 }) => sum + (isPlain(name) ? bytes : 0), 0);
    if (bytes > MOST_PLAIN_BYTES) {
      const message = `That makes ${megabytes(bytes)} MB of plain text. ${TOO_MUCH}`;
      this.#fail(sources, origin, new PolysemeError("over-limit", message));
      return false;
    }
    // Saved work replaces the texts, so it goes before those that come with it.
    const added = [...sources].sort((one, other) => Number(isWork(other)) - Number(isWork(one)));
    for (const source of added) this.#entries.add({ source, origin, removed: new Set() });
    return true;
  }

  /** Puts the sources in place of those that were given in the same way. */
  replace(origin: Origin, sources: Source[]): void {
    for (const entry of this.#entries) if (entry.origin === origin) this.#entries.delete(entry);
    if (sources.length > 0) this.add(sources, origin);
  }

  remove(name: string): void {
    this.namesakes = [];
    this.#asides.push({ what: `${quoted(name)} was removed.`, restore: this.#withdraw(name) });
  }

  removeAll(): void {
    this.#clearNews();
    this.#takeAway([...this.#entries], "The texts were removed.");
  }

  removeGiven(origin: Origin, what: string): void {
    this.#takeAway(
      [...this.#entries].filter((entry) => entry.origin === origin),
      what,
    );
  }

  /** Each of the `namesakes` takes the place, and the name, of the older files. */
  preferNewer(): void {
    const namesakes = this.namesakes.splice(0);
    const older = [...new Set(namesakes.flatMap(({ older }) => older))];
    const ways = older.map((name) => this.#withdraw(name));
    for (const { entry } of namesakes) entry.isRead = false;
    const restore = () => {
      for (const back of ways) back();
    };
    this.#asides.push({
      what: `The new took the place of ${counted(older.length, "older file")}.`,
      restore,
    });
  }

  undo(): void {
    this.#asides.pop()?.restore();
  }

  /** Stops reading. What is read stays. */
  stop(): void {
    const waiting = this.#waiting;
    if (waiting.length === 0) return;
    this.#takeAway(
      waiting,
      `Reading was stopped, which left out ${counted(waiting.length, "file")}.`,
    );
    this.#reading.abort();
  }

  chooseColumn(name: string, column: string): void {
    const entry = this.#held.get(name)?.entry;
    if (entry) Object.assign(entry, { column, isRead: false });
  }

  /** Reads what is new into the study, and takes out what is gone. A new study gets everything. */
  async sync(study: Study): Promise<void> {
    const before = this.version;
    if (study !== this.study) this.#forgetTexts();
    this.study = study;
    for (let done = 0; ; done++) {
      await this.#dropGone(study);
      const [next, ...rest] = this.#waiting;
      if (!next) break;
      await this.#read(study, next, (share) =>
        this.#listener.busy({
          what: `Reading ${quoted(next.source.name)}`,
          share: (done + share) / (done + 1 + rest.length),
        }),
      );
    }
    if (this.version === before) return;
    const all = await study.call("files");
    this.files = all.filter(({ documents }) => documents > 0);
    this.unread = all.flatMap(({ name, unread }) => (unread ? { file: name, cause: unread } : []));
  }

  async #dropGone(study: Study): Promise<void> {
    for (const [name, { entry, given }] of this.#held) {
      if (this.#entries.has(entry) && entry.isRead && !entry.removed.has(given)) continue;
      this.#held.delete(name);
      this.version += 1;
      await study.call("remove", name);
    }
  }

  #clearNews(): void {
    [this.faults, this.repeats, this.namesakes] = [[], [], []];
  }

  /** Takes one text away, and returns the way back. */
  #withdraw(name: string): () => void {
    const { entry, given = name } = this.#held.get(name) ?? {};
    entry?.removed.add(given);
    return () => {
      if (entry?.removed.delete(given)) entry.isRead = false;
    };
  }

  #forgetTexts(): void {
    this.#held.clear();
    for (const entry of this.#entries) entry.isRead = false;
    this.version += 1;
  }

  async #read(study: Study, entry: Entry, report: (share: number) => void): Promise<void> {
    this.#reading = new AbortController();
    const { signal } = this.#reading;
    const { column, removed } = entry;
    const removals = removed.size;
    report(0);
    try {
      // Not every source can be stopped, but none is waited for.
      const stopped = new Promise<never>((_, reject) => signal.addEventListener("abort", reject));
      const read = await Promise.race([entry.source.read(signal, column), stopped]);
      const contents = read instanceof Uint8Array ? await this.#open(study, entry, read) : read;
      const name = await this.#send(study, entry, contents, report);
      if (name && !entry.isKnown) await this.#meetNamesakes(study, entry, name);
      // The reader may have changed their mind in the meantime.
      entry.isRead = entry.column === column && removed.size >= removals;
      entry.isKnown ||= this.#entries.has(entry);
    } catch (error) {
      const failure = error as Failure;
      if (failure.code === "crashed") throw failure;
      if (!this.#entries.delete(entry)) return;
      const rest = failure instanceof Full ? this.#waiting.filter(({ isFault }) => !isFault) : [];
      for (const other of rest) this.#entries.delete(other);
      const sources = [entry, ...rest].map(({ source }) => source);
      this.#fail(sources, entry.origin, failure);
    }
  }

  /** Returns the name that the source's own has become in the study. */
  async #send(study: Study, entry: Entry, contents: Contents, report: (share: number) => void) {
    const { removed } = entry;
    entry.table = contents.table;
    const names = new Map<string, string>();
    const renamed = (document: Document): Document => {
      if (typeof document?.name !== "string") return document;
      const name = names.get(document.name) ?? this.#freeName(document.name);
      names.set(document.name, name);
      this.#held.set(name, { entry, given: document.name });
      if (document.unread && !entry.isKnown) {
        this.faults.push({ name, cause: document.unread, isPartial: !!document.text });
      }
      return { ...document, name };
    };
    let sent = 0;
    for (const [batch, characters] of batches(contents.documents)) {
      if (!this.#entries.has(entry)) return undefined;
      this.version += 1;
      const wanted = batch.filter((document) => !removed.has(document?.name));
      await study.call("add", wanted.map(renamed)).catch((failure: Failure) => {
        throw failure.code === "over-limit" ? new Full() : failure;
      });
      sent += characters;
      report(Math.min(1, sent / (contents.size || 1)));
    }
    return names.get(entry.source.name);
  }

  /** Only their words tell a file that is given again from another of its name. */
  async #meetNamesakes(study: Study, entry: Entry, name: string): Promise<void> {
    const wanted = entry.source.name;
    const isNamesake = (other: string) =>
      other.replace(NUMBERED, "") === wanted || other === wanted;
    const older = [...this.#held.keys()].filter((other) => other !== name && isNamesake(other));
    if (entry.origin !== "reader" || older.length === 0) return;
    for (const other of older) {
      if (!(await study.call("areCopies", name, other))) continue;
      this.#entries.delete(entry);
      this.repeats.push(wanted);
      return;
    }
    // Pasted texts are no drafts of each other.
    if (entry.source.bytes !== undefined) this.namesakes.push({ name: wanted, entry, older });
  }

  /** The reader's own saved work takes the place of the texts that are here. */
  async #open(study: Study, entry: Entry, file: Uint8Array): Promise<Contents> {
    const opened = await study.call("open", file);
    const { origin, source, isKnown } = entry;
    if (!isKnown && this.#entries.has(entry)) {
      const back = this.#listener.opened({ ...opened, origin, kept: source.kept });
      if (origin === "reader") await this.#makeWay(study, entry, back);
    }
    return contentsOf(opened.work.documents);
  }

  async #makeWay(study: Study, work: Entry, back: () => void): Promise<void> {
    const before = [...this.#entries].filter(({ isRead }) => isRead);
    if (before.length === 0) return;
    this.#takeAway(before, "The work that you opened took the place of the texts here.", () => {
      this.#entries.delete(work);
      back();
    });
    await this.#dropGone(study);
  }

  #freeName(wanted: string): string {
    let name = wanted;
    for (let copy = 2; this.#held.has(name); copy++) name = `${wanted} (${copy})`;
    return name;
  }

  /** Each source leaves a document with no text, so that results and saved work name it. */
  #fail(sources: Source[], origin: Origin, { code, message: cause }: Failure): void {
    for (const { name } of sources) {
      const source = fromDocuments(name, [{ name, text: "", unread: cause }]);
      this.#entries.add({ source, origin, removed: new Set(), isKnown: true, isFault: true });
      this.faults.push({ name, cause });
    }
    const [only] = sources;
    const name = only && sources.length === 1 ? only.name : counted(sources.length, "file");
    this.#listener.failed(new PolysemeError(code ?? "unreadable", `${name}: ${cause}`));
  }

  #takeAway(entries: Entry[], what: string, undoTheRest?: () => void): void {
    for (const entry of entries) this.#entries.delete(entry);
    const restore = () => {
      undoTheRest?.();
      for (const entry of entries) {
        this.#entries.add(Object.assign(entry, { origin: "reader", isRead: false }));
      }
    };
    this.#asides.push({ what, restore });
  }
}

/** The study holds all the words that it may. */
class Full extends PolysemeError {
  constructor() {
    super("over-limit", TOO_MUCH);
  }
}
