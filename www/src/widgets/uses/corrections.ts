/** What the reader has corrected, for each word, and whether any of it could still be lost. */
import type { Correction, Uses } from "../../types";
import { counted, quoted } from "../parts/format";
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

/** How many lines changed group without being named by the correction. */
function followers(correction: Correction, before: Uses, after: Uses): number {
  const named = new Set("lines" in correction ? correction.lines : []);
  const merged = correction.kind === "merge" ? correction.from : undefined;
  const was = new Map(
    before.groups.flatMap(({ id, uses }) => uses.map((use) => [use.id, id] as const)),
  );
  const followed = (line: string, now: string) =>
    !named.has(line) && ![now, merged].includes(was.get(line));
  return after.groups.flatMap(({ id, uses }) => uses.filter((use) => followed(use.id, id))).length;
}

/** What a correction did, for the reader who has just made it. */
export function outcomeOf(correction: Correction, before: Uses, after: Uses, groups: Shown[]) {
  if (correction.kind === "rename") return `Renamed to ${quoted(correction.label)}.`;
  const count = followers(correction, before, after);
  const followed = `${count > 0 ? counted(count, "other line") : "No other line"} followed.`;
  const nameOf = (id: string) => quoted(groups.find((group) => group.id === id)?.name ?? "");
  if (correction.kind === "merge") {
    return `Merged into ${nameOf(correction.into)}.${count > 0 ? ` ${followed}` : ""}`;
  }
  const lines = counted(correction.lines.length, "line");
  return correction.kind === "new"
    ? `Started ${quoted(correction.label)} with ${lines}. ${followed}`
    : `Put ${lines} in ${nameOf(correction.to)}. ${followed}`;
}
