"""The tables of Huang, Socher, Manning and Ng (2012), beside their published figures."""

import json
from collections.abc import Iterator
from pathlib import Path

import tfidf
from command import Json, Polyseme, Scores
from page import Cell, table

SINGLE: list[object] = ["--senses", "none"]
MODELS: dict[str, list[object]] = {
    "both": SINGLE,
    "clusters": ["--senses", "clusters"],
    "local": [*SINGLE, "--scores", "local"],
    "global": [*SINGLE, "--scores", "global"],
    "both-no-stop-words": [*SINGLE, "--skip-stop-words"],
    "local-no-stop-words": [*SINGLE, "--scores", "local", "--skip-stop-words"],
}

PUBLISHED_NEIGHBOURS = {
    "markets": ["firms, industries, stores", "market, firms, businesses"],
    "American": ["Australian, Indian, Italian", "U.S., Canadian, African"],
    "illegal": ["alleged, overseas, banned", "harmful, prohibited, convicted"],
}
PUBLISHED_SENSES = {
    "bank": ["corporation, insurance, company", "shore, coast, direction"],
    "star": ["movie, film, radio", "galaxy, planet, moon"],
    "cell": ["telephone, smart, phone", "pathology, molecular, physiology"],
    "left": ["close, leave, live", "top, round, right"],
}


def tables(polyseme: Polyseme, budget: list[object]) -> Iterator[tuple[str, str]]:
    """`budget` is the text and the settings that all rows share."""
    models = {
        name: polyseme.train(f"huang-{name}", *budget, "--embedding", "huang", *options)
        for name, options in MODELS.items()
    }
    counted = polyseme.kept(
        "tfidf", lambda: tfidf.scores(token_files(polyseme, models["both"]), polyseme.sets)
    )
    yield "huang-wordsim", wordsim(polyseme, models, counted)
    yield "huang-scws", scws(polyseme, models, counted)
    yield "huang-neighbours", neighbours(polyseme, models)
    yield "huang-senses", senses(polyseme, models["clusters"])


def token_files(polyseme: Polyseme, model: Path) -> Path:
    """The checkpoint of the corpus that a model was trained on."""
    words = polyseme.ask("info", "--model", model)["corpusWords"]
    for contents in polyseme.work.glob("checkpoints/corpus-*/corpus.json"):
        if json.loads(contents.read_bytes())["words"] == words:
            return contents.parent
    raise SystemExit(f"the corpus's checkpoint is gone: delete {model} and run this again")


def wordsim(polyseme: Polyseme, models: dict[str, Path], counted: dict[str, Scores]) -> str:
    def scores(name: str) -> Scores:
        return polyseme.scores("wordsim353,men", "--model", models[name], "--method", "static")

    rows = [
        ("global only", scores("global"), 22.8),
        ("local only (C&W), without stop words", scores("local-no-stop-words"), 49.8),
        ("local only (C&W)", scores("local"), 55.3),
        ("both", scores("both"), 64.2),
        ("both, without stop words", scores("both-no-stop-words"), 71.3),
        ("pruned tf-idf", counted["pruned tf-idf"], 73.4),
    ]
    cells: list[list[Cell]] = [
        [name, theirs, it["wordsim353"], it["men"]] for name, it, theirs in rows
    ]
    return table(["", "WordSim-353, published", "measured", "MEN (tuning)"], cells)


def scws(polyseme: Polyseme, models: dict[str, Path], counted: dict[str, Scores]) -> str:
    def score(name: str, method: str, *options: object) -> float:
        return polyseme.scores("scws", "--model", models[name], "--method", method, *options)[
            "scws"
        ]

    plain = ["--set", "clusterPower=1"]
    rows: list[list[Cell]] = [
        ["local only (C&W), one vector a word", 57.0, score("local", "static")],
        ["both, one vector a word", 58.6, score("both", "static")],
        ["both, 10 prototypes, AvgSim", 62.8, score("clusters", "avg-sim")],
        ["both, 10 prototypes, AvgSimC", 65.7, score("clusters", "avg-sim-c", *plain)],
        ["the same, with Polyseme's sharper weights", None, score("clusters", "avg-sim-c")],
        ["the same model, with `contextual`", None, score("clusters", "contextual")],
        ["tf-idf", 26.3, counted["tf-idf"]["scws"]],
        ["pruned tf-idf", 62.5, counted["pruned tf-idf"]["scws"]],
    ]
    return table(["", "SCWS, published", "measured"], rows)


def words_of(found: list[Json]) -> str:
    return ", ".join(neighbour["word"] for neighbour in found)


def neighbours(polyseme: Polyseme, models: dict[str, Path]) -> str:
    def cell(word: str, name: str, published: str) -> str:
        found = polyseme.ask("neighbours", word, "--model", models[name], "--limit", 3)
        return f"{words_of(found)} ({published})"

    rows = [
        [word, cell(word, "local", local), cell(word, "both", both)]
        for word, (local, both) in PUBLISHED_NEIGHBOURS.items()
    ]
    return table(["measured (published)", "local only (C&W)", "both"], rows)


def senses(polyseme: Polyseme, model: Path) -> str:
    """Every prototype, so that none is picked for looking right."""

    def measured(word: str) -> str:
        found = polyseme.ask("senses", word, "--model", model, "--limit", 3)["senses"]
        return "<br>".join(f"{it['share']:.0%} {words_of(it['neighbours'])}" for it in found)

    rows = [
        [word, "<br>".join(theirs), measured(word)] for word, theirs in PUBLISHED_SENSES.items()
    ]
    return table(["word", "published, two of ten", "measured, with each prototype's share"], rows)
