"""Draws what the command says while it trains."""

import re
import sys
from collections.abc import Iterator
from typing import Any

_BAR = "{desc}: {percentage:3.0f}%|{bar}| {remaining} left"
_NO_TOTAL = "{desc}: {elapsed}"


def follow(lines: Iterator[str]) -> str:
    """Shows the notes and a bar for each stage, and returns the error if there is one."""
    bar = None
    try:
        for line in lines:
            if line.startswith("error: "):
                advice = re.split(r"\n\n(?:Usage:|For more information)", "".join([line, *lines]))
                return " ".join(advice[0].removeprefix("error: ").split())
            if line.startswith("progress\t"):
                _, stage, done, total = line.rstrip("\n").split("\t")
                if bar is None:
                    bar = _bar(stage, int(done), int(total or 0))
                bar.update(int(done) - bar.n)
                continue
            if bar is not None:
                bar.close()
                bar = None
            print(line, end="", flush=True)
    finally:
        if bar is not None:
            bar.close()
    return ""


def _bar(stage: str, done: int, total: int) -> Any:
    # As text: a notebook rewrites its line in place, and no widget is left in the saved file.
    from tqdm import tqdm

    shape = _BAR if total else _NO_TOTAL
    return tqdm(
        desc=stage, initial=done, total=total, bar_format=shape, leave=False, file=sys.stdout
    )
