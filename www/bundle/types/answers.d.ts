/** How far similarities agree with labels. A figure is null without the pairs that it needs. */
export type Agreement = {
    /** The mean similarity of pairs with the same label. */
    within: number | null;
    /** The mean similarity of pairs with different labels. */
    across: number | null;
    /** The share of texts whose most similar other text has their label. Ties share the credit. */
    accuracy: number | null;
    /** That share, if the other text were picked at random. */
    chance: number | null;
};
/** A word that some texts use in several meanings. */
export type Ambiguous = {
    /** As the model spells it. */
    word: string;
    /** Its uses in all the texts, in all its forms. */
    count: number;
    /** Its main meanings, commonest first. */
    meanings: Array<MeaningShare>;
    /** From 0 to 1: how evenly the uses are spread over how unlike meanings. */
    spread: number;
};
/** How a text was read. */
export type Analysis = {
    /** The words and numbers, in order. */
    tokens: Array<Token>;
    /** The marked word as one token, also if it has pieces as `well-known` does. */
    target?: Token;
    /** p(topic | text) for every topic, heaviest first; empty when no word has a topic. */
    topics: Array<TopicWeight>;
    /** The distinct unknown words. */
    unknown: Array<string>;
    /** The distinct emoji. They are no words, and count for nothing. */
    emoji: Array<string>;
    /** The first four components of the text's vector; empty for a text without words. */
    preview: Array<number>;
};
/** A line as it read when it was corrected. */
export type Anchor = {
    /** The id that it had. */
    id: string;
    /** Its document's name. */
    file: string;
    /** What came before it. */
    left: string;
    /** The word as it was written. */
    form: string;
    /** What came after it. */
    right: string;
    /** In percent: how like it the most similar other line was. */
    rival: number;
};
/** vector = unit(`topicShare` · `topics` + `meanings`) */
export type Blend = {
    /** How much the topics count. */
    topicShare: number;
    /** The first four components of the word's unit vector by equation 3 over its topics. */
    topics: Array<number>;
    /** The same over its meanings; zero for a word that the dictionary lacks. */
    meanings: Array<number>;
};
/** The last step: similarity = dot / (`normA` · `normB`). */
export type Calculation = {
    /** The dot product of the two vectors. */
    dot: number;
    /** The length of the first. */
    normA: number;
    /** The length of the second. */
    normB: number;
};
/** What a reader can do to the groups of a word. */
export type Change = {
    kind: "move";
    /** Their ids. */
    lines: Array<string>;
    /** The group's id. */
    to: string;
} | {
    kind: "new";
    /** The ids of its first lines. */
    lines: Array<string>;
    /** Its id: `own:`, and then whatever no other group has. */
    group: string;
    /** Its name. Without one it is named by its neighbours. */
    label: string;
} | {
    kind: "merge";
    /** The id of the one that goes. */
    from: string;
    /** The id of the one that stays. */
    into: string;
} | {
    kind: "rename";
    /** Its id. */
    group: string;
    /** The name. */
    label: string;
};
/** Two texts compared. */
export type Comparison = {
    /** `words` where both texts mark one word as `[[bank]]`. */
    kind: Kind;
    /** The cosine; null when a text has no word or number in it. */
    similarity: number | null;
    /** Why there is no similarity. */
    lack: Lack | null;
    /** The similarity by the static method, with the same composer. */
    baseline: number | null;
    /** From 0 to 1: where the similarity lies on the model's scale for this kind, if it has one. */
    percentile: number | null;
    /** How the first text was read. */
    a: Analysis;
    /** How the second text was read. */
    b: Analysis;
    /** null unless whole texts were added up. */
    contributions: Contributions | null;
    /** null for `avg-sim` and `avg-sim-c`, which average many cosines. */
    calculation: Calculation | null;
    /** By the `meanings` method, with a word marked in both texts. */
    verdict: Verdict | null;
    /** The options that were used. */
    settings: Settings;
};
/** How word vectors become one vector. A model's `info` lists those that are loaded. */
export type Composer = "add" | "sif" | "multiply" | "rnn" | "gru" | "lstm" | "cnn";
/** Each token's part of the similarity. Either list sums to it. */
export type Contributions = {
    /** For the first text. */
    a: Array<number>;
    /** For the second text. */
    b: Array<number>;
};
/**
 * One change by a reader, with what finds its lines again.
 *
 * A reader has one list of them for all words. It is replayed in order, so to undo one is to drop
 * it, and it acts on every search that has its lines or its groups.
 */
