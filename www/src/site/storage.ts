/** What outlasts a reload. A browser's storage may be missing, as in a sandboxed frame, or full. */

/** Several sites may share an origin, as on GitHub Pages. */
export const PREFIX = `polyseme:${location.pathname.replace(/index\.html$/, "")}:`;

class Store extends EventTarget {
  readonly #open: () => Storage;
  readonly #unsaved = new Set<string>();

  constructor(open: () => Storage) {
    super();
    this.#open = open;
  }

  /** Whether all that was set is kept. A `change` event follows each `set`. */
  get keepsAll(): boolean {
    return this.#unsaved.size === 0 && this.#attempt(() => true) === true;
  }

  get<Value>(key: string): Value | undefined {
    return this.#attempt((storage) => JSON.parse(storage.getItem(PREFIX + key) ?? ""));
  }

  /** Says whether the value is kept. `undefined` removes it. */
  set(key: string, value: unknown): boolean {
    const isKept = this.#attempt((storage) => {
      if (value === undefined) storage.removeItem(PREFIX + key);
      else storage.setItem(PREFIX + key, JSON.stringify(value));
      return true;
    });
    if (isKept) this.#unsaved.delete(key);
    else this.#unsaved.add(key);
    this.dispatchEvent(new Event("change"));
    return isKept ?? false;
  }

  clear(): void {
    this.#attempt((storage) => {
      for (const key of Object.keys(storage)) if (key.startsWith(PREFIX)) storage.removeItem(key);
    });
  }

  #attempt<Value>(use: (storage: Storage) => Value): Value | undefined {
    try {
      return use(this.#open());
    } catch {
      return undefined;
    }
  }
}

/** Lasts as long as this tab. */
export const tab = new Store(() => sessionStorage);

/** Lasts until the reader clears it, and is shared by the site's tabs. */
export const device = new Store(() => localStorage);
