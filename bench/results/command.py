"""Training and scoring through the `polyseme` command, as a user would."""

import json
import subprocess
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

# A score for each set, and for each of its parts as "set/part".
Scores = dict[str, float]
Json = dict[str, Any]
T = TypeVar("T")


@dataclass(frozen=True)
class Polyseme:
    command: Path
    sets: Path
    work: Path

    def run(self, *arguments: object) -> str:
        line = list(map(str, [self.command, *arguments, "--quiet"]))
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

    def kept(self, name: str, measure: Callable[[], T]) -> T:
        """What `measure` gives, which is kept as JSON in the work folder for later runs."""
        saved, draft = self.work / f"{name}.json", self.work / f"{name}.part"
        if not saved.exists():
            saved.parent.mkdir(exist_ok=True)
            draft.write_text(json.dumps(measure()), "utf-8")
            draft.replace(saved)
        return cast(T, json.loads(saved.read_bytes()))

    @cache  # noqa: B019, since the one instance lasts as long as the program
    def report(self, only: str, *options: object) -> list[Json]:
        return list(self.ask("eval", self.sets, "--only", only, *options)["sets"])

    def scores(self, only: str, *options: object) -> Scores:
        scores: Scores = {}
        for found in self.report(only, "--resamples", 0, *options):
            scores[found["name"]] = found["score"]
            scores |= {f"{found['name']}/{part['name']}": part["score"] for part in found["parts"]}
        return scores
