"""Writing tables into their places in a Markdown page."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

Cell = str | float | None


def table(header: Sequence[str], rows: Iterable[Sequence[Cell]]) -> str:
    def line(cells: Iterable[Cell]) -> str:
        texts = (f"{cell:.1f}" if isinstance(cell, float) else cell or "" for cell in cells)
        return "| " + " | ".join(texts) + " |"

    return "\n".join([line(header), line(["---"] * len(header)), *map(line, rows)])


def fill(page: Path, name: str, contents: str) -> None:
    """Replaces what stands between `<!-- name -->` and `<!-- /name -->`."""
    place = re.compile(f"(?<=<!-- {name} -->\n).*?(?=<!-- /{name} -->)", re.DOTALL)
    text, places = place.subn(lambda _: f"\n{contents}\n\n", page.read_text("utf-8"))
    if places != 1:
        raise SystemExit(f"{page} must have one place for {name}")
    page.write_text(text, "utf-8")


def plot(title: str, xs: Sequence[int], series: dict[str, list[float]]) -> str:
    """An SVG line chart with evenly spaced `xs`."""
    values = [value for line in series.values() for value in line]
    low, high = int(min(values)) // 2 * 2, int(max(values)) // 2 * 2 + 2

    def x(index: int) -> float:
        return 70 + index * 380 / (len(xs) - 1)

    def y(value: float) -> float:
        return round(250 - (value - low) * 200 / (high - low), 1)

    marks = [f'<text x="20" y="26" font-weight="bold">{title}</text>']
    for tick in range(low, high + 1, 2):
        marks.append(f'<path d="M55 {y(tick)}H465" stroke="#ddd"/>')
        marks.append(f'<text x="48" y="{y(tick) + 4}" text-anchor="end">{tick}</text>')
    marks += [f'<text x="{x(i)}" y="272" text-anchor="middle">{v}</text>' for i, v in enumerate(xs)]
    marks.append('<text x="260" y="294" text-anchor="middle">topics</text>')
    for row, ((name, line), colour) in enumerate(zip(series.items(), ["#1b5e9e", "#b4500a"])):
        points = " ".join(f"{x(i)},{y(value)}" for i, value in enumerate(line))
        style = f'fill="none" stroke="{colour}" stroke-width="2" stroke-dasharray="{row * 5}"'
        marks.append(f'<polyline points="{points}" {style}/>')
        marks += [f'<circle cx="{x(i)}" cy="{y(v)}" r="3" fill="{colour}"/>' for i, v in enumerate(line)]
        marks.append(f'<path d="M475 {70 + row * 22}h24" {style}/>')
        marks.append(f'<text x="505" y="{74 + row * 22}">{name}</text>')
    frame = 'xmlns="http://www.w3.org/2000/svg" viewBox="0 0 580 305" width="580"'
    lines = [f'<svg {frame} font-family="sans-serif" font-size="13">', f"<title>{title}</title>"]
    return "\n".join([*lines, '<rect width="580" height="305" fill="#fff"/>', *marks, "</svg>\n"])
