"""Training. It runs the command in a process of its own, which Ctrl-C can end at any moment."""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TypeAlias

from ._flags import as_flags, in_snake_case
from .errors import error_for
from .model import Model, load

PathLike: TypeAlias = str | os.PathLike[str]
Setting: TypeAlias = bool | float | PathLike | Iterable[PathLike] | None

_WRONG_USAGE = 2
# This very package, whatever the working folder holds.
_RUN = "import sys; sys.path.insert(0, sys.argv.pop(1)); import polyseme.__main__ as m; m.main()"


def train(
    corpus: PathLike | Iterable[PathLike] = (),
    *,
    output: PathLike,
    texts: Iterable[str] | None = None,
    quiet: bool = False,
    **settings: Setting,
) -> Model:
    """Trains a model, writes it to `output`, and returns it.

    After Ctrl-C or a restart of the kernel, the same call goes on from its last checkpoint.

    Args:
        corpus: Files or folders of text, Markdown, JSON, CSV, TSV, .xlsx, Parquet or Arrow.
        output: The `.polyseme` file to write. Checkpoints are kept beside it.
        texts: Documents that are in memory, one to a string, beside or in place of `corpus`.
        quiet: Shows no progress and no summary.
        settings: The flags of `polyseme train` in snake case, such as `topics=20`, `dim=100`,
            `embedding="glove"`, `senses="clusters"`, `size="5MB"` or `text_column="body"`.
    """
    import tempfile

    paths = _paths("corpus", corpus)
    with tempfile.TemporaryDirectory() as folder:
        if texts is not None:
            paths.append(_write_texts(texts, Path(folder) / "texts.jsonl", settings))
        if not paths:
            raise error_for("bad-option", "there is nothing to train on: give corpus or texts")
        _run("train", paths, {"output": _path("output", output), **settings}, quiet)
    return load(Path(output))


def train_dictionary(
    sources: PathLike | Iterable[PathLike],
    *,
    model: PathLike | None = None,
    output: PathLike | None = None,
    quiet: bool = False,
    **settings: Setting,
) -> Model:
    """Trains a dictionary of meanings, and returns the model with it.

    Args:
        sources: Glossaries in CSV or TSV (word, definition, examples), and wordnets in WN-LMF.
        model: The model's file, or "lite". Without one, the English model.
        output: The file to write, if not `NAME.dictionary` beside the model.
        quiet: Shows no progress and no summary.
        settings: The other flags of `polyseme train-dictionary`, in snake case.
    """
    named = {"model": model, "output": output}
    files = {name: _path(name, path) for name, path in named.items() if path is not None}
    _run("train-dictionary", _paths("sources", sources), {**files, **settings}, quiet)
    return load(model, dictionary=output)


def _path(name: str, path: object) -> str:
    if not isinstance(path, str | os.PathLike):
        raise error_for("bad-option", f"{name} must be a path, not {type(path).__name__}")
    return os.path.expanduser(path)  # noqa: PTH111 (a Path would lose its trailing slash)


def _paths(name: str, paths: PathLike | Iterable[PathLike]) -> list[str]:
    if isinstance(paths, str) or not isinstance(paths, Iterable):
        return [_path(name, paths)]
    return [_path(f"{name}[{index}]", path) for index, path in enumerate(paths)]


def _write_texts(texts: Iterable[str], path: Path, settings: Mapping[str, Setting]) -> str:
    if isinstance(texts, str) or hasattr(texts, "columns"):
        raise error_for("bad-option", "texts must be a list of strings")
    field = str(settings.get("text_column") or "text")
    with path.open("w", encoding="utf-8", errors="replace") as file:
        for index, text in enumerate(texts):
            if not isinstance(text, str):
                raise error_for("bad-option", f"texts[{index}] must be a string, not {text!r:.40}")
            print(json.dumps({field: text}, ensure_ascii=False), file=file)
    return str(path)


def _run(command: str, paths: list[str], settings: Mapping[str, Setting], quiet: bool) -> None:
    import subprocess

    from ._progress import follow

    python = [sys.executable, "-I", "-c", _RUN, str(Path(__file__).parent.parent)]
    talk = "--quiet" if quiet else "--progress-lines"
    with subprocess.Popen(
        [*python, command, talk, *as_flags(settings), "--", *paths],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL if quiet else subprocess.PIPE,
        stderr=subprocess.PIPE if quiet else subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    ) as process:
        try:
            complaint = follow(map(in_snake_case, process.stdout or process.stderr or ()))
            process.wait()
        except BaseException:
            process.kill()
            process.wait()
            raise
    if process.returncode != 0:
        is_usage = process.returncode == _WRONG_USAGE or complaint.split(" ")[0] in settings
        message = complaint or f"training was stopped, with status {process.returncode}"
        raise error_for("bad-option" if is_usage else "training-failed", message)
