"""A loaded model, and the questions that it answers. All arithmetic is in the Rust core."""

from __future__ import annotations

import json
import warnings
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple, cast, overload

from . import _files, _native, _tables
from ._files import TRAINED, Files, Source
from ._records import parse, reindex, shown
from .concordance import Documents, UseRecords, find_uses
from .errors import NoWordsWarning, PolysemeError, error_for

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray
    from typing_extensions import Unpack

    from . import answers
    from .answers import Options

_NO_WORDS = "no word or number"


def load(
    source: Source | None = None,
    *,
    dictionary: Source | None = None,
    definitions: Source | None = None,
    composers: Iterable[Source] = (),
) -> Model:
    """Loads a model. The English ones are in the package, so nothing is downloaded.

    Args:
        source: Nothing for the English model; "lite", "clusters" or "toy"; or the path or the
            bytes of a `.polyseme` file.
        dictionary: In place of `NAME.dictionary` beside the model, or "none".
        definitions: In place of `NAME.definitions` beside the dictionary, or "none".
        composers: Trained composers to load now, by kind ("lstm") or by file. Those beside the
            model are otherwise loaded when a question first names them.
    """
    files = _files.with_dictionary(_files.find(source), source, dictionary, definitions)
    try:
        model = Model(files)
    except PolysemeError as error:
        if source is None or isinstance(source, bytes | bytearray | memoryview):
            raise
        raise error_for(error.code, f"cannot load {source}: {error}") from None
    for composer in [composers] if isinstance(composers, str) else composers:
        if composer in TRAINED:
            model.analyse("", compose=cast("answers.Composer", composer))
        else:
            model.add_composer(composer)
    return model


class _Loaded(NamedTuple):
    core: _native.Core
    files: Files
    composers: frozenset[str]


