# Generated from the Rust structs by `npm run types`: do not edit.
"""The fields of every answer. In Python, `start` and `end` index the string."""

from __future__ import annotations

from typing import Any, Literal, TypeAlias

from typing_extensions import NotRequired, TypedDict


class Agreement(TypedDict):
    """How far similarities agree with labels. A figure is None without the pairs that it needs."""

    within: float | None
    """The mean similarity of pairs with the same label."""
    across: float | None
    """The mean similarity of pairs with different labels."""
    accuracy: float | None
    """The share of texts whose most similar other text has their label. Ties share the credit."""
    chance: float | None
    """That share, if the other text were picked at random."""


class Ambiguous(TypedDict):
    """A word that some texts use in several meanings."""

    word: str
    """As the model spells it."""
    count: int
    """Its uses in all the texts, in all its forms."""
    meanings: list[MeaningShare]
    """Its main meanings, commonest first."""
    spread: float
    """From 0 to 1: how evenly the uses are spread over how unlike meanings."""


class Analysis(TypedDict):
    """How a text was read."""

    tokens: list[Token]
    """The words and numbers, in order."""
    target: NotRequired[Token]
    """The marked word as one token, also if it has pieces as `well-known` does."""
    topics: list[TopicWeight]
    """p(topic | text) for every topic, heaviest first; empty when no word has a topic."""
    unknown: list[str]
    """The distinct unknown words."""
    emoji: list[str]
    """The distinct emoji. They are no words, and count for nothing."""
    preview: list[float]
    """The first four components of the text's vector; empty for a text without words."""


class Anchor(TypedDict):
    """A line as it read when it was corrected."""

    id: str
    """The id that it had."""
    file: str
    """Its document's name."""
    left: str
    """What came before it."""
    form: str
    """The word as it was written."""
    right: str
    """What came after it."""
    rival: int
    """In percent: how like it the most similar other line was."""


class Blend(TypedDict):
    """vector = unit(`topic_share` · `topics` + `meanings`)"""

    topic_share: float
    """How much the topics count."""
    topics: list[float]
    """The first four components of the word's unit vector by equation 3 over its topics."""
    meanings: list[float]
    """The same over its meanings; zero for a word that the dictionary lacks."""


class Calculation(TypedDict):
    """The last step: similarity = dot / (`norm_a` · `norm_b`)."""

    dot: float
    """The dot product of the two vectors."""
    norm_a: float
    """The length of the first."""
    norm_b: float
    """The length of the second."""


Change: TypeAlias = dict[str, Any]
"""What a reader can do to the groups of a word."""


class Comparison(TypedDict):
    """Two texts compared."""

    kind: Kind
    """`words` where both texts mark one word as `[[bank]]`."""
    similarity: float | None
    """The cosine; None when a text has no word or number in it."""
    lack: Lack | None
    """Why there is no similarity."""
    baseline: float | None
    """The similarity by the static method, with the same composer."""
    percentile: float | None
    """From 0 to 1: where the similarity lies on the model's scale for this kind, if it has one."""
    a: Analysis
    """How the first text was read."""
    b: Analysis
    """How the second text was read."""
    contributions: Contributions | None
    """None unless whole texts were added up."""
    calculation: Calculation | None
    """None for `avg-sim` and `avg-sim-c`, which average many cosines."""
    verdict: Verdict | None
    """By the `meanings` method, with a word marked in both texts."""
    settings: Settings
    """The options that were used."""


Composer: TypeAlias = Literal["add", "sif", "multiply", "rnn", "gru", "lstm", "cnn"]
"""How word vectors become one vector. A model's `info` lists those that are loaded."""


class Contributions(TypedDict):
    """Each token's part of the similarity. Either list sums to it."""

    a: list[float]
    """For the first text."""
    b: list[float]
    """For the second text."""


Correction: TypeAlias = dict[str, Any]
"""One change by a reader, with what finds its lines again. * A reader has one list of them for all words. It is replayed in order, so to undo one is to drop it, and it acts on every search that has its lines or its groups."""


