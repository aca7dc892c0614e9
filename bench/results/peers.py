"""Pretrained transformers on words in context, each read in the way that suits it best."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import cuts
import encoder
import marked
import numpy as np
from command import Scores
from marked import Pair
from scipy.stats import spearmanr
from sklearn.metrics import roc_curve

REPOSITORIES = {
    "MiniLM": "sentence-transformers/all-MiniLM-L6-v2",
    "BERT-base": "google-bert/bert-base-uncased",
}

Measure = Callable[[np.ndarray, list[Pair]], float]


@dataclass(frozen=True)
class Reading:
    """A way from a word's layers to one vector."""

    layers: range
    # A few components dwarf the others, unless each is brought to a like mean and spread.
    standardised: bool
    mean: np.ndarray | float = 0
    spread: np.ndarray | float = 1

    def words(self, vectors: np.ndarray) -> np.ndarray:
        return np.asarray((vectors[:, :, self.layers].mean(axis=2) - self.mean) / self.spread)

    def cosines(self, vectors: np.ndarray) -> np.ndarray:
        words = self.words(vectors)
        words /= np.linalg.norm(words, axis=2, keepdims=True)
        return np.asarray((words[:, 0] * words[:, 1]).sum(axis=1))

    def __str__(self) -> str:
        first, last = self.layers[0], self.layers[-1]
        layers = f"layer {last}" if first == last else f"layers {first} to {last}"
        return f"{layers}, standardised" if self.standardised else layers


def best_reading(vectors: np.ndarray, pairs: list[Pair], measure: Measure) -> Reading:
    """Of each layer, the last four and all of them, as they are and standardised."""
    count = vectors.shape[2]
    spans = [*(range(at, at + 1) for at in range(count)), range(count - 4, count), range(count)]
    readings = [Reading(layers, standardised=False) for layers in spans]
    for plain in list(readings):
        words = plain.words(vectors)
        spread = words.std((0, 1))
        # A component that never varies must not have its rounding blown up.
        spread = np.maximum(spread, np.median(spread) / 10)
        readings.append(Reading(plain.layers, True, words.mean((0, 1)), spread))
    return max(readings, key=lambda reading: measure(reading.cosines(vectors), pairs))


def spearman(cosines: np.ndarray, pairs: list[Pair]) -> float:
    return 100 * float(spearmanr(cosines, [float(pair.gold) for pair in pairs]).statistic)


def best_threshold(cosines: np.ndarray, pairs: list[Pair]) -> float:
    same = cuts.labelled(pairs, "same")
    mistaken, found, thresholds = roc_curve(same, cosines)
    return float(thresholds[np.argmax(found * same.sum() - mistaken * (~same).sum())])


def accuracy(cosines: np.ndarray, pairs: list[Pair], threshold: float | None = None) -> float:
    """At the best threshold for these pairs, unless one is given."""
    threshold = best_threshold(cosines, pairs) if threshold is None else threshold
    return 100 * float(np.mean((cosines >= threshold) == cuts.labelled(pairs, "same")))


def measure(repository: str, sets: Path, kept: Path, report: bool) -> tuple[Scores, list[Reading]]:
    """The scores, and the readings chosen on CoSimLex, WiC train and the calibration half."""

    def tuned(pairs: list[Pair], by: Measure) -> Reading:
        return best_reading(encoder.vectors(repository, pairs, kept), pairs, by)

    def read(reading: Reading, pairs: list[Pair]) -> tuple[np.ndarray, list[Pair]]:
        return reading.cosines(encoder.vectors(repository, pairs, kept)), pairs

    cosimlex, training = marked.cosimlex(sets), marked.wic(sets, "train")
    calibration = marked.everyday("calibration")
    graded, binary = tuned(cosimlex, spearman), tuned(training, accuracy)
    everyday = tuned(calibration, cuts.area_under_curve)

    threshold = best_threshold(*read(binary, training))
    judged = marked.everyday("report") if report else calibration
    scores = {
        "cosimlex": spearman(*read(graded, cosimlex)),
        "wic": accuracy(*read(binary, marked.wic(sets, "dev")), threshold),
        **cuts.scores(cuts.choose(*read(everyday, calibration)), *read(everyday, judged)),
    }
    if report:
        scores["scws"] = spearman(*read(graded, marked.scws(sets)))
    return scores, [graded, binary, everyday]
