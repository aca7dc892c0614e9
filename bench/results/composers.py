"""The English model's trained composers: their STS scores, and what cutting topics costs."""

import hashlib
import os
from collections.abc import Iterator
from pathlib import Path

from command import Polyseme, Scores
from marked import MODELS
from page import Cell, table

KINDS = ["rnn", "gru", "lstm", "cnn"]
METHODS = ["static", "contextual", "paper"]
SETS = {"sts2014": "STS 2014", "sts2015": "STS 2015"}
REVERSAL = ["the dog bit the man", "the man bit the dog"]
CUTS = {
    "the likeliest": ["--set", "mostTopics=1"],
    "up to 3, the default": [],
    "all 50": ["--set", "mostTopics=50", "--set", "topicMass=1"],
}


def measured(polyseme: Polyseme, *arguments: object) -> Scores:
    """Each set's score and the processor's seconds, kept for as long as the files stay the same."""
    parts = [it.read_bytes() if isinstance(it, Path) and it.is_file() else it for it in arguments]

    def measure() -> Scores:
        before = os.times().children_user
        sets = polyseme.ask("eval", *arguments, "--resamples", 0)["sets"]
        seconds = os.times().children_user - before
        return {"seconds": seconds, **{it["name"]: it["score"] for it in sets}}

    return polyseme.kept(f"composers/{hashlib.sha256(repr(parts).encode()).hexdigest()}", measure)


def weights(kind: str) -> Path:
    return MODELS / f"english.{kind}.composer"


def untrained(polyseme: Polyseme, kind: str) -> Path:
    """The first weights: one step, too small to move them. The text only sets the input's gain."""
    path = polyseme.work / "composers" / f"untrained.{kind}.composer"
    if not path.exists():
        text = [MODELS.parent / "docs/method.md", "--max-words", 1000]
        still = ["--epochs", 1, "--learning-rate", 1e-12]
        polyseme.run("train-composer", *text, *still, "--compose", kind, "-o", path)
    return path


def tables(polyseme: Polyseme) -> Iterator[tuple[str, str]]:
    (polyseme.work / "composers").mkdir(exist_ok=True)
    folders = [polyseme.sets / name for name in SETS]

    def reversal(*options: object) -> str:
        comparison = polyseme.ask("compare", *REVERSAL, "--method", "static", *options)
        return f"{comparison['similarity']:.2f}"

    def row(compose: str, *options: object) -> list[Cell]:
        options = ("--compose", compose, *options)
        runs = [measured(polyseme, *folders, "--method", method, *options) for method in METHODS]
        scores = [" / ".join(f"{run[name]:.1f}" for run in runs) for name in SETS]
        return [f"`{compose}`", *scores, reversal(*options)]

    def before_training(kind: str) -> Cell:
        options = ["--weights", untrained(polyseme, kind)]
        score = measured(polyseme, folders[0], "--method", "static", *options)["sts2014"]
        return f"{score:.1f}, {reversal(*options)}"

    rows = [[*row(compose), "", ""] for compose in ["add", "sif"]]
    for kind in KINDS:
        size = f"{weights(kind).stat().st_size / 1000:.0f} kB"
        rows.append([*row(kind, "--weights", weights(kind)), before_training(kind), size])
    yield "composers", table(["composer", *SETS.values(), "dog and man", "untrained", "file"], rows)

    headlines = [folders[0] / "STS.input.headlines.txt", "--weights", weights("lstm")]
    runs = {
        name: measured(polyseme, *headlines, "--method", "paper", *cut)
        for name, cut in CUTS.items()
    }
    rows = [[name, f"{run['sts2014']:.2f}", run["seconds"]] for name, run in runs.items()]
    yield "topic-cut", table(["topics composed", "score", "processor seconds"], rows)
