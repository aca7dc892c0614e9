"""The page's plots, as SVG files that come out the same each time."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from command import Json
from matplotlib import rc_context
from matplotlib.figure import Figure

STYLE: Any = {"svg.fonttype": "none", "svg.hashsalt": "polyseme", "font.family": "sans-serif"}
LINES = [{"color": "#1b5e9e", "linestyle": "-"}, {"color": "#b4500a", "linestyle": "--"}]


@contextmanager
def chart(path: Path, size: tuple[float, float], **labels: object) -> Iterator[Any]:
    with rc_context(STYLE):
        figure = Figure(figsize=size, layout="constrained")
        axes = figure.add_subplot(**labels, axisbelow=True)
        axes.grid(color="#ddd")
        axes.spines[["top", "right"]].set_visible(False)
        yield axes
        axes.legend()
        figure.savefig(path, metadata={"Date": None, "Creator": None})


def topic_counts(path: Path, counts: list[int], series: dict[str, list[float]]) -> None:
    title = "STS 2015 by the number of topics"
    with chart(path, (6, 3.2), title=title, xlabel="topics", ylabel="score") as axes:
        for (name, scores), line in zip(series.items(), LINES, strict=True):
            axes.plot(list(map(str, counts)), scores, marker="o", label=name, **line)


def reliability(path: Path, title: str, series: dict[str, list[Json]]) -> None:
    """Each dot is a bin of `polyseme eval`, with an area in proportion to its pairs."""
    labels = {"xlabel": "stated probability of one meaning", "ylabel": "share labelled the same"}
    with chart(path, (5, 4.6), title=title, **labels) as axes:
        axes.plot([0, 1], [0, 1], color="#666", linestyle=":", label="perfectly calibrated")
        for (name, bins), line in zip(series.items(), LINES, strict=True):
            stated, same, pairs = (
                [it[key] for it in bins] for key in ["probability", "same", "pairs"]
            )
            axes.plot(stated, same, label=name, linewidth=1, **line)
            axes.scatter(stated, same, [3 * count for count in pairs], line["color"], alpha=0.6)
