/** Remembers the last result of slow work, for as long as its inputs stay the same. */
export class Memo<Value> {
  #inputs: unknown[] = [];
  #value?: Promise<Value>;

  of(inputs: unknown[], work: () => Promise<Value>): Promise<Value> {
    if (!this.#value || inputs.some((input, at) => input !== this.#inputs[at])) {
      this.#inputs = inputs;
      this.#value = work();
    }
    return this.#value;
  }
}
