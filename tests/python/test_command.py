"""`python -m hanoi`. The command itself is tested in tests/cli."""

import os
import signal

import pytest

import child
import hanoi

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals and pipes")


def test_it_solves():
    done = child.run("-m", "hanoi", "solve", "2", "--notation", "arrow")
    assert (done.returncode, done.stdout, done.stderr) == (0, "A -> B\nA -> C\nB -> C\n", "")


def test_it_has_the_version_of_the_package():
    assert child.run("-m", "hanoi", "--version").stdout == f"hanoi {hanoi.__version__}\n"


@pytest.mark.parametrize(
    "arguments, status",
    [(["2", "--rules", "AB"], 1), (["many"], 2), (["\udcff"], 2), (["1000001"], 3)],
    ids=["unreachable", "bad usage", "not UTF-8", "limit"],
)
def test_it_passes_on_the_exit_status(arguments, status):
    done = child.run("-m", "hanoi", "solve", *arguments)
    assert (done.returncode, done.stdout) == (status, "")
    assert "Traceback" not in done.stderr


@posix_only
def test_a_closed_pipe_ends_it_quietly():
    with child.started("-m", "hanoi", "solve", "64") as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.wait(child.PATIENCE) == 0
        assert process.stderr.read() == ""


@posix_only
def test_ctrl_c_ends_it():
    with child.started("-m", "hanoi", "solve", "64") as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert process.wait(child.PATIENCE) == -signal.SIGINT
        assert process.stderr.read() == ""
