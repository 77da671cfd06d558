"""Checking against reasoning-gym's grader, and the memory that a long list takes."""

import contextlib
import importlib
import subprocess
import sys
from functools import partial
from typing import Any

import hanoi
from timing import HANOI, best_seconds, report

NOTATIONS = ["sentence", "arrow", "pairs", "csv", "json"]


# Each is left open, or looks like the start of a move, however often it is repeated.
AWKWARD = [
    "[",
    "[[1,",
    "(",
    '{"a":',
    "<answer>",
    "<",
    "/*",
    "\\begin{",
    "1 ",
    "→",
    "[1,\n",
    "Move ",
]


def against_reasoning_gym() -> None:
    gym: Any = importlib.import_module("reasoning_gym")
    sizes = {"min_disks": 18, "max_disks": 18, "min_pegs": 3, "max_pegs": 3}
    tasks = gym.create_dataset("tower_of_hanoi", size=1, seed=1, **sizes)
    task = tasks[0]
    answer, given = task["answer"], task["metadata"]

    def theirs() -> None:
        assert tasks.score_answer(answer, task) == 1.0

    def ours(answer: str = answer) -> None:
        start, goal = ("ABC"[given[peg] - 1] for peg in ("start_peg", "target_peg"))
        assert hanoi.Puzzle(18, start=start, goal=goal).check(answer, first_peg=1).optimal

    numbered = "".join(f"{at}. {line}\n" for at, line in enumerate(answer.splitlines(), 1))
    remarked = answer.replace("\nMove disk 8 ", "\nSo far, so good.\nMove disk 8 ")
    their_time, our_time, numbered_time, remarked_time = best_seconds(
        theirs, ours, partial(ours, numbered), partial(ours, remarked)
    )
    work = "Python check of an 18-disk answer, against reasoning-gym's score_answer"
    report(work, their_time / our_time, "≥ 100×")
    report("The same as a numbered list, against that check", our_time / numbered_time, "≥ 0.5×")
    report("The same with remarks between moves, against that check", our_time / remarked_time)


def awkward_texts() -> None:
    """Work that grew with the square of the length would make this 8×."""
    check = hanoi.Puzzle(3).check

    def growth(piece: str) -> float:
        short = piece * (250_000 // len(piece))
        short_time, long_time = best_seconds(
            partial(check, short), partial(check, short * 8), rounds=3
        )
        return long_time / short_time / 8

    work = "Time for each byte of an awkward text, 2 MB against 0.25 MB, at worst"
    report(work, max(map(growth, AWKWARD)), "≤ 2×")


def past_the_limit() -> None:
    text = "It is not hard to see that disk 1 has to go from A to C first.\n" * 5_000_000

    def refuse() -> None:
        with contextlib.suppress(hanoi.LimitError):
            hanoi.Puzzle(3).check(text)
            raise AssertionError("it was not refused")

    refusing, splitting = best_seconds(refuse, text.splitlines, rounds=3)
    report("Refusing 315 MB of prose, against Python's splitlines", splitting / refusing)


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
    awkward_texts()
    past_the_limit()
    for notation in NOTATIONS:
        work = f"hanoi solve 26 | hanoi check 26, {notation}: peak memory, at most"
        report(work, checker_peak_bytes(notation) / 2**20, "< 32", " MiB")


if __name__ == "__main__":
    main()
