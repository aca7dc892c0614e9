"""The method `meanings`: beside `contextual` and the peers, and what each part of it gives."""

import hashlib
import os
import subprocess
from collections.abc import Iterator
from pathlib import Path

import cuts
import figures
import marked
import numpy as np
import peers
from command import Json, Polyseme, Scores
from marked import MODELS
from page import Cell, table

ROWS = {
    "scws": "SCWS (report only)",
    "cosimlex": "CoSimLex",
    "wic": "WiC dev",
    "senseval2": "Senseval-2",
    "senseval2/commonest": "always its commonest sense",
    "senseval3": "Senseval-3 (report only)",
    "senseval3/commonest": "always its commonest sense",
    "everyday": "everyday pairs, area under the curve",
    "everyday/same-called-different": "same, called different, %",
    "everyday/different-called-same": "different, called same, %",
    "everyday/clue-left-open": "same or different, called related or “can't tell”, %",
    "everyday/no-clue-unsure": "no clue, called “can't tell”, %",
    "everyday/related-called-related": "related, called related, %",
}
TUNING = ["cosimlex", "wic", "senseval2"]
REPORT = ["scws", "senseval3"]
SOURCES = ["wordnet-3.0.xml.zst", "semcor.jsonl.zst"]
WITHOUT = {"the dictionary alone": ["topics", "network"], "+ topics": ["network"]}


def evaluate(polyseme: Polyseme, report: bool, *options: object) -> dict[str, Json]:
    """What `polyseme eval` finds. The half of the everyday pairs in use is named "everyday"."""
    half = "everyday-report" if report else "everyday-calibration"
    only = ",".join([*TUNING, *(REPORT if report else []), half])
    found = polyseme.ask("eval", polyseme.sets, MODELS / f"{half}.tsv", "--only", only, *options)
    return {it["name"].replace(half, "everyday"): it for it in found["sets"]}


def scores_in(found: dict[str, Json]) -> Scores:
    beside = {
        f"{name}/{it['name']}": it["score"] for name in found for it in found[name]["figures"]
    }
    return {name: it["score"] for name, it in found.items()} | beside


def contextual(polyseme: Polyseme, report: bool) -> Scores:
    """It has no verdict of its own, so it gets cuts as the peers do."""

    def scored(half: str) -> tuple[np.ndarray, list[marked.Pair]]:
        file = polyseme.work / f"everyday-{half}-texts.tsv"
        rows = marked.rows(MODELS / f"everyday-{half}.tsv")[1:]
        file.write_text("".join(f"{a}\t{b}\n" for a, b, *_ in rows), "utf-8")
        lines = polyseme.run("score", file, "--method", "contextual").split()
        return np.array(lines, dtype=float), marked.everyday(half)

    chosen = cuts.choose(*scored("calibration"))
    rated = polyseme.scores("cosimlex,wic" + (",scws" if report else ""), "--method", "contextual")
    return rated | cuts.scores(chosen, *scored("report" if report else "calibration"))


def comparison(default: dict[str, Json], others: dict[str, Scores]) -> str:
    scores = scores_in(default)
    rows: list[list[Cell]] = []
    for name, title in ROWS.items():
        if name in scores:
            interval = (
                "{:.1f} to {:.1f}".format(*default[name]["interval"]) if name in default else ""
            )
            heading = title if name in default else f"… {title}"
            cells = (other.get(name) for other in others.values())
            rows.append([heading, f"**{scores[name]:.1f}**", interval, *cells])
    return table(["", "`meanings`", "95% interval", *others], rows)


def dictionary_without(polyseme: Polyseme, sources: Path, parts: list[str]) -> Path:
    """Trained as the shipped one is, and kept for as long as that one stays the same."""
    shipped = hashlib.sha256((MODELS / "english.dictionary").read_bytes()).hexdigest()[:16]
    path = polyseme.work / f"without-{'-'.join(parts)}-{shipped}.dictionary"
    if not path.exists():
        print(f"Training a dictionary without {' or '.join(parts)}", flush=True)
        data = [*(sources / name for name in SOURCES), polyseme.sets / "wic/dev.data.txt"]
        flags = ["-o", str(path), "--quiet", *(f"--without={part}" for part in parts)]
        environment = os.environ | {"POLYSEME": str(polyseme.command)}
        script, model = MODELS / "train-dictionary.sh", MODELS / "english.polyseme"
        subprocess.run(["sh", script, model, *data, "", *flags], env=environment, check=True)
    return path


def ablation(polyseme: Polyseme, sources: Path, report: bool, default: dict[str, Json]) -> str:
    found = {
        name: evaluate(
            polyseme,
            report,
            "--resamples",
            0,
            "--dictionary",
            dictionary_without(polyseme, sources, parts),
        )
        for name, parts in WITHOUT.items()
    }
    found["+ the network: the shipped file"] = default
    columns = [name for name in ROWS if name in default]
    rows = [[name, *(it[column]["score"] for column in columns)] for name, it in found.items()]
    return table(["", *(ROWS[column] for column in columns)], rows)


def tables(
    polyseme: Polyseme, sources: Path, plot: Path, report: bool
) -> Iterator[tuple[str, str]]:
    """Unless `report` is set, no report-only set is scored, and the calibration half stands in."""
    default = evaluate(polyseme, report)
    lite = evaluate(polyseme, report, "--model", "lite", "--resamples", 0)
    others = {"lite": scores_in(lite), "`contextual`": contextual(polyseme, report)}
    readings = []
    for name, repository in peers.REPOSITORIES.items():
        print(f"Measuring {name}", flush=True)
        others[name], chosen = peers.measure(
            repository, polyseme.sets, polyseme.work / "peers", report
        )
        readings.append([name, *map(str, chosen)])
    yield "meanings", comparison(default, others)
    yield (
        "peer-readings",
        table(["chosen on", "CoSimLex", "WiC train", "the calibration half"], readings),
    )

    bins = {"default": default["everyday"]["reliability"], "lite": lite["everyday"]["reliability"]}
    figures.reliability(
        plot, f"Everyday pairs, the {'report' if report else 'calibration'} half", bins
    )
    alternative = "The share of pairs with one meaning, against the stated probability of that"
    yield "reliability", f"![{alternative}]({plot.name})"
    yield "meanings-ablation", ablation(polyseme, sources, report, default)
