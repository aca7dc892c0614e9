/** Remembers the last result of slow work, for as long as its inputs stay the same. */
export class Memo<Value> {
  #inputs: unknown[] = [];
  #value?: Promise<Value>;

  of(inputs: unknown[], work: () => Promise<Value>): Promise<Value> {
    if (!this.#value || inputs.some((input, at) => input !== this.#inputs[at])) {
      this.#inputs = inputs;
      const value = work();
      this.#value = value;
      // A failure may pass, as that of a download does.
      value.catch(() => {
        if (this.#value === value) this.#value = undefined;
      });
    }
    return this.#value;
  }
}
