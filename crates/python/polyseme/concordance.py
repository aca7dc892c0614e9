"""The uses of a word: what they are sought in, and the records that they come back as."""

from __future__ import annotations

import json
import os
import warnings
from collections.abc import Callable, Iterable, Mapping
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

from . import _native, _tables
from ._flags import in_snake_case
from ._records import Record, parse
from .errors import BadFileError, error_for

if TYPE_CHECKING:
    from . import answers

Document: TypeAlias = str | os.PathLike[str] | Mapping[str, Any]
Documents: TypeAlias = Document | Iterable[Document]

_OF_USE = ("file", "line", "page", "left", "form", "right", "probability")
_OF_GROUP = ("label", "definition", "part_of_speech", "doubtful")
_AS_GIVEN = ("text", "layout", "line", "unread")
_OF_DOCUMENT = ("name", "columns", *_AS_GIVEN)


class UseRecords(list[Record]):
    """A record for each use, largest group first, with the doubtful uses last.

    Each has `file`, `line`, `page`, `left`, `form`, `right` and `probability`; its group's `label`,
    `definition`, `part_of_speech` and `doubtful`; and the other cells of its row, if it is from a
    table. `unread` has the `file` and `cause` of all that is not counted. `grouped` is the same
    answer as the command and JavaScript give it.
    """

    def __init__(self, grouped: answers.Uses) -> None:
        super().__init__(
            _record(group, use) for group in grouped["groups"] for use in group["uses"]
        )
        self.grouped = grouped
        self.unread = grouped.get("unread", [])

    def _repr_html_(self) -> str:
        return _tables.uses(self.grouped).html()

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(_tables.uses(self.grouped).text())


def _record(group: Mapping[str, Any], use: Mapping[str, Any]) -> Record:
    record = Record((name, use.get(name)) for name in _OF_USE)
    record.update((name, group.get(name)) for name in _OF_GROUP)
    for name, cell in use.get("columns", {}).items():
        # A table may well have a `label` of its own.
        while name in record:
            name = f"column_{name}"
        record[name] = cell
    return record


def find_uses(
    core: _native.Core,
    word: str,
    documents: Documents,
    exact: bool,
    text_column: str | None,
    encoding: str | None,
    options: Mapping[str, object],
) -> UseRecords:
    texts = (_sources(documents), text_column, encoding)
    found = parse(_read(lambda: _native.find_uses(core, word, texts, bool(exact), options)))
    for unread in found.get("unread", []):
        unread["cause"] = in_snake_case(unread["cause"])
    return UseRecords(found)


def read_documents(documents: Documents, text_column: str | None, encoding: str | None) -> bytes:
    """Their texts, as the JSON that the element takes."""
    texts = (_sources(documents), text_column, encoding)
    return _read(lambda: _native.read_documents(texts)).encode()


def _read(work: Callable[[], tuple[str, list[str]]]) -> str:
    """Warns of the files that were left out."""
    try:
        answer, notes = work()
    except BadFileError as error:
        raise BadFileError(in_snake_case(str(error)), error.code) from None
    if notes:
        warnings.warn("\n".join(map(in_snake_case, notes)), stacklevel=4)
    return answer


def _sources(documents: Documents) -> list[str | list[str]]:
    """In order: each run of paths as a list, and each run of documents as JSON."""
    if hasattr(documents, "columns") and hasattr(documents, "to_dict"):
        documents = documents.to_dict("records")
    if isinstance(documents, str | Mapping) or not isinstance(documents, Iterable):
        documents = [documents]
    sources: list[str | list[str]] = []
    for is_path, run in groupby(enumerate(documents), lambda it: not isinstance(it[1], Mapping)):
        if is_path:
            sources.append([_path(f"documents[{index}]", path) for index, path in run])
        else:
            held = [_document(index, document) for index, document in run]
            text = json.dumps(held, ensure_ascii=False)
            sources.append(text.encode(errors="replace").decode())
    return sources


def _path(place: str, path: Any) -> str:
    advice = 'Give a text as {"name": ..., "text": ...}'
    if not isinstance(path, str | os.PathLike):
        raise error_for("bad-option", f"{place} must be a path, not {path!r:.40}. {advice}")
    path = os.path.expanduser(path)  # noqa: PTH111 (a Path would make "" the working folder)
    if not os.path.exists(path):  # noqa: PTH110 (a Path raises for a long text)
        raise error_for("download-failed", f"there is no file or folder {path!r:.200}. {advice}")
    return str(Path(path))


def _document(index: int, given: Any) -> dict[str, Any]:
    """Any other keys, such as a year, count as its columns."""
    if not isinstance(given.get("text"), str):
        found = f"{given['text']!r:.40}" if "text" in given else "missing"
        raise error_for("bad-option", f'documents[{index}]["text"] must be a string, not {found}')
    others = {name: cell for name, cell in given.items() if name not in _OF_DOCUMENT}
    cells = {**others, **(given.get("columns") or {})}
    return {
        **{name: given[name] for name in _AS_GIVEN if given.get(name) is not None},
        "name": str(given.get("name", f"text {index + 1}")),
        "columns": {
            str(name): "" if cell is None or cell != cell else str(cell)
            for name, cell in cells.items()
        },
    }
