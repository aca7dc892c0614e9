"""The files that a widget's page may ask for. A widget's state holds their ids and no more."""

import hashlib
from collections.abc import Iterator
from functools import cache

from .._files import File, contents_of

# Well within what Jupyter (10 MB) and hosted notebooks (about 1 MB) allow in one message.
PIECE_BYTES = 500_000


class Parcels:
    def __init__(self) -> None:
        self._files: dict[str, File] = {}

    def offer(self, file: File) -> str:
        """Returns an id made from the contents, so that a page fetches equal files once."""
        id_ = _built_in_id(file) if isinstance(file, str) else _id(file)
        self._files[id_] = file
        return id_

    def pieces(self, id_: str) -> Iterator[tuple[dict[str, object], memoryview]]:
        contents = memoryview(contents_of(self._files[id_]))
        for start in range(0, len(contents), PIECE_BYTES):
            header = {"kind": "piece", "id": id_, "start": start, "total": len(contents)}
            yield header, contents[start : start + PIECE_BYTES]


def _id(contents: bytes) -> str:
    return hashlib.sha256(contents).hexdigest()[:20]


@cache
def _built_in_id(name: str) -> str:
    return _id(contents_of(name))
