import type { ReactiveElement } from "lit";
import type { ModelSource } from "../../public/source";

/** What else can be had for a model. It is looked up once, and no result waits for it. */
export class Offer<T> {
  readonly #host: ReactiveElement;
  readonly #lookUp: (model?: ModelSource) => Promise<T>;
  #latest?: { model?: ModelSource; found?: T };

  constructor(host: ReactiveElement, lookUp: (model?: ModelSource) => Promise<T>) {
    this.#host = host;
    this.#lookUp = lookUp;
  }

  /** Undefined until it is known, and then the host is redrawn. */
  for(model?: ModelSource): T | undefined {
    if (this.#latest && this.#latest.model === model) return this.#latest.found;
    const latest: { model?: ModelSource; found?: T } = { model };
    this.#latest = latest;
    void this.#lookUp(model).then((found) => {
      latest.found = found;
      this.#host.requestUpdate();
    });
    return undefined;
  }
}