export type Correction = {
    /** The word that was being searched for, as the model spells it. */
    word: string;
    /** Of the lines that it names. */
    anchors: Array<Anchor>;
} & ({
    kind: "move";
    /** Their ids. */
    lines: Array<string>;
    /** The group's id. */
    to: string;
} | {
    kind: "new";
    /** The ids of its first lines. */
    lines: Array<string>;
    /** Its id: `own:`, and then whatever no other group has. */
    group: string;
    /** Its name. Without one it is named by its neighbours. */
    label: string;
} | {
    kind: "merge";
    /** The id of the one that goes. */
    from: string;
    /** The id of the one that stays. */
    into: string;
} | {
    kind: "rename";
    /** Its id. */
    group: string;
    /** The name. */
    label: string;
});
/** A word that speaks for a meaning. */
export type Cue = {
    /** Its start in UTF-16 code units, as JavaScript counts. */
    start: number;
    /** Its end in UTF-16 code units. */
    end: number;
    /** How far the meaning's log odds would fall without it. */
    weight: number;
};
/** A dictionary's size and origin. */
export type DictionaryInfo = {
    /** Sixteen hexadecimal digits that identify the file. */
    checksum: string;
    /** The file's length. */
    bytes: number;
    /** The synsets and glossary rows that it has a vector for. */
    meanings: number;
    /** The words that it lists. */
    lemmas: number;
    /** Its sources. */
    credits: Array<string>;
    /** The terms on which they are offered. */
    licence: string | null;
    /** Whether its definitions are loaded. */
    definitions: boolean;
};
/** A file's text, or one row of a table. The rows of a file share its name. */
export type Document = {
    /** The file's name. */
    name: string;
    /** Plain text. */
    text: string;
    /** What its line breaks mean. */
    layout?: Layout;
    /** The number of its first line in the file, if that is not 1. */
    line?: number;
    /** A row's other cells, by their columns' names. */
    columns?: {
        [key in string]: string;
    };
    /** What of the file could not be read, and why. With an empty text, that is all of it. */
    unread?: string;
};
/** Why a verdict is `Relation.Unsure`. */
export type Doubt = "no-clue-a" | "no-clue-b" | "no-clue-both" | "borderline" | "different-words" | "not-in-dictionary";
/** One draw. Each list but `assignments` has an entry for each topic. */
export type Draw = {
    /** From 0. */
    chain: number;
    /** Sweep 0 gives each word its first topic. */
    sweep: number;
    /** Whether it comes before the sweeps that the estimate averages. */
    burnIn: boolean;
    /** An index into `Trace.words`. */
    position: number;
    /** The topic that came up. */
    drawn: number;
    /** Each word's topic after this draw; null before its first. */
    assignments: Array<number | null>;
    /** How many of the other words have each topic. */
    counts: Array<number>;
    /** p(word | topic). */
    wordFactor: Array<number>;
    /** `counts` + alpha. */
    textFactor: Array<number>;
    /** The product of the two factors, normalised. */
    conditional: Array<number>;
    /** p(topic | text) from the draws so far; after the last, it is the text's analysis. */
    estimate: Array<number>;
};
/** Two texts, each with the same word marked as `[[word]]`. */
export type Example = {
    /** The first text. */
    a: string;
    /** The second text. */
    b: string;
};
/** A form of the word, and how often it occurs. */
export type FormCount = {
    /** As the model spells it. */
    form: string;
    /** Its uses. */
    count: number;
};
/** The uses that have one meaning. */
export type Group = {
    /** What a correction calls it. */
    id: string;
    /** The dictionary's short name for it, or the reader's. */
    label: string;
    /** What screens and CSV files call it: the reader's name, else its definition, else its label. */
    name: string;
    /** The dictionary's own ids of the senses in it, likeliest first. */
    keys: Array<string>;
    /** Of a dictionary's meaning. */
    partOfSpeech?: PartOfSpeech;
    /** Of a dictionary's meaning, if the definitions are loaded. */
    definition?: string;
    /** Whether the dictionary marks it as a slur, obscene or disparaging. */
    offensive: boolean;
    /** Whether these are the lines that no group is sure of. */
    doubtful: boolean;
    /** Whether the reader made it, renamed it or merged another into it. */
    corrected: boolean;
    /** The words that are typical of its lines. */
    neighbours: Array<string>;
    /** In the order of the texts. */
    uses: Array<Use>;
};
/** How uses are grouped. */
export type GroupedBy = "meanings" | "vectors";
/** A model's size, origin and abilities. */
export type Info = {
    /** What its trainer called it. */
    name: string;
    /** Of the file. */
    formatVersion: number;
    /** Changes whenever the same model, text and options would give other numbers. */
    inferenceVersion: number;
    /** Sixteen hexadecimal digits that identify the file. */
    checksum: string;
    /** The file's length. */
    bytes: number;
    /** Words in the vocabulary. */
    words: number;
    /** Word:topic pairs, or clusters, with a vector of their own. */
    senses: number;
    /** What tells them apart. */
    senseKind: SenseKind;
    /** Zero for a model without LDA. */
    topics: number;
    /** Components of a word vector. */
    dim: number;
    /** Components of what `Engine.embed` returns. */
    embeddingDim: number;
    /** The length of the corpus. */
    corpusWords: number;
    /** One for each topic. */
    labels: Array<string>;
    /** The methods that it serves. */
    methods: Array<Method>;
    /** The composers that it serves. */
    composers: Array<Composer>;
    /** What applies without options. */
    defaults: Settings;
    /** The method in place of that default while a topic is pinned. */
    pinnedMethod: Method;
    /** What counts as a low or a high similarity. */
    scales: Scales | null;
    /** Pairs of texts for a page to open with. */
    examples: Array<Example>;
    /** The corpus's sources. */
    credits: Array<string>;
    /** The terms on which it is offered. */
    licence: string | null;
    /** The trainer's settings. */
    training: Record<string, unknown>;
    /** The sizes past which input is refused. */
    limits: Limits;
    /** The dictionary, if one is loaded. */
    dictionary: DictionaryInfo | null;
};
/** What was compared. */
export type Kind = "words" | "texts";
/** What keeps two texts from having a similarity. */
export type Lack = "words-in-a" | "words-in-b" | "words-in-both" | "direction";
/** What the line breaks of a document mean. */
export type Layout = "text" | "paragraphs" | "pages" | "row";
/** The `limits` that a user interface needs to know. */
export type Limits = {
    /** Bytes of UTF-8 in one text. */
    textBytes: number;
    /** Texts in one matrix. */
    texts: number;
};
/** A group as a screen shows it, which may word it otherwise and leave lines out. */
export type Listed = {
    /** Its group's. */
    id: string;
    /** What it is called there, */
    name: string;
    /** and how it is defined. */
    definition: string;
    /** The ids of its lines, in their order there. */
    lines: Array<string>;
};
/** A labelled point. */
export type MapPoint = {
    /** The word. */
    word: string;
    /** Its sense: a topic, or a cluster. */
    topic: number | null;
    /** The group that it is, or is a neighbour of; null for the static vector and its neighbours. */
    group: number | null;
    /** What it stands for. */
    role: Role;
    /** Along the first principal axis. */
    x: number;
    /** Along the second. */
    y: number;
};
/** One meaning of a word. */
export type Meaning = {
    /** The dictionary's own ids of the senses that are merged here, likeliest first. */
    keys: Array<string>;
    /** The word as the dictionary lists it. */
    lemma: string;
    /** Its word class. */
    partOfSpeech: PartOfSpeech;
    /** The lemma, and related ones: `crane: wading bird`. */
    label: string;
    /** Of the commonest of those senses, or of one that is clearly likelier, if the definitions are loaded. */
    definition?: string;
    /** A use of the word in this meaning, if the definitions have one. */
    example?: string;
    /** In this text; for a bare word, its `share`. */
    probability: number;
    /** Of the word's uses, by the dictionary's counts. */
    share: number;
    /** The words that pointed here, strongest first. */
    cues: Array<Cue>;
    /** Whether the dictionary marks it as a slur, obscene or disparaging. */
    offensive: boolean;
    /** The first four components of its vector. */
    preview: Array<number>;
    /** For a bare word, the nearest words. */
    neighbours?: Array<string>;
    /** For a bare word, the topics in which those live, heaviest first. */
    topics?: Array<TopicWeight>;
};
/** A meaning, and its share of the sampled lines that are not doubtful. */
export type MeaningShare = {
    /** Its group's. */
    label: string;
    /** From 0 to 1. */
    share: number;
};
/** What a word can mean. */
export type Meanings = {
    /** As the model spells it. */
    word: string;
    /** Likeliest first; empty for a word that the dictionary lacks. */
    meanings: Array<Meaning>;
    /** The probability that the text says enough to tell. A bare word has none. */
    clue: number | null;
    /** Whether that is too little, so that the first meaning is only a guess. */
    open: boolean;
};
/** How senses are weighted. */
export type Method = "contextual" | "paper" | "static" | "own-topic" | "avg-sim" | "avg-sim-c" | "meanings";
/** A word near a query. */
export type Neighbour = {
    /** The word. */
    word: string;
    /** The sense in which it is nearest: a topic, or a cluster; null for its static vector. */
    topic: number | null;
    /** The cosine with the query. */
    similarity: number;
};
/** Choices for one question. Whatever is left out takes the model's default. */
export type Options = {
    /** How senses are weighted. Default: `contextual`. */
    method?: Method;
    /** How word vectors become one vector. Default: `add` for `paper`, otherwise `sif`. */
    compose?: Composer;
    /**
     * The Dirichlet prior on a text's topics, from 0.0001 to 100: the smaller, the more a few
     * words decide.
     */
    alpha?: number;
    /** Seeds the sampler afresh for each text, so that no result depends on an earlier one. */
    seed?: number;
    /** A surrounding passage: it informs the topics, and is not composed. */
    context?: string;
    /** Pins all the weight on one topic. */
    topic?: number;
};
/** A word class. */
export type PartOfSpeech = "noun" | "verb" | "adjective" | "adverb" | "other";
/** A use in its paragraph. */
export type Passage = {
    /** The paragraph up to the word. */
    before: string;
    /** The word as it is written. */
    form: string;
    /** The rest of the paragraph. */
    after: string;
    /** Its sentence, with the word marked as `[[word]]`. */
    marked: string;
};
/** A word that was picked in a text. */
export type Picked = {
    /** As the model spells it. */
    word: string;
    /** Its start in UTF-16 code units, as JavaScript counts. */
    start: number;
    /** Its end in UTF-16 code units. */
    end: number;
    /** The text with it marked as `[[word]]`. */
    marked: string;
};
/** The words that a comparison is about. Unless both texts have one, it is about the whole texts. */
export type Picks = {
    /** In the first text. */
    a: Picked | null;
    /** In the second. */
    b: Picked | null;
    /** A word of both. It stands in for a pick that neither has, and is an offer if one has. */
    shared: [Picked, Picked] | null;
};
/** Who put a line in its group. */
export type Placed = "model" | "reader" | "followed";
/** A place on a `SenseMap`. */
export type Position = {
    /** Along the first principal axis. */
    x: number;
    /** Along the second. */
    y: number;
};
/** How the meanings of two uses of a word stand to each other. */
export type Relation = "same" | "related" | "different" | "unsure";
/** What a `MapPoint` stands for. */
export type Role = "static" | "group" | "neighbour";
/** Evenly spaced quantiles of similarity in the corpus, from the least to the greatest. */
export type Scales = {
    /** Of one word in two contexts. */
    words: Array<number>;
    /** Of two texts. */
    texts: Array<number>;
};
/** How far a search has come. */
export type SearchProgress = {
    /** What it is doing. */
    stage: SearchStage;
    /** Bytes while it is finding, and then lines. */
    done: number;
    /** Of this many. */
    total: number;
};
/** What a search is doing. */
export type SearchStage = "finding" | "reading" | "done";
/** A word under one topic, or in one cluster. */
export type Sense = {
    /** The topic, or the cluster's place among the word's. */
    topic: number;
    /** The topic's label. A cluster's names words typical of its contexts: `sense 2: film, starred`. */
    label: string;
    /** For a cluster, those words. */
    contextWords: Array<string>;
    /** Occurrences in the corpus. */
    count: number;
    /** Of all the word's occurrences. */
    share: number;
    /** An index into `WordSenses.groups`. */
    group: number;
    /** Whether it was seen too seldom to trust. */
    thin: boolean;
    /** Nearest first. */
    neighbours: Array<Neighbour>;
};
/** Topics under which a word's vectors nearly coincide. */
export type SenseGroup = {
    /** Commonest first. */
    topics: Array<number>;
    /** Occurrences in the corpus. */
    count: number;
    /** Of all the word's occurrences. */
    share: number;
    /** Whether it was seen too seldom to trust. */
    thin: boolean;
    /** Nearest first. */
    neighbours: Array<Neighbour>;
};
/**
 * What tells a model's senses apart. With `clusters`, each `topic` in an answer is a sense of that
 * one word, from 0 for its commonest, and a text has no topics.
 */
