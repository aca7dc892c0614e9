/** All that the widget knows and does apart from drawing: its texts, its search and its corrections. */
import type { OpenedWork } from "../../internal/studies";
import type { Study } from "../../internal/study";
import type { LoadOptions, ModelSource } from "../../public/source";
import { save } from "../../share/save";
import type { Change, Correction, Passage, Tally, Use, UsesOptions } from "../../types";
import type { Failure } from "../connection";
import { asSentence, counted, quoted } from "../parts/format";
import { type Answer, columnsIn, type Found, wordsIn } from "./answer";
import { Corrections, outcomeOf } from "./corrections";
import { Desk, type Search } from "./desk";
import { listed, Palette, type Shown, sortingOf } from "./groups";
import { Keeper, type KeptWork } from "./keeper";
import { type Activity, type Opening, Shelf } from "./shelf";

/** How often progress is drawn. Work that is over sooner shows none. */
const REDRAW_MS = 200;

/** What the widget's attributes ask for, now. */
export interface Question {
  model?: ModelSource;
  sideFiles: LoadOptions;
  word: string;
  options: UsesOptions;
  by?: string;
  unfiltered: boolean;
}

export interface Host {
  question(): Question;
  wantsSurvey(): boolean;
  redraw(): void;
  failed(failure: Failure): void;
  /** Takes up the search of saved work, and returns the way back. */
  opened(work: OpenedWork, isOwn: boolean): () => void;
}

export class Research {
  readonly corrections = new Corrections();
  readonly desk = new Desk();
  readonly shelf: Shelf;
  readonly keeper: Keeper;
  /** The long work in hand, once it has lasted long enough to show. */
  activity?: Activity;
  /** What the last correction did. */
  outcome = "";

  readonly #host: Host;
  #last?: Found & { unfiltered: boolean };
  #palette = new Palette();
  #stopped?: string;
  #isAsking = false;
  #latest?: Activity;
  /** What the keeper was last told of. */
  #kept: unknown[] = [];

  constructor(host: Host) {
    this.#host = host;
    this.shelf = new Shelf({
      busy: (activity) => this.#report(activity),
      failed: (failure) => host.failed(failure),
      opened: (opening) => this.#takeUp(opening),
    });
    this.keeper = new Keeper(() => host.redraw());
  }

  get search(): Search {
    const { word, options } = this.#host.question();
    return { word, options, key: JSON.stringify([this.shelf.version, word, options]) };
  }

  get isStopped(): boolean {
    return this.#stopped === this.search.key;
  }

  get columns(): string[] {
    return columnsIn(this.shelf.files);
  }

  stop(): void {
    if (this.shelf.isWaiting) this.shelf.stop();
    else this.#stopped = this.search.key;
  }

  resume(): void {
    this.#stopped = undefined;
  }

