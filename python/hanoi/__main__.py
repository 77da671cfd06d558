"""The `hanoi` command: the same program that Cargo builds."""

import signal
import sys

from hanoi._hanoi import run_command


def main() -> int:
    """Runs the command and gives its exit status."""
    # Python's handler only takes a note, which nothing would read until Rust returned.
    # SIGPIPE needs no such care: Python ignores it, as a Rust program does.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    return run_command(["hanoi", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