export type SenseKind = "topics" | "clusters" | "none";
/** A word's commonest senses and their neighbours, on their two principal axes. */
export type SenseMap = {
    /** As the model spells it. */
    word: string;
    /** The word, its senses and their neighbours. */
    points: Array<MapPoint>;
};
/** A sense's part in a word's vector. */
export type SenseWeight = {
    /** The sense: a topic, or one of the word's clusters. */
    topic: number;
    /** The weight that is used. */
    weight: number;
    /** The weight by Gibbs inference or by the clusters alone, before the nearby words refine it. */
    gibbs: number;
    /** The cosine of the sense's vector with the nearby words, where that plays a part. */
    fit: number | null;
};
/** `Options` with every default filled in. */
export type Settings = {
    /** How senses are weighted. */
    method: Method;
    /** How word vectors become one vector. */
    compose: Composer;
    /** The Dirichlet prior on a text's topics. */
    alpha: number;
    /** The sampler's seed. */
    seed: number;
    /** The pinned topic. */
    topic: number | null;
};
/** What speaks for one meaning. */
export type Signal = "bias" | "overlap" | "closeness" | "cosine";
/** The documents that share a name. */
export type StudyFile = {
    /** That name. */
    name: string;
    /** Their number of words. */
    words: number;
    /** How many they are: a table's rows, or else 1; and 0 if the file could not be read. */
    documents: number;
    /** The names of a table's other columns. */
    columns: Array<string>;
    /** What of it could not be read, and why. */
    unread?: string;
};
/** The ambiguous words that are known so far. */
export type SurveyProgress = {
    /** Whether there will be no more. */
    done: boolean;
    /** The most ambiguous first. */
    words: Array<Ambiguous>;
};
/** How often each group occurs in one file, or under one value of a column. */
export type Tally = {
    /** The file or the value, which is empty for the documents that have none. */
    name: string;
    /** The number of words there. */
    words: number;
    /** In the order of the groups. */
    counts: Array<number>;
    /** The same in 10,000 words. */
    rates: Array<number>;
};
/** One term of probability = 1 / (1 + exp(−Σ value · weight)). */
export type Term = {
    /** What was measured. */
    signal: Signal;
    /** For these two texts. */
    value: number;
    /** By the dictionary's calibration. */
    weight: number;
};
/** One word of a text. */
export type Token = {
    /** As typed, from `start` to `end`. */
    text: string;
    /** As the model spells it. */
    word: string;
    /** Its start in UTF-16 code units, as JavaScript counts, `[` and `]` included in the count. */
    start: number;
    /** Its end in UTF-16 code units. */
    end: number;
    /** Whether it is in the vocabulary. */
    known: boolean;
    /** Stop words have a vector but no topic. */
    stop: boolean;
    /** Whether it stands between `[` and `]`. */
    marked: boolean;
    /** Whether a hyphen joins it to the token before, as `known` in `well-known`. */
    hyphenated: boolean;
    /** For an unknown word, the known words of like spelling that its vector is estimated from. */
    estimatedFrom: Array<string>;
    /** The heaviest of `topics`; null for a stop word, an unknown word and the static method. */
    topic: number | null;
    /** Heaviest first, without those under 0.1%. */
    topics: Array<SenseWeight>;
    /** How much it counts in the composer's sum: its rarity for `sif`, and otherwise 1. */
    weight: number;
    /** What the composer multiplies its vector by: for `sif`, `weight` / √|static vector|. */
    factor: number;
    /** The first four components of its vector in this text. */
    preview: Array<number>;
    /** For the marked word by the `meanings` method, what that vector is made of. */
    blend: Blend | null;
};
/** One topic. */
export type Topic = {
    /** From 0, by falling share. The same number everywhere. */
    id: number;
    /** The model's label for it, or else three of its words. */
    label: string;
    /** Of all the corpus's tokens that have a topic. */
    share: number;
    /** Most relevant first. */
    words: Array<TopicWord>;
};
/** A topic's part in a text. */
export type TopicWeight = {
    /** The topic. */
    topic: number;
    /** p(topic | text). */
    weight: number;
};
/** A word of a topic. */
export type TopicWord = {
    /** The word. */
    word: string;
    /** Its occurrences under this topic. */
    count: number;
    /** Its occurrences in the whole corpus. */
    total: number;
    /** p(word | topic). */
    probability: number;
};
/** A stretch of one run of the sampler. */
export type Trace = {
    /** The words that have topics: the text's, then the context's. */
    words: Array<string>;
    /** Draws in the whole run. */
    total: number;
    /** Independent chains in the run. */
    chains: number;
    /** Passes over the words in each chain. */
    sweeps: number;
    /** The draws that were asked for. */
    draws: Array<Draw>;
    /** The options that were used. */
    settings: Settings;
};
/** A part of a correction that has nothing left to act on. */
export type Unplaced = {
    /** The correction's place in the reader's list, from 0. */
    correction: number;
    /** The line as it read, or the change to a group, in words for the reader. */
    what: string;
};
/** A file, or some pages of one, that could not be read. */
export type Unread = {
    /** Its name. */
    file: string;
    /** Why, and which pages if it is not the whole file. */
    cause: string;
};
/** A meaning of the dictionary that no line has. */
export type UnusedMeaning = {
    /** What a correction calls it. */
    id: string;
    /** As a group's. */
    label: string;
    /** As a group's. */
    name: string;
    /** Its word class. */
    partOfSpeech: PartOfSpeech | null;
    /** If the definitions are loaded. */
    definition?: string;
    /** Whether the dictionary marks it as a slur, obscene or disparaging. */
    offensive: boolean;
};
/** One line of a concordance. */
export type Use = {
    /** What a correction calls it. It comes from its file's name and the words that it shows. */
    id: string;
    /** Its document's name. */
    file: string;
    /** From 1: its line, its row or, in a document without lines, its paragraph. */
    line?: number;
    /** From 1, in a document that has pages. */
    page?: number;
    /** The other cells of its row. */
    columns?: {
        [key in string]: string;
    };
    /** What comes before it. */
    left: string;
    /** The word as it is written. */
    form: string;
    /** What comes after it. */
    right: string;
    /** That it belongs to its group or, if it is doubtful, to its `guess`. */
    probability: number;
    /** How far through its file it is, from 0 to 1. */
    position: number;
    /** Who put it in its group. */
    placed: Placed;
    /** For a doubtful line, the id of its likeliest group. */
    guess?: string;
};
/** Every use of a word, each in exactly one group. */
export type Uses = {
    /** As the model spells it. */
    word: string;
    /** Largest first, and the doubtful lines last. None is empty. */
    groups: Array<Group>;
    /** What the groups are. */
    by: GroupedBy;
    /** The number of words in all the texts. */
    words: number;
    /** The forms that occur, commonest first. */
    forms: Array<FormCount>;
    /** The meanings that no line has, to which one can be moved. */
    unused: Array<UnusedMeaning>;
    /** What is not counted: whole files, and the pages of a PDF that hold no readable text. */
    unread?: Array<Unread>;
    /** The places, in the reader's list, of the corrections that acted on these lines. */
    applied?: Array<number>;
    /** What the reader corrected, and the texts or the dictionary no longer have. */
    unplaced?: Array<Unplaced>;
};
/** Two uses of a word, judged. */
export type Verdict = {
    /** Same, related, different or unsure. */
    verdict: Relation;
    /** That the two uses have one meaning; there is none for different or unlisted words. */
    probability: number | null;
    /** Why it is unsure. */
    reason?: Doubt;
    /** The meanings in the first text. */
    a: Meanings;
    /** The meanings in the second. */
    b: Meanings;
    /** What the probability is made of. */
    terms: Array<Term>;
};
/** What a word can mean. */
export type WordSenses = {
    /** As the model spells it. */
    word: string;
    /** Whether it is in the vocabulary. */
    known: boolean;
    /** For an unknown word, the known words that its vector is estimated from. */
    estimatedFrom: Array<string>;
    /** Its occurrences in the corpus. */
    count: number;
    /** Commonest first; empty for a word with a single vector. */
    senses: Array<Sense>;
    /** Commonest first. */
    groups: Array<SenseGroup>;
    /** Of its one static vector. */
    neighbours: Array<Neighbour>;
};
