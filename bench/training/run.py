"""Benchmarks training: beside tomotopy and gensim, by stage, and at scale.

docs/performance.md describes the method.
"""

import argparse
import os
import subprocess
import tempfile
from pathlib import Path

import peers
import scale
from trainer import Trainer

ROOT = Path(__file__).resolve().parents[2]
PARTS = ["peers", "stages", "scale"]


def count(text: str) -> int:
    return int(float(text))


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    add = parser.add_argument
    add("corpus", nargs="+", help="files or folders, as for `polyseme train`")
    add("--men", type=Path, help="MEN_dataset_natural_form_full, to score the vectors")
    add("--only", nargs="+", choices=PARTS, default=PARTS, help="the parts to run")
    add("--words", type=count, default="5e6", help="words in `peers`")
    add("--stage-words", type=count, default="1e7", help="words in `stages`")
    add("--sweeps", type=int, default=50, help="tomotopy's sweeps")
    add("--epochs", type=int, default=6, help="skip-gram's epochs")
    add("--rounds", type=int, default=3, help="runs behind each median")
    add("--sizes", nargs="+", type=count, default=[10**7, 10**8, 10**9], help="words in `scale`")
    add("--threads", type=int, default=os.cpu_count(), help="for every program")
    add("--polyseme", type=Path, help="the command to measure, in place of a fresh release build")
    return parser.parse_args()


def build() -> Path:
    subprocess.run(["cargo", "build", "--release", "-p", "polyseme"], cwd=ROOT, check=True)
    return ROOT / os.environ.get("CARGO_TARGET_DIR", "target") / "release" / "polyseme"


def main() -> None:
    options = arguments()
    command = options.polyseme or build()
    parts = {"peers": peers.compare, "stages": scale.stages, "scale": scale.sizes}
    for part in options.only:
        with tempfile.TemporaryDirectory(prefix="polyseme-bench-") as folder:
            parts[part](Trainer(command, options.threads, Path(folder)), options)


if __name__ == "__main__":
    main()
