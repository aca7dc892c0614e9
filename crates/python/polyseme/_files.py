"""Finding a model's files, by the command's rules."""

from __future__ import annotations

import os
import warnings
from pathlib import Path
from typing import NamedTuple, TypeAlias

from ._native import Core, built_in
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
    """A model, with what lies beside it or else is built in for it."""
    if source == TOY:
        return Files(TOY, {})
    if source is None or source in ("lite", "clusters"):
        return _built_in(str(source or "english"))
    contents = read(source)
    twin = next((name for name in _BUILT_IN if _is_copy(contents, f"{name}.polyseme")), None)
    files = _built_in(twin) if twin else Files(contents, {})
    for kind in TRAINED:
        if path := _beside(source, f"{kind}.composer"):
            files = _unless_left_over(files, files.adding(f"{kind}.composer", read(path)), path)
    return files


def with_dictionary(
    files: Files, model: Source | None, dictionary: Source | None, definitions: Source | None
) -> Files:
    """Adds the files that are named, and otherwise those beside the model and its dictionary."""
    if dictionary == NONE:
        return files.without("dictionary", "definitions")
    if dictionary is not None:
        files = _replacing_dictionary(files, read(dictionary))
    elif model not in (None, TOY, "lite", "clusters") and (path := _beside(model, "dictionary")):
        wider = _replacing_dictionary(files, read(path))
        files = _unless_left_over(files, wider, path)
        dictionary = path if files is wider else None
    if definitions == NONE:
        return files.without("definitions")
    if definitions is not None:
        return files.adding("definitions", read(definitions))
    if path := _beside(dictionary, "definitions"):
        return _unless_left_over(files, files.adding("definitions", read(path)), path)
    return files


def _replacing_dictionary(files: Files, contents: bytes) -> Files:
    current = files.beside.get("dictionary")
    if current == contents or (isinstance(current, str) and _is_copy(contents, current)):
        return files
    return files.without("definitions").adding("dictionary", contents)


def _unless_left_over(files: Files, wider: Files, path: Path) -> Files:
    """A file that lies beside a model may be of an earlier training, and must not block it."""
    try:
        Core(*wider)
    except PolysemeError as error:
        # Any other fault is raised when the file is used.
        if error.code == "wrong-model":
            warnings.warn(f"{path} is not used: {error}", stacklevel=4)
            return files
    return wider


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


def _built_in(name: str) -> Files:
    suffixes = ["dictionary", "definitions", *(f"{kind}.composer" for kind in TRAINED)]
    beside: dict[str, File] = {
        suffix: f"{name}.{suffix}" for suffix in suffixes if built_in(f"{name}.{suffix}", 1)
    }
    return Files(f"{name}.polyseme", beside)


def _is_copy(contents: bytes, name: str) -> bool:
    return contents[:_HEADER_BYTES] == built_in(name, _HEADER_BYTES) and contents == built_in(name)


def _beside(source: Source | None, suffix: str) -> Path | None:
    if not isinstance(source, str | os.PathLike):
        return None
    path = Path(source).expanduser().with_suffix(f".{suffix}")
    return path if path.exists() else None
