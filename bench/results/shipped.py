"""The shipped models by `contextual`: scores, ablation, and how far senses separate."""

import csv
from collections.abc import Iterator
from itertools import combinations
from pathlib import Path
from statistics import mean, stdev

from command import Polyseme, Scores
from page import Cell, table

TUNING = {"sts2014": "STS 2014", "men": "MEN", "wic": "WiC dev", "cosimlex": "CoSimLex"}
REPORT = {
    "scws": "SCWS",
    "sts2015": "STS 2015",
    "ml2010": "Mitchell and Lapata",
    "wordsim353": "WordSim-353",
}
ABLATIONS: dict[str, list[str]] = {
    "`contextual`": [],
    "without the fit to nearby words": ["--set", "sharpness=0", "--set", "gibbsPower=1"],
    "without Gibbs inference": ["--set", "gibbsPower=0"],
    "without leaning toward nearby words": ["--set", "nearbyShare=0"],
    "without attention among nearby words": ["--set", "attention=0"],
    "without spelling signatures": ["--set", "spellingShare=0"],
    "with the paper's alpha, 0.5": ["--alpha", "0.5"],
    "with `add` for `sif`": ["--compose", "add"],
    "`own-topic`": ["--method", "own-topic"],
    "`paper`, with `sif`": ["--method", "paper", "--compose", "sif"],
    "`static`": ["--method", "static"],
}
CONTEXTUAL = ["--method", "contextual"]
SEEDS = range(1, 11)


def scores(polyseme: Polyseme, full: Path | None, peer: Scores) -> str:
    names = TUNING | REPORT
    only = ",".join(names)
    default = {found["name"]: found for found in polyseme.report(only, *CONTEXTUAL)}
    others = {
        "`static`": polyseme.scores(only, "--method", "static"),
        "unquantised": polyseme.scores(only, "--model", full, *CONTEXTUAL) if full else {},
        "lite": polyseme.scores(only, "--model", "lite", *CONTEXTUAL),
        "MiniLM": peer,
    }
    rows: list[list[Cell]] = []
    for name, title in names.items():
        found = default[name]
        low, high = found["interval"]
        use = "tuning" if name in TUNING else "report only"
        coverage = f"{found['covered'] / found['pairs']:.0%}"
        cells = [f"**{found['score']:.1f}**", f"{low:.1f} to {high:.1f}", coverage]
        rows.append([title, use, *cells, *(other.get(name) for other in others.values())])
    return table(["set", "use", "`contextual`", "95% interval", "coverage", *others], rows)


def official(polyseme: Polyseme) -> str:
    names = TUNING | REPORT
    rows = [
        [names[found["name"]], figure["description"], figure["score"]]
        for found in polyseme.report(",".join(names), *CONTEXTUAL)
        for figure in found["figures"]
    ]
    return table(["set", "measure", "`contextual`"], rows)


def homonym_pairs() -> list[tuple[str, str, bool]]:
    """Every two sentences with the same word, and whether they have it in the same sense."""
    with Path(__file__).with_name("homonyms.tsv").open(encoding="utf-8") as file:
        uses = list(csv.DictReader(file, delimiter="\t"))
    pairs = (pair for pair in combinations(uses, 2) if pair[0]["word"] == pair[1]["word"])
    return [(a["sentence"], b["sentence"], a["sense"] == b["sense"]) for a, b in pairs]


def homonym_similarities(polyseme: Polyseme, *options: object) -> list[float]:
    file = polyseme.work / "homonym-pairs.tsv"
    file.write_text("".join(f"{a}\t{b}\n" for a, b, _ in homonym_pairs()), "utf-8")
    return [float(line) for line in polyseme.run("score", file, *CONTEXTUAL, *options).split()]


def separation(similarities: list[float]) -> list[str]:
    """The mean similarity within a sense, and across senses."""
    labelled = [
        (value, same) for value, (_, _, same) in zip(similarities, homonym_pairs(), strict=True)
    ]
    return [f"{mean(v for v, same in labelled if same == wanted):.2f}" for wanted in [True, False]]


def ablation(polyseme: Polyseme) -> str:
    rows: list[list[Cell]] = []
    for name, options in ABLATIONS.items():
        method = [] if "--method" in options else CONTEXTUAL
        found = polyseme.scores(",".join(TUNING), *method, *options)
        rows.append([name, *(found[key] for key in TUNING)])
    return table(["", *TUNING.values()], rows)


def homonyms(polyseme: Polyseme) -> str:
    rows: list[list[Cell]] = []
    for model in [[], ["--model", "lite"]]:
        runs = [homonym_similarities(polyseme, *model, "--seed", seed) for seed in SEEDS]
        spreads = [stdev(values) for values in zip(*runs, strict=True)]
        name = "lite" if model else "default"
        rows.append([name, *separation(runs[0]), f"{mean(spreads):.3f}", f"{max(spreads):.3f}"])
    header = ["model", "same sense", "different senses", "deviation over seeds, mean", "greatest"]
    return table(header, rows)


def tables(polyseme: Polyseme, full: Path | None, peer: Scores) -> Iterator[tuple[str, str]]:
    yield "scores", scores(polyseme, full, peer)
    yield "official", official(polyseme)
    yield "homonyms", homonyms(polyseme)
    yield "ablation", ablation(polyseme)
