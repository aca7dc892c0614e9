/** What a model is asked and what it answers. The command's `--json` prints the same shapes. */
/** How topics are weighted. */
export type Method = "contextual" | "paper" | "static" | "own-topic" | "avg-sim" | "avg-sim-c";
/** A composer that is a network, with its weights in a file of their own. */
export type TrainedComposer = "rnn" | "gru" | "lstm" | "cnn";
/** How word vectors become one vector. `info().composers` lists those that are loaded. */
export type Composer = "add" | "sif" | "multiply" | TrainedComposer;
/**
 * What tells a word's senses apart. With `clusters`, each `topic` in an answer is a sense of that
 * one word, from 0 for its commonest, and a text has no topics.
 */
export type SenseKind = "topics" | "clusters" | "none";
export interface Options {
    /** Default: `contextual`. */
    method?: Method;
    /** Default: `add` for `paper`, otherwise `sif`. */
    compose?: Composer;
    /** The Dirichlet prior on a text's topics, from 0.0001 to 100. The default is in the model. */
    alpha?: number;
    /** A whole number below 2^32. The default is in the model. */
    seed?: number;
    /** A surrounding passage: it informs the topics, and is not composed. */
    context?: string;
    /** Pins all the weight on one topic. */
    topic?: number;
}
/** Options with every default filled in. */
export interface Settings {
    method: Method;
    compose: Composer;
    alpha: number;
    seed: number;
    topic: number | null;
}
export interface TopicWeight {
    topic: number;
    weight: number;
}
/** One topic's part in a word's vector. */
export interface SenseWeight extends TopicWeight {
    /** The weight by Gibbs inference or by the clusters alone, before the nearby words refine it. */
    gibbs: number;
    /** Cosine of this topic's vector with the nearby words; null where it plays no part. */
    fit: number | null;
}
export interface Token {
    /** As typed: `text.slice(start, end)`. */
    text: string;
    /** As the model spells it. */
    word: string;
    /** UTF-16 offsets into the original text, `[[` and `]]` included in the count. */
    start: number;
    end: number;
    known: boolean;
    /** Stop words have a vector but no topic. */
    stop: boolean;
    /** Whether it stands between `[[` and `]]`. */
    marked: boolean;
    /** For an unknown word, the known words of like spelling that its vector is estimated from. */
    estimatedFrom: string[];
    /** The heaviest of `topics`; null for a stop word, an unknown word and the static method. */
    topic: number | null;
    /** Heaviest first, without those under 0.1%. */
    topics: SenseWeight[];
    /** The factor by which the composer multiplies this word's vector; 1 if it is no sum. */
    weight: number;
    /** The first four components of the word's vector in this text. */
    preview: number[];
}
export interface Analysis {
    tokens: Token[];
    /** p(topic | text) for every topic, heaviest first; empty when no word has a topic. */
    topics: TopicWeight[];
    /** The distinct unknown words. */
    unknown: string[];
    /** The first four components of `embed(text)`; empty for a text without words. */
    preview: number[];
}
/** The last step: similarity = dot / (normA * normB). */
export interface Calculation {
    dot: number;
    normA: number;
    normB: number;
}
export interface Comparison {
    /** `words` where both texts mark one word as `[[bank]]`. */
    kind: "words" | "texts";
    /** Null when a text has no word or number in it; `reason` then says so. */
    similarity: number | null;
    reason: string | null;
    /** The similarity by the static method, with the same composer. */
    baseline: number | null;
    /** From 0 to 1: where the similarity lies on the model's scale for this `kind`, if it has one. */
    percentile: number | null;
    a: Analysis;
    b: Analysis;
    /** Each token's part of the similarity: either list sums to it. Null unless texts are added up. */
    contributions: {
        a: number[];
        b: number[];
    } | null;
    /** Null for `avg-sim` and `avg-sim-c`, which average many cosines. */
    calculation: Calculation | null;
    settings: Settings;
}
export interface Neighbour {
    word: string;
    /** Null for a word that has a single vector. */
    topic: number | null;
    similarity: number;
}
export interface NeighbourOptions extends Options {
    /** Default: 10. */
    limit?: number;
}
/** A word under one topic. */
export interface Sense {
    topic: number;
    /** For a cluster, `sense 2: film, starred`, with words typical of its contexts. */
    label: string;
    /** Occurrences in the corpus. */
    count: number;
    /** Of all the word's occurrences. */
    share: number;
    /** Index into `WordSenses.groups`. */
    group: number;
    /** Seen too seldom to trust. */
    thin: boolean;
    neighbours: Neighbour[];
}
/** Topics under which a word's vectors nearly coincide. */
export interface SenseGroup {
    topics: number[];
    count: number;
    share: number;
    thin: boolean;
    neighbours: Neighbour[];
}
export interface WordSenses {
    word: string;
    known: boolean;
    estimatedFrom: string[];
    count: number;
    /** Commonest first; empty for a word with a single vector. */
    senses: Sense[];
    groups: SenseGroup[];
    /** Of the word's one static vector. */
    neighbours: Neighbour[];
}
export interface Position {
    x: number;
    y: number;
}
export interface MapPoint extends Position {
    word: string;
    topic: number | null;
    /** The group that it is, or is a neighbour of; null for the static vector and its neighbours. */
    group: number | null;
    role: "static" | "group" | "neighbour";
}
/** A word's senses and their neighbours, on the two principal axes of those senses. */
export interface SenseMap {
    word: string;
    points: MapPoint[];
}
export interface TopicOptions {
    /** From 0 (rank words by lift) to 1 (by probability). Default: 0.6. */
    relevance?: number;
    /** Words for each topic. Default: 10. */
    limit?: number;
}
export interface TopicWord {
    word: string;
    /** Occurrences under this topic, and in the whole corpus. */
    count: number;
    total: number;
    /** p(word | topic). */
    probability: number;
}
export interface Topic {
    /** From 0, by falling share. The same number everywhere. */
    id: number;
    label: string;
    share: number;
    words: TopicWord[];
}
/** One draw of the Gibbs sampler. Each list has an entry for each topic. */
export interface Draw {
    chain: number;
    /** Sweep 0 gives each word its first topic. */
    sweep: number;
    /** Whether this draw is before the sweeps that the estimate averages. */
    burnIn: boolean;
    /** Index into `Trace.words`. */
    position: number;
    drawn: number;
    /** Each word's topic after this draw; null before its first. */
    assignments: (number | null)[];
    /** How many of the other words have each topic. */
    counts: number[];
    /** p(word | topic). */
    wordFactor: number[];
    /** counts + alpha. */
    textFactor: number[];
    /** The product of the two factors, normalised. */
    conditional: number[];
    /** p(topic | text) from the draws so far; after the last, it is `analyse(text).topics`. */
    estimate: number[];
}
export interface TraceOptions extends Options {
    /** The first draw to return. Default: 0. */
    from?: number;
    /** Default: 200; at most 2,000. */
    limit?: number;
}
export interface Trace {
    /** The words that have topics: the text's, then the context's. */
    words: string[];
    /** Draws in the whole run. */
    total: number;
    chains: number;
    sweeps: number;
    draws: Draw[];
    settings: Settings;
}
/** How far similarities agree with labels. A figure is null without the pairs that it needs. */
export interface Agreement {
    /** Mean similarity of pairs with the same label, and with different ones. */
    within: number | null;
    across: number | null;
    /** The share of texts whose most similar other text has their label, and that share by chance. */
    accuracy: number | null;
    chance: number | null;
}
/** Two texts, each with the same word marked as `[[word]]`. */
export interface Example {
    a: string;
    b: string;
}
export interface Info {
    name: string;
    formatVersion: number;
    /** Changes whenever the same model, text and options would give other numbers. */
    inferenceVersion: number;
    /** Sixteen hexadecimal digits. */
    checksum: string;
    bytes: number;
    words: number;
    senses: number;
    senseKind: SenseKind;
    /** 0 unless `senseKind` is `topics`. */
    topics: number;
    /** Of a word vector, and of what `embed` returns. */
    dim: number;
    embeddingDim: number;
    corpusWords: number;
    /** A label for each topic. */
    labels: string[];
    methods: Method[];
    composers: Composer[];
    defaults: Settings;
    /** Evenly spaced quantiles of similarity in the corpus, from the least to the greatest. */
    scales: {
        words: number[];
        texts: number[];
    } | null;
    examples: Example[];
    credits: string[];
    licence: string | null;
    training: Record<string, unknown>;
    limits: {
        textBytes: number;
        texts: number;
    };
}
/** A loaded model. A method that cannot answer throws an error with a `code` and the cause. */
export interface Model {
    /** Cosine of two texts, or of the two words marked `[[so]]`. Null for a text without words. */
    similarity(a: string, b: string, options?: Options): number | null;
    /** The vector of a text, or of its marked word. */
    embed(text: string, options?: Options): Float32Array | null;
    analyse(text: string, options?: Options): Analysis;
    /** `similarity`, with everything that explains it. */
    compare(a: string, b: string, options?: Options): Comparison;
    /** The similarity of each text to each. */
    matrix(texts: string[], options?: Options): (number | null)[][];
    similarities(pairs: [string, string][], options?: Options): (number | null)[];
    senses(word: string, options?: {
        limit?: number;
    }): WordSenses;
    /** The word:topic vectors nearest to a text or its marked word, each word once. */
    neighbours(text: string, options?: NeighbourOptions): Neighbour[];
    map(word: string): SenseMap;
    /** Where the marked word of `text` lies on its own `map`. */
    locate(text: string, options?: Options): Position | null;
    topics(options?: TopicOptions): Topic[];
    /** The draws of the sampler on a text of at most 200 words. */
    trace(text: string, options?: TraceOptions): Trace;
    /** Rank correlation; null for fewer than two pairs or a constant list. */
    spearman(x: number[], y: number[]): number | null;
    agreement(matrix: (number | null)[][], labels: string[]): Agreement;
    info(): Info;
    /** Adds a trained composer from its `.composer` file, in place of any of the same kind. */
    addComposer(file: Uint8Array | ArrayBuffer): void;
    /** Releases the model's memory. */
    free(): void;
}
