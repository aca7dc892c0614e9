"""Polyseme beside tomotopy and gensim, on the same tokens, settings and threads."""

import math
import time
import warnings
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path
from statistics import median
from typing import Any

import gensim
import numpy as np
import tomotopy
from gensim.models.callbacks import CallbackAny2Vec
from measures import core_bandwidth, core_flops, log_likelihood, men
from trainer import Run, Trainer, table

warnings.filterwarnings("ignore", "The training result may differ")

LDA: dict[str, Any] = {"topics": 50, "alpha": 0.1, "beta": 0.01}
SKIP_GRAM = {"dim": 300, "window": 5, "negatives": 10, "sample": 1e-4, "learning_rate": 0.025}
# Makes short work of the stages that are not being timed.
SMALL_FILE = {"size": "50kB"}
NO_VECTORS = {"dim": 8, "epochs": 1, "sample": 1e-7, **SMALL_FILE}

Train = Callable[..., Run]
# Sweeps, seconds and log-likelihood.
LdaRun = tuple[int, float, float]


def compare(trainer: Trainer, options: Namespace) -> None:
    def train(**flags: object) -> Run:
        return trainer.train(options.corpus, max_words=options.words, **flags)

    train(senses="none", **NO_VECTORS)
    words = np.array([word["text"] for word in trainer.vocabulary()], dtype=object)
    tokens_a_second = compare_lda(trainer, train, words, options)
    words_a_second = compare_skip_gram(trainer, train, words, options)
    limits(trainer, tokens_a_second, words_a_second)


def compare_lda(trainer: Trainer, train: Train, words: np.ndarray, options: Namespace) -> float:
    passages = [passage for passage in trainer.passages("content-tokens") if len(passage)]
    theirs, ours = [], []
    for seed in range(options.rounds):
        theirs.append(run_tomotopy(passages, words, options, seed))
        target, sweeps, reached = theirs[-1][2], options.sweeps // 2, -math.inf
        while reached < target and sweeps <= 4 * options.sweeps:
            run = train(sweeps=sweeps, seed=seed, **LDA, **NO_VECTORS)
            reached = log_likelihood(passages, trainer.checkpoint("topics")["assignments"], **LDA)
            result = (sweeps, run.stage_seconds("topics"), reached)
            sweeps = math.ceil(sweeps * 1.06)
        if reached < target:
            raise SystemExit(f"Polyseme reached {reached}, and not tomotopy's {target}")
        ours.append(result)

    tokens = sum(map(len, passages))
    baseline = median(seconds for _, seconds, _ in theirs)

    def speed(runs: list[LdaRun]) -> float:
        return median(tokens * sweeps / seconds for sweeps, seconds, _ in runs)

    def row(name: str, runs: list[LdaRun]) -> list[object]:
        sweeps, seconds, likelihood = map(median, zip(*runs, strict=True))
        rate, ratio = f"{speed(runs) / 1e6:.1f}M", f"{baseline / seconds:.1f}x"
        return [name, sweeps, f"{likelihood:.3f}", f"{seconds:.1f}", rate, ratio]

    table(
        f"LDA to the same log-likelihood: {tokens:,} tokens, {options.threads} threads",
        ["", "sweeps", "log-likelihood", "seconds", "tokens a second", "ratio of times"],
        [row(f"tomotopy {tomotopy.__version__} ({tomotopy.isa})", theirs), row("Polyseme", ours)],
    )
    return speed(ours)


def run_tomotopy(
    passages: list[np.ndarray], words: np.ndarray, options: Namespace, seed: int
) -> LdaRun:
    model = tomotopy.LDAModel(k=LDA["topics"], alpha=LDA["alpha"], eta=LDA["beta"], seed=seed + 1)
    model.optim_interval = 0  # Alpha stays fixed, as it does in Polyseme.
    for passage in passages:
        model.add_doc(words[passage].tolist())
    model.train(0, workers=options.threads)
    start = time.perf_counter()
    model.train(options.sweeps, workers=options.threads)
    seconds = time.perf_counter() - start
    assignments = np.concatenate([document.topics for document in model.docs])
    return options.sweeps, seconds, log_likelihood(passages, assignments, **LDA)


