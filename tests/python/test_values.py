"""Values are immutable, hashable and picklable, with short reprs."""

import copy
import json
import multiprocessing
import pickle
from concurrent.futures import ProcessPoolExecutor

import pytest

import hanoi
from oracle import TESTS, replay, tower_move, tower_moves

SEARCHED = "Puzzle(start='ABBACC', goal='BDDAAA', pegs=4)"
PASTED_BACK = [
    "Move(disk=1, source=0, target=2)",
    "Position('')",
    "Position('AAC')",
    "Position('D', pegs=4)",
    "Puzzle(0)",
    "Puzzle(64)",
    "Puzzle(1, goal='B')",
    "Puzzle(2, rules='none')",
    "Puzzle(3, pegs=5, rules='cyclic', start='ABB', goal='A')",
]
VALUES = [
    *PASTED_BACK,
    "solve(20_000)",
    "solve(200, rules='linear')[3**100:-1]",
    "solve(5, method='iterative')",
    "solve(100, pegs=5)",
    f"{SEARCHED}.solve()[2:]",
    "Puzzle(20_000).check('A -> B', distances=True)",
    "Puzzle(3, pegs=4).check('A -> B, A -> B')",
    "Puzzle(3).check('B -> C').error",
    "explain('recursion')",
    "draw('tree')",
]


def made(source):
    return eval(source, dict(vars(hanoi)))


@pytest.mark.parametrize("source", VALUES)
def test_a_value(source):
    value = made(source)
    protocols = range(pickle.HIGHEST_PROTOCOL + 1)
    pickled = [pickle.loads(pickle.dumps(value, protocol)) for protocol in protocols]
    for twin in (made(source), copy.copy(value), copy.deepcopy(value), *pickled):
        assert (type(twin), twin, hash(twin)) == (type(value), value, hash(value))
    assert len(repr(value)) < 150
    for name in [name for name in dir(value) if not name.startswith("_")] + ["new"]:
        with pytest.raises(AttributeError):
            setattr(value, name, 1)


def test_different_values_are_unequal():
    assert len({made(source) for source in VALUES}) == len(VALUES)


@pytest.mark.parametrize("source", PASTED_BACK)
def test_a_repr_can_be_pasted_back(source):
    assert repr(made(source)) == source


def test_puzzles_reports_and_errors_cross_between_processes():
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        assert pool.submit(hanoi.Puzzle(3).check, hanoi.solve(3)).result().optimal
        with pytest.raises(hanoi.LimitError, match="1,000,000"):
            pool.submit(hanoi.solve, 10**7).result()


def test_the_pickles_of_the_first_release_open():
    """The file is never made again: each later release must open it as it is."""
    saved = pickle.loads((TESTS / "stored/python-0.1.pickle").read_bytes())
    assert (type(saved["move"]), saved["move"]) == (hanoi.Move, (3, 0, 2))
    assert saved["position"].stacks == [[3, 2], [], [], [1]]
    assert saved["puzzle"] == hanoi.Puzzle(start="ABB", goal="BAA", rules="AB,BC,CA,BA")
    assert list(saved["method"]) == list(tower_moves(4))
    assert list(saved["slice"]) == [tower_move(200, 2**150 + k)[0] for k in range(5)]
    for name in ("searched", "constructed"):
        solution, moves = saved[name]
        start, goal, pegs = solution.puzzle.start, solution.puzzle.goal, solution.puzzle.pegs
        assert list(solution) == moves
        assert replay(str(start), moves, pegs=pegs) == str(goal)
        assert solution.proven == (name == "searched")
    report = saved["report"]
    assert (report.verdict, report.position, report.distances) == ("illegal", "AAC", [6])
    assert (report.error, report.error.kind) == (saved["fault"], "larger_on_smaller")
    assert "H(n)" in saved["lesson"].to_text()
    assert saved["picture"].svg.startswith("<svg")
    assert isinstance(saved["error"], hanoi.UnreachableError)


def test_the_pickles_of_the_second_release_open():
    saved = pickle.loads((TESTS / "stored/python-0.2.pickle").read_bytes())
    attempts = [(it.span, it.in_thinking, it.report.verdict) for it in saved["attempts"]]
    assert attempts == [((7, 21), True, "illegal"), ((30, 52), False, "solved")]
    assert saved["attempts"][1].moves == list(tower_moves(2))
    diagnosis, report = saved["diagnosis"], saved["report"]
    assert (diagnosis.cause, diagnosis.move, diagnosis.expected) == ("wrong_peg", 1, (1, 0, 1))
    assert (report.lines, report.position) == ((2, 4), "BB")
    assert report.relabelling.startswith("left is peg A")
    for name, length, proven in [("near_shortest", 572, False), ("star", 48, True)]:
        solution, puzzle = saved[name], saved[name].puzzle
        assert (len(solution), solution.proven) == (length, proven)
        assert replay(str(puzzle.start), solution, puzzle.rules, pegs=4) == str(puzzle.goal)
    assert "Question 9" in saved["quiz"].to_text()


def test_the_pickles_of_the_third_release_open():
    saved = pickle.loads((TESTS / "stored/python-0.3.pickle").read_bytes())
    for solver, length, proven in [("search", 572, True), ("near_shortest", 6247, False)]:
        solution, puzzle = saved[solver], saved[solver].puzzle
        assert (solution.solver, len(solution), solution.proven) == (solver, length, proven)
        assert replay(str(puzzle.start), solution, puzzle.rules, pegs=4) == str(puzzle.goal)
    report = saved["report"]
    assert (report.optimal, report.moves, report.refused, report.position) == (True, 4, 1, "DD")
    assert saved["diagnosis"].cause == "crash"
    assert "marks" in saved["quiz"].to_text()


def test_saved_questions_for_the_next_moves_are_rewarded():
    lines = (TESTS / "stored/next-moves.jsonl").read_text().splitlines()
    rows = [json.loads(line) for line in lines]
    columns = {key: [row[key] for row in rows] for key in rows[0]}
    answers = columns.pop("answer")
    assert hanoi.rewards(completions=answers, **columns) == [1, 1]
    assert hanoi.rewards(completions=answers[::-1], **columns) == [0, 0]
