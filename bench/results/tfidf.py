"""The tf-idf baselines: a word is the counts of its neighbours, each weighted by its idf."""

import json
from pathlib import Path

import numpy as np
from command import Scores
from scipy.sparse import csr_array
from scipy.stats import spearmanr

REACH = 5
PRUNED_FEATURES = 200

Pair = tuple[str, str, float]


def read_pairs(sets: Path) -> dict[str, list[Pair]]:
    def pairs(name: str, separator: str, columns: list[int], header: int = 0) -> list[Pair]:
        lines = (sets / name).read_text("utf-8").lower().strip().split("\n")[header:]
        rows = ([line.split(separator)[column] for column in columns] for line in lines)
        return [(a, b, float(rating)) for a, b, rating in rows]

    return {
        "men": pairs("men/MEN_dataset_natural_form_full", " ", [0, 1, 2]),
        "wordsim353": pairs("wordsim353/combined.tab", "\t", [0, 1, 2], header=1),
        "scws": pairs("scws/ratings.txt", "\t", [1, 3, 7]),
    }


def count(corpus: Path, wanted: set[str]) -> tuple[list[str], csr_array, np.ndarray]:
    """The wanted words in a corpus's checkpoint, their rows of counts, and every word's idf."""
    vocabulary = json.loads((corpus / "corpus.json").read_bytes())["vocabulary"]
    ids = np.fromfile(corpus / "tokens.u32", np.int32)
    lengths = np.diff(np.fromfile(corpus / "tokens.starts.u64", np.int64)).astype(int)
    passage_of = np.repeat(np.arange(len(lengths), dtype=np.int32), lengths)

    is_wanted = np.array([word["text"] in wanted for word in vocabulary])
    row_of = np.cumsum(is_wanted, dtype=np.int32) - 1
    places = np.flatnonzero(is_wanted[ids])
    counts = csr_array((is_wanted.sum(), len(vocabulary)), dtype=np.float32)
    for step in [*range(-REACH, 0), *range(1, REACH + 1)]:
        here = places[(places + step >= 0) & (places + step < len(ids))]
        here = here[passage_of[here] == passage_of[here + step]]
        cells = (row_of[ids[here]], ids[here + step])
        counts += csr_array((np.ones(len(here), np.float32), cells), shape=counts.shape)

    idf = np.log(len(lengths) / np.array([max(word["passages"], 1) for word in vocabulary]))
    return [word["text"] for word in vocabulary if word["text"] in wanted], counts, idf


def weigh(counts: csr_array, tf: np.ndarray, idf: np.ndarray) -> csr_array:
    return csr_array((tf * idf[counts.indices], counts.indices, counts.indptr), shape=counts.shape)


def prune(weights: csr_array) -> csr_array:
    pruned = weights.copy()
    for row in np.split(pruned.data, pruned.indptr[1:-1]):
        row[np.argsort(row, kind="stable")[:-PRUNED_FEATURES]] = 0
    pruned.eliminate_zeros()
    return pruned


def score(words: list[str], weights: csr_array, pairs: list[Pair]) -> float:
    """A pair with an unknown word takes the median cosine."""
    row_of = {word: row for row, word in enumerate(words)}
    known = np.array([a in row_of and b in row_of for a, b, _ in pairs])
    sides = [a for a, _, _ in pairs], [b for _, b, _ in pairs]
    a, b = (weights[[row_of.get(word, 0) for word in side]] for side in sides)
    cosines = (a * b).sum(axis=1) / np.sqrt((a * a).sum(axis=1) * (b * b).sum(axis=1))
    cosines[~known] = np.median(cosines[known])
    return 100 * float(spearmanr(cosines, [rating for *_, rating in pairs]).statistic)


def scores(corpus: Path, sets: Path) -> dict[str, Scores]:
    pairs = read_pairs(sets)
    wanted = {word for rows in pairs.values() for a, b, _ in rows for word in (a, b)}
    words, counts, idf = count(corpus, wanted)
    # Each has the tf that suits it best on MEN, of the count, its root and its logarithm.
    baselines = {
        "tf-idf": weigh(counts, counts.data, idf),
        "pruned tf-idf": prune(weigh(counts, 1 + np.log(counts.data), idf)),
    }
    return {
        name: {set_name: score(words, matrix, rows) for set_name, rows in pairs.items()}
        for name, matrix in baselines.items()
    }
