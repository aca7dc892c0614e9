"""Where a default run spends its time, and how time and memory grow with the corpus."""

import math
import shutil
from argparse import Namespace

from trainer import Trainer, table

# Light enough to run on a billion words. Time is linear in each of sweeps and epochs.
LIGHT = {"topics": 50, "sweeps": 2, "dim": 16, "epochs": 1, "sample": 1e-4}


def stages(trainer: Trainer, options: Namespace) -> None:
    run = trainer.train(options.corpus, max_words=options.stage_words)
    rows = [
        [stage, f"{seconds:.1f}", f"{seconds / run.seconds:.0%}"]
        for stage, seconds in [*run.summary["seconds"].items(), ("whole run", run.seconds)]
    ]
    words = run.summary["model"]["corpusWords"]
    table(f"A default run on {words:,} words", ["stage", "seconds", "share"], rows)


def sizes(trainer: Trainer, options: Namespace) -> None:
    rows, corpus_words = [], None
    for size in sorted(options.sizes):
        # The corpus is repeated once a run has shown it to be too short.
        copies = math.ceil(size / corpus_words) if corpus_words else 1
        run = trainer.train(options.corpus * copies, max_words=size, **LIGHT)
        words = run.summary["model"]["corpusWords"]
        if copies == 1 and words < size:
            corpus_words = words
        shutil.rmtree(trainer.work)

        seconds = [*map(run.stage_seconds, ["reading", "topics", "vectors"]), run.seconds]
        memory = [run.peak_bytes.get(kind, math.nan) for kind in ["RssAnon", "VmHWM"]]
        figures = [f"{it:.1f}" for it in seconds] + [f"{it / 1e9:.2f}" for it in memory]
        rows.append([f"{words:,}", copies, *figures])
    times = ["reading, s", "topics, s", "vectors, s", "whole run, s"]
    header = ["words", "copies of the corpus", *times, "own memory, GB", "with mapped files, GB"]
    table("Scale: " + ", ".join(f"{name} {value}" for name, value in LIGHT.items()), header, rows)
