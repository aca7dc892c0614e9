/** What the reader has done in the lesson. It is kept on the device. */
import { device, tab } from "../storage";

/** Serves the visit where the browser stores nothing. */
const unsaved = new Map<string, unknown>();

export const recalled = <Value>(key: string): Value | undefined =>
  (unsaved.get(key) as Value | undefined) ??
  device.get<Value>(`lesson:${key}`) ??
  tab.get<Value>(`lesson:${key}`);

export function remember(key: string, value: unknown): void {
  if (device.set(`lesson:${key}`, value)) {
    unsaved.delete(key);
  } else {
    unsaved.set(key, value);
    tab.set(`lesson:${key}`, value);
  }
}
