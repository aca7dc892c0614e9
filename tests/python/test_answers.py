"""The package answers as the command does."""

import numpy as np
import pandas as pd
import pytest

import polyseme

RIVER, MONEY = "We fished from the [[bank]] of the river", "The [[bank]] raised its rates"
TEXTS = ["A dog chased the ball", "A puppy is playing", "Taxes rose again", "Le café d'Émile"]
OPTIONS = [
    {},
    {"method": "paper", "alpha": 0.5},
    {"method": "contextual", "seed": 7, "context": "mud and reeds"},
    {"compose": "lstm"},
    {"topic": 3},
]


def flags(options):
    return [f"--{name}={value}" for name, value in options.items()]


@pytest.mark.parametrize("options", OPTIONS, ids=str)
def test_vectors_and_similarities_are_the_commands(model, command, options):
    texts = [*TEXTS, RIVER]
    expected = np.array(command("embed", *texts, *flags(options)))
    rows = model.embed(texts, **options)
    assert (rows.dtype, rows.shape) == (np.float32, expected.shape)
    np.testing.assert_allclose(rows, expected, rtol=0, atol=1e-5)
    np.testing.assert_array_equal(model.embed(RIVER, **options), rows[-1])

    [comparison] = command("compare", RIVER, MONEY, *flags(options))
    assert model.compare(RIVER, MONEY, **options) == comparison
    scores = [
        model.similarity(RIVER, MONEY, **options),
        model.similarities([(RIVER, MONEY)], **options)[0],
        model.matrix([RIVER, MONEY], **options)[0, 1],
    ]
    assert scores == pytest.approx([comparison["similarity"]] * 3, abs=1e-5)


@pytest.mark.parametrize("name", ["lite", "clusters"])
def test_the_other_english_models_are_the_commands(command, name):
    assert [polyseme.load(name).compare(RIVER, MONEY)] == command(
        "compare", RIVER, MONEY, "--model", name
    )


def test_meanings_senses_neighbours_and_topics_are_the_commands(model, command):
    assert [model.meanings(RIVER)] == command("meanings", RIVER)
    assert [model.meanings("crane")] == command("meanings", "crane")
    assert model.verdict(RIVER, MONEY) == command("compare", RIVER, MONEY)[0]["verdict"]
    assert [model.senses("cell", limit=3)] == command("senses", "cell", "--limit=3")
    assert [model.neighbours(RIVER, limit=3)] == command("neighbours", RIVER, "--limit=3")
    assert [model.topics(relevance=1, limit=3)] == command("topics", "--relevance=1", "--limit=3")


def test_the_english_model_has_its_definitions(model):
    assert "land" in model.meanings(RIVER).meanings[0].definition


def test_a_batch_keeps_its_order_and_takes_any_iterable(model):
    texts = [f"{TEXTS[number % 4]} {number}" for number in range(300)]
    one_by_one = np.array([model.embed(text) for text in texts])
    for batch in (texts, iter(texts), np.array(texts), pd.Series(texts, index=range(5, 305))):
        np.testing.assert_array_equal(model.embed(batch), one_by_one)
    assert model.embed([]).shape == (0, one_by_one.shape[1])


def test_a_text_without_words_gives_none_or_nan_and_says_so(model):
    with pytest.warns(polyseme.NoWordsWarning, match="no word or number"):
        assert model.embed("?!") is None
    with pytest.warns(polyseme.NoWordsWarning, match="the second text"):
        assert model.similarity("dog", "") is None
    with pytest.warns(polyseme.NoWordsWarning, match=r"texts\[1\] and 1 more") as caught:
        rows = model.embed(["dog", "", "cat", "😀"])
    assert [warning.filename for warning in caught] == [__file__]
    assert np.isnan(rows).mean(axis=1).tolist() == [0, 1, 0, 1]
    with pytest.warns(polyseme.NoWordsWarning, match=r"pairs\[0\]"):
        assert np.isnan(model.similarities([("", "dog"), ("dog", "cat")])).tolist() == [True, False]
    with pytest.warns(polyseme.NoWordsWarning, match=r"texts\[1\]"):
        assert np.isnan(model.matrix(["dog", ""])).tolist() == [[False, True], [True, True]]


