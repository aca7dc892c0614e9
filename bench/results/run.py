"""Measures everything in docs/results.md and docs/replication.md, and writes it there."""

import argparse
import os
import subprocess
from collections.abc import Callable, Iterator
from pathlib import Path

import composers
import concordance
import huang
import meanings
import minilm
import paper
import paraphrase
import probes
import shipped
from command import Polyseme
from page import fill

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "docs/results.md", ROOT / "docs/replication.md"]
STOP_WORDS = ["--stop-words", ROOT / "models/english-stop-words.txt"]

# The name of each place in the pages, and what goes there.
Tables = Iterator[tuple[str, str]]


def files(corpus: Path, pattern: str = "*.jsonl.zst") -> list[Path]:
    found = sorted(corpus.glob(pattern))
    if not found:
        raise SystemExit(f"{corpus} has no file named {pattern}")
    return found


def of_shipped(polyseme: Polyseme, options: argparse.Namespace) -> Tables:
    peer = polyseme.kept("minilm", lambda: minilm.scores(options.sets))
    yield from shipped.tables(polyseme, options.full, peer)
    yield from paper.examples(polyseme)


def sources(options: argparse.Namespace) -> Path:
    return Path(options.dictionary or options.corpus.parent / "dictionary")


def of_uses(polyseme: Polyseme, options: argparse.Namespace) -> Tables:
    return concordance.tables(polyseme, sources(options), options.corpus, report=not options.tuning)


def of_meanings(polyseme: Polyseme, options: argparse.Namespace) -> Tables:
    plot = options.pages[0].with_name("reliability.svg")
    return meanings.tables(polyseme, sources(options), plot, report=not options.tuning)


def of_paper(polyseme: Polyseme, options: argparse.Namespace) -> Tables:
    budget: list[object] = [
        *files(options.corpus, options.files),
        *["--max-words", options.words, "--epochs", options.epochs],
        *["--dim", 300, "--window", 5, "--negatives", 10, "--learning-rate", 0.05, *STOP_WORDS],
    ]
    yield from paper.comparisons(polyseme, budget, options.sweeps)
    plot = options.pages[0].with_name("topic-counts.svg")
    yield "figure-1", paper.topic_counts(polyseme, budget, options.sweeps, plot)


def of_huang(polyseme: Polyseme, options: argparse.Namespace) -> Tables:
    return huang.tables(polyseme, [*files(options.corpus), "--epochs", 1, *STOP_WORDS])


def of_senses(polyseme: Polyseme, options: argparse.Namespace) -> Tables:
    return probes.tables(
        polyseme, [*files(options.corpus), "--epochs", options.epochs, *STOP_WORDS]
    )


PARTS: dict[str, Callable[[Polyseme, argparse.Namespace], Tables]] = {
    "meanings": of_meanings,
    "uses": of_uses,
    "shipped": of_shipped,
    "paper": of_paper,
    "huang": of_huang,
    "senses": of_senses,
    "composers": lambda polyseme, _: composers.tables(polyseme),
    "paraphrase": lambda polyseme, _: paraphrase.tables(polyseme),
}


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        "npm run reproduce --",
        description=__doc__,
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
    )
    add = parser.add_argument
    add("corpus", type=Path, help="the corpus's folder")
    add("sets", type=Path, help="the evaluation sets' folder")
    add(
        "--dictionary", type=Path, help="WordNet's and SemCor's folder, if not CORPUS/../dictionary"
    )
    add("--only", nargs="+", choices=PARTS, default=list(PARTS), help="the parts to run")
    add("--page", type=Path, help="a page to fill instead; a new one starts as a copy of both")
    add("--tuning", action="store_true", help="`meanings` and `uses` on tuning sets; needs --page")
    add("--files", default="wikipedia-*", help="the corpus's files that the paper's rows train on")
    add("--words", type=int, default=20_000_000, help="how much of them")
    add("--epochs", type=int, default=3, help="of every row")
    add("--sweeps", type=int, default=100, help="of the paper's rows that have topics")
    add(
        "--full", type=Path, help="the shipped model's full.polyseme, to show what quantising costs"
    )
    add("--work-dir", type=Path, default=ROOT / "results.work", help="keeps the trained models")
    add("--polyseme", type=Path, help="the command to use, in place of a fresh release build")
    options = parser.parse_args()
    options.pages = [options.page] if options.page else PAGES
    if options.tuning and options.pages[0].resolve() in PAGES:
        parser.error("--tuning gives other figures than the docs describe, so name another --page")
    return options


def build() -> Path:
    subprocess.run(["cargo", "build", "--release", "-p", "polyseme"], cwd=ROOT, check=True)
    return ROOT / os.environ.get("CARGO_TARGET_DIR", "target") / "release/polyseme"


def main() -> None:
    options = arguments()
    options.work_dir.mkdir(parents=True, exist_ok=True)
    if options.page and not options.page.exists():
        options.page.parent.mkdir(parents=True, exist_ok=True)
        options.page.write_text("\n".join(page.read_text("utf-8") for page in PAGES), "utf-8")
    polyseme = Polyseme(options.polyseme or build(), options.sets, options.work_dir)
    for part in options.only:
        for name, contents in PARTS[part](polyseme, options):
            fill(options.pages, name, contents)
            print(f"Wrote {name}", flush=True)


if __name__ == "__main__":
    main()
