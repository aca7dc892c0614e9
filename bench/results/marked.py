"""The sets that compare two words in their contexts, as the peers need them."""

import re
from pathlib import Path
from typing import NamedTuple

MODELS = Path(__file__).resolve().parents[2] / "models"


class Use(NamedTuple):
    """A text, and where its target word is."""

    text: str
    start: int
    end: int


class Pair(NamedTuple):
    a: Use
    b: Use
    gold: str


def lines(file: Path) -> list[str]:
    return file.read_text("utf-8").removesuffix("\n").split("\n")


def rows(file: Path) -> list[list[str]]:
    return [line.split("\t") for line in lines(file)]


def uses(text: str, marks: str) -> list[Use]:
    """A use for each word that stands between two matches of `marks`."""
    pieces = re.split(marks, text)
    ends = [len("".join(pieces[: count + 1])) for count in range(len(pieces) - 1)]
    return [Use("".join(pieces), *span) for span in zip(ends[::2], ends[1::2], strict=True)]


def pair(found: list[Use], gold: str) -> Pair:
    a, b = found
    return Pair(a, b, gold)


def scws(sets: Path) -> list[Pair]:
    found = rows(sets / "scws/ratings.txt")
    return [pair(uses(row[5], "<b> | </b>") + uses(row[6], "<b> | </b>"), row[7]) for row in found]


def cosimlex(sets: Path) -> list[Pair]:
    found = rows(sets / "cosimlex/cosimlex_en.csv")[1:]
    return [pair(uses(row[at], "</?strong>"), row[at + 2]) for row in found for at in (2, 3)]


def wic(sets: Path, part: str) -> list[Pair]:
    def use(text: str, position: str) -> Use:
        return Use(text, *list(re.finditer("[^ ]+", text))[int(position)].span())

    data, labels = rows(sets / f"wic/{part}.data.txt"), lines(sets / f"wic/{part}.gold.txt")
    return [
        pair(list(map(use, texts, positions.split("-"))), "same" if label == "T" else "different")
        for (_, _, positions, *texts), label in zip(data, labels, strict=True)
    ]


def everyday(half: str) -> list[Pair]:
    found = rows(MODELS / f"everyday-{half}.tsv")[1:]
    return [pair(uses(a, r"\[\[|]]") + uses(b, r"\[\[|]]"), label) for a, b, label, _ in found]