class Model:
    """Topics, word vectors and perhaps a dictionary. Get one from `load` or `train`.

    Mark a word as `[[bank]]` to ask about that word in its text. Most methods take these options:

        method: How senses are weighted: "meanings" (the default with a dictionary),
            "contextual", "paper", "static", "own-topic", "avg-sim" or "avg-sim-c".
        compose: How words become one vector: "sif", "add", "multiply", or the trained "rnn",
            "gru", "lstm" or "cnn".
        alpha, seed: The sampler's prior and its seed.
        context: A surrounding passage, which informs the topics and is not composed.
        topic: Pins all the weight on one topic.

    Answers are dicts, whose fields `polyseme.answers` describes. A model can be shared by
    threads, and pickled.
    """

    def __init__(self, files: Files, composers: frozenset[str] = frozenset()) -> None:
        self._become(files, composers)

    def __reduce__(self) -> tuple[object, ...]:
        return Model, (self._loaded.files, self._loaded.composers)

    def __repr__(self) -> str:
        info = self.info()
        sizes = f"{info['words']:,} words, {info['topics']} topics, {info['dim']} dimensions"
        return f"<polyseme.Model {info['name']!r}: {sizes}>"

    def similarity(self, a: str, b: str, **options: Unpack[Options]) -> float | None:
        """The cosine of two texts, or of the two words that they mark as `[[word]]`.

        `None`, with a `NoWordsWarning`, if a text has no word or number in it.
        """
        score = self._for(options).similarity(a, b, options)
        if score is None:
            reason = _native.explain(self.compare(a, b, **options)["lack"] or "")
            warnings.warn(f"no similarity: {reason}", NoWordsWarning, stacklevel=2)
        return score

    @overload
    def embed(self, texts: str, **options: Unpack[Options]) -> NDArray[np.float32] | None: ...  # type: ignore[overload-overlap]
    @overload
    def embed(self, texts: Iterable[str], **options: Unpack[Options]) -> NDArray[np.float32]: ...
    def embed(
        self, texts: str | Iterable[str], **options: Unpack[Options]
    ) -> NDArray[np.float32] | None:
        """The vector of a text or of its marked word; for many texts, a row for each.

        A text with no word or number gives `None`, or a row of NaN, and a `NoWordsWarning`.
        Vectors are not of unit length. Many texts are read on every core.
        """
        if not isinstance(texts, str):
            rows = self._for(options).embed_all(texts, options)
            _warn_of_nan(rows[:, 0], "texts", f"rows of NaN, for texts with {_NO_WORDS}")
            return rows
        vector = self._for(options).embed(texts, options)
        if vector is None:
            warnings.warn(f"no vector: the text has {_NO_WORDS}", NoWordsWarning, stacklevel=2)
        return vector

    def similarities(
        self, pairs: Iterable[Iterable[str]], **options: Unpack[Options]
    ) -> NDArray[np.float64]:
        """The `similarity` of each pair of texts, on every core. NaN where there is none."""
        scores = self._for(options).similarities(pairs, options)
        _warn_of_nan(scores, "pairs", f"NaN, for pairs in which a text has {_NO_WORDS}")
        return scores

    def matrix(self, texts: Iterable[str], **options: Unpack[Options]) -> NDArray[np.float64]:
        """The `similarity` of each of up to 2,000 texts to each. NaN where there is none."""
        cells = self._for(options).matrix(texts, options)
        _warn_of_nan(cells.diagonal(), "texts", f"rows of NaN, for texts with {_NO_WORDS}")
        return cells

    def compare(self, a: str, b: str, **options: Unpack[Options]) -> answers.Comparison:
        """The `similarity`, with the static baseline, the verdict and both analyses."""
        found = parse(self._for(options).compare(a, b, options))
        for side, text in (("a", a), ("b", b)):
            reindex([found[side], found["verdict"] and found["verdict"][side]], text)
        return cast("answers.Comparison", shown(found, _tables.comparison))

    def meanings(self, word_or_text: str, **options: Unpack[Options]) -> answers.Meanings:
        """A word's dictionary meanings, commonest first; or the marked word's, likeliest first."""
        found = reindex(parse(self._for(options).meanings(word_or_text, options)), word_or_text)
        return cast("answers.Meanings", shown(found, _tables.meanings))

    def verdict(self, a: str, b: str, **options: Unpack[Options]) -> answers.Verdict:
        """Whether a marked word's meanings are "same", "related" or "different", or "unsure"."""
        found = parse(self._for(options).verdict(a, b, options))
        reindex(found["a"], a)
        reindex(found["b"], b)
        return cast("answers.Verdict", shown(found, _tables.verdict))

    def uses(
        self,
        word: str,
        documents: Documents,
        *,
        exact: bool = False,
        text_column: str | None = None,
        encoding: str | None = None,
        **options: Unpack[Options],
    ) -> UseRecords:
        """Every use of a word, sorted by meaning, as records that `pandas.DataFrame` takes.

        Args:
            word: Its other forms are found too, unless `exact`.
            documents: A file, a folder, a `{"name": ..., "text": ...}`, or a list of those.
            text_column: The column of a table that holds the text.
            encoding: That of text files which are not UTF-8, such as "windows-1252".
        """
        return find_uses(self._for(options), word, documents, exact, text_column, encoding, options)

    def analyse(self, text: str, **options: Unpack[Options]) -> answers.Analysis:
        """A text's tokens, its p(topic | text) and its unknown words."""
        found = parse(self._for(options).analyse(text, options))
        return cast("answers.Analysis", reindex(found, text))

    def neighbours(
        self, text: str, *, limit: int = 10, **options: Unpack[Options]
    ) -> list[answers.Neighbour]:
        """The words nearest to a text or to its marked word, each in its nearest sense."""
        found = parse(self._for(options).neighbours(text, limit, options))
        return cast("list[answers.Neighbour]", shown(found, _tables.neighbours))

    def senses(self, word: str, *, limit: int = 10) -> answers.WordSenses:
        """A word's topics or clusters, each with its share and its `limit` nearest words."""
        found = parse(self._loaded.core.senses(word, limit))
        return cast("answers.WordSenses", shown(found, _tables.senses))

    def map(self, word: str) -> answers.SenseMap:
        """A word's senses and their neighbours, on a plane."""
        return cast("answers.SenseMap", parse(self._loaded.core.map(word)))

    def locate(self, text: str, **options: Unpack[Options]) -> answers.Position | None:
        """Where a text's marked word lies on its own `map`."""
        return cast("answers.Position | None", parse(self._for(options).locate(text, options)))

    def topics(self, *, relevance: float = 0.6, limit: int = 10) -> list[answers.Topic]:
        """Every topic with `limit` words, ranked by lift (`relevance` 0) or probability (1)."""
        found = parse(self._loaded.core.topics(relevance, limit))
        return cast("list[answers.Topic]", shown(found, _tables.topics))

    def trace(
        self, text: str, *, from_: int = 0, limit: int = 200, **options: Unpack[Options]
    ) -> answers.Trace:
        """`limit` draws of the Gibbs sampler, on a text of at most 200 words."""
        return cast("answers.Trace", parse(self._for(options).trace(text, from_, limit, options)))

    def spearman(self, x: Iterable[float], y: Iterable[float]) -> float | None:
        """Rank correlation. `None` for fewer than two pairs, or a constant list."""
        return _native.spearman(x, y)

    def agreement(
        self, matrix: Iterable[Iterable[float | None]], labels: Iterable[str]
    ) -> answers.Agreement:
        """How far a `matrix` of similarities agrees with the texts' labels."""
        return cast("answers.Agreement", parse(_native.agreement(matrix, labels)))

    def info(self) -> answers.Info:
        """The model's checksum, sizes, topic labels, defaults, limits and credits."""
        return cast("answers.Info", parse(self._loaded.core.info()))

    def vocabulary(self) -> list[str]:
        """The words, commonest first."""
        return self._loaded.core.vocabulary()

    def word_vectors(self) -> NDArray[np.float32]:
        """The static vectors: a row for each word of the `vocabulary`."""
        return self._loaded.core.word_vectors()

    def sense_vectors(self, word: str) -> NDArray[np.float32] | None:
        """A word's vector under each topic: row `t` is vector(word, t) of equation 3.

        Under a topic in which it was seldom seen, a word has its static vector. In a clustered
        model the rows are the word's clusters. `None` for a word outside the vocabulary.
        """
        return self._loaded.core.sense_vectors(word)

    def dictionary_keys(self) -> list[str]:
        """A sense's key for each line of a `.definitions` file, in order."""
        return cast("list[str]", json.loads(self._loaded.core.dictionary_keys()))

    def add_composer(self, file: Source) -> None:
        """Adds a `.composer` file, in place of any composer of the same kind."""
        contents = _files.read(file)
        kind = _native.Core.composer_kind(contents)
        _, files, composers = self._loaded
        self._become(files.adding(f"{kind}.composer", contents), composers | {kind})

    def add_dictionary(self, file: Source) -> None:
        """Adds a `.dictionary` file, and any definitions beside it, in place of any others."""
        _, files, composers = self._loaded
        self._become(_files.with_dictionary(files, None, file, None), composers)

    def add_definitions(self, file: Source) -> None:
        """Adds the dictionary's `.definitions` file. No number depends on it."""
        _, files, composers = self._loaded
        self._become(files.adding("definitions", _files.read(file)), composers)

    def _become(self, files: Files, composers: frozenset[str]) -> _native.Core:
        """A core never changes, so a question that another thread is asking is not disturbed."""
        core = files.open(composers)
        self._loaded = _Loaded(core, files, composers)
        return core

    def _for(self, options: Mapping[str, Any]) -> _native.Core:
        """The core, with the trained composer that the options choose, if the model has it."""
        (core, files, composers), kind = self._loaded, options.get("compose")
        if kind in TRAINED and kind not in composers and f"{kind}.composer" in files.beside:
            return self._become(files, composers | {kind})
        return core


def _warn_of_nan(values: NDArray[Any], name: str, what: str) -> None:
    (places,) = (values != values).nonzero()
    if len(places):
        more = f" and {len(places) - 1:,} more" if len(places) > 1 else ""
        warnings.warn(f"{what}: {name}[{places[0]}]{more}", NoWordsWarning, stacklevel=3)
