/** What the reader has corrected, and whether any of it could still be lost. */
import type { Correction, Uses } from "../../types";
import { counted, quoted, whole } from "../parts/format";
import type { Shown } from "./groups";

export class Corrections {
  #all: Correction[] = [];
  #saved: Correction[] = [];
  /** Those that came with the page's `src`. */
  #given: Correction[] = [];
  /** Whether there are texts that no file has. */
  #hasLooseTexts = false;

  readonly #warn = (event: Event) => event.preventDefault();

  get isUnsaved(): boolean {
    const saved = this.#saved;
    const differs =
      this.#all.length !== saved.length || this.#all.some((it, at) => it !== saved[at]);
    return this.#hasLooseTexts || differs;
  }

  /** For all words. The same list, until it changes. */
  get all(): Correction[] {
    return this.#all;
  }

  set(corrections: Correction[]): void {
    this.#all = corrections;
    this.#guard();
  }

  /** Pasted text is in no file, so it is work too. */
  noteLooseTexts(): void {
    this.#hasLooseTexts = true;
    this.#guard();
  }

  markSaved(saved: Correction[]): void {
    [this.#saved, this.#hasLooseTexts] = [saved, false];
    this.#guard();
  }

  /** Takes those of saved work in place of these, and returns the way back. */
  open(saved: Correction[]): () => void {
    const before = [this.#all, this.#saved, this.#given, this.#hasLooseTexts] as const;
    [this.#all, this.#given] = [saved, []];
    this.markSaved(saved);
    return () => {
      [this.#all, this.#saved, this.#given, this.#hasLooseTexts] = before;
      this.#guard();
    };
  }

  /** Adds those that are not here yet, and returns them. */
  include(more: Correction[]): Correction[] {
    const known = new Set(this.#all.map((each) => JSON.stringify(each)));
    const added = more.filter((each) => !known.has(JSON.stringify(each)));
    this.set([...this.#all, ...added]);
    return added;
  }

  /** Adds those of the work that the page names, which a file has already. */
  takeGiven(given: Correction[]): void {
    const added = this.include(given);
    this.#given = [...this.#given, ...added];
    this.#saved = [...this.#saved, ...added];
    this.#guard();
  }

  dropGiven(): void {
    const given = new Set(this.#given.splice(0));
    if (given.size === 0) return;
    this.#saved = this.#saved.filter((each) => !given.has(each));
    this.set(this.#all.filter((each) => !given.has(each)));
  }

  #guard(): void {
    if (this.isUnsaved) addEventListener("beforeunload", this.#warn);
    else removeEventListener("beforeunload", this.#warn);
  }
}

/** The groups that lines have gone to, of those lines that the correction did not itself move. */
function arrivals(correction: Correction, before: Uses, after: Uses): string[] {
  const named = new Set("lines" in correction ? correction.lines : []);
  const merged = correction.kind === "merge" ? correction.from : undefined;
  const was = new Map(
    before.groups.flatMap(({ id, uses }) => uses.map((use) => [use.id, id] as const)),
  );
  const hasMoved = (line: string, now: string) =>
    !named.has(line) && ![now, merged].includes(was.get(line));
  return after.groups.flatMap(({ id, uses }) =>
    uses.filter((use) => hasMoved(use.id, id)).map(() => id),
  );
}

/** What a correction did, for the reader who has just made it. */
export function outcomeOf(correction: Correction, before: Uses, after: Uses, groups: Shown[]) {
  if (correction.kind === "rename") return `Renamed to ${quoted(correction.label)}.`;
  const target =
    "to" in correction ? correction.to : "into" in correction ? correction.into : correction.group;
  const name = quoted(groups.find(({ id }) => id === target)?.name ?? "");
  const moved = arrivals(correction, before, after);
  const followers = moved.filter((id) => id === target).length;
  const others = moved.length - followers;
  const followed = `${followers > 0 ? counted(followers, "other line") : "No other line"} followed`;
  const effect = `${followed}${others > 0 ? `, and ${whole(others)} moved elsewhere` : ""}.`;
  if (correction.kind === "merge") return `Merged into ${name}. ${moved.length > 0 ? effect : ""}`;
  const lines = counted(correction.lines.length, "line");
  return `${correction.kind === "new" ? `Started ${name} with ${lines}` : `Put ${lines} in ${name}`}. ${effect}`;
}
