"""Table 4 of An, Han and Sun (2018): paraphrase detection on MSRP, with and without context.

MSRP's terms are non-commercial, so the composers that are trained here stay in the work folder.
"""

import csv
import json
import math
import random
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from difflib import SequenceMatcher
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
from command import Polyseme
from page import Cell, table
from scipy.stats import bootstrap
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

HELD_OUT = 500
RESAMPLES = 1000
METHODS = ["static", "paper"]
TRAINING = ["--units", 300, "--epochs", 3]
# Accuracy and F1, without context and with it.
PUBLISHED = {
    "add": ["65.8 / 76.5", "69.9 / 80.1"],
    "rnn": ["68.2 / 80.0", "73.2 / 82.2"],
    "gru": ["73.5 / 83.2", "76.3 / 84.1"],
    "lstm": ["73.9 / 83.8", "77.6 / 85.2"],
}

Features = list[float]


class Pair(NamedTuple):
    a: str
    b: str
    label: int


def read(path: Path) -> list[Pair]:
    rows = (line.split("\t") for line in path.read_text("utf-8-sig").rstrip("\n").split("\n")[1:])
    return [Pair(a, b, int(label)) for label, _, _, a, b in rows]


def write(path: Path, pairs: list[Pair]) -> Path:
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("text1", "text2", "label"), *pairs])
    return path


