"""Measures everything in docs/results.md, and writes it into that page."""

import argparse
import json
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import composers
import huang
import paper
import paraphrase
import probes
import shipped
from command import Polyseme
from page import fill

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
PAGE = ROOT / "docs/results.md"
PARTS = ["shipped", "paper", "huang", "senses", "composers", "paraphrase"]


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    add = parser.add_argument
    add("corpus", type=Path, help="the corpus's folder")
    add("sets", type=Path, help="the evaluation sets' folder")
    add("--only", nargs="+", choices=PARTS, default=PARTS, help="the parts to run")
    add("--files", default="wikipedia-*", help="the corpus's files that the paper's rows train on")
    add("--words", type=int, default=20_000_000, help="how much of them")
    add("--epochs", type=int, default=3, help="of every row")
    add("--sweeps", type=int, default=100, help="of every row that has topics")
    add("--full", type=Path, help="the shipped model's full.polyseme, to show what quantising costs")
    add("--work-dir", type=Path, default=ROOT / "results.work", help="keeps the trained models")
    add("--polyseme", type=Path, help="the command to use, in place of a fresh release build")
    return parser.parse_args()


def script(work: Path, name: str, arguments: Callable[[], list[Path]]) -> Any:
    """Runs a script of this folder once, in an environment of its own, and keeps its JSON."""
    saved, environment = work / f"{name}.json", work / "python"
    if not saved.exists():
        python = environment / "bin/python"
        subprocess.run([sys.executable, "-m", "venv", environment], check=True)
        subprocess.run([python, "-m", "pip", "install", "-qr", HERE / "requirements.txt"], check=True)
        saved.write_bytes(subprocess.check_output([python, HERE / f"{name}.py", *arguments()]))
    return json.loads(saved.read_bytes())


def build() -> Path:
    target = ROOT / "target"
    subprocess.run(["cargo", "build", "-rp", "polyseme", "--target-dir", target], cwd=ROOT, check=True)
    return target / "release/polyseme"


def main() -> None:
    options = arguments()
    options.work_dir.mkdir(parents=True, exist_ok=True)
    polyseme = Polyseme(options.polyseme or build(), options.sets, options.work_dir)

    if "shipped" in options.only:
        peer = script(options.work_dir, "minilm", lambda: [options.sets])
        fill(PAGE, "scores", shipped.scores(polyseme, options.full, peer))
        fill(PAGE, "homonyms", shipped.homonyms(polyseme))
        fill(PAGE, "ablation", shipped.ablation(polyseme))
        for name, contents in paper.examples(polyseme):
            fill(PAGE, name, contents)

    if "paper" in options.only:
        budget: list[object] = [
            *sorted(options.corpus.glob(options.files)),
            *["--max-words", options.words, "--epochs", options.epochs, "--sweeps", options.sweeps],
            *["--dim", 300, "--window", 5, "--negatives", 10, "--learning-rate", 0.05],
            *["--stop-words", ROOT / "models/english-stop-words.txt"],
        ]
        for name, contents in paper.comparisons(polyseme, budget):
            fill(PAGE, name, contents)
        figure, contents = paper.topic_counts(polyseme, budget)
        PAGE.with_name("topic-counts.svg").write_text(figure, "utf-8")
        fill(PAGE, "figure-1", contents)

    if "huang" in options.only:
        one_pass: list[object] = [
            *sorted(options.corpus.glob("*.jsonl.zst")),
            *["--epochs", 1, "--stop-words", ROOT / "models/english-stop-words.txt"],
        ]
        for name, contents in huang.tables(polyseme, one_pass, partial(script, options.work_dir)):
            fill(PAGE, name, contents)

    if "senses" in options.only:
        whole: list[object] = [
            *sorted(options.corpus.glob("*.jsonl.zst")),
            *["--epochs", options.epochs, "--stop-words", ROOT / "models/english-stop-words.txt"],
        ]
        for name, contents in probes.tables(polyseme, whole):
            fill(PAGE, name, contents)

    for part in [composers, paraphrase]:
        if part.__name__ in options.only:
            for name, contents in part.tables(polyseme):
                fill(PAGE, name, contents)


if __name__ == "__main__":
    main()
