/** What outlasts a reload of this tab. Storage throws in a sandboxed frame, and when it is full. */

/** Several sites may share an origin, as on GitHub Pages. */
const named = (key: string) => `polyseme:${location.pathname.replace(/index\.html$/, "")}:${key}`;

export function stored<Value>(key: string): Value | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(named(key)) ?? "");
  } catch {
    return undefined;
  }
}

export function store(key: string, value: unknown): void {
  try {
    sessionStorage.setItem(named(key), JSON.stringify(value));
  } catch {
    // The page holds it for the rest of the visit.
  }
}
