"""What the Python and command-line tests share."""

import contextlib
import os
import signal
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


def pytest_configure():
    """Gives every child process default signals, however the tests were started.

    A background job ignores SIGINT, and `nohup` SIGHUP. A child inherits that, and would outlive
    the signal that a test sends it. It does not inherit a handler, so each gets one.
    """
    if os.name != "posix":
        return
    signal.pthread_sigmask(signal.SIG_SETMASK, [])
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # `subprocess` resets the first two itself. The others, if caught, restart a call for ever.
    left_alone = {signal.SIGPIPE, signal.SIGXFSZ, signal.SIGTTIN, signal.SIGTTOU}
    for number in signal.valid_signals() - left_alone:
        if signal.getsignal(number) is signal.SIG_IGN:
            signal.signal(number, lambda *_: None)


class Command:
    """Runs the built command: `hanoi("solve", 3)` gives a finished process."""

    path = os.environ.get("HANOI_COMMAND", str(ROOT / "target" / "debug" / "hanoi"))

    def __call__(self, *args, status=0, under=(), **options):
        """Asserts the exit status, unless that is None. Text is str, unless `input` is bytes.

        `under` is a command that runs this one, such as `["nice"]`.
        """
        if "input" not in options:
            options.setdefault("stdin", subprocess.DEVNULL)
        if not isinstance(options.get("input"), bytes):
            options.setdefault("encoding", "utf-8")
        options.setdefault("stdout", subprocess.PIPE)
        options.setdefault("stderr", subprocess.PIPE)
        done = subprocess.run([*under, self.path, *map(str, args)], check=False, **options)
        assert status is None or done.returncode == status, done.stderr
        return done

    @contextlib.contextmanager
    def started(self, *args, **options):
        """Gives a running process, which does not outlive a test that fails."""
        with subprocess.Popen([self.path, *map(str, args)], **options) as process:
            try:
                yield process
            finally:
                process.kill()


@pytest.fixture(scope="session")
def hanoi():
    return Command()
