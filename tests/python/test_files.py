"""Loading, pickling, and living among threads and processes."""

import _thread
import multiprocessing
import pickle
import shutil
import subprocess
import sys
import threading
from pathlib import Path

import numpy as np
import pytest

import polyseme

MODELS = Path(__file__).parents[2] / "models"
RIVER, MONEY = "mud on the river [[bank]]", "a loan of money from the [[bank]]"


def test_a_path_brings_the_files_beside_it(own_model, command):
    model = polyseme.load(own_model)
    assert model.meanings(RIVER)["meanings"][0]["definition"] == "river water mud"
    assert [model.compare(RIVER, MONEY)] == command("compare", RIVER, MONEY, "--model", own_model)
    assert polyseme.load(own_model, dictionary="none").info()["dictionary"] is None
    assert not polyseme.load(own_model, definitions="none").info()["dictionary"]["definitions"]


def test_side_files_can_be_added_to_bytes(own_model):
    model = polyseme.load(own_model.read_bytes())
    assert model.info()["dictionary"] is None
    model.add_dictionary(own_model.with_suffix(".dictionary").read_bytes())
    model.add_definitions(own_model.with_suffix(".definitions"))
    assert model.meanings(RIVER) == polyseme.load(own_model).meanings(RIVER)
    with pytest.raises(polyseme.WrongModelError):
        model.add_composer(MODELS / "english.gru.composer")
    with pytest.raises(polyseme.UnsupportedError, match="train-composer"):
        model.embed("river", compose="gru")


def test_a_copy_of_the_english_model_has_its_dictionary(model, tmp_path):
    copy = polyseme.load(shutil.copy(MODELS / "english.polyseme", tmp_path), composers=["cnn"])
    assert copy.meanings(RIVER) == model.meanings(RIVER)
    assert "cnn" in copy.info()["composers"]


@pytest.mark.parametrize(
    ("damage", "code"),
    [
        (lambda file: b"", "not-a-model"),
        (lambda file: b"<!doctype html>", "not-a-model"),
        (lambda file: file[:-9], "model-truncated"),
        (lambda file: file[:-9] + b"123456789", "model-damaged"),
    ],
)
def test_a_bad_file_is_named(own_model, tmp_path, damage, code):
    path = tmp_path / "bad.polyseme"
    path.write_bytes(damage(own_model.read_bytes()))
    with pytest.raises(polyseme.BadFileError, match=r"bad\.polyseme") as caught:
        polyseme.load(path)
    assert pickle.loads(pickle.dumps(caught.value)).code == code


def test_a_missing_or_foreign_file_is_named(own_model):
    with pytest.raises(OSError, match=r"absent\.polyseme"):
        polyseme.load("absent.polyseme")
    with pytest.raises(polyseme.WrongModelError, match="dictionary"):
        polyseme.load(dictionary=own_model.with_suffix(".dictionary"))


def test_a_built_in_model_pickles_without_its_bytes(model):
    pickled = pickle.dumps(model)
    assert len(pickled) < 1000
    assert pickle.loads(pickled).compare(RIVER, MONEY) == model.compare(RIVER, MONEY)
    answer = pickle.loads(pickle.dumps(model.meanings(RIVER)))
    assert answer._repr_html_() == model.meanings(RIVER)._repr_html_()


def test_a_pickle_outlives_its_files(own_model, tmp_path):
    folder = shutil.copytree(own_model.parent, tmp_path / "copy")
    model = polyseme.load(folder / own_model.name)
    pickled = pickle.dumps(model)
    shutil.rmtree(folder)
    assert pickle.loads(pickled).verdict(RIVER, MONEY) == model.verdict(RIVER, MONEY)


@pytest.mark.parametrize(
    "start", sorted({"fork", "spawn"} & {*multiprocessing.get_all_start_methods()})
)
def test_other_processes_can_run_batches_after_this_one_has(model, start):
    texts = [RIVER, MONEY] * 20
    notes = {"name": "notes", "text": "The river bank. A bank loan."}
    expected, uses = model.embed(texts), model.uses("bank", notes)
    with multiprocessing.get_context(start).Pool(1) as pool:
        np.testing.assert_array_equal(pool.apply_async(model.embed, [texts]).get(120), expected)
        assert pool.apply_async(model.uses, ["bank", notes]).get(120) == uses


def test_a_batch_lets_other_threads_run_and_hears_ctrl_c(model):
    def texts():
        yield from ["The river bank and its many loans. " * 1000] * 2000
        # A batch that ran to its end would raise this text's error instead.
        yield "[[two]] [[marks]]"
        threading.Timer(0.2, _thread.interrupt_main).start()

    with pytest.raises(KeyboardInterrupt) as caught:
        model.embed(texts())
    assert caught.value.__context__ is None
    assert caught.traceback[-1].name == "embed"
    assert model.embed([RIVER]).shape[0] == 1


def test_importing_leaves_the_slow_libraries_alone():
    code = "import sys, polyseme; polyseme.load().similarity('a', 'b'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"anywidget", "numpy", "tqdm"} & {*loaded}


def test_files_of_an_earlier_training_do_not_block_a_model(own_model, tmp_path):
    path = shutil.copy(own_model, tmp_path / "new.polyseme")
    shutil.copy(MODELS / "english.dictionary", tmp_path / "new.dictionary")
    shutil.copy(MODELS / "english.gru.composer", tmp_path / "new.gru.composer")
    with pytest.warns(UserWarning, match=r"new\.(dictionary|gru\.composer) is not used") as warned:
        model = polyseme.load(path)
    assert len(warned) == 2
    alone = polyseme.load(own_model, dictionary="none")
    assert model.similarity(RIVER, MONEY) == alone.similarity(RIVER, MONEY)
