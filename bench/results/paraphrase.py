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
from operator import itemgetter, mul
from pathlib import Path
from typing import NamedTuple

from command import Polyseme
from page import Cell, table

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
    return training[HELD_OUT:], training[:HELD_OUT], read(sets / "msrp/msr_paraphrase_test.txt")


def words(text: str) -> list[str]:
    return re.findall(r"\d+(?:[.,]\d+)*|\w+", text.lower())


def shared(a: Sequence[str], b: Sequence[str], n: int) -> Features:
    """The share of each text's n-grams that the other has, the lesser first."""
    grams = [Counter(zip(*(text[start:] for start in range(n)))) for text in (a, b)]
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
    cosine = sum(map(mul, u, v)) / math.prod(lengths)
    return [cosine, math.dist(u, v), abs(math.log(lengths[0] / lengths[1]))]


def logistic(rows: list[Features], pairs: list[Pair]) -> Callable[[Features], float]:
    """Fits the log odds of a paraphrase, by Newton's method on one weight at a time."""
    means = [sum(column) / len(rows) for column in zip(*rows)]
    spreads = [math.dist(c, [mean] * len(c)) / len(c) ** 0.5 for c, mean in zip(zip(*rows), means)]

    def standard(row: Features) -> Features:
        return [1, *((x - mean) / spread for x, mean, spread in zip(row, means, spreads))]

    columns = list(zip(*map(standard, rows)))
    weights, odds = [0.0] * len(columns), [0.0] * len(rows)
    for _ in range(200):
        for index, column in enumerate(columns):
            chances = [1 / (1 + math.exp(-x)) for x in odds]
            # The lone terms are a standard normal prior on the weight.
            slope = sum(x * (it.label - p) for x, it, p in zip(column, pairs, chances)) - weights[index]
            step = slope / (sum(x * x * p * (1 - p) for x, p in zip(column, chances)) + 1)
            weights[index] += step
            odds = [total + step * x for total, x in zip(odds, column)]
    return lambda row: sum(map(mul, weights, standard(row)))


def composed(polyseme: Polyseme, compose: str, method: str) -> list[Features]:
    """The geometry of each held-out pair and then each test pair. A finished row is kept."""
    work = polyseme.work / "msrp"
    saved = work / f"{compose}-{method}.json"
    if not saved.exists():
        work.mkdir(exist_ok=True)
        training, held_out, test = split(polyseme.sets)
        options: list[object] = ["--compose", compose, "--method", method]
        if compose != "add":
            weights = saved.with_suffix(".composer")
            if not weights.exists():
                print(f"Training {compose} with {method} on MSRP", flush=True)
                data = [write(work / "training.csv", training)]
                data += ["--validation", write(work / "held-out.csv", held_out)]
                summary = polyseme.run("train-composer", *data, *options, *TRAINING, "-o", weights)
                print(summary, flush=True)
            options += ["--weights", weights]
        texts = work / "texts.txt"
        texts.write_text("".join(f"{a}\n{b}\n" for a, b, _ in held_out + test), "utf-8")
        lines = polyseme.run("embed", "--input", texts, *options, "--json").splitlines()
        vectors = list(map(json.loads, lines))
        draft = saved.with_suffix(".part")
        draft.write_text(json.dumps(list(map(geometry, vectors[::2], vectors[1::2]))))
        draft.replace(saved)
    return json.loads(saved.read_bytes())


class Result:
    """Accuracy and F1 in percent: on the test pairs, and on the same resamples for every system."""

    def __init__(self, answers: list[bool], test: list[Pair]) -> None:
        outcomes = [2 * answer + pair.label for answer, pair in zip(answers, test, strict=True)]
        draw, places = random.Random(0).choices, range(len(test))
        samples = (itemgetter(*draw(places, k=len(test)))(outcomes) for _ in range(RESAMPLES))
        self.scores = self.measure(outcomes)
        self.resampled = list(map(self.measure, samples))

    @staticmethod
    def measure(outcomes: Sequence[int]) -> tuple[float, float]:
        rejected, missed, mistaken, found = map(outcomes.count, range(4))
        return 100 * (rejected + found) / len(outcomes), 200 * found / (2 * found + missed + mistaken)

    def cells(self) -> list[Cell]:
        spreads = map(interval, zip(*self.resampled))
        return [f"{x:.1f} ({low:.1f} to {high:.1f})" for x, (low, high) in zip(self.scores, spreads)]

    def gain_over(self, other: "Result") -> Cell:
        low, high = interval([a[0] - b[0] for a, b in zip(self.resampled, other.resampled)])
        return f"{self.scores[0] - other.scores[0]:+.1f} ({low:+.1f} to {high:+.1f})"


def interval(values: Sequence[float]) -> tuple[float, float]:
    ordered, tail = sorted(values), len(values) // 40
    return ordered[tail], ordered[-1 - tail]


def tables(polyseme: Polyseme) -> Iterator[tuple[str, str]]:
    """Table 4 from the two vectors alone, and again with surface features beside them."""
    vectors = {(c, m): composed(polyseme, c, m) for c in PUBLISHED for m in METHODS}
    training, held_out, test = split(polyseme.sets)

    def baseline(features: Callable[[Pair], Features]) -> list[float]:
        odds = logistic(list(map(features, training)), training)
        return [odds(features(pair)) for pair in held_out + test]

    def judged(odds: list[float]) -> Result:
        return Result([x > 0 for x in odds[HELD_OUT:]], test)

    def classified(rows: list[Features]) -> Result:
        # A composer has seen the training pairs, so only held-out ones show how far to trust it.
        return judged(list(map(logistic(rows[:HELD_OUT], held_out), rows)))

    surface_odds = baseline(surface)
    with_surface = {
        system: [[*row, odds] for row, odds in zip(rows, surface_odds)]
        for system, rows in vectors.items()
    }
    simple = {"majority class": baseline(lambda _: []), "word overlap": baseline(word_overlap)}
    header = ["composer", "method", "accuracy", "F1", "accuracy gained by context", "published"]
    for name, features, baselines in [
        ("table-4", vectors, simple),
        ("table-4-surface", with_surface, {"surface features alone": surface_odds}),
    ]:
        rows = [[system, "", *judged(odds).cells(), "", ""] for system, odds in baselines.items()]
        for compose, published in PUBLISHED.items():
            static, paper = (classified(features[compose, method]) for method in METHODS)
            rows.append([f"`{compose}`", "`static`", *static.cells(), "", published[0]])
            rows.append(["", "`paper`", *paper.cells(), paper.gain_over(static), published[1]])
        yield name, table(header, rows)
