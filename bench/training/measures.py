"""One formula for each measure, whichever program's output it is given."""

import time
from collections.abc import Callable, Iterable
from pathlib import Path

import numpy as np
from scipy.special import gammaln
from scipy.stats import spearmanr


def log_likelihood(
    passages: list[np.ndarray], assignments: np.ndarray, topics: int, alpha: float, beta: float
) -> float:
    """ln p(words, topics) for each token, with both Dirichlet priors integrated out."""

    def dirichlet_multinomial(
        rows: np.ndarray, columns: np.ndarray, width: int, prior: float
    ) -> float:
        cells = np.unique(rows.astype(np.int64) * width + columns, return_counts=True)[1]
        totals = np.bincount(rows)
        of_cells = gammaln(cells + prior) - gammaln(prior)
        of_totals = gammaln(totals + width * prior) - gammaln(width * prior)
        return float(of_cells.sum() - of_totals.sum())

    distinct, words = np.unique(np.concatenate(passages), return_inverse=True)
    passage_of = np.repeat(np.arange(len(passages)), [len(passage) for passage in passages])
    of_words = dirichlet_multinomial(assignments, words, len(distinct), beta)
    of_topics = dirichlet_multinomial(passage_of, assignments, topics, alpha)
    return (of_words + of_topics) / len(words)


def men(path: Path | None, words: Iterable[str], vectors: np.ndarray) -> float:
    """Spearman x 100 of raw cosines, over the pairs whose words are both known."""
    if path is None:
        return float("nan")
    unit = dict(zip(words, vectors / np.linalg.norm(vectors, axis=1, keepdims=True), strict=True))
    pairs = [line.split() for line in path.read_text().splitlines()]
    known = [(unit[a] @ unit[b], float(rating)) for a, b, rating in pairs if {a, b} <= unit.keys()]
    return 100 * float(spearmanr(*zip(*known, strict=True)).statistic)


def best_rate(amount: float, work: Callable[[], object]) -> float:
    def seconds() -> float:
        start = time.perf_counter()
        work()
        return time.perf_counter() - start

    return amount / min(seconds() for _ in range(5))


def core_flops() -> float:
    """What one core reaches on a large matrix product: the practical limit of arithmetic."""
    matrix = np.ones((1536, 1536), np.float32)
    return best_rate(2 * len(matrix) ** 3, lambda: matrix @ matrix)


def core_bandwidth() -> float:
    """Bytes a second that one core reads from memory, in order."""
    values = np.ones(100_000_000, np.float32)
    return best_rate(values.nbytes, lambda: values @ values)
