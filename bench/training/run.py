"""Benchmarks training: beside tomotopy and gensim, by stage, and at scale.

docs/performance.md describes the method.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
PARTS = ["peers", "stages", "scale"]


def count(text):
    return int(float(text))


def arguments():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    add = parser.add_argument
    add("corpus", nargs="+", help="files or folders, as for `polyseme train`")
    add("--men", type=Path, help="MEN_dataset_natural_form_full, to score the vectors")
    add("--only", nargs="+", choices=PARTS, default=PARTS, help="the parts to run")
    add("--words", type=count, default="5e6", help="words in `peers`")
    add("--stage-words", type=count, default="1e7", help="words in `stages`")
    add("--sweeps", type=int, default=50, help="tomotopy's sweeps")
    add("--epochs", type=int, default=6, help="skip-gram's epochs")
    add("--rounds", type=int, default=3, help="runs behind each median")
    add("--sizes", nargs="+", type=count, default=[10**7, 10**8, 10**9], help="words in `scale`")
    add("--threads", type=int, default=os.cpu_count(), help="for every program")
    add("--polyseme", type=Path, help="the command to measure, in place of a fresh release build")
    return parser.parse_args()


def restart_with_peers():
    """Runs this script again in an environment of its own that has the peers."""
    cache = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache"))
    environment = cache / "polyseme" / "bench-python"
    python = environment / "bin" / "python"
    if not python.exists():
        subprocess.run([sys.executable, "-m", "venv", environment], check=True)
    install = [python, "-m", "pip", "install", "--quiet", "-r", HERE / "requirements.txt"]
    subprocess.run(install, check=True)
    os.execv(python, [python, *sys.argv])


def build():
    subprocess.run(["cargo", "build", "--release", "-p", "polyseme"], cwd=ROOT, check=True)
    return ROOT / os.environ.get("CARGO_TARGET_DIR", "target") / "release" / "polyseme"


def main():
    options = arguments()
    if not all(map(find_spec, ["gensim", "safetensors", "tomotopy"])):
        restart_with_peers()
    # Each of gensim's workers calls BLAS, which must not start threads of its own.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    sys.dont_write_bytecode = True
    import peers
    import scale
    from trainer import Trainer

    command = options.polyseme or build()
    parts = {"peers": peers.compare, "stages": scale.stages, "scale": scale.sizes}
    for part in options.only:
        with tempfile.TemporaryDirectory(prefix="polyseme-bench-") as folder:
            parts[part](Trainer(command, options.threads, Path(folder)), options)


if __name__ == "__main__":
    main()
