"""Times `polyseme uses` beside reading and tokenising the same files, with each one's peak memory.

The baseline is trainer/examples/tokenise.rs: the same readers, tokeniser and threads,
with no search, no inference and no output.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


@dataclass
class Run:
    seconds: float
    cores: float
    peak_bytes: int


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    add = parser.add_argument
    add("corpus", nargs="+", help="files or folders, as for `polyseme uses`")
    add("--words", nargs="+", default=["crane", "bank", "power"], help="the words to look for")
    add("--rounds", type=int, default=3, help="runs behind each median")
    add("--built", type=Path, help="cargo's folder to measure, in place of a fresh release build")
    return parser.parse_args()


def build() -> Path:
    packages = ["--package=polyseme"]
    targets = ["--bin=polyseme", "--example=tokenise"]
    subprocess.run(["cargo", "build", "--release", *packages, *targets], cwd=ROOT, check=True)
    return ROOT / os.environ.get("CARGO_TARGET_DIR", "target") / "release"


def measure(command: list[str], printed: Path) -> Run:
    with printed.open("w") as output:
        start = time.perf_counter()
        _, status, usage = os.wait4(subprocess.Popen(command, stdout=output).pid, 0)
        seconds = time.perf_counter() - start
    if status:
        sys.exit(f"{' '.join(command)} failed")
    peak_bytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Run(seconds, (usage.ru_utime + usage.ru_stime) / seconds, peak_bytes)


def found(printed: Path) -> str:
    answer = json.loads(printed.read_text())
    if isinstance(answer, int):
        return f"{answer:,} words"
    if isinstance(answer, list):
        return f"{len(answer):,} ambiguous words"
    uses = sum(len(group["uses"]) for group in answer["groups"])
    return f"{uses:,} uses in {answer['words']:,} words"


def main() -> None:
    options = arguments()
    built = options.built or build()
    uses = [str(built / "polyseme"), "uses", "--json", "--quiet"]
    commands = {"reading and tokenising": [str(built / "examples/tokenise")]}
    commands |= {f"uses {word}": [*uses, word] for word in [*options.words, "--ambiguous"]}

    with tempfile.TemporaryDirectory(prefix="polyseme-bench-") as folder:
        printed = {name: Path(folder, f"{at}.json") for at, name in enumerate(commands)}
        runs: dict[str, list[Run]] = {name: [] for name in commands}
        # In turns, so that a change in the machine's load falls on all alike.
        for _ in range(options.rounds):
            for name, command in commands.items():
                runs[name].append(measure([*command, *options.corpus], printed[name]))

        print("| run | found | seconds | times the baseline | cores busy | peak memory, MB |")
        print("| --- " * 6 + "|")
        seconds = {name: statistics.median(run.seconds for run in runs[name]) for name in runs}
        for name, median in seconds.items():
            ratio = median / seconds["reading and tokenising"]
            cores = statistics.median(run.cores for run in runs[name])
            peak = max(run.peak_bytes for run in runs[name]) / 1e6
            figures = f"{median:.1f} | {ratio:.2f} | {cores:.1f} | {peak:.0f}"
            print(f"| {name} | {found(printed[name])} | {figures} |")


if __name__ == "__main__":
    main()