class Cue(TypedDict):
    """A word that speaks for a meaning."""

    start: int
    """Its start in the text."""
    end: int
    """Its end in the text."""
    weight: float
    """How far the meaning's log odds would fall without it."""


class DictionaryInfo(TypedDict):
    """A dictionary's size and origin."""

    checksum: str
    """Sixteen hexadecimal digits that identify the file."""
    bytes: int
    """The file's length."""
    meanings: int
    """The synsets and glossary rows that it has a vector for."""
    lemmas: int
    """The words that it lists."""
    credits: list[str]
    """Its sources."""
    licence: str | None
    """The terms on which they are offered."""
    definitions: bool
    """Whether its definitions are loaded."""


class Document(TypedDict):
    """A file's text, or one row of a table. The rows of a file share its name."""

    name: str
    """The file's name."""
    text: str
    """Plain text."""
    layout: NotRequired[Layout]
    """What its line breaks mean."""
    line: NotRequired[int]
    """The number of its first line in the file, if that is not 1."""
    columns: NotRequired[dict[str, str]]
    """A row's other cells, by their columns' names."""
    unread: NotRequired[str]
    """What of the file could not be read, and why. With an empty text, that is all of it."""


Doubt: TypeAlias = Literal["no-clue-a", "no-clue-b", "no-clue-both", "borderline", "different-words", "not-in-dictionary"]
"""Why a verdict is `Relation.Unsure`."""


class Draw(TypedDict):
    """One draw. Each list but `assignments` has an entry for each topic."""

    chain: int
    """From 0."""
    sweep: int
    """Sweep 0 gives each word its first topic."""
    burn_in: bool
    """Whether it comes before the sweeps that the estimate averages."""
    position: int
    """An index into `Trace.words`."""
    drawn: int
    """The topic that came up."""
    assignments: list[int | None]
    """Each word's topic after this draw; None before its first."""
    counts: list[int]
    """How many of the other words have each topic."""
    word_factor: list[float]
    """p(word | topic)."""
    text_factor: list[float]
    """`counts` + alpha."""
    conditional: list[float]
    """The product of the two factors, normalised."""
    estimate: list[float]
    """p(topic | text) from the draws so far; after the last, it is the text's analysis."""


class Example(TypedDict):
    """Two texts, each with the same word marked as `[[word]]`."""

    a: str
    """The first text."""
    b: str
    """The second text."""


class FormCount(TypedDict):
    """A form of the word, and how often it occurs."""

    form: str
    """As the model spells it."""
    count: int
    """Its uses."""


class Group(TypedDict):
    """The uses that have one meaning."""

    id: str
    """What a correction calls it."""
    label: str
    """The dictionary's short name for it, or the reader's."""
    name: str
    """What screens and CSV files call it: the reader's name, else its definition, else its label."""
    keys: list[str]
    """The dictionary's own ids of the senses in it, likeliest first."""
    part_of_speech: NotRequired[PartOfSpeech]
    """Of a dictionary's meaning."""
    definition: NotRequired[str]
    """Of a dictionary's meaning, if the definitions are loaded."""
    offensive: bool
    """Whether the dictionary marks it as a slur, obscene or disparaging."""
    doubtful: bool
    """Whether these are the lines that no group is sure of."""
    corrected: bool
    """Whether the reader made it, renamed it or merged another into it."""
    neighbours: list[str]
    """The words that are typical of its lines."""
    uses: list[Use]
    """In the order of the texts."""


GroupedBy: TypeAlias = Literal["meanings", "vectors"]
"""How uses are grouped."""