def compare_skip_gram(
    trainer: Trainer, train: Train, words: np.ndarray, options: Namespace
) -> float:
    passages = trainer.passages("tokens")
    tokens = sum(map(len, passages))
    text = trainer.folder / "tokens.txt"
    text.write_text("".join(" ".join(words[passage]) + "\n" for passage in passages), "utf-8")
    results = {f"gensim {gensim.__version__}": run_gensim(text, options)}

    for name, senses in [("Polyseme, one vector a word", "none"), ("Polyseme, offsets", "topics")]:
        seconds, scores = [], []
        for seed in range(options.rounds):
            settings = {"senses": senses, "epochs": options.epochs, "sweeps": 20, "seed": seed}
            run = train(**settings, **LDA, **SKIP_GRAM, **SMALL_FILE)
            seconds.append(run.stage_seconds("vectors") / options.epochs)
            scores.append(men(options.men, words, mean_vectors(trainer)))
        results[name] = median(seconds), median(scores)

    baseline, plain, _ = (seconds for seconds, _ in results.values())
    table(
        f"Skip-gram: {tokens:,} words, {options.epochs} epochs, {options.threads} threads",
        ["", "words a second", "ratio", "MEN"],
        [
            [name, f"{tokens / seconds / 1e6:.2f}M", f"{baseline / seconds:.1f}x", f"{score:.1f}"]
            for name, (seconds, score) in results.items()
        ],
    )
    return tokens / plain


def mean_vectors(trainer: Trainer) -> np.ndarray:
    """Each word's vector, averaged over its occurrences."""
    saved = trainer.checkpoint("vectors")
    totals = np.array([word["count"] for word in trainer.vocabulary()])
    owners, _, counts = saved["senses"].T
    vectors = saved["words"].copy()
    np.add.at(
        vectors, owners, saved["offsets"] * (counts / totals[owners]).astype(np.float32)[:, None]
    )
    return vectors


class EpochTimes(CallbackAny2Vec):
    def __init__(self) -> None:
        self.seconds: list[float] = []

    def on_epoch_begin(self, model: object) -> None:
        self.start = time.perf_counter()

    def on_epoch_end(self, model: object) -> None:
        self.seconds.append(time.perf_counter() - self.start)


def run_gensim(text: Path, options: Namespace) -> tuple[float, float]:
    """One run, since it is slow: the median is over its epochs."""
    epochs = EpochTimes()
    model = gensim.models.Word2Vec(
        corpus_file=str(text),
        sg=1,
        vector_size=SKIP_GRAM["dim"],
        window=SKIP_GRAM["window"],
        negative=SKIP_GRAM["negatives"],
        sample=SKIP_GRAM["sample"],
        alpha=SKIP_GRAM["learning_rate"],
        min_count=1,
        epochs=options.epochs,
        workers=options.threads,
        callbacks=[epochs],
    )
    return median(epochs.seconds), men(options.men, model.wv.index_to_key, model.wv.vectors)


def limits(trainer: Trainer, tokens_a_second: float, words_a_second: float) -> None:
    """The arithmetic that each kernel does and the rows that it visits, against the machine's."""
    counts = np.array([word["count"] for word in trainer.vocabulary()])
    ratio = SKIP_GRAM["sample"] * counts.sum() / counts
    kept = (np.minimum(np.sqrt(ratio) + ratio, 1) * counts).sum() / counts.sum()

    # As padded in memory. A tile has 8 predictors, and 18 neighbours and 14 noise words as targets.
    topics, dim, predictors, targets = 56, 304, 8, 32
    tiles = words_a_second * kept / predictors
    tile_operations, tile_bytes = 6 * predictors * targets * dim, (predictors + targets) * dim * 4
    kernels = {
        "LDA": (tokens_a_second * topics * 3, tokens_a_second * topics * 4),
        "skip-gram": (tiles * tile_operations, tiles * tile_bytes),
    }
    peaks = core_flops() * trainer.threads, core_bandwidth() * trainer.threads
    rows = [
        [
            name,
            *(
                f"{rate / 1e9:.1f} ({rate / peak:.0%})"
                for rate, peak in zip(rates, peaks, strict=True)
            ),
        ]
        for name, rates in {"the machine": peaks, **kernels}.items()
    ]
    table("Distance from the limits", ["", "GFLOP a second", "GB of rows a second"], rows)
