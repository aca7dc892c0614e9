"""A model's files, named or found in the places where the command looks."""

from __future__ import annotations

import os
import warnings
from pathlib import Path
from typing import NamedTuple, TypeAlias

from ._native import Core, built_in, places
from .errors import PolysemeError, error_for

Source: TypeAlias = str | os.PathLike[str] | bytes
# The name of a built-in file, or the contents of another.
File: TypeAlias = str | bytes

TOY = "toy"
NONE = "none"
TRAINED = ("rnn", "gru", "lstm", "cnn")
_BUILT_IN = ("english", "lite", "clusters")
_SIGNATURE = b"POLYSEME"
_HEADER_BYTES = 32


class Files(NamedTuple):
    """All that a model is made from. It holds no path, and so means the same on any machine."""

    model: File
    # By what stands in place of `polyseme` in their names, such as `lstm.composer`.
    beside: dict[str, File]

    def adding(self, suffix: str, file: File) -> Files:
        return Files(self.model, {**self.beside, suffix: file})

    def without(self, *suffixes: str) -> Files:
        return Files(self.model, {k: file for k, file in self.beside.items() if k not in suffixes})

    def open(self, composers: frozenset[str]) -> Core:
        if self.model == TOY and not self.beside:
            return Core.toy()
        unused = [f"{kind}.composer" for kind in TRAINED if kind not in composers]
        return Core(*self.without(*unused))


def find(source: Source | None) -> Files:
    """A model, with its composers."""
    if source == TOY:
        return Files(TOY, {})
    if source is None or source in ("lite", "clusters"):
        model: File = f"{source or 'english'}.polyseme"
    else:
        contents = read(source)
        names = (f"{name}.polyseme" for name in _BUILT_IN)
        model = next((name for name in names if _is_copy(contents, name)), contents)
    files = Files(model, {})
    for kind in TRAINED:
        files, _ = _with_usual(files, f"{kind}.composer", model, _model_path(source))
    return files


def with_dictionary(
    files: Files, model: Source | None, dictionary: Source | None, definitions: Source | None
) -> Files:
    """Adds the files that are named, and otherwise the usual ones."""
    bare = files.without("dictionary", "definitions")
    if dictionary == NONE or (dictionary is None and files.model == TOY):
        return bare
    if dictionary is None:
        files, path = _with_usual(bare, "dictionary", files.model, _model_path(model))
    else:
        contents, path = read(dictionary), _path(dictionary)
        if contents != files.beside.get("dictionary"):
            files = bare.adding("dictionary", contents)
    if definitions == NONE:
        return files.without("definitions")
    if definitions is not None:
        return files.adding("definitions", read(definitions))
    if owner := files.beside.get("dictionary"):
        files, _ = _with_usual(files, "definitions", owner, path)
    return files


def _with_usual(
    files: Files, suffix: str, owner: File, path: Path | None
) -> tuple[Files, Path | None]:
    """Adds the first side file that fits, and gives its path unless it is built in."""
    for place in places(suffix, owner, path):
        if isinstance(place, str):
            return files.adding(suffix, place), None
        wider = files.adding(suffix, read(place))
        try:
            Core(*wider)
        except PolysemeError as error:
            # Any other fault is raised when the file is used.
            if error.code == "wrong-model":
                warnings.warn(f"{place} is not used: {error}", stacklevel=4)
                continue
        return wider, place
    return files, None


def read(source: Source) -> bytes:
    """A file's contents. Of a corpus given by mistake, only enough for the core to refuse it."""
    if isinstance(source, bytes | bytearray | memoryview):
        return bytes(source)
    if not isinstance(source, str | os.PathLike):
        raise error_for("bad-option", f"a file is a path or bytes, not {type(source).__name__}")
    try:
        with Path(source).expanduser().open("rb") as file:
            start = file.read(1024)
            return start + file.read() if start.startswith(_SIGNATURE) else start
    except OSError as cause:
        raise error_for("download-failed", f"cannot read {source}: {cause.strerror}") from None


def contents_of(file: File) -> bytes:
    if isinstance(file, bytes):
        return file
    if (contents := built_in(file)) is None:
        raise error_for("download-failed", f"this Polyseme was built without {file}")
    return contents


def _is_copy(contents: bytes, name: str) -> bool:
    return contents[:_HEADER_BYTES] == built_in(name, _HEADER_BYTES) and contents == built_in(name)


def _path(source: Source | None) -> Path | None:
    return Path(source).expanduser() if isinstance(source, str | os.PathLike) else None


def _model_path(source: Source | None) -> Path | None:
    return None if source in ("lite", "clusters") else _path(source)
