"""The core's answers, as Python's dicts and lists."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any

from ._tables import Table

# Their keys are the names of a user's columns and words.
_VERBATIM = ("columns", "corrections")


class Record(dict[str, Any]):
    """A dict whose fields can also be read as attributes."""

    def __getattr__(self, name: str) -> Any:
        try:
            return self[name]
        except KeyError:
            raise AttributeError(f"no field {name!r} among {', '.join(self)}") from None

    def __dir__(self) -> Iterable[str]:
        return [*super().__dir__(), *self]


class _Shown:
    """Looks like a table in a notebook."""

    _draw: Callable[[Any], Table]

    def _repr_html_(self) -> str:
        return self._draw(self).html()

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(self._draw(self).text())


class _ShownRecord(_Shown, Record):
    pass


class _ShownList(_Shown, list[Any]):
    pass


def parse(answer: str | bytes) -> Any:
    return _converted(json.loads(answer))


def shown(answer: Any, draw: Callable[[Any], Table]) -> Any:
    drawn = _ShownList(answer) if isinstance(answer, list) else _ShownRecord(answer)
    drawn._draw = draw
    return drawn


def reindex(answer: Any, text: str) -> Any:
    """Moves the spans of an answer from UTF-16, as JavaScript counts, onto the Python string."""
    if not text.isascii() and max(text) >= "\ud800":
        owners = [index for index, letter in enumerate(text) for _ in range(_units(letter))]
        _move_spans(answer, [*owners, len(text)])
    return answer


def _units(letter: str) -> int:
    # Half of a surrogate pair reaches the core as three replacement characters.
    return 2 if letter > "\uffff" else 3 if "\ud800" <= letter <= "\udfff" else 1


def _move_spans(part: Any, indices: list[int]) -> None:
    if isinstance(part, dict) and "start" in part:
        part.update(start=indices[part["start"]], end=indices[part["end"]])
    elif isinstance(part, dict | list):
        for inner in part.values() if isinstance(part, dict) else part:
            _move_spans(inner, indices)


def _converted(value: Any) -> Any:
    if isinstance(value, list):
        return [_converted(item) for item in value]
    if not isinstance(value, dict):
        return value
    return Record(
        (_snake_case(name), field if name in _VERBATIM else _converted(field))
        for name, field in value.items()
    )


@cache
def _snake_case(name: str) -> str:
    return re.sub("[A-Z]", lambda capital: f"_{capital[0].lower()}", name)
