"""Marks the word that a widget's `word` picks, as the elements do."""

import re
import unicodedata

from ..errors import PolysemeError
from ..model import Model

_MARK = re.compile(r"\[\[([^\[\]]+)\]\]")
# Each costs a look-up.
_MOST_TRIED = 80


def is_marked(text: str) -> bool:
    return bool(_MARK.search(text))


def marked_word(text: str) -> str | None:
    found = _MARK.search(text)
    return found[1] if found else None


def unmarked(text: str) -> str:
    return _MARK.sub(r"\1", text)


def bare(pick: str) -> str:
    """`bank` for `bank#2`, which picks its second use."""
    return re.sub(r"#\d+$", "", pick)


def marked(model: Model, text: str, pick: str | None, any_form: bool) -> str | None:
    """The text with the pick marked, or `None` if it lacks that word."""
    if is_marked(text):
        return text
    if not pick:
        return None
    word, tokens = _folded(bare(pick)), model.analyse(text, method="static")["tokens"]
    # A word such as `well-known` is several tokens.
    ends = zip(tokens, tokens[word.count("-") :], strict=False)
    spans = [
        (first["start"], last["end"])
        for first, last in ends
        if word in (first["word"], _folded(text[first["start"] : last["end"]]))
    ]
    if not spans and any_form and (lemmas := _lemmas(model, word)):
        forms = (it for it in tokens[:_MOST_TRIED] if lemmas & _lemmas(model, it["word"]))
        spans = [(token["start"], token["end"]) for token in forms]
    if not spans:
        return None
    number = int(pick[len(bare(pick)) + 1 :] or 1)
    start, end = spans[number - 1 if number <= len(spans) else 0]
    return f"{text[:start]}[[{text[start:end]}]]{text[end:]}"


def _folded(word: str) -> str:
    return unicodedata.normalize("NFKC", word.strip()).lower()


def _lemmas(model: Model, word: str) -> set[str]:
    try:
        return {meaning["lemma"] for meaning in model.meanings(f"[[{word}]]")["meanings"]}
    except PolysemeError:
        return set()
