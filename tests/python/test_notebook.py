"""The widgets where no page runs them, and the homework. jupyterlab.test.js has the live ones."""

import json
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

import polyseme

HOMEWORK = Path(__file__).parents[2] / "docs/teaching/homework.ipynb"
A, B = "Bats hunt insects at night", "He hit the ball with a cricket bat"
PAIRS = [("a dog", "a puppy", 9), ("a dog", "a tax", 1), ("a cat", "a dog", 6)]
NOTES = {"name": "notes", "text": "The guard locked the prisoner in his cell. " * 300}


@pytest.mark.parametrize(
    ("name", "attributes", "expected"),
    [
        ("Compare", {"a": A, "b": B, "word": "bat"}, "Different meanings"),
        ("Compare", {"a": "[[a]]", "b": "<b>"}, "No result: a word is marked"),
        ("Senses", {"word": "bat", "text": A}, "In the text: nocturnal"),
        ("Senses", {"word": "bank", "mode": "vectors"}, "nearest words"),
        ("Sampler", {"text": A}, "p(topic | text)"),
        ("Matrix", {"sentences": [(A, "animal"), B]}, "1.000"),
        ("Matrix", {"pairs": PAIRS}, "Spearman"),
        ("Topics", {"search": "guitar"}, "album"),
        ("Uses", {"word": "cell", "documents": NOTES}, "300"),
    ],
)
def test_a_widget_has_a_static_result_and_a_small_state(name, attributes, expected):
    widget = getattr(polyseme, name)(**attributes)
    shown, _ = widget._repr_mimebundle_()
    assert expected in shown["text/html"]
    assert expected in shown["text/plain"]
    assert len(json.dumps(widget.get_state())) < 12_000


@pytest.mark.parametrize("name", ["Compare", "Senses", "Sampler", "Matrix", "Topics", "Uses"])
def test_a_widget_needs_no_arguments(name):
    shown, _ = getattr(polyseme, name)()._repr_mimebundle_()
    assert "No result" not in shown["text/plain"]


def test_the_result_follows_the_attributes(model):
    widget = polyseme.Compare(a="a well-known bank by a river bank", b="a bank", word="bank#2")
    assert widget.result == model.compare("a well-known bank by a river [[bank]]", "a [[bank]]")
    widget.word, widget.word_b, widget.method = "Well-Known", "bank", "static"
    marked = "a [[well-known]] bank by a river bank"
    assert widget.result == model.compare(marked, "a [[bank]]", method="static")


def test_a_wrong_attribute_is_refused():
    with pytest.raises(polyseme.BadOptionError, match="no wrod"):
        polyseme.Compare(wrod="bank")
    with pytest.raises(polyseme.BadOptionError, match="alpha"):
        polyseme.Compare(alpha="high")


def test_the_homework_runs_and_its_check_tells_right_from_wrong(tmp_path):
    notebook = nbformat.read(HOMEWORK, as_version=4)
    tags = [cell.metadata.get("tags") for cell in notebook.cells]
    check = notebook.cells[tags.index(["exercise"]) + 1]
    answer = "def word_in_context(vectors, weights): return weights @ vectors\n"
    notebook.cells.append(solved := nbformat.v4.new_code_cell(answer + check.source))

    folder = {"metadata": {"path": tmp_path}}
    NotebookClient(notebook, skip_cells_with_tag="optional", resources=folder).execute()

    assert check.outputs[0].text.startswith("Not yet")
    assert solved.outputs[0].text == "Your vector is the library's.\n"
    assert len(nbformat.writes(notebook)) < 100_000