class Info(TypedDict):
    """A model's size, origin and abilities."""

    name: str
    """What its trainer called it."""
    format_version: int
    """Of the file."""
    inference_version: int
    """Changes whenever the same model, text and options would give other numbers."""
    checksum: str
    """Sixteen hexadecimal digits that identify the file."""
    bytes: int
    """The file's length."""
    words: int
    """Words in the vocabulary."""
    senses: int
    """Word:topic pairs, or clusters, with a vector of their own."""
    sense_kind: SenseKind
    """What tells them apart."""
    topics: int
    """Zero for a model without LDA."""
    dim: int
    """Components of a word vector."""
    embedding_dim: int
    """Components of what `Engine.embed` returns."""
    corpus_words: int
    """The length of the corpus."""
    labels: list[str]
    """One for each topic."""
    methods: list[Method]
    """The methods that it serves."""
    composers: list[Composer]
    """The composers that it serves."""
    defaults: Settings
    """What applies without options."""
    pinned_method: Method
    """The method in place of that default while a topic is pinned."""
    scales: Scales | None
    """What counts as a low or a high similarity."""
    examples: list[Example]
    """Pairs of texts for a page to open with."""
    credits: list[str]
    """The corpus's sources."""
    licence: str | None
    """The terms on which it is offered."""
    training: dict[str, Any]
    """The trainer's settings."""
    limits: Limits
    """The sizes past which input is refused."""
    dictionary: DictionaryInfo | None
    """The dictionary, if one is loaded."""


Kind: TypeAlias = Literal["words", "texts"]
"""What was compared."""


Lack: TypeAlias = Literal["words-in-a", "words-in-b", "words-in-both", "direction"]
"""What keeps two texts from having a similarity."""


Layout: TypeAlias = Literal["text", "paragraphs", "pages", "row"]
"""What the line breaks of a document mean."""


class Limits(TypedDict):
    """The `limits` that a user interface needs to know."""

    text_bytes: int
    """Bytes of UTF-8 in one text."""
    texts: int
    """Texts in one matrix."""


class Listed(TypedDict):
    """A group as a screen shows it, which may word it otherwise and leave lines out."""

    id: str
    """Its group's."""
    name: str
    """What it is called there,"""
    definition: str
    """and how it is defined."""
    lines: list[str]
    """The ids of its lines, in their order there."""


class MapPoint(TypedDict):
    """A labelled point."""

    word: str
    """The word."""
    topic: int | None
    """Its sense: a topic, or a cluster."""
    group: int | None
    """The group that it is, or is a neighbour of; None for the static vector and its neighbours."""
    role: Role
    """What it stands for."""
    x: float
    """Along the first principal axis."""
    y: float
    """Along the second."""


class Meaning(TypedDict):
    """One meaning of a word."""

    keys: list[str]
    """The dictionary's own ids of the senses that are merged here, likeliest first."""
    lemma: str
    """The word as the dictionary lists it."""
    part_of_speech: PartOfSpeech
    """Its word class."""
    label: str
    """The lemma, and related ones: `crane: wading bird`."""
    definition: NotRequired[str]
    """Of the commonest of those senses, or of one that is clearly likelier, if the definitions are loaded."""
    example: NotRequired[str]
    """A use of the word in this meaning, if the definitions have one."""
    probability: float
    """In this text; for a bare word, its `share`."""
    share: float
    """Of the word's uses, by the dictionary's counts."""
    cues: list[Cue]
    """The words that pointed here, strongest first."""
    offensive: bool
    """Whether the dictionary marks it as a slur, obscene or disparaging."""
    preview: list[float]
    """The first four components of its vector."""
    neighbours: NotRequired[list[str]]
    """For a bare word, the nearest words."""
    topics: NotRequired[list[TopicWeight]]
    """For a bare word, the topics in which those live, heaviest first."""


class MeaningShare(TypedDict):
    """A meaning, and its share of the sampled lines that are not doubtful."""

    label: str
    """Its group's."""
    share: float
    """From 0 to 1."""


class Meanings(TypedDict):
    """What a word can mean."""

    word: str
    """As the model spells it."""
    meanings: list[Meaning]
    """Likeliest first; empty for a word that the dictionary lacks."""
    clue: float | None
    """The probability that the text says enough to tell. A bare word has none."""
    open: bool
    """Whether that is too little, so that the first meaning is only a guess."""


Method: TypeAlias = Literal["contextual", "paper", "static", "own-topic", "avg-sim", "avg-sim-c", "meanings"]
"""How senses are weighted."""


