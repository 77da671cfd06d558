"""Checking against reasoning-gym's grader, and the memory that a long list takes."""

import importlib
import subprocess
import sys
from typing import Any

import hanoi
from timing import HANOI, best_seconds, report

NOTATIONS = ["sentence", "arrow", "pairs", "csv", "json"]


def against_reasoning_gym() -> None:
    gym: Any = importlib.import_module("reasoning_gym")
    sizes = {"min_disks": 18, "max_disks": 18, "min_pegs": 3, "max_pegs": 3}
    tasks = gym.create_dataset("tower_of_hanoi", size=1, seed=1, **sizes)
    task = tasks[0]
    answer, given = task["answer"], task["metadata"]

    def theirs() -> None:
        assert tasks.score_answer(answer, task) == 1.0

    def ours() -> None:
        start, goal = ("ABC"[given[peg] - 1] for peg in ("start_peg", "target_peg"))
        assert hanoi.Puzzle(18, start=start, goal=goal).check(answer, first_peg=1).optimal

    their_time, our_time = best_seconds(theirs, ours)
    work = "Python check of an 18-disk answer, against reasoning-gym's score_answer"
    report(work, their_time / our_time, "≥ 30×")


def checker_peak_bytes(notation: str) -> int:
    """The peak memory of the second command in `hanoi solve 26 | hanoi check 26`."""
    # A child starts from its parent's peak, so a fresh, small interpreter has to be the parent.
    measure = (
        "import resource, subprocess, sys;"
        "subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL);"
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    solve = [str(HANOI), "solve", "26", "--notation", notation]
    with subprocess.Popen(solve, stdout=subprocess.PIPE) as solver:
        check = [sys.executable, "-S", "-c", measure, str(HANOI), "check", "26"]
        peak = int(subprocess.check_output(check, stdin=solver.stdout))
    return peak if sys.platform == "darwin" else peak * 1024


def main() -> None:
    against_reasoning_gym()
    for notation in NOTATIONS:
        work = f"hanoi solve 26 | hanoi check 26, {notation}: peak memory, at most"
        report(work, checker_peak_bytes(notation) / 2**20, "< 32", " MiB")


if __name__ == "__main__":
    main()