def split(sets: Path) -> tuple[list[Pair], list[Pair], list[Pair]]:
    """The pairs to train on, to hold out and to test on."""
    training = read(sets / "msrp/msr_paraphrase_train.txt")
    random.Random(0).shuffle(training)
    held_out = min(HELD_OUT, len(training) // 2)
    return training[held_out:], training[:held_out], read(sets / "msrp/msr_paraphrase_test.txt")


def words(text: str) -> list[str]:
    return re.findall(r"\d+(?:[.,]\d+)*|\w+", text.lower())


def shared(a: Sequence[str], b: Sequence[str], n: int) -> Features:
    """The share of each text's n-grams that the other has, the lesser first."""
    grams = [Counter(zip(*(text[start:] for start in range(n)), strict=False)) for text in (a, b)]
    return sorted((grams[0] & grams[1]).total() / max(1, side.total()) for side in grams)


def word_overlap(pair: Pair) -> Features:
    return [sum(shared(words(pair.a), words(pair.b), 1)) / 2]


def surface(pair: Pair) -> Features:
    """What two texts share in words, letters, order, length and numbers. No vector is used."""
    a, b = words(pair.a), words(pair.b)
    numbers_a, numbers_b = ({word for word in text if word[0].isdigit()} for text in (a, b))
    return [
        *(share for n in (1, 2, 3) for share in shared(a, b, n)),
        *shared(" ".join(a), " ".join(b), 3),
        SequenceMatcher(None, a, b).ratio(),
        *sorted([len(a), len(b)]),
        numbers_a == numbers_b,
        bool(numbers_a & numbers_b),
        numbers_a < numbers_b or numbers_b < numbers_a,
    ]


def geometry(u: Features, v: Features) -> Features:
    """The cosine of two vectors, their distance, and how their lengths differ."""
    lengths = math.hypot(*u), math.hypot(*v)
    cosine = float(np.dot(u, v)) / math.prod(lengths)
    return [cosine, math.dist(u, v), abs(math.log(lengths[0] / lengths[1]))]


def log_odds(training: list[Features], pairs: list[Pair], rows: list[Features]) -> np.ndarray:
    """That each of `rows` is a paraphrase, by a logistic regression on the features of `pairs`."""
    classifier = make_pipeline(StandardScaler(), LogisticRegression(solver="liblinear", tol=1e-8))
    classifier.fit(training, [pair.label for pair in pairs])
    return np.asarray(classifier.decision_function(rows))


def composed(polyseme: Polyseme, compose: str, method: str) -> list[Features]:
    """The geometry of each held-out pair and then each test pair."""
    work = polyseme.work / "msrp"
    training, held_out, test = split(polyseme.sets)
    options: list[object] = ["--compose", compose, "--method", method]
    if compose != "add":
        weights = work / f"{compose}-{method}.composer"
        if not weights.exists():
            print(f"Training {compose} with {method} on MSRP", flush=True)
            data: list[object] = [write(work / "training.csv", training)]
            data += ["--validation", write(work / "held-out.csv", held_out)]
            print(polyseme.run("train-composer", *data, *options, *TRAINING, "-o", weights))
        options += ["--weights", weights]
    texts = work / "texts.txt"
    texts.write_text("".join(f"{a}\n{b}\n" for a, b, _ in held_out + test), "utf-8")
    lines = polyseme.run("embed", "--input", texts, *options, "--json").splitlines()
    vectors = list(map(json.loads, lines))
    return list(map(geometry, vectors[::2], vectors[1::2]))


def estimate(statistic: Callable[..., float], *columns: np.ndarray, sign: str = "") -> str:
    """In percent, with its 95% interval. Every system gets the same resamples of the pairs."""
    low, high = bootstrap(
        columns, statistic, n_resamples=RESAMPLES, paired=True, method="percentile", rng=0
    ).confidence_interval
    value, low, high = (f"{100 * it:{sign}.1f}" for it in (statistic(*columns), low, high))
    return f"{value} ({low} to {high})"


def accuracy(labels: np.ndarray, answers: np.ndarray) -> float:
    return float(np.mean(labels == answers))


def f1(labels: np.ndarray, answers: np.ndarray) -> float:
    return float(2 * np.sum(labels & answers) / (labels.sum() + answers.sum()))


def gain(labels: np.ndarray, before: np.ndarray, after: np.ndarray) -> float:
    return accuracy(labels, after) - accuracy(labels, before)


def tables(polyseme: Polyseme) -> Iterator[tuple[str, str]]:
    """Table 4 from the two vectors alone, and again with surface features beside them."""
    vectors = {
        (compose, method): polyseme.kept(
            f"msrp/{compose}-{method}", partial(composed, polyseme, compose, method)
        )
        for compose in PUBLISHED
        for method in METHODS
    }
    training, held_out, test = split(polyseme.sets)
    labels = np.array([pair.label == 1 for pair in test])

    def baseline(features: Callable[[Pair], Features]) -> np.ndarray:
        return log_odds(
            list(map(features, training)), training, list(map(features, held_out + test))
        )

    def classified(rows: list[Features]) -> np.ndarray:
        # A composer has seen the training pairs, so only held-out ones show how far to trust it.
        return log_odds(rows[: len(held_out)], held_out, rows[len(held_out) :]) > 0

    def cells(answers: np.ndarray) -> list[Cell]:
        return [estimate(measure, labels, answers) for measure in (accuracy, f1)]

    surface_odds = baseline(surface)
    with_surface = {
        system: [[*row, odds] for row, odds in zip(rows, surface_odds, strict=True)]
        for system, rows in vectors.items()
    }
    simple = {"majority class": baseline(lambda _: [0]), "word overlap": baseline(word_overlap)}
    header = ["composer", "method", "accuracy", "F1", "accuracy gained by context", "published"]
    for name, features, baselines in [
        ("table-4", vectors, simple),
        ("table-4-surface", with_surface, {"surface features alone": surface_odds}),
    ]:
        rows = [
            [system, "", *cells(odds[len(held_out) :] > 0), "", ""]
            for system, odds in baselines.items()
        ]
        for compose, published in PUBLISHED.items():
            static, paper = (classified(features[compose, method]) for method in METHODS)
            gained = estimate(gain, labels, static, paper, sign="+")
            rows.append([f"`{compose}`", "`static`", *cells(static), "", published[0]])
            rows.append(["", "`paper`", *cells(paper), gained, published[1]])
        # The published figures stand once, in the first table.
        width = len(header) if name == "table-4" else -1
        yield name, table(header[:width], [row[:width] for row in rows])