class Neighbour(TypedDict):
    """A word near a query."""

    word: str
    """The word."""
    topic: int | None
    """The sense in which it is nearest: a topic, or a cluster; None for its static vector."""
    similarity: float
    """The cosine with the query."""


class Options(TypedDict):
    """Choices for one question. Whatever is left out takes the model's default."""

    method: NotRequired[Method]
    """How senses are weighted. Default: `contextual`."""
    compose: NotRequired[Composer]
    """How word vectors become one vector. Default: `add` for `paper`, otherwise `sif`."""
    alpha: NotRequired[float]
    """The Dirichlet prior on a text's topics, from 0.0001 to 100: the smaller, the more a few words decide."""
    seed: NotRequired[int]
    """Seeds the sampler afresh for each text, so that no result depends on an earlier one."""
    context: NotRequired[str]
    """A surrounding passage: it informs the topics, and is not composed."""
    topic: NotRequired[int]
    """Pins all the weight on one topic."""


PartOfSpeech: TypeAlias = Literal["noun", "verb", "adjective", "adverb", "other"]
"""A word class."""


class Passage(TypedDict):
    """A use in its paragraph."""

    before: str
    """The paragraph up to the word."""
    form: str
    """The word as it is written."""
    after: str
    """The rest of the paragraph."""
    marked: str
    """Its sentence, with the word marked as `[[word]]`."""


class Picked(TypedDict):
    """A word that was picked in a text."""

    word: str
    """As the model spells it."""
    start: int
    """Its start in the text."""
    end: int
    """Its end in the text."""
    marked: str
    """The text with it marked as `[[word]]`."""


class Picks(TypedDict):
    """The words that a comparison is about. Unless both texts have one, it is about the whole texts."""

    a: Picked | None
    """In the first text."""
    b: Picked | None
    """In the second."""
    shared: list[Picked] | None
    """A word of both. It stands in for a pick that neither has, and is an offer if one has."""


Placed: TypeAlias = Literal["model", "reader", "followed"]
"""Who put a line in its group."""


class Position(TypedDict):
    """A place on a `SenseMap`."""

    x: float
    """Along the first principal axis."""
    y: float
    """Along the second."""


Relation: TypeAlias = Literal["same", "related", "different", "unsure"]
"""How the meanings of two uses of a word stand to each other."""


Role: TypeAlias = Literal["static", "group", "neighbour"]
"""What a `MapPoint` stands for."""


class Scales(TypedDict):
    """Evenly spaced quantiles of similarity in the corpus, from the least to the greatest."""

    words: list[float]
    """Of one word in two contexts."""
    texts: list[float]
    """Of two texts."""


class SearchProgress(TypedDict):
    """How far a search has come."""

    stage: SearchStage
    """What it is doing."""
    done: int
    """Bytes while it is finding, and then lines."""
    total: int
    """Of this many."""


SearchStage: TypeAlias = Literal["finding", "reading", "done"]
"""What a search is doing."""


class Sense(TypedDict):
    """A word under one topic, or in one cluster."""

    topic: int
    """The topic, or the cluster's place among the word's."""
    label: str
    """The topic's label. A cluster's names words typical of its contexts: `sense 2: film, starred`."""
    context_words: list[str]
    """For a cluster, those words."""
    count: int
    """Occurrences in the corpus."""
    share: float
    """Of all the word's occurrences."""
    group: int
    """An index into `WordSenses.groups`."""
    thin: bool
    """Whether it was seen too seldom to trust."""
    neighbours: list[Neighbour]
    """Nearest first."""


class SenseGroup(TypedDict):
    """Topics under which a word's vectors nearly coincide."""

    topics: list[int]
    """Commonest first."""
    count: int
    """Occurrences in the corpus."""
    share: float
    """Of all the word's occurrences."""
    thin: bool
    """Whether it was seen too seldom to trust."""
    neighbours: list[Neighbour]
    """Nearest first."""


