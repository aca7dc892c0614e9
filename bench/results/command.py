"""Training and scoring through the `polyseme` command, as a user would."""

import json
import subprocess
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

# A score for each set, and for each of its parts as "set/part".
Scores = dict[str, float]


@dataclass(frozen=True)
class Polyseme:
    command: Path
    sets: Path
    work: Path

    def run(self, *arguments: object) -> str:
        line = [self.command, *map(str, arguments), "--quiet"]
        return subprocess.check_output(line, encoding="utf-8")

    def ask(self, *arguments: object) -> Any:
        return json.loads(self.run(*arguments, "--json"))

    def train(self, name: str, *arguments: object) -> Path:
        """The full-precision model. A finished one is kept, and an interrupted one resumes."""
        model = self.work / f"{name}.polyseme"
        if not model.exists():
            print(f"Training {name}", flush=True)
            checkpoints = self.work / "checkpoints"
            unused = ["-o", checkpoints / "small.polyseme", "--size", "500KB"]
            checkpoints.mkdir(parents=True, exist_ok=True)
            self.ask("train", *arguments, "--work-dir", checkpoints, *unused)
            (checkpoints / "full.polyseme").rename(model)
        return model

    @cache
    def report(self, only: str, *options: object) -> list[dict[str, Any]]:
        return self.ask("eval", self.sets, "--only", only, *options)["sets"]

    def scores(self, only: str, *options: object) -> Scores:
        scores: Scores = {}
        for found in self.report(only, "--resamples", 0, *options):
            scores[found["name"]] = found["score"]
            scores |= {f"{found['name']}/{part['name']}": part["score"] for part in found["parts"]}
        return scores
