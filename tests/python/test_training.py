"""Training, and the command that the package installs."""

import _thread
import signal
import subprocess
import sys
import threading
import time

import pytest

import polyseme

SMALL = {"topics": 4, "dim": 16, "threads": 1}


def test_training_shows_progress_and_writes_the_commands_file(corpus, command, tmp_path, capsys):
    ours, theirs = tmp_path / "ours.polyseme", tmp_path / "theirs.polyseme"
    model = polyseme.train(corpus, output=ours, name="Course", credit=["A", "-b"], **SMALL)
    flags = [f"--{name}={value}" for name, value in SMALL.items()]
    command("train", corpus, "-o", theirs, "--name=Course", "--credit=A", "--credit=-b", *flags)

    assert ours.read_bytes() == theirs.read_bytes()
    assert model.similarity("guitar", "piano") > model.similarity("guitar", "onion")
    shown = capsys.readouterr().out
    assert "Finding topics:   0%|" in shown
    assert "This model is" in shown


def test_texts_in_memory_train_and_quiet_is_quiet(planted, tmp_path, capfd):
    model = polyseme.train(texts=iter(planted), output=tmp_path / "m.polyseme", quiet=True, **SMALL)
    assert model.info()["corpus_words"] == 60 * len(planted)
    assert capfd.readouterr() == ("", "")


def test_ctrl_c_stops_training_and_the_same_call_resumes(corpus, tmp_path, capsys):
    output, work = tmp_path / "m.polyseme", tmp_path / "work"

    def interrupt_after_the_topics():
        while not any(work.glob("topics*.safetensors")):
            time.sleep(0.02)
        time.sleep(0.5)
        _thread.interrupt_main()

    threading.Thread(target=interrupt_after_the_topics, daemon=True).start()
    with pytest.raises(KeyboardInterrupt):
        polyseme.train(corpus, output=output, work_dir=work, sweeps=20, epochs=100_000, **SMALL)
    assert "Finding topics: done" in capsys.readouterr().out
    assert not output.exists()

    polyseme.train(corpus, output=output, work_dir=work, sweeps=20, epochs=1, **SMALL)
    resumed = capsys.readouterr().out
    assert "Learning vectors: done" in resumed
    assert "Finding topics" not in resumed


@pytest.mark.parametrize(
    ("settings", "kind", "message"),
    [
        ({"min_count": 0}, polyseme.BadOptionError, "^min_count must be"),
        ({"topcs": 4}, polyseme.BadOptionError, "'topcs'.*'topics'"),
        ({"embedding": "bert"}, polyseme.BadOptionError, "glove"),
        ({"max_words": 20}, polyseme.TrainingError, "too small"),
    ],
)
def test_a_refusal_speaks_of_pythons_arguments(corpus, tmp_path, settings, kind, message):
    with pytest.raises(kind, match=message):
        polyseme.train(corpus, output=tmp_path / "m.polyseme", quiet=True, **settings)


def test_the_command_prints_and_exits_as_the_native_one():
    def run(*arguments):
        return subprocess.run([sys.executable, "-m", "polyseme", *arguments], capture_output=True)

    assert run("--version").stdout.split() == [b"polyseme", polyseme.__version__.encode()]
    assert [run(*it).returncode for it in (["info", "-m", "absent"], ["dance"])] == [1, 2]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no signals to send")
def test_ctrl_c_ends_the_command(corpus, tmp_path):
    train = ["train", corpus, "-o", tmp_path / "m.polyseme", "--sweeps=1000000"]
    with subprocess.Popen([sys.executable, "-m", "polyseme", *train], stderr=subprocess.PIPE) as it:
        try:
            it.stderr.readline()
            it.send_signal(signal.SIGINT)
            assert it.wait(60) == -signal.SIGINT
        finally:
            it.kill()
