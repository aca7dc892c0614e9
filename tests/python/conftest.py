import json
import os
import random
import re
import signal
import subprocess
import sys

import pytest

import polyseme

THEMES = [
    "bank river water mud fish boat reeds stream the and",
    "bank loan money rate credit debt cash vault the and",
    "guitar song band drum album tune choir piano the and",
    "soup bread salt oven onion flour spoon butter the and",
]


@pytest.fixture(scope="session")
def model():
    return polyseme.load()


def snake_case(fields):
    return {re.sub("[A-Z]", lambda it: f"_{it[0].lower()}", name): v for name, v in fields.items()}


@pytest.fixture(scope="session")
def command():
    """The JSON lines of the command that cargo built, or else of the one in the package."""
    native = os.environ.get("POLYSEME_COMMAND")
    program = [native] if native else [sys.executable, "-m", "polyseme"]

    def run(*arguments):
        printed = subprocess.check_output([*program, *map(str, arguments), "--json", "--quiet"])
        return [json.loads(line, object_hook=snake_case) for line in printed.splitlines()]

    return run


@pytest.fixture(scope="session")
def planted():
    """Documents that each keep to one theme. Only `bank` is in two."""
    draw = random.Random(1).choices
    return [" ".join(draw(theme.split(), k=60)) + "." for theme in THEMES * 100]


@pytest.fixture(scope="session")
def corpus(planted, tmp_path_factory):
    folder = tmp_path_factory.mktemp("texts")
    for number, text in enumerate(planted):
        (folder / f"{number:03}.txt").write_text(text)
    return folder


@pytest.fixture(scope="session")
def own_model(corpus, tmp_path_factory):
    """The path of a small model with a dictionary and definitions beside it."""
    folder = tmp_path_factory.mktemp("own")
    path, glossary = folder / "course.polyseme", folder / "glossary.csv"
    polyseme.train(corpus, output=path, topics=4, dim=16, quiet=True)
    glossary.write_text("word,definition\nbank,river water mud\nbank,loan money credit\n")
    polyseme.train_dictionary(glossary, model=path, quiet=True)
    return path


@pytest.fixture(autouse=True)
def hears_ctrl_c():
    """A shell starts its background jobs deaf to it."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
