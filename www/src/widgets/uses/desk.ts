/** The long work in a study: a word's search, which can be stopped, and the survey between searches. */
import { Study } from "../../internal/study";
import type { LoadOptions, ModelSource } from "../../public/source";
import type { SurveyProgress, UsesOptions } from "../../types";
import { quoted } from "../parts/format";
import type { Activity } from "./shelf";

/** Finding the lines is the quicker of a search's two stages. */
const FINDING_SHARE = 0.3;

/** A widget that nothing refers to any more gives up its texts. */
const abandoned = new FinalizationRegistry<{ study?: Study }>(({ study }) => study?.close());

export interface Search {
  word: string;
  options: UsesOptions;
  /** Differs whenever the lines could. */
  key: string;
}

export class Desk {
  /** The words that the texts use in several meanings, as far as they are known. */
  survey: SurveyProgress = { done: false, words: [] };

  readonly #held: { study?: Study } = {};
  #files: unknown[] = [];
  #search?: { key: string; isDone: boolean };
  #surveyed = -1;
  #isSurveying = false;

  constructor() {
    abandoned.register(this, this.#held);
  }

  get study(): Study | undefined {
    return this.#held.study;
  }

  /** The study that goes with a model: the same one, for as long as the model is. */
  async open(model: ModelSource | undefined, options: LoadOptions): Promise<Study> {
    const files = [model, options.dictionary, options.definitions];
    if (files.some((file, at) => file !== this.#files[at])) this.close();
    this.#files = files;
    this.#held.study ??= await Study.open(model, options);
    return this.#held.study;
  }

  close(): void {
    this.#held.study?.close();
    this.#held.study = this.#search = undefined;
  }

  /** Searches while `goesOn` agrees, and says whether it finished. It resumes where it stopped. */
  async search(
    study: Study,
    { word, options, key }: Search,
    goesOn: (activity: Activity) => boolean,
  ): Promise<boolean> {
    const what = `Sorting the uses of ${quoted(word)}`;
    try {
      if (this.#search?.key !== key) {
        this.#search = { key, isDone: false };
        await study.call("search", word, options);
      }
      const search = this.#search;
      for (let share = 0; search && !search.isDone && goesOn({ what, share }); ) {
        const { stage, done, total } = await study.call("advance");
        const [from, span] =
          stage === "finding" ? [0, FINDING_SHARE] : [FINDING_SHARE, 1 - FINDING_SHARE];
        share = from + (span * done) / (total || 1);
        search.isDone = stage === "done";
      }
      return !!search?.isDone;
    } catch (error) {
      this.#search = undefined;
      throw error;
    }
  }

  /** Drops the survey of texts that have changed. */
  noteTexts(version: number): void {
    if (version !== this.#surveyed) this.survey = { done: false, words: [] };
    this.#surveyed = version;
  }

  /** Takes the survey on in short steps, for as long as nothing else is wanted. */
  async surveyWhile(isIdle: () => boolean, onNews: () => void): Promise<void> {
    if (this.#isSurveying) return;
    this.#isSurveying = true;
    while (this.study && !this.survey.done && isIdle()) {
      const before = this.survey;
      // The list is a convenience, and whatever broke it is reported by the next search.
      const after = await this.study.call("survey").catch(() => ({ ...before, done: true }));
      if (this.survey !== before) continue;
      this.survey = after;
      if (after.done || after.words.length !== before.words.length) onNews();
    }
    this.#isSurveying = false;
  }
}
