/** All that the widget knows and does apart from drawing: its texts, its search and its corrections. */
import type { OpenedWork } from "../../internal/studies";
import type { Study } from "../../internal/study";
import type { LoadOptions, ModelSource } from "../../public/source";
import { save } from "../../share/save";
import type { Correction, Passage, Use, UsesOptions } from "../../types";
import type { Failure } from "../connection";
import { asSentence } from "../parts/format";
import { type Answer, columnsIn, type Found } from "./answer";
import { Corrections, outcomeOf } from "./corrections";
import { Desk, type Search } from "./desk";
import { Palette, sortingOf } from "./groups";
import { type Activity, Shelf } from "./shelf";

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
  opened(work: OpenedWork): void;
}

export class Research {
  readonly corrections = new Corrections();
  readonly desk = new Desk();
  readonly shelf: Shelf;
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

  constructor(host: Host) {
    this.#host = host;
    this.shelf = new Shelf({
      busy: (activity) => this.#report(activity),
      failed: (failure) => host.failed(failure),
      opened: (work) => {
        this.corrections.open(work.corrections);
        host.opened(work);
      },
    });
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
      return { files: this.shelf.files, found: await this.#find(study) };
    } catch (error) {
      if ((error as Failure).code === "crashed") this.desk.close();
      throw error;
    } finally {
      clearInterval(watch);
      this.activity = this.#latest = undefined;
      this.#isAsking = false;
    }
  }

  /** Goes on with the list of ambiguous words, which gives way to any question. */
  survey(): void {
    const isIdle = () => !this.#isAsking && this.shelf.files.length > 0 && this.#host.wantsSurvey();
    void this.desk.surveyWhile(isIdle, () => this.#host.redraw());
  }

  correct(correction: Correction): void {
    this.#change((made) => [...made, correction]);
  }

  undo(): void {
    this.#change((made) => made.slice(0, -1));
  }

  async passage({ id }: Use): Promise<Passage> {
    return (await this.#study()).call("passage", id);
  }

  async save(): Promise<void> {
    const { word: typed, options } = this.search;
    const word = this.#last?.uses.word ?? typed;
    const { all } = this.corrections;
    const work = await (await this.#study()).call("save", word, !!options.exact, all);
    save(work, `${fileName(word)}.json`);
    this.corrections.markSaved(all);
  }

  #change(edit: (made: Correction[]) => Correction[]): void {
    const word = this.#last?.uses.word;
    if (word) this.corrections.set(word, edit(this.corrections.of(word)));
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
  async #answer(study: Study, { word, key }: Search) {
    const last = this.#last;
    const { by, unfiltered } = this.#host.question();
    const column = this.columns.find((name) => name === by);
    const isSorted = last && last.corrections === this.corrections.of(last.uses.word);
    if (isSorted && last.column === column && last.unfiltered === unfiltered) return last;

    const { uses, corrections } = isSorted ? last : await this.#sort(study, word);
    const sorting = sortingOf(uses, corrections, this.#palette, unfiltered);
    if (last && last.uses !== uses) {
      const isNew = corrections.length > last.corrections.length;
      this.outcome = isNew ? outcomeOf(corrections, last.uses, uses, sorting.groups) : "Undone.";
    }
    const tallies = await study.call("tally", column);
    const { files } = this.shelf;
    return { key, files, uses, corrections, sorting, tallies, column, unfiltered };
  }

  /** Corrections are kept under the model's spelling of the word, which an answer tells. */
  async #sort(study: Study, typed: string): Promise<Pick<Found, "uses" | "corrections">> {
    const last = this.#last;
    const corrections = this.corrections.of(last?.uses.word ?? typed.toLowerCase());
    try {
      const uses = await study.uses(corrections);
      const kept = this.corrections.of(uses.word);
      if (last || kept === corrections) return { uses, corrections };
      return { uses: await study.uses(kept), corrections: kept };
    } catch (error) {
      const { code, message } = error as Failure;
      if (!last || code !== "over-limit") throw error;
      this.corrections.set(last.uses.word, last.corrections);
      this.outcome = `Nothing was changed. ${asSentence(message)}`;
      return last;
    }
  }
}

export const fileName = (word: string): string =>
  ["polyseme-uses", word.replace(/[^\p{L}\p{N}-]/gu, "").slice(0, 40)].filter(Boolean).join("-");
