"""A class for each element. Its traits are the element's attributes, in snake case."""

from __future__ import annotations

import json
import re
import warnings
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from traitlets import Bool, CFloat, CInt, Enum, Unicode

from .. import _tables
from .._files import File
from .._records import Record
from .._tables import Table
from ..concordance import Documents, UseRecords, read_documents
from ..errors import NoWordsWarning, PolysemeError, error_for
from ._widget import Widget, attribute

# For the files that the reader adds in the page.
_READERS = "assets/readers_bg"


def _example(widget: Widget, word: str | None) -> tuple[str, str, str | None]:
    """The model's own example, which a widget without text opens on."""
    for example in widget.model.info()["examples"]:
        picked = widget._pick(example["a"], None)
        marked = picked["word"] if picked else None
        if not word or word == marked:
            return _unmarked(example["a"]), _unmarked(example["b"]), marked
    return "", "", word


def _unmarked(text: str) -> str:
    return text.replace("[[", "", 1).replace("]]", "", 1)


class Compare(Widget):
    """Says whether a word has the same meaning in two texts, or how alike the texts are.

    >>> polyseme.Compare(a="We fished from the bank", b="The bank raised its rates", word="bank")

    Attributes: `a`, `b`, `word`, `word_b`, `more`, `beside="clusters"`, and those of `Widget`.
    Its `result` is what `Model.compare` returns.
    """

    _element = "compare"

    a: str | None = attribute()
    b: str | None = attribute()
    word: str | None = attribute()
    word_b: str | None = attribute()
    more: bool | str | None = attribute(Bool(), Unicode())
    beside: str | None = attribute(Enum(["clusters"]))

    def _texts(self) -> tuple[str, str]:
        a, b, word = self.a or "", self.b or "", self.word
        if self.a is None and self.b is None:
            a, b, word = _example(self, word)
        words, options = (word or "", self.word_b or word or ""), self._options()
        may_change = {"word", "all"}.isdisjoint((self.lock or "").replace(",", " ").split())
        picks = json.loads(self.model._for(options).picks((a, b), words, may_change, options))
        return (picks["a"]["marked"], picks["b"]["marked"]) if picks["a"] and picks["b"] else (a, b)

    def _compute(self) -> Any:
        return self.model.compare(*self._texts(), **self._options())

    def _table(self, result: Any) -> Table:
        table, texts = _tables.comparison(result), dict(zip("ab", self._texts(), strict=True))
        if not table.rows:
            return Table(table.caption, ["text"], [[text] for text in texts.values()])
        return table._replace(rows=[[texts[str(side)], *rest] for side, *rest in table.rows])


class Senses(Widget):
    """Lists a word's meanings, or maps its topic vectors, and shows which a text uses.

    >>> polyseme.Senses(word="cell", text="The guard locked the cell")

    Attributes: `word`, `text`, `mode` ("meanings" or "vectors"), `more`, `beside="clusters"`, and
    those of `Widget`. Its `result` has `senses`, `meanings` and the text's `meaning`.
    """

    _element = "senses"

    word: str | None = attribute()
    text: str | None = attribute()
    mode: str | None = attribute(Enum(["meanings", "vectors"]))
    more: bool | str | None = attribute(Bool(), Unicode())
    beside: str | None = attribute(Enum(["clusters"]))

    def _compute(self) -> Any:
        text, pick = self.text, self.word
        if text is None:
            text, _, pick = _example(self, pick)
        use = self._pick(text, pick)
        is_marked = use is not None and use["marked"] == text
        word = use["word"] if use and is_marked else re.sub(r"#\d+$", "", pick or "")
        found = Record(senses=self.model.senses(word), meanings=None, meaning=None)
        wants_meanings = self.mode == "meanings" if self.mode else not (self.more or self.beside)
        if wants_meanings and self._names_meanings():
            found["meanings"] = self.model.meanings(word)["meanings"]
            if use:
                likeliest = self.model.meanings(use["marked"], **self._options())["meanings"]
                found["meaning"] = next(iter(likeliest), None)
        return found

    def _table(self, result: Any) -> Table:
        if result["meanings"] is None:
            return _tables.senses(result["senses"])
        table = _tables.meanings(self.model.meanings(result["senses"]["word"]))
        if (meaning := result["meaning"]) and not meaning["offensive"]:
            used = meaning.get("definition", meaning["label"])
            return table._replace(caption=f"{table.caption}. In the text: {used}.")
        return table


