/**
 * tsconfig.json's `lib` stops at ES2022, which is what Chrome 111, Firefox 114 and Safari 16.4 have
 * in full. Of ES2023 all three have these, but not `with`, `toSorted` and their kind.
 */
interface Array<T> {
  findLast(test: (value: T, index: number) => unknown): T | undefined;
  findLastIndex(test: (value: T, index: number) => unknown): number;
}
