"""Where output goes, and what is left when writing it fails."""

import contextlib
import os
import pty
import resource
import signal
import subprocess
import termios
import time
from pathlib import Path

import pytest

ONE_MOVE = "Move disk 1 from peg A to peg C\n"


@pytest.fixture
def good_file(tmp_path):
    path = tmp_path / "moves.txt"
    path.write_text("good")
    return path


def assert_untouched(good_file):
    assert list(good_file.parent.iterdir()) == [good_file]
    assert good_file.read_text() == "good"


def test_a_file_is_replaced_through_a_link_and_keeps_its_mode(hanoi, good_file):
    good_file.chmod(0o640)
    link = good_file.with_name("link")
    link.symlink_to(good_file)
    assert hanoi("solve", 1, "-o", link).stdout == ""
    assert link.is_symlink()
    assert (good_file.read_text(), good_file.stat().st_mode & 0o777) == (ONE_MOVE, 0o640)


def test_a_new_file_has_the_usual_mode(hanoi, tmp_path):
    hanoi("solve", 1, "-o", "new.txt", cwd=tmp_path, umask=0o022)
    assert (tmp_path / "new.txt").stat().st_mode & 0o777 == 0o644


def test_a_failed_write_leaves_the_good_file(hanoi, good_file):
    def allow_little_room():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

    done = hanoi("solve", 20, "-o", good_file, status=3, preexec_fn=allow_little_room)
    assert "moves.txt" in done.stderr
    assert_untouched(good_file)


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_leaves_the_good_file(hanoi, good_file, number):
    arguments = [hanoi.path, "solve", "30", "--method", "recursive", "-o", good_file]
    with subprocess.Popen(arguments) as process:
        while process.poll() is None and len(list(good_file.parent.iterdir())) == 1:
            time.sleep(0.001)
        process.send_signal(number)
    assert process.returncode == -number
    assert_untouched(good_file)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("arguments", ["solve 3", "solve 30", "count 3", "show 3"])
def test_a_full_disk(hanoi, arguments):
    with open("/dev/full", "w") as full:
        assert "No space left" in hanoi(*arguments.split(), stdout=full, status=3).stderr


def test_a_missing_folder(hanoi, tmp_path):
    assert "cannot write" in hanoi("solve", 1, "-o", tmp_path / "no" / "file", status=2).stderr


@pytest.mark.parametrize(
    "arguments",
    ["solve 64", "count 3", "show 3", "explain recursion", "draw tree 3", "generate 3 --count 5"],
)
def test_a_closed_pipe_ends_quietly(hanoi, arguments):
    reader, writer = os.pipe()
    os.close(reader)
    assert hanoi(*arguments.split(), stdout=writer).stderr == ""
    os.close(writer)


def test_long_output_to_a_file_shows_progress_on_a_terminal(hanoi):
    screen, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (24, 100))
    arguments = [hanoi.path, "solve", "50", "-o", os.devnull]
    shown = b""
    with subprocess.Popen(
        arguments, stderr=terminal, env={**os.environ, "TERM": "xterm"}
    ) as process:
        os.close(terminal)
        signal.signal(signal.SIGALRM, lambda *_: process.kill())
        signal.alarm(60)
        with contextlib.suppress(OSError):
            while b"left" not in shown:
                shown += os.read(screen, 4096)
        signal.alarm(0)
        process.kill()
    os.close(screen)
    assert b"of 1,125,899,906,842,623 moves" in shown
