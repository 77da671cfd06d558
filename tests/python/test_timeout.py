"""Each call here would search for far longer than a test may take."""

import math

import pytest

import hanoi

HARD = {"disks": 26, "pegs": 4, "rules": "linear"}
LIMITS = {"timeout": 0.05}
PUZZLE = hanoi.Puzzle(**HARD)


def test_solving_gives_the_best_that_is_known():
    for solution in (hanoi.solve(**HARD, **LIMITS), PUZZLE.solve(**LIMITS)):
        assert not solution.proven
        assert solution.position_after(solution.length) == PUZZLE.goal
    assert PUZZLE.game().hint(**LIMITS) in PUZZLE.allowed_moves()


@pytest.mark.parametrize(
    "call",
    [
        "PUZZLE.distance(**LIMITS)",
        "PUZZLE.best_moves(**LIMITS)",
        "PUZZLE.solve(exact=True, **LIMITS)",
        "PUZZLE.check('A -> B', exact=True, **LIMITS)",
        "hanoi.generate(**HARD, count=1, distance=2000, **LIMITS)",
    ],
)
def test_what_must_be_exact_raises(call):
    with pytest.raises(hanoi.LimitError, match="time"):
        eval(call)


def test_checking_keeps_its_verdict():
    checker = PUZZLE.checker(**LIMITS)
    checker.feed("A -> C")
    for report in (PUZZLE.check("A -> C", **LIMITS), checker.report()):
        assert (report.verdict, report.shortest, report.notes) == ("illegal", None, ["unproven"])


def test_a_row_that_runs_out_of_time_takes_none_from_the_next():
    easy = {"start": "ABBACC", "goal": "BDDAAA", "pegs": 4, "answer": ""}
    rows = [HARD | {"answer": "I give up."}, easy]
    slow, next_one = hanoi.grade(rows, timeout=2, threads=1)
    assert (slow["report"]["verdict"], slow["report"]["notes"]) == ("unreadable", ["unproven"])
    assert next_one["report"]["shortest"] == 11


@pytest.mark.parametrize("timeout", [math.inf, 1e300, 10**400])
def test_an_endless_timeout_is_none(timeout):
    assert hanoi.Puzzle(start="ABBACC", goal="BDDAAA", pegs=4).distance(timeout=timeout) == 11
