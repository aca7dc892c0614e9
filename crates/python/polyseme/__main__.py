"""The `polyseme` command, and `python -m polyseme`."""

import signal
import sys

from ._native import run_command


def main() -> None:
    # Python's handler only takes a note, which nothing would read until the command had ended.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.exit(run_command(sys.argv))


if __name__ == "__main__":
    main()
