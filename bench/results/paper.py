"""The tables and the figure of An, Han and Sun (2018), beside their published figures."""

from collections.abc import Iterator
from pathlib import Path

import figures
from command import Json, Polyseme
from page import Cell, table

TOPIC_COUNTS = [10, 20, 50, 100, 200]
LITERAL = ["--pairs", "independent", "--alpha", 0.5, "--beta", 0.1]
AS_PUBLISHED = ["--compose", "add", "--alpha", 0.5]

STS = ["answers-students", "answers-forums", "belief", "headlines", "images"]
COLUMNS = {
    "table-1": {"SCWS": "scws"},
    "table-2": {
        "adjective-noun": "ml2010/adjectivenouns",
        "noun-noun": "ml2010/compoundnouns",
        "verb-object": "ml2010/verbobjects",
        "all": "ml2010",
    },
    "table-3": {**{name: f"sts2015/{name}" for name in STS}, "mean": "sts2015"},
}
PUBLISHED: dict[str, dict[str, list[str]]] = {
    "table-1": {
        "CBOW": ["59.0 BNC, 65.3 Wikipedia"],
        "skip-gram": ["61.0 BNC, 65.7 Wikipedia"],
        "TWE-style": ["68.1 Wikipedia"],
        "the paper's method": ["63.2 BNC, 68.3 Wikipedia"],
    },
    "table-2": {
        "CBOW": ["45", "49", "40", "43"],
        "skip-gram": ["47", "51", "39", "41"],
        "the paper's method": ["60", "54", "47", "54"],
    },
    "table-3": {
        "GloVe": ["30.5", "63.0", "40.5", "61.8", "67.5", "52.7"],
        "CBOW": ["47.7", "62.0", "46.7", "57.3", "68.4", "56.4"],
        "skip-gram": ["41.3", "47.5", "39.2", "58.1", "62.1", "49.6"],
        "the paper's method": ["63.2", "63.1", "65.7", "68.1", "76.1", "67.2"],
    },
}


def literal_model(polyseme: Polyseme, budget: list[object], sweeps: int, topics: int) -> Path:
    options = ["--topics", topics, "--sweeps", sweeps]
    return polyseme.train(f"literal-{topics}", *budget, *LITERAL, *options)


def glove_model(polyseme: Polyseme, budget: list[object]) -> Path:
    """An epoch of GloVe visits counts, not text, so it keeps its own epochs and rate."""
    shared = list(budget)
    for flag in ["--epochs", "--learning-rate", "--negatives"]:
        place = shared.index(flag)
        del shared[place : place + 2]
    return polyseme.train("glove", *shared, "--senses", "none", "--embedding", "glove")


def comparisons(polyseme: Polyseme, budget: list[object], sweeps: int) -> Iterator[tuple[str, str]]:
    """Tables 1 to 3. `budget` is the text and the settings that all rows share."""
    cbow = polyseme.train("cbow", *budget, "--senses", "none", "--embedding", "cbow")
    skip_gram = polyseme.train("skip-gram", *budget, "--senses", "none")
    glove = glove_model(polyseme, budget)
    literal = literal_model(polyseme, budget, sweeps, 50)
    systems: dict[str, list[object]] = {
        "GloVe": [glove, "--compose", "add"],
        "CBOW": [cbow, "--compose", "add"],
        "skip-gram": [skip_gram, "--compose", "add"],
        "TWE-style": [literal, "--method", "own-topic", *AS_PUBLISHED],
        "the paper's method": [literal, "--method", "paper", *AS_PUBLISHED],
        "skip-gram with `sif`": [skip_gram],
        "`contextual`": [polyseme.train("default", *budget, "--topics", 50, "--sweeps", sweeps)],
    }
    for name, columns in COLUMNS.items():
        rows: list[list[Cell]] = []
        for system, options in systems.items():
            scores = polyseme.scores("scws,ml2010,sts2015", "--model", *options)
            cells = [f"{scores[key]:.1f}" for key in columns.values()]
            if published := PUBLISHED[name].get(system):
                cells = [
                    f"{ours} ({theirs})" for ours, theirs in zip(cells, published, strict=True)
                ]
            rows.append([system, *cells])
        yield name, table(["measured (published)", *columns], rows)


def topic_counts(polyseme: Polyseme, budget: list[object], sweeps: int, plot: Path) -> str:
    """Figure 1, as a plot and as a table."""
    models = [literal_model(polyseme, budget, sweeps, topics) for topics in TOPIC_COUNTS]
    series = {
        method: [
            polyseme.scores("sts2015", "--model", model, "--method", method, *AS_PUBLISHED)[
                "sts2015"
            ]
            for model in models
        ]
        for method in ["paper", "static"]
    }
    rows: list[list[Cell]] = [[f"`{method}`", *scores] for method, scores in series.items()]
    figures.topic_counts(plot, TOPIC_COUNTS, series)
    return table(["topics", *map(str, TOPIC_COUNTS)], rows)


def examples(polyseme: Polyseme) -> Iterator[tuple[str, str]]:
    """Tables 5 to 8, from the shipped model."""
    topics = polyseme.ask("topics", "--relevance", 1, "--limit", 4)
    senses = {
        word: polyseme.ask("senses", word)["senses"] for word in ["bank", "river", "commercial"]
    }

    def near(text: str, *options: object) -> str:
        found = polyseme.ask("neighbours", text, "--limit", 5, *options)
        suffixes = ["" if n["topic"] is None else f":{topics[n['topic']]['label']}" for n in found]
        return ", ".join(n["word"] + suffix for n, suffix in zip(found, suffixes, strict=True))

    def bank(sense: Json) -> list[Cell]:
        words = ", ".join(word["word"] for word in topics[sense["topic"]]["words"])
        return [sense["label"], words, near("[[bank]]", "--topic", sense["topic"])]

    def shares(word: str) -> str:
        return ", ".join(f"{sense['label']} {sense['share']:.0%}" for sense in senses[word][:3])

    header = ["topic of `bank`", "its commonest words", "neighbours of `bank` under it"]
    yield "tables-5-6", table(header, map(bank, senses["bank"][:7]))
    yield "table-7", table(["word", "commonest topics"], [[word, shares(word)] for word in senses])
    phrases = ["river bank", "commercial bank"]
    yield "table-8", table(["phrase", "neighbours"], [[phrase, near(phrase)] for phrase in phrases])
