/** What the reader has done in the lesson. It outlasts other views and a reload. */
import { store, stored } from "../storage";

/** Serves the visit where the browser stores nothing. */
const held = new Map<string, unknown>();

export const recalled = <Value>(key: string): Value | undefined =>
  (held.get(key) as Value | undefined) ?? stored<Value>(`lesson:${key}`);

export function remember(key: string, value: unknown): void {
  held.set(key, value);
  store(`lesson:${key}`, value);
}