SenseKind: TypeAlias = Literal["topics", "clusters", "none"]
"""What tells a model's senses apart. With `clusters`, each `topic` in an answer is a sense of that one word, from 0 for its commonest, and a text has no topics."""


class SenseMap(TypedDict):
    """A word's commonest senses and their neighbours, on their two principal axes."""

    word: str
    """As the model spells it."""
    points: list[MapPoint]
    """The word, its senses and their neighbours."""


class SenseWeight(TypedDict):
    """A sense's part in a word's vector."""

    topic: int
    """The sense: a topic, or one of the word's clusters."""
    weight: float
    """The weight that is used."""
    gibbs: float
    """The weight by Gibbs inference or by the clusters alone, before the nearby words refine it."""
    fit: float | None
    """The cosine of the sense's vector with the nearby words, where that plays a part."""


class Settings(TypedDict):
    """`Options` with every default filled in."""

    method: Method
    """How senses are weighted."""
    compose: Composer
    """How word vectors become one vector."""
    alpha: float
    """The Dirichlet prior on a text's topics."""
    seed: int
    """The sampler's seed."""
    topic: int | None
    """The pinned topic."""


Signal: TypeAlias = Literal["bias", "overlap", "closeness", "cosine"]
"""What speaks for one meaning."""


class StudyFile(TypedDict):
    """The documents that share a name."""

    name: str
    """That name."""
    words: int
    """Their number of words."""
    documents: int
    """How many they are: a table's rows, or else 1; and 0 if the file could not be read."""
    columns: list[str]
    """The names of a table's other columns."""
    unread: NotRequired[str]
    """What of it could not be read, and why."""


class SurveyProgress(TypedDict):
    """The ambiguous words that are known so far."""

    done: bool
    """Whether there will be no more."""
    words: list[Ambiguous]
    """The most ambiguous first."""


class Tally(TypedDict):
    """How often each group occurs in one file, or under one value of a column."""

    name: str
    """The file or the value, which is empty for the documents that have none."""
    words: int
    """The number of words there."""
    counts: list[int]
    """In the order of the groups."""
    rates: list[float]
    """The same in 10,000 words."""


class Term(TypedDict):
    """One term of probability = 1 / (1 + exp(−Σ value · weight))."""

    signal: Signal
    """What was measured."""
    value: float
    """For these two texts."""
    weight: float
    """By the dictionary's calibration."""


class Token(TypedDict):
    """One word of a text."""

    text: str
    """As typed, from `start` to `end`."""
    word: str
    """As the model spells it."""
    start: int
    """Its start in the text."""
    end: int
    """Its end in the text."""
    known: bool
    """Whether it is in the vocabulary."""
    stop: bool
    """Stop words have a vector but no topic."""
    marked: bool
    """Whether it stands between `[` and `]`."""
    hyphenated: bool
    """Whether a hyphen joins it to the token before, as `known` in `well-known`."""
    estimated_from: list[str]
    """For an unknown word, the known words of like spelling that its vector is estimated from."""
    topic: int | None
    """The heaviest of `topics`; None for a stop word, an unknown word and the static method."""
    topics: list[SenseWeight]
    """Heaviest first, without those under 0.1%."""
    weight: float
    """How much it counts in the composer's sum: its rarity for `sif`, and otherwise 1."""
    factor: float
    """What the composer multiplies its vector by: for `sif`, `weight` / √|static vector|."""
    preview: list[float]
    """The first four components of its vector in this text."""
    blend: Blend | None
    """For the marked word by the `meanings` method, what that vector is made of."""


class Topic(TypedDict):
    """One topic."""

    id: int
    """From 0, by falling share. The same number everywhere."""
    label: str
    """The model's label for it, or else three of its words."""
    share: float
    """Of all the corpus's tokens that have a topic."""
    words: list[TopicWord]
    """Most relevant first."""


class TopicWeight(TypedDict):
    """A topic's part in a text."""

    topic: int
    """The topic."""
    weight: float
    """p(topic | text)."""


