"""What the Python and command-line tests share."""

import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


class Command:
    """Runs the built command: `hanoi("solve", 3)` gives a finished process."""

    path = os.environ.get("HANOI_COMMAND", str(ROOT / "target" / "debug" / "hanoi"))

    def __call__(self, *args, status=0, **options):
        """Asserts the exit status, unless that is None. Text is str, unless `input` is bytes."""
        if "input" not in options:
            options.setdefault("stdin", subprocess.DEVNULL)
        if not isinstance(options.get("input"), bytes):
            options.setdefault("encoding", "utf-8")
        options.setdefault("stdout", subprocess.PIPE)
        options.setdefault("stderr", subprocess.PIPE)
        done = subprocess.run([self.path, *map(str, args)], timeout=300, check=False, **options)
        assert status is None or done.returncode == status, done.stderr
        return done


@pytest.fixture(scope="session")
def hanoi():
    return Command()
