"""Clustered senses, and Li and Jurafsky's question: do senses help?"""

from collections.abc import Iterator
from pathlib import Path

from command import Polyseme
from page import Cell, table

DIM = 50
TUNING = {"CoSimLex": "cosimlex", "WiC dev": "wic", "MEN": "men", "STS 2014": "sts2014"}
PUBLISHED = {
    "one vector a word": ["85.2", "92.5", "75.0", "74.8", "84.3"],
    "clustered senses, `crp`": ["85.4", "93.8", "75.0", "76.2", "84.6"],
    "one vector, twice the dimension": ["86.7", "94.0", "76.8", "77.0", "85.0"],
}


def clustered(polyseme: Polyseme) -> str:
    """The shipped clustered model, by each way of choosing among a word's senses."""
    columns = {"SCWS": "scws", **TUNING}
    systems: dict[str, list[object]] = {
        "`static`": ["--method", "static"],
        "`avg-sim`": ["--method", "avg-sim"],
        "`avg-sim-c`, by plain inverse distance": [
            "--method",
            "avg-sim-c",
            "--set",
            "clusterPower=1",
        ],
        "`avg-sim-c`": ["--method", "avg-sim-c"],
        "`own-topic`: the nearest cluster": ["--method", "own-topic"],
        "`contextual`, without the lean": ["--method", "contextual", "--set", "nearbyShare=0"],
        "`contextual`": ["--method", "contextual"],
    }
    rows: list[list[Cell]] = []
    for system, options in systems.items():
        sets = [name for name in columns.values() if name != "sts2014" or "avg-sim" not in system]
        scores = polyseme.scores(",".join(sets), "--model", "clusters", *options)
        rows.append([system, *(scores.get(name) for name in columns.values())])
    return table(["method", *columns], rows)


def probes(polyseme: Polyseme, budget: list[object]) -> str:
    """`budget` is the text and the settings that all rows share."""

    def train(senses: str, dim: int, *options: object) -> Path:
        return polyseme.train(
            f"probe-{senses}-{dim}", *budget, "--senses", senses, "--dim", dim, *options
        )

    systems = {
        "one vector a word": train("none", DIM),
        "topic senses": train("topics", DIM, "--topics", 50, "--sweeps", 150),
        "clustered senses": train("clusters", DIM),
        "clustered senses, `crp`": train("crp", DIM),
        "one vector, twice the dimension": train("none", 2 * DIM),
    }
    found = {
        system: polyseme.ask("eval", polyseme.sets, "--probes", "--model", model)["probes"]
        for system, model in systems.items()
    }
    rows: list[list[Cell]] = []
    for system, reports in found.items():
        cells = [f"{report['score']:.1f}" for report in reports]
        if published := PUBLISHED.get(system):
            cells = [f"{ours} ({theirs})" for ours, theirs in zip(cells, published, strict=True)]
        rows.append([system, *cells])
    first = found["one vector a word"]
    margins = [f"±{(high - low) / 2:.1f}" for low, high in (report["interval"] for report in first)]
    header = [f"{report['task']}, {report['metric']}" for report in first]
    return table(
        ["measured (published)", *header], [*rows, ["95% interval of the first row", *margins]]
    )


def tables(polyseme: Polyseme, budget: list[object]) -> Iterator[tuple[str, str]]:
    yield "clustered", clustered(polyseme)
    yield "probes", probes(polyseme, budget)