class Sampler(Widget):
    """Steps through the Gibbs sampler's run on a text.

    >>> polyseme.Sampler(text="The bank raised its interest rates")

    Attributes: `text`, `step`, and those of `Widget`. Its `result` has `words`, `total`, `step`
    and that step's `draw`.
    """

    _element = "sampler"

    text: str | None = attribute()
    step: int | None = attribute(CInt())

    def _text(self) -> str:
        return _example(self, None)[0] if self.text is None else self.text

    def _compute(self) -> Any:
        run = self.model.trace(self._text(), limit=1, **self._options())
        step = max(1, min(self.step or 1, run["total"]))
        draws = self.model.trace(self._text(), from_=step - 1, limit=1, **self._options())["draws"]
        draw = next(iter(draws), None)
        return Record(words=run["words"], total=run["total"], step=step, draw=draw)

    def _table(self, result: Any) -> Table:
        labels = self.model.info()["labels"]
        topics = self.model.analyse(self._text(), **self._options())["topics"][:5]
        rows = [[it["topic"], labels[it["topic"]], it["weight"]] for it in topics]
        caption = f"The topics of “{self._text()[:200]}”, after {result['total']:,} draws"
        return Table(caption, ["topic", "label", "p(topic | text)"], rows)


class _Lines(Unicode[Any, Any]):
    """The text of the element's box, which can also be given as a list of rows or a DataFrame."""

    def validate(self, obj: Any, value: Any) -> Any:
        if hasattr(value, "itertuples"):
            value = value.itertuples(index=False)
        if isinstance(value, Iterable) and not isinstance(value, str):
            value = "\n".join(map(self._line, value))
        return super().validate(obj, value)

    @staticmethod
    def _line(row: Any) -> str:
        cells = row if isinstance(row, Iterable) and not isinstance(row, str) else [row]
        texts = ("" if cell is None or cell != cell else str(cell) for cell in cells)
        return " | ".join(" ".join(text.replace("|", "¦").split()) for text in texts)


def _rows(lines: str, width: int) -> list[list[str]]:
    cells = (line.split("\t" if "\t" in lines else "|") for line in lines.splitlines())
    return [[cell.strip() for cell in [*row, "", ""][:width]] for row in cells if row[0].strip()]


class Matrix(Widget):
    """A heat map of sentences, or each method's agreement with rated pairs.

    >>> polyseme.Matrix(sentences=[("the river bank", "land"), ("a bank loan", "money")])
    >>> polyseme.Matrix(pairs=[("a dog", "a puppy", 9), ("a dog", "a tax", 1), ("cat", "dog", 6)])

    Attributes: `sentences`, `pairs`, `mode`, `word`, `query`, `cell`, and those of `Widget`. Its
    `result` has `sentences` and `matrix`, or `pairs` and each method's `results`.
    """

    _element = "matrix"

    mode: str | None = attribute(Enum(["sentences", "pairs"]))
    sentences: Any = attribute(_Lines())
    pairs: Any = attribute(_Lines())
    word: str | None = attribute()
    query: str | None = attribute()
    cell: str | None = attribute()

    def _compute(self) -> Any:
        only_pairs = self.pairs is not None and self.sentences is None
        has_pairs = self.mode == "pairs" if self.mode else only_pairs
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", NoWordsWarning)
            return self._ratings() if has_pairs else self._grid()

    def _grid(self) -> Record:
        rows = _rows(self.sentences or "", 2)
        labels = list(dict.fromkeys(label for _, label in rows))
        sentences, asked = [], []
        for text, label in sorted(rows, key=lambda row: labels.index(row[1])):
            use = self._pick(text, self.word)
            if use or not self.word:
                sentences.append(Record(text=text, label=label))
                asked.append(use["marked"] if use else text)
        matrix = self.model.matrix(asked, **self._options())
        return Record(sentences=sentences, matrix=[_or_none(row) for row in matrix])

    def _ratings(self) -> Record:
        try:
            rows = _rows(self.pairs or "", 3)
            pairs = [Record(a=a, b=b, rating=float(rating)) for a, b, rating in rows if rating]
        except ValueError as error:
            raise error_for("bad-option", f"a rating is not a number: {error}") from None
        texts, results = [(pair["a"], pair["b"]) for pair in pairs], []
        for method in self.model.info()["methods"]:
            # Not every method serves these pairs.
            with suppress(PolysemeError):
                options = self._options()
                options["method"] = method
                scores = _or_none(self.model.similarities(texts, **options))
                scored = [it for it in zip(scores, pairs, strict=True) if it[0] is not None]
                rho = self.model.spearman([x for x, _ in scored], [y["rating"] for _, y in scored])
                results.append(Record(method=method, scores=scores, correlation=rho))
        return Record(pairs=pairs, results=results)

    def _table(self, result: Any) -> Table:
        if "results" in result:
            rows = [[it["method"], it["correlation"]] for it in result["results"]]
            caption = f"Agreement with the ratings of {len(result['pairs']):,} pairs"
            return Table(caption, ["method", "Spearman"], rows)
        numbers = [str(number) for number in range(1, len(result["matrix"]) + 1)]
        rows = [
            [number, sentence["text"], *cells[: _tables.MOST_ROWS]]
            for number, sentence, cells in zip(
                numbers, result["sentences"], result["matrix"], strict=True
            )
        ]
        caption = "Similarities" if rows else "No sentences to compare."
        return Table(caption, ["", "sentence", *numbers[: _tables.MOST_ROWS]], rows)