class TopicWord(TypedDict):
    """A word of a topic."""

    word: str
    """The word."""
    count: int
    """Its occurrences under this topic."""
    total: int
    """Its occurrences in the whole corpus."""
    probability: float
    """p(word | topic)."""


class Trace(TypedDict):
    """A stretch of one run of the sampler."""

    words: list[str]
    """The words that have topics: the text's, then the context's."""
    total: int
    """Draws in the whole run."""
    chains: int
    """Independent chains in the run."""
    sweeps: int
    """Passes over the words in each chain."""
    draws: list[Draw]
    """The draws that were asked for."""
    settings: Settings
    """The options that were used."""


class Unplaced(TypedDict):
    """A part of a correction that has nothing left to act on."""

    correction: int
    """The correction's place in the reader's list, from 0."""
    what: str
    """The line as it read, or the change to a group, in words for the reader."""


class Unread(TypedDict):
    """A file, or some pages of one, that could not be read."""

    file: str
    """Its name."""
    cause: str
    """Why, and which pages if it is not the whole file."""


class UnusedMeaning(TypedDict):
    """A meaning of the dictionary that no line has."""

    id: str
    """What a correction calls it."""
    label: str
    """As a group's."""
    name: str
    """As a group's."""
    part_of_speech: PartOfSpeech | None
    """Its word class."""
    definition: NotRequired[str]
    """If the definitions are loaded."""
    offensive: bool
    """Whether the dictionary marks it as a slur, obscene or disparaging."""


class Use(TypedDict):
    """One line of a concordance."""

    id: str
    """What a correction calls it. It comes from its file's name and the words that it shows."""
    file: str
    """Its document's name."""
    line: NotRequired[int]
    """From 1: its line, its row or, in a document without lines, its paragraph."""
    page: NotRequired[int]
    """From 1, in a document that has pages."""
    columns: NotRequired[dict[str, str]]
    """The other cells of its row."""
    left: str
    """What comes before it."""
    form: str
    """The word as it is written."""
    right: str
    """What comes after it."""
    probability: float
    """That it belongs to its group or, if it is doubtful, to its `guess`."""
    position: float
    """How far through its file it is, from 0 to 1."""
    placed: Placed
    """Who put it in its group."""
    guess: NotRequired[str]
    """For a doubtful line, the id of its likeliest group."""


class Uses(TypedDict):
    """Every use of a word, each in exactly one group."""

    word: str
    """As the model spells it."""
    groups: list[Group]
    """Largest first, and the doubtful lines last. None is empty."""
    by: GroupedBy
    """What the groups are."""
    words: int
    """The number of words in all the texts."""
    forms: list[FormCount]
    """The forms that occur, commonest first."""
    unused: list[UnusedMeaning]
    """The meanings that no line has, to which one can be moved."""
    unread: NotRequired[list[Unread]]
    """What is not counted: whole files, and the pages of a PDF that hold no readable text."""
    applied: NotRequired[list[int]]
    """The places, in the reader's list, of the corrections that acted on these lines."""
    unplaced: NotRequired[list[Unplaced]]
    """What the reader corrected, and the texts or the dictionary no longer have."""


class Verdict(TypedDict):
    """Two uses of a word, judged."""

    verdict: Relation
    """Same, related, different or unsure."""
    probability: float | None
    """That the two uses have one meaning; there is none for different or unlisted words."""
    reason: NotRequired[Doubt]
    """Why it is unsure."""
    a: Meanings
    """The meanings in the first text."""
    b: Meanings
    """The meanings in the second."""
    terms: list[Term]
    """What the probability is made of."""


class WordSenses(TypedDict):
    """What a word can mean."""

    word: str
    """As the model spells it."""
    known: bool
    """Whether it is in the vocabulary."""
    estimated_from: list[str]
    """For an unknown word, the known words that its vector is estimated from."""
    count: int
    """Its occurrences in the corpus."""
    senses: list[Sense]
    """Commonest first; empty for a word with a single vector."""
    groups: list[SenseGroup]
    """Commonest first."""
    neighbours: list[Neighbour]
    """Of its one static vector."""
