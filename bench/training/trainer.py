"""Runs `polyseme train`, and reads the checkpoints that it leaves."""

import json
import subprocess
import sys
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from safetensors.numpy import load_file


@dataclass
class Run:
    summary: dict[str, Any]
    seconds: float
    peak_bytes: dict[str, int]

    def stage_seconds(self, stage: str) -> float:
        return float(self.summary["seconds"][stage])


class Trainer:
    def __init__(self, command: Path, threads: int, folder: Path) -> None:
        self.command, self.threads, self.folder = command, threads, folder
        self.work = folder / "work"

    def train(self, corpus: list[str], **flags: object) -> Run:
        """Trains afresh, but for reading the corpus."""
        for checkpoint in self.work.glob("*.safetensors"):
            checkpoint.unlink()
        flags.update(output=self.folder / "model", work_dir=self.work, threads=self.threads)
        command = [str(self.command), "train", *corpus, "--json", "--quiet"]
        command += [f"--{name.replace('_', '-')}={value}" for name, value in flags.items()]

        peak_bytes: dict[str, int] = {}
        summary, start = self.folder / "summary.json", time.perf_counter()
        with summary.open("w") as output, subprocess.Popen(command, stdout=output) as process:
            while process.poll() is None:
                for kind, size in memory_of(process.pid):
                    peak_bytes[kind] = max(size, peak_bytes.get(kind, 0))
                time.sleep(0.05)
        if process.returncode:
            sys.exit(process.returncode)
        return Run(json.loads(summary.read_text()), time.perf_counter() - start, peak_bytes)

    def vocabulary(self) -> list[dict[str, Any]]:
        return list(json.loads(self.only("corpus-*/corpus.json").read_bytes())["vocabulary"])

    def passages(self, kind: str) -> list[np.ndarray]:
        """The word ids of each passage: all `tokens`, or only the `content-tokens`."""
        ids = np.fromfile(self.only(f"corpus-*/{kind}.u32"), np.uint32)
        starts = np.fromfile(self.only(f"corpus-*/{kind}.starts.u64"), np.int64)
        return np.split(ids, starts[1:-1])

    def checkpoint(self, stage: str) -> dict[str, np.ndarray]:
        return dict(load_file(self.only(f"{stage}-*.safetensors")))

    def only(self, pattern: str) -> Path:
        [path] = self.work.glob(pattern)
        return path


def memory_of(pid: int) -> list[tuple[str, int]]:
    """Linux's peak resident size (VmHWM), and the part now in use that is no file's (RssAnon)."""
    try:
        lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    except OSError:
        return []
    fields = (line.split() for line in lines if line.startswith(("VmHWM", "RssAnon")))
    return [(name.rstrip(":"), int(size) * 1024) for name, size, _ in fields]


def table(title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print(f"\n{title}\n")
    for row in [header, ["---"] * len(header), *rows]:
        print("| " + " | ".join(map(str, row)) + " |", flush=True)
