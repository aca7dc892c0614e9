/** What the reader has corrected, for each word, and whether any of it could still be lost. */
import type { Correction, Uses } from "../../types";
import { counted, quoted, whole } from "../parts/format";
import type { Shown } from "./groups";

const NONE: Correction[] = [];

export class Corrections {
  #byWord = new Map<string, Correction[]>();
  #saved = new Map<string, Correction[]>();
  #hasPasted = false;

  readonly #warn = (event: Event) => event.preventDefault();

  get isUnsaved(): boolean {
    const differs = (word: string) =>
      JSON.stringify(this.of(word)) !== JSON.stringify(this.#saved.get(word) ?? NONE);
    return this.#hasPasted || [...this.#byWord.keys()].some(differs);
  }

  get all(): Record<string, Correction[]> {
    return Object.fromEntries([...this.#byWord].filter(([, list]) => list.length > 0));
  }

  /** The same list, until it changes. */
  of(word: string): Correction[] {
    return this.#byWord.get(word) ?? NONE;
  }

  set(word: string, corrections: Correction[]): void {
    this.#byWord.set(word, corrections);
    this.#guard();
  }

  /** Pasted text is in no file, so it is work too. */
  notePasted(): void {
    this.#hasPasted = true;
    this.#guard();
  }

  markSaved(saved: Record<string, Correction[]>): void {
    this.#saved = new Map(Object.entries(saved));
    this.#hasPasted = false;
    this.#guard();
  }

  open(saved: Record<string, Correction[]>): void {
    this.#byWord = new Map(Object.entries(saved));
    this.markSaved(saved);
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

/** What the last of the corrections did, for the reader who has just made it. */
export function outcomeOf(made: Correction[], before: Uses, after: Uses, groups: Shown[]): string {
  const correction = made.at(-1);
  if (!correction) return "";
  if (correction.kind === "rename") return `Renamed to ${quoted(correction.label)}.`;
  const own = `own:${made.length - 1}`;
  const target = "to" in correction ? correction.to : "into" in correction ? correction.into : own;
  const name = quoted(groups.find(({ id }) => id === target)?.name ?? "");
  const moved = arrivals(correction, before, after);
  const followers = moved.filter((id) => id === target).length;
  const others = moved.length - followers;
  const followed = `${followers > 0 ? counted(followers, "other line") : "No other line"} followed`;
  const effect = `${followed}${others > 0 ? `, and ${whole(others)} moved elsewhere` : ""}.`;
  if (correction.kind === "merge") return `Merged into ${name}. ${moved.length > 0 ? effect : ""}`;
  const lines = counted(correction.lines.length, "line");
  return `${target === own ? `Started ${name} with ${lines}` : `Put ${lines} in ${name}`}. ${effect}`;
}
