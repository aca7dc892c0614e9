"""Answers as tables, in HTML for a notebook and as text for a terminal or a PDF."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from html import escape
from typing import TYPE_CHECKING, Any, NamedTuple

from ._native import explain

if TYPE_CHECKING:
    from . import answers

# Whatever is shown is also saved in the notebook.
MOST_ROWS = 12
MOST_CHARACTERS = 200

_VERDICTS = {
    "same": "Same meaning",
    "related": "Related meanings",
    "different": "Different meanings",
    "unsure": "Can't tell",
}
_DOUBTS = {
    "no-clue-a": "the first text gives no clue",
    "no-clue-b": "the second text gives no clue",
    "no-clue-both": "neither text gives a clue",
    "borderline": "the probability is borderline",
    "different-words": "these are two different words",
    "not-in-dictionary": "the dictionary lacks the word",
}


class Table(NamedTuple):
    caption: str
    header: Sequence[str] = ()
    rows: Sequence[Sequence[object]] = ()

    def html(self) -> str:
        def row(tag: str, cells: Iterable[str]) -> str:
            start = f'<{tag} style="text-align:left">'
            return f"<tr>{''.join(f'{start}{escape(cell)}</{tag}>' for cell in cells)}</tr>"

        body = "".join(row("td", cells) for cells in self._cells())
        table = f"<table><thead>{row('th', self.header)}</thead><tbody>{body}</tbody></table>"
        rest = self._rest() and f"<p>{self._rest()}</p>"
        return f"<div><p>{escape(self.caption)}</p>{table if self.rows else ''}{rest}</div>"

    def text(self) -> str:
        rows = [self.header, *self._cells()] if self.rows else []
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
        return "\n".join(filter(None, [self.caption, *lines, self._rest()]))

    def _cells(self) -> list[list[str]]:
        return [[_cell(value) for value in row] for row in self.rows[:MOST_ROWS]]

    def _rest(self) -> str:
        more = len(self.rows) - MOST_ROWS
        return f"and {more:,} more" if more > 0 else ""


def _cell(value: object) -> str:
    if value is None or value != value:
        return ""
    text = f"{value:.3f}" if isinstance(value, float) else " ".join(str(value).split())
    return text if len(text) <= MOST_CHARACTERS else f"{text[:MOST_CHARACTERS]}…"


def _percent(share: float) -> str:
    return f"{share:.0%}" if share >= 0.005 else "<1%"


def _words(entries: Iterable[Any]) -> str:
    return ", ".join(entry["word"] for entry in entries)


def _described(meaning: answers.Meaning | answers.Group) -> list[str | None]:
    if meaning["offensive"]:
        return ["(offensive)", meaning.get("part_of_speech"), None]
    return [meaning["label"], meaning.get("part_of_speech"), meaning.get("definition")]


_MEANING = ["probability", "meaning", "part of speech", "definition"]


def meanings(found: answers.Meanings) -> Table:
    word = f"“{found['word']}”"
    if not found["meanings"]:
        return Table(f"The dictionary lacks {word}.")
    rows = [[_percent(it["probability"]), *_described(it)] for it in found["meanings"]]
    if found["clue"] is None:
        return Table(f"The meanings of {word}, commonest first", ["share", *_MEANING[1:]], rows)
    return Table(f"The meanings of {word} in this text, likeliest first", _MEANING, rows)


def verdict(found: answers.Verdict) -> Table:
    caption = _VERDICTS[found["verdict"]]
    if reason := found.get("reason"):
        caption += f": {_DOUBTS.get(reason, reason)}"
    if (probability := found["probability"]) is not None:
        caption += f". Probability of one meaning: {_percent(probability)}"
    rows = [
        [side, _percent(best["probability"]), *_described(best)]
        for side, use in (("a", found["a"]), ("b", found["b"]))
        for best in use["meanings"][:1]
    ]
    return Table(f"{caption}.", ["text", *_MEANING], rows)


def comparison(found: answers.Comparison) -> Table:
    if found["similarity"] is None:
        return Table(f"No similarity: {explain(found['lack'] or '')}.")
    method = found["settings"]["method"]
    score = f"Similarity of the {found['kind']}, by {method}: {found['similarity']:.3f}."
    if found["baseline"] is not None and method != "static":
        score += f" With one vector a word: {found['baseline']:.3f}."
    if found["verdict"] is None:
        return Table(score)
    table = verdict(found["verdict"])
    return table._replace(caption=f"{table.caption} {score}")


def neighbours(found: list[answers.Neighbour]) -> Table:
    rows = [[it["word"], it["topic"], it["similarity"]] for it in found]
    return Table("Nearest words" if rows else "No neighbours", ["word", "topic", "cosine"], rows)


def senses(found: answers.WordSenses) -> Table:
    word = f"“{found['word']}”"
    if not found["senses"]:
        return Table(f"{word} has one vector. Nearest: {_words(found['neighbours']) or 'none'}")
    rows = [
        [_percent(it["share"]), it["topic"], it["label"], _words(it["neighbours"])]
        for it in found["senses"]
    ]
    return Table(f"The senses of {word}", ["share", "topic", "label", "nearest words"], rows)


def topics(found: list[answers.Topic]) -> Table:
    rows = [[it["id"], _percent(it["share"]), it["label"], _words(it["words"])] for it in found]
    return Table("Topics", ["topic", "share", "label", "words"], rows)


def uses(found: answers.Uses) -> Table:
    def row(group: answers.Group) -> list[object]:
        best = max(group["uses"], key=lambda use: use["probability"])
        label, _, definition = _described(group)
        line = f"{best['left'][-50:]}[[{best['form']}]]{best['right'][:50]}"
        return [len(group["uses"]), label, definition, line]

    count = sum(len(group["uses"]) for group in found["groups"])
    caption = f"Uses of “{found['word']}” in {found['words']:,} words: {count:,}"
    if unread := [each["file"] for each in found.get("unread", [])]:
        more = f" and {len(unread) - 5:,} more" if len(unread) > 5 else ""
        caption += f". Not read, or not whole: {', '.join(unread[:5])}{more}"
    header = ["uses", "meaning", "definition", "for example"]
    return Table(caption, header, [row(group) for group in found["groups"]])