@pytest.mark.parametrize("start", ["😀😀 “Oh”", "\ud83d oh", "é"], ids=ascii)
def test_spans_index_the_python_string(model, start):
    text = f"{start} {RIVER}"
    tokens = model.analyse(text)["tokens"]
    assert [text[it["start"] : it["end"]] for it in tokens] == [it["text"] for it in tokens]
    assert model.compare(MONEY, text)["b"]["tokens"] == tokens
    verdicts = [model.verdict(MONEY, text), model.compare(MONEY, text)["verdict"]]
    for found in (model.meanings(text), *(verdict["b"] for verdict in verdicts)):
        assert "river" in [text[cue["start"] : cue["end"]] for cue in found["meanings"][0]["cues"]]


def test_the_arrays_give_equation_3(model):
    vectors = model.sense_vectors("Bank")
    weights = {it["topic"]: it["weight"] for it in model.analyse(RIVER, method="paper")["topics"]}
    mixed = sum(weight * vectors[topic] for topic, weight in weights.items())
    np.testing.assert_allclose(mixed, model.embed(RIVER, method="paper"), atol=1e-5)
    static = model.word_vectors()[model.vocabulary().index("bank")]
    np.testing.assert_array_equal(static, model.embed(RIVER, method="static"))
    assert model.sense_vectors("xqzzy") is None


def test_the_remaining_questions(model):
    assert [it["position"] for it in model.trace("river bank", from_=1, limit=2).draws] == [1, 0]
    assert model.locate(RIVER) != model.locate(MONEY)
    assert model.locate("no mark") is None
    assert model.map("bank")["points"][0]["word"] == "bank"
    assert model.spearman(np.array([1, 2, 3]), [9, 5, 1]) == pytest.approx(-1)
    matrix = model.matrix(["dog", "puppy", "tax", "income"])
    assert model.agreement(matrix, ["pet", "pet", "money", "money"])["accuracy"] == 1
    assert len(model.dictionary_keys()) == model.info()["dictionary"]["meanings"]
    assert polyseme.load("toy").info()["topics"] == 3


def test_answers_show_as_tables_in_which_text_stays_text(model):
    found = model.meanings(RIVER)
    assert found["meanings"][0]["label"] in found._repr_html_().split("<tr>")[2]
    html = model.uses("cell", {"name": "a", "text": "The <script> cell & wall"})._repr_html_()
    assert "&lt;script&gt; [[cell]] &amp;" in html
    assert list(pd.DataFrame(model.neighbours("dog")).columns) == ["word", "topic", "similarity"]


@pytest.mark.parametrize(
    ("ask", "kind", "code", "message"),
    [
        (lambda m: m.similarity(RIVER, "bank"), "BadMarkError", "bad-mark", "one side"),
        (lambda m: m.embed(["a", "[[b]] [[c]]"]), "BadMarkError", "bad-mark", r"^texts\[1\]"),
        (lambda m: m.embed(["a", np.nan]), "BadOptionError", "bad-option", r"texts\[1\].*nan"),
        (lambda m: m.embed(pd.DataFrame({"a": ["b"]})), "BadOptionError", "bad-option", "a list"),
        (lambda m: m.embed(None), "BadOptionError", "bad-option", "not None"),
        (lambda m: m.similarities(["ab"]), "BadOptionError", "bad-option", r"pairs\[0\]"),
        (lambda m: m.embed(["a"], alpha=-1), "BadOptionError", "bad-option", "^alpha"),
        (lambda m: m.embed("a", method="best"), "BadOptionError", "bad-option", "contextual"),
        (lambda m: m.embed("a", metod="paper"), "BadOptionError", "bad-option", "no option metod"),
        (lambda m: m.topics(limit=-1), "BadOptionError", "bad-option", "limit"),
        (lambda m: m.senses("two words"), "NotOneWordError", "not-one-word", "found 2"),
        (lambda m: m.embed("a " * 200_000), "OverLimitError", "over-limit", "limit"),
        (lambda m: m.matrix(["a"] * 2001), "OverLimitError", "over-limit", "2000"),
        (lambda _: polyseme.load("toy").meanings("a"), "UnsupportedError", "unsupported", "dict"),
    ],
)
def test_errors_have_a_class_a_code_and_a_cause(model, ask, kind, code, message):
    with pytest.raises(getattr(polyseme, kind), match=message) as caught:
        ask(model)
    assert caught.value.code == code
