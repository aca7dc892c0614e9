"""A dictionary trained on half of SemCor's documents, so that the others can test it."""

import json
import os
import re
import subprocess
from collections import Counter
from pathlib import Path

import zstandard
from command import Json, Polyseme
from marked import MODELS

# Of each four documents, in the order of their names.
PARTS = ["report", "tuning", "training", "training"]


def documents(sources: Path, part: str) -> list[Json]:
    """The tagged sentences of one part."""
    with zstandard.open(sources / "semcor.jsonl.zst", "rt", encoding="utf-8") as lines:
        sentences = [json.loads(line) for line in lines]
    names = sorted({it["document"] for it in sentences})
    chosen = {name for index, name in enumerate(names) if PARTS[index % len(PARTS)] == part}
    return [it for it in sentences if it["document"] in chosen]


def recounted(sources: Path, sentences: list[Json]) -> str:
    """WordNet's counts are of all SemCor, which would give the other documents away."""
    counts = Counter(tag["senses"][0] for it in sentences for tag in it["tags"])
    with zstandard.open(sources / "wordnet-3.0.xml.zst", "rt", encoding="utf-8") as file:
        wordnet = file.read()
    counted = re.compile(r'(dc:identifier="([^"]+)"[^<]*)<Count>\d+</Count>')
    return counted.sub(lambda it: f"{it[1]}<Count>{counts[it[2]]}</Count>", wordnet)


def dictionary(polyseme: Polyseme, sources: Path, corpus: Path) -> Path:
    """Trained as the shipped one is, and kept in the work folder."""
    path = polyseme.work / "held-out.dictionary"
    if not path.exists():
        print("Training a dictionary on half of SemCor", flush=True)
        sentences = documents(sources, "training")
        wordnet, tagged = polyseme.work / "recounted.xml", polyseme.work / "training.jsonl"
        wordnet.write_text(recounted(sources, sentences), "utf-8")
        tagged.write_text("".join(f"{json.dumps(it)}\n" for it in sentences), "utf-8")
        held_out = polyseme.sets / "wic/dev.data.txt"
        data = [MODELS / "english.polyseme", wordnet, tagged, held_out, corpus]
        subprocess.run(
            ["sh", MODELS / "train-dictionary.sh", *data, "-o", path, "--quiet"],
            env=os.environ | {"POLYSEME": str(polyseme.command)},
            check=True,
        )
    return path
