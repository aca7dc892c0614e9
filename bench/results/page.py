"""Writing tables into their places in Markdown pages."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

Cell = str | float | None


def table(header: Sequence[str], rows: Iterable[Sequence[Cell]]) -> str:
    def line(cells: Iterable[Cell]) -> str:
        texts = (f"{cell:.1f}" if isinstance(cell, float) else cell or "" for cell in cells)
        return "| " + " | ".join(texts) + " |"

    return "\n".join([line(header), line(["---"] * len(header)), *map(line, rows)])


def fill(pages: Sequence[Path], name: str, contents: str) -> None:
    """Replaces what stands between `<!-- name -->` and `<!-- /name -->`."""
    place = re.compile(f"(?<=<!-- {name} -->\n).*?(?=<!-- /{name} -->)", re.DOTALL)
    found = [page for page in pages for _ in place.finditer(page.read_text("utf-8"))]
    if len(found) != 1:
        raise SystemExit(f"{' or '.join(map(str, pages))} must have one place for {name}")
    [page] = found
    page.write_text(place.sub(lambda _: f"\n{contents}\n\n", page.read_text("utf-8")), "utf-8")
