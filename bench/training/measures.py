"""One formula for each measure, whichever program's output it is given."""

import time

import numpy as np
from scipy.special import gammaln
from scipy.stats import spearmanr


def log_likelihood(passages, assignments, topics, alpha, beta):
    """ln p(words, topics) for each token, with both Dirichlet priors integrated out."""

    def dirichlet_multinomial(rows, columns, width, prior):
        cells = np.unique(rows.astype(np.int64) * width + columns, return_counts=True)[1]
        totals = np.bincount(rows)
        return (gammaln(cells + prior) - gammaln(prior)).sum() - (
            gammaln(totals + width * prior) - gammaln(width * prior)
        ).sum()

    distinct, words = np.unique(np.concatenate(passages), return_inverse=True)
    passage_of = np.repeat(np.arange(len(passages)), [len(passage) for passage in passages])
    of_words = dirichlet_multinomial(assignments, words, len(distinct), beta)
    of_topics = dirichlet_multinomial(passage_of, assignments, topics, alpha)
    return (of_words + of_topics) / len(words)


def men(path, words, vectors):
    """Spearman x 100 of raw cosines, over the pairs whose words are both known."""
    if path is None:
        return float("nan")
    unit = dict(zip(words, vectors / np.linalg.norm(vectors, axis=1, keepdims=True)))
    pairs = [line.split() for line in path.read_text().splitlines()]
    known = [(unit[a] @ unit[b], float(rating)) for a, b, rating in pairs if {a, b} <= unit.keys()]
    return 100 * spearmanr(*zip(*known)).statistic


def best_rate(amount, work):
    def seconds():
        start = time.perf_counter()
        work()
        return time.perf_counter() - start

    return amount / min(seconds() for _ in range(5))


def core_flops():
    """What one core reaches on a large matrix product: the practical limit of arithmetic."""
    matrix = np.ones((1536, 1536), np.float32)
    return best_rate(2 * len(matrix) ** 3, lambda: matrix @ matrix)


def core_bandwidth():
    """Bytes a second that one core reads from memory, in order."""
    values = np.ones(100_000_000, np.float32)
    return best_rate(values.nbytes, lambda: values @ values)
