/** What a model is asked. The command's `--json` prints the same shapes as its answers. */
import type { Agreement, Analysis, Comparison, Composer, Document, Info, Meanings, Neighbour, Options, Picked, Picks, Position, SenseMap, Topic, Trace, Uses, Verdict, WordSenses } from "./answers.ts";
export type * from "./answers.ts";
/** A composer that is a network, with its weights in a file of their own. */
export type TrainedComposer = Exclude<Composer, "add" | "sif" | "multiply">;
export interface NeighbourOptions extends Options {
    /** Default: 10. */
    limit?: number;
}
export interface TopicOptions {
    /** From 0 (rank words by lift) to 1 (by probability). Default: 0.6. */
    relevance?: number;
    /** Words for each topic. Default: 10. */
    limit?: number;
}
export interface TraceOptions extends Options {
    /** The first draw to return. Default: 0. */
    from?: number;
    /** Default: 200; at most 2,000. */
    limit?: number;
}
export interface UsesOptions extends Options {
    /** Finds the word only as it is spelt, and not its other forms. */
    exact?: boolean;
}
/** Options, or what `texts.map(model.embed)` passes in their place, which is ignored. */
type Optional<T> = [options?: T] | [index: number, list: readonly string[]];
/** A loaded model. A method that cannot answer throws an error with a `code` and the cause. */
export interface Model {
    /** Cosine of two texts, or of the two words marked `[[so]]`. Null for a text without words. */
    similarity(a: string, b: string, options?: Options): number | null;
    /** The vector of a text, or of its marked word. */
    embed(text: string, ...options: Optional<Options>): Float32Array | null;
    analyse(text: string, ...options: Optional<Options>): Analysis;
    /** `similarity`, with everything that explains it. */
    compare(a: string, b: string, options?: Options): Comparison;
    /** The similarity of each text to each. */
    matrix(texts: string[], options?: Options): (number | null)[][];
    similarities(pairs: [string, string][], options?: Options): (number | null)[];
    /** A word's dictionary meanings, commonest first; or the marked word's, likeliest first. */
    meanings(wordOrText: string, ...options: Optional<Options>): Meanings;
    /** The dictionary's words that a word could be a form of, by its spelling alone. */
    headwords(word: string): string[];
    /** The word that a text marks, or else the named one: `bank`, or `bank#2` for its second use. */
    pick(text: string, word: string, options?: Options): Picked | null;
    /** The same in two texts. If one lacks its word and that `mayChange`, a shared word is sought. */
    picks(texts: [string, string], words: [string, string], mayChange: boolean, options?: Options): Picks;
    /** Whether the word that is marked in both texts has one meaning in them. */
    verdict(a: string, b: string, options?: Options): Verdict;
    /** Every use of a word in some texts, grouped by meaning. */
    uses(word: string, documents: Document[], options?: UsesOptions): Uses;
    senses(word: string, ...options: Optional<{
        limit?: number;
    }>): WordSenses;
    /** The word:topic vectors nearest to a text or its marked word, each word once. */
    neighbours(text: string, ...options: Optional<NeighbourOptions>): Neighbour[];
    map(word: string): SenseMap;
    /** Where the marked word of `text` lies on its own `map`. */
    locate(text: string, options?: Options): Position | null;
    topics(options?: TopicOptions): Topic[];
    /** The draws of the sampler on a text of at most 200 words. */
    trace(text: string, options?: TraceOptions): Trace;
    /** Rank correlation of two lists of one length; null for fewer than two pairs or a constant list. */
    spearman(x: number[], y: number[]): number | null;
    agreement(matrix: (number | null)[][], labels: string[]): Agreement;
    info(): Info;
    /** Adds a trained composer from its `.composer` file, in place of any of the same kind. */
    addComposer(file: Uint8Array | ArrayBuffer): void;
    /** Adds a `.dictionary` file, in place of any dictionary. `meanings` becomes the default method. */
    addDictionary(file: Uint8Array | ArrayBuffer): void;
    /** Adds the dictionary's `.definitions` file. No number depends on it. */
    addDefinitions(file: Uint8Array | ArrayBuffer): void;
    /** A sense's key for each line of a `.definitions` file, in order. */
    dictionaryKeys(): string[];
    /** Releases the model's memory. */
    free(): void;
}
