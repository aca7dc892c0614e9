"""Times the Python package beside sentence-transformers' all-MiniLM-L6-v2, on the same cores."""

import argparse
import json
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

ROOT = Path(__file__).resolve().parents[2]
MINILM = "sentence-transformers/all-MiniLM-L6-v2"
BATCH_SIZES = (32, 64, 128)

FIRST_RESULT = """
import time
start = time.perf_counter()
{}
print(time.perf_counter() - start)
"""
OURS = 'import polyseme; polyseme.load().embed(["The bank raised its rates"])'
THEIRS = f"""from sentence_transformers import SentenceTransformer
SentenceTransformer("{MINILM}", device="cpu", local_files_only=True).encode(
    ["The bank raised its rates"])"""


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    add = parser.add_argument
    add("corpus", nargs="+", help="files or folders of English, to draw the sentences from")
    add("--sentences", type=int, default=10_000, help="how many to embed")
    add("--rounds", type=int, default=3, help="runs behind each median")
    add("--wheel", type=Path, help="the wheel to measure, in place of a fresh build")
    return parser.parse_args()


def draw_sentences(corpus: list[str], count: int) -> list[str]:
    from polyseme.concordance import read_documents

    texts = (document["text"] for document in json.loads(read_documents(corpus, None, None)))
    pieces = {piece for text in texts for piece in re.split(r"(?<=[.!?]) +|\n", text)}
    sentences = sorted(it for it in pieces if 5 <= len(it.split()) <= 50 and "[[" not in it)
    if len(sentences) < count:
        sys.exit(f"The corpus has only {len(sentences):,} sentences of 5 to 50 words.")
    return random.Random(0).sample(sentences, count)


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def in_new_process(code: str, packages: str) -> float:
    command = [sys.executable, "-c", FIRST_RESULT.format(code)]
    env = {**os.environ, "PYTHONPATH": packages, "PYTHONDONTWRITEBYTECODE": ""}
    return float(subprocess.run(command, env=env, capture_output=True, check=True).stdout)


def report(work: str, rounds: int, ours: Callable[[], float], theirs: Callable[[], float]) -> None:
    """The two take turns, so that a busy moment falls on both."""
    own, peer = map(median, zip(*((ours(), theirs()) for _ in range(rounds)), strict=True))
    print(f"| {work} | {own:.3g} s | {peer:.3g} s | {peer / own:.3g}x |", flush=True)


def measure(options: argparse.Namespace, packages: str) -> None:
    import polyseme
    from sentence_transformers import SentenceTransformer

    sentences = draw_sentences(options.corpus, options.sentences)
    model, minilm = polyseme.load(), SentenceTransformer(MINILM, device="cpu")
    trial = sentences[: len(sentences) // 10]
    model.embed(trial)
    minilm.encode(trial[:32])
    # The peer gets whichever size of batch suits it best.
    size = min(BATCH_SIZES, key=lambda it: seconds(partial(minilm.encode, trial, batch_size=it)))

    words = sum(len(sentence.split()) for sentence in sentences) / len(sentences)
    print(f"{os.cpu_count()} cores; {words:.1f} words a sentence; MiniLM in batches of {size}\n")
    print("| work | Polyseme | MiniLM | ratio |\n| --- | --- | --- | --- |")
    report(
        f"embed {len(sentences):,} sentences",
        options.rounds,
        partial(seconds, partial(model.embed, sentences)),
        partial(seconds, partial(minilm.encode, sentences, batch_size=size)),
    )
    # Untimed, so that neither side is charged for compiling its bytecode.
    for code in (OURS, THEIRS):
        in_new_process(code, packages)
    report(
        "from `import` to the first vector",
        options.rounds,
        partial(in_new_process, OURS, packages),
        partial(in_new_process, THEIRS, packages),
    )


def main() -> None:
    options = arguments()
    with tempfile.TemporaryDirectory(prefix="polyseme-bench-") as packages:
        install = ["install", "--quiet", "--no-deps", "--target", packages, options.wheel or ROOT]
        subprocess.run([sys.executable, "-m", "pip", *install], check=True)
        sys.path.insert(0, packages)
        measure(options, packages)


if __name__ == "__main__":
    main()