  async ask(): Promise<Answer> {
    this.#isAsking = true;
    const watch = setInterval(() => {
      this.activity = this.#latest;
      this.#host.redraw();
    }, REDRAW_MS);
    try {
      const { model, sideFiles } = this.#host.question();
      const study = await this.desk.open(model, sideFiles);
      await this.shelf.sync(study);
      this.desk.noteTexts(this.shelf.version);
      const { files, unread } = this.shelf;
      return { files, unread, found: await this.#find(study) };
    } catch (error) {
      if ((error as Failure).code === "crashed") this.desk.close();
      throw error;
    } finally {
      clearInterval(watch);
      this.activity = this.#latest = undefined;
      this.#isAsking = false;
      this.#keep();
    }
  }

  /** Goes on with the list of ambiguous words, which gives way to any question. */
  survey(): void {
    const isIdle = () => !this.#isAsking && this.shelf.files.length > 0 && this.#host.wantsSurvey();
    void this.desk.surveyWhile(isIdle, () => this.#host.redraw());
  }

  async correct(change: Change): Promise<void> {
    const correction = await (await this.#study()).call("correction", change);
    this.corrections.set([...this.corrections.all, correction]);
  }

  /** Takes back the last correction to the lines on show, and leaves those of other words. */
  undo(): void {
    const { made = [], applied = [] } = this.#last ?? {};
    const { all } = this.corrections;
    const last = all.filter((each) => applied.includes(each) || !made.includes(each)).at(-1);
    this.corrections.set(all.filter((each) => each !== last));
  }

  /** Where the page fixes the texts, only the corrections of earlier work are wanted. */
  async takeCorrections({ id, file }: KeptWork): Promise<void> {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const { work } = await (await this.#study()).call("open", bytes);
    this.keeper.release();
    this.keeper.turnTo(id);
    this.corrections.include(work.corrections);
    this.#last = undefined;
  }

  async passage({ id }: Use): Promise<Passage> {
    return (await this.#study()).call("passage", id);
  }

  async linesAsCsv(groups: Shown[]): Promise<string[]> {
    return (await this.#study()).call("linesAsCsv", groups.map(listed));
  }

  async countsAsCsv(tallies: Tally[], groups: Shown[], by: string): Promise<string[]> {
    return (await this.#study()).call("countsAsCsv", tallies, groups.map(listed), by);
  }

  async save(): Promise<void> {
    const { all } = this.corrections;
    save(await this.#workFile(), `${fileName(this.#word)}.json`);
    this.corrections.markSaved(all);
    this.#keep();
  }

  get #word(): string {
    return this.#last?.uses.word ?? this.search.word;
  }

  async #workFile(): Promise<Blob> {
    const study = await this.#study();
    return study.call("save", this.#word, !!this.search.options.exact, this.corrections.all);
  }

  #keep(): void {
    const { corrections, shelf, keeper } = this;
    const state = [keeper.id, corrections.isUnsaved, corrections.all, shelf.version];
    if (state.every((part, at) => part === this.#kept[at])) return;
    this.#kept = state;
    const draft = async () => {
      // A study that is being filled has only some of the texts. Once full, it is kept anew.
      if (shelf.isWaiting || !this.desk.study || this.desk.study !== shelf.study) return undefined;
      const [only] = shelf.files.length === 1 ? shelf.files : [];
      const texts = only ? quoted(only.name) : counted(shelf.files.length, "text");
      const summary = `${texts}, with ${counted(corrections.all.length, "correction")}`;
      return { summary, file: await this.#workFile() };
    };
    if (corrections.isUnsaved) keeper.keep(wordsIn(shelf.files), draft);
    else keeper.release();
  }

  /** The reader's own work takes the place of what is here. The page's is added to it. */
  #takeUp({ origin, kept, ...opened }: Opening): () => void {
    const { corrections, keeper } = this;
    if (origin !== "reader") {
      corrections.takeGiven(opened.work.corrections);
      return this.#host.opened(opened, false);
    }
    const ways = [
      corrections.open(opened.work.corrections),
      keeper.turnTo(kept),
      this.#host.opened(opened, true),
    ];
    if (kept) corrections.noteLooseTexts();
    return () => {
      for (const back of ways) back();
    };
  }

  #study(): Promise<Study> | Study {
    const { model, sideFiles } = this.#host.question();
    return this.desk.study ?? this.desk.open(model, sideFiles);
  }

  #report(activity: Activity): void {
    this.#latest = activity;
  }

  async #find(study: Study): Promise<Found | undefined> {
    const { search } = this;
    if (this.#last?.key !== search.key) {
      [this.#last, this.#palette, this.outcome] = [undefined, new Palette(), ""];
    }
    if (this.#stopped !== search.key) this.#stopped = undefined;
    if (!search.word || this.shelf.files.length === 0) return undefined;
    const goesOn = (activity: Activity) => {
      this.#report(activity);
      return this.search.key === search.key && !this.isStopped && !this.shelf.isWaiting;
    };
    if (!(await this.desk.search(study, search, goesOn))) return undefined;
    this.#last = await this.#answer(study, search);
    return this.#last;
  }

  /** Asks the study only for what has changed since the last answer. */
  async #answer(study: Study, { key }: Search) {
    const last = this.#last;
    const { by, unfiltered } = this.#host.question();
    const column = this.columns.find((name) => name === by);
    const isSorted = last?.made === this.corrections.all;
    if (isSorted && last.column === column && last.unfiltered === unfiltered) return last;

    const { uses, made, applied } = isSorted ? last : await this.#sort(study);
    const sorting = sortingOf(uses, this.#palette, unfiltered);
    if (last && last.uses !== uses) {
      const newest = made.length > last.made.length && made.at(-1);
      this.outcome = newest ? outcomeOf(newest, last.uses, uses, sorting.groups) : "Undone.";
    }
    const tallies = await study.call("tally", column);
    const { files } = this.shelf;
    return { key, files, uses, made, applied, sorting, tallies, column, unfiltered };
  }

  async #sort(study: Study): Promise<Pick<Found, "uses" | "made" | "applied">> {
    const [last, made] = [this.#last, this.corrections.all];
    try {
      const { applied = [], ...uses } = await study.uses(made);
      return { uses, made, applied: applied.map((at) => made[at] as Correction) };
    } catch (error) {
      const { code, message } = error as Failure;
      if (!last || code !== "over-limit") throw error;
      this.corrections.set(last.made);
      this.outcome = `Nothing was changed. ${asSentence(message)}`;
      return last;
    }
  }
}

export const fileName = (word: string): string =>
  ["polyseme-uses", word.replace(/[^\p{L}\p{N}-]/gu, "").slice(0, 40)].filter(Boolean).join("-");