def _or_none(scores: Any) -> list[Any]:
    return [None if score != score else score for score in scores.tolist()]


class Topics(Widget):
    """Lists the model's topics, and charts one.

    >>> polyseme.Topics(search="music")

    Attributes: `search`, `relevance`, and those of `Widget`. Its `result` has the `topics` that
    are listed, and the number of the one `selected`.
    """

    _element = "topics"

    search: str | None = attribute()
    relevance: float | None = attribute(CFloat())

    def _compute(self) -> Any:
        topics = self.model.topics(relevance=0.6 if self.relevance is None else self.relevance)
        if search := (self.search or "").strip().lower():
            numbers = [int(search)] if search.isdecimal() else []
            with suppress(PolysemeError):
                numbers += [it["topic"] for it in self.model.senses(search, limit=1)["senses"]]
            numbers += [
                topic["id"]
                for topic in topics
                if search in topic["label"].lower()
                or any(it["word"].startswith(search) for it in topic["words"])
            ]
            topics = [topics[number] for number in dict.fromkeys(numbers) if number < len(topics)]
        listed = [topic["id"] for topic in topics]
        selected = self.topic if self.topic in listed else next(iter(listed), None)
        return Record(topics=topics, selected=selected)

    def _table(self, result: Any) -> Table:
        return _tables.topics(result["topics"])


class Uses(Widget):
    """Every use of a word in your texts, sorted by meaning, to read and to correct.

    >>> polyseme.Uses(word="cell", documents="chapters/")

    `documents`, `text_column` and `encoding` are as for `Model.uses`. The texts go to the page and
    are not saved in the notebook. Attributes: `word`, `exact`, `by`, `mode`, `measure`, and those
    of `Widget`. Its `result` has the `groups`, and `records` has them as `Model.uses` gives them.
    """

    _element = "uses"

    word: str | None = attribute()
    exact: bool | None = attribute(Bool())
    by: str | None = attribute()
    mode: str | None = attribute(Enum(["lines", "chart"]))
    measure: str | None = attribute()

    def __init__(
        self,
        model: Any = None,
        *,
        documents: Documents = (),
        text_column: str | None = None,
        encoding: str | None = None,
        **attributes: Any,
    ) -> None:
        self._documents = read_documents(documents, text_column, encoding)
        super().__init__(model, **attributes)

    @property
    def records(self) -> UseRecords:
        """The uses, with the reader's corrections, as records that `pandas.DataFrame` takes."""
        return UseRecords(self.result)

    def _offer_files(self) -> dict[str, Any]:
        files: dict[str, File] = {"documents": self._documents, "readers": _READERS}
        own = {name: self._parcels.offer(file) for name, file in files.items()}
        return {**super()._offer_files(), **own}

    def _compute(self) -> Any:
        if not self.word:
            return Record(word="", words=0, groups=[])
        documents = json.loads(self._documents)
        found = self.model.uses(self.word, documents, exact=bool(self.exact), **self._options())
        return found.grouped

    def _table(self, result: Any) -> Table:
        return _tables.uses(result) if result["word"] else Table("No word has been chosen.")
