"""Verdicts from a similarity alone: two cuts, with "unsure" between them."""

import numpy as np
from command import Scores
from marked import Pair
from sklearn.metrics import roc_auc_score

ALLOWED_ERROR = 0.08


def labelled(pairs: list[Pair], *labels: str) -> np.ndarray:
    return np.array([pair.gold.startswith(labels) for pair in pairs])


def area_under_curve(similarities: np.ndarray, pairs: list[Pair]) -> float:
    plain = labelled(pairs, "same", "different")
    return 100 * float(roc_auc_score(labelled(pairs, "same")[plain], similarities[plain]))


def choose(similarities: np.ndarray, pairs: list[Pair]) -> tuple[float, float]:
    """The cuts that leave the fewest pairs open, within the allowed error of each kind."""
    low = float(np.quantile(similarities[labelled(pairs, "same")], ALLOWED_ERROR))
    high = float(np.quantile(similarities[labelled(pairs, "different")], 1 - ALLOWED_ERROR))
    middle = (low + high) / 2
    return min(low, middle), max(high, middle)


def scores(cuts: tuple[float, float], similarities: np.ndarray, pairs: list[Pair]) -> Scores:
    """Under the names that `polyseme eval` gives to its own."""
    different, same = similarities < cuts[0], similarities > cuts[1]
    unsure = ~different & ~same
    outcomes = {
        "same-called-different": different[labelled(pairs, "same")],
        "different-called-same": same[labelled(pairs, "different")],
        "clue-left-open": unsure[labelled(pairs, "same", "different")],
        "no-clue-unsure": unsure[labelled(pairs, "no-clue")],
    }
    rates = {f"everyday/{name}": 100 * float(found.mean()) for name, found in outcomes.items()}
    return {"everyday": area_under_curve(similarities, pairs), **rates}
