"""The search flags: exact results, the limits, threads, progress and Ctrl-C."""

import json
import os
import pty
import select
import signal
import subprocess
import sys

import pytest

HARD = ["--pegs", 4, "--start", "ACACDCABDDADABAD", "--goal", "DBCABBCCBCCDDBAC"]
HARD_LENGTH = 103
# This one takes hundreds of megabytes.
LONG = ["--pegs", 5, "--start", "ABEDCCABEDBADECA", "--goal", "ECCABDDEABCEBADB"]

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="measures memory as Linux does")


def test_a_search_proves_the_length(hanoi):
    done = hanoi("count", "--json", *HARD)
    assert json.loads(done.stdout) == {
        "length": 103,
        "proven": True,
        "lower_bound": 103,
        "solver": "search",
    }
    assert done.stderr == ""


@pytest.mark.parametrize("size", ["0", "1K", "1M"])
def test_at_the_limit_the_result_is_marked_or_refused(hanoi, size):
    done = hanoi("count", "--json", "--max-memory", size, *HARD)
    result = json.loads(done.stdout)
    assert not result["proven"] and result["lower_bound"] <= HARD_LENGTH <= result["length"]
    assert "not proven" in done.stderr
    refused = hanoi("count", "--exact", "--max-memory", size, *HARD, status=3)
    assert refused.stdout == "" and "memory limit" in refused.stderr


def test_threads_do_not_change_the_moves(hanoi):
    one, many = (hanoi("solve", "--threads", threads, *HARD).stdout for threads in (1, 64))
    assert one == many and len(one.splitlines()) == HARD_LENGTH


def test_unreachable_needs_a_finished_search(hanoi):
    stuck = [3, "--pegs", 4, "--rules", "AB,BC,DA"]
    assert "unreachable" in hanoi("count", *stuck, status=1).stderr
    assert "memory limit" in hanoi("count", "--max-memory", 0, *stuck, status=3).stderr


@pytest.mark.parametrize("seconds", ["0", "0.01"])
def test_out_of_time_the_result_is_marked_or_refused(hanoi, seconds):
    done = hanoi("count", "--json", "--timeout", seconds, *LONG)
    assert not json.loads(done.stdout)["proven"] and "not proven" in done.stderr
    refused = hanoi("count", "--exact", "--timeout", seconds, *LONG, status=3)
    assert refused.stdout == "" and "time" in refused.stderr


@pytest.mark.parametrize("seconds", ["9999", "1e300", "inf"])
def test_a_long_timeout_changes_nothing(hanoi, seconds):
    assert hanoi("count", "--exact", "--timeout", seconds, *HARD).stdout == f"{HARD_LENGTH}\n"


def test_out_of_time_the_verdict_stands(hanoi):
    done = hanoi("check", "--json", "--timeout=0.01", *LONG, input="A -> B", status=1)
    report = json.loads(done.stdout)
    assert (report["verdict"], report["remaining"]) == ("incomplete", None)
    assert "unproven" in report["notes"]


def test_a_slow_row_does_not_hold_up_the_others(hanoi):
    slow = {"pegs": 5, "start": LONG[3], "goal": LONG[5], "answer": "I give up."}
    rows = "\n".join(map(json.dumps, [slow, {"disks": 1, "answer": "A -> C"}]))
    done = hanoi("grade", "--timeout=0.01", input=rows)
    first, second = (json.loads(line)["report"] for line in done.stdout.splitlines())
    assert "unproven" in first["notes"] and second["optimal"]


@pytest.mark.parametrize("seconds", ["-1", "-0.5", "nan", "5s", "1,5", ""])
def test_a_bad_timeout_is_refused(hanoi, seconds):
    refused = hanoi("count", 3, "--timeout", seconds, status=2).stderr
    assert "--timeout" in refused and "a timeout is" in refused


@pytest.mark.parametrize("flag", ["--max-memory=lots", "--max-memory=-1", "--threads=0"])
def test_bad_flags_are_named(hanoi, flag):
    assert flag.split("=")[0] in hanoi("count", 3, flag, status=2).stderr


@linux_only
def test_the_limit_is_kept(hanoi):
    # It is not plain beforehand that this cannot fit, so the search runs into the limit.
    puzzle = ["--pegs=5", "--start=ABEDCCABEDBADE", "--goal=ECCABDDEABCEBA"]
    # A small parent of its own, since a child's peak begins at its parent's.
    measure = (
        "import resource, subprocess, sys; status = subprocess.call(sys.argv[1:]);"
        "print(status, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss >> 10)"
    )
    command = [
        sys.executable,
        "-c",
        measure,
        hanoi.path,
        "count",
        "--exact",
        "--max-memory=100M",
        *puzzle,
    ]
    status, mebibytes = map(int, subprocess.check_output(command).split())
    assert status == 3 and 25 < mebibytes <= 100


@linux_only
@pytest.mark.parametrize("kib", [*range(30_000, 66_000, 1_700), 170_000, 190_000])
def test_a_failed_allocation_counts_as_the_limit(hanoi, kib):
    """The last two caps leave room for a second thread."""
    done = capped(hanoi, kib, "count", "--exact", "--max-memory=1T", "--threads=2", *LONG)
    assert done.returncode == 3 and "memory" in done.stderr


@linux_only
def test_grade_does_without_threads_that_do_not_fit(hanoi):
    row = '{"disks":1,"answer":"A -> C"}\n'
    done = capped(hanoi, 40_000, "grade", "--threads=64", stdin=row * 100)
    assert done.returncode == 0 and done.stdout.count('"solved"') == 100


def capped(hanoi, kib, *arguments, stdin=""):
    shell = ["sh", "-c", f'ulimit -v {kib}; exec "$@"', "sh"]
    command = [*shell, hanoi.path, *map(str, arguments)]
    return subprocess.run(command, input=stdin, capture_output=True, text=True, check=False)


def test_a_terminal_shows_progress_and_ctrl_c_stops_it(hanoi):
    screen, terminal = pty.openpty()
    xterm = {**os.environ, "TERM": "xterm"}
    with hanoi.started("count", "--max-memory=16G", *LONG, stderr=terminal, env=xterm) as process:
        shown = b""
        while b"iB" not in shown and select.select([screen], [], [], 30)[0]:
            shown += os.read(screen, 4096)
        process.send_signal(signal.SIGINT)
        process.wait()
    os.close(screen)
    os.close(terminal)
    assert b"searching: depth" in shown and process.returncode == -signal.SIGINT
