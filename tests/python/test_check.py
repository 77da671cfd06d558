import io
import json
import pickle

import numpy as np
import pytest

import hanoi
from oracle import LETTERS, TESTS, distances_to, replay, tower_moves

ANSWERS = [json.loads(line) for line in (TESTS / "vectors/answers.jsonl").read_bytes().splitlines()]
NOTATIONS = ["sentence", "arrow", "pairs", "csv", "json"]
MOVES = list(tower_moves(3))
ARROWS = [f"{LETTERS[source]} → {LETTERS[target]}" for _, source, target in MOVES]
TEXT = "\n".join(ARROWS)


@pytest.mark.parametrize("row", ANSWERS, ids=lambda row: row["case"])
def test_the_recorded_answers_whole_and_byte_by_byte(row):
    parts = {name: row[name] for name in ("disks", "pegs", "rules", "start", "goal") if name in row}
    puzzle = hanoi.Puzzle(**parts)
    report = puzzle.check(row["answer"], first_peg=row.get("first_peg"))
    for name, expected in row["expect"].items():
        if name == "error":
            assert {field: getattr(report.error, field) for field in expected} == expected
        else:
            assert getattr(report, name) == expected, name

    checker = puzzle.checker(first_peg=row.get("first_peg"))
    for byte in row["answer"].encode():
        checker.feed(bytes([byte]))
    assert checker.report() == report
    assert next(hanoi.grade([row]))["report"] == json.loads(report.to_json())


FORMS = {
    "text": lambda: TEXT,
    "text with half a surrogate pair": lambda: f"\ud83d\n{TEXT}",
    "UTF-8": TEXT.encode,
    "UTF-16": lambda: bytearray(TEXT.encode("utf-16")),
    "text file": lambda: io.StringIO(TEXT),
    "binary file": lambda: io.BytesIO(TEXT.encode()),
    "lines": lambda: ARROWS,
    "tuples": lambda: MOVES,
    "lists": lambda: [list(move) for move in MOVES],
    "generator": lambda: tower_moves(3),
    "pairs": lambda: [move[1:] for move in MOVES],
    "pairs among moves": lambda: [move[move[0] % 2 :] for move in MOVES],
    "letters": lambda: [(disk, LETTERS[a], LETTERS[b].lower()) for disk, a, b in MOVES],
    "dictionaries": lambda: [{"disk": disk, "from": a, "to": b} for disk, a, b in MOVES],
    "solution": lambda: hanoi.solve(3),
    "int32": lambda: hanoi.solve(3).to_numpy(),
    "int64 pairs": lambda: np.array(MOVES)[:, 1:],
    "uint8": lambda: np.array(MOVES, np.uint8),
    "big-endian": lambda: np.array(MOVES, ">i4"),
    "column order": lambda: np.asfortranarray(MOVES),
    "rows of an array": lambda: list(np.array(MOVES)),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_of_answer(form):
    report = hanoi.Puzzle(3).check(FORMS[form]())
    assert (report.verdict, report.moves, report.optimal) == ("solved", 7, True)
    assert (report.error, report.notes, report.distances) == (None, [], None)


def test_answers_longer_than_a_piece():
    solution = hanoi.solve(19)
    for answer in (solution, solution.to_numpy(), solution.to_text("arrow").splitlines()):
        assert solution.puzzle.check(answer).optimal


def test_first_peg_applies_to_bare_numbers_only():
    puzzle, from_one = hanoi.Puzzle(3), [(disk, a + 1, b + 1) for disk, a, b in MOVES]
    assert puzzle.check(from_one).verdict == "illegal"
    solution = hanoi.solve(3)
    for answer in (from_one, np.array(from_one), solution, list(solution), FORMS["letters"]()):
        assert puzzle.check(answer, first_peg=1).optimal


@pytest.mark.parametrize(
    "move, kind",
    [
        ((2, 0, -1), "no_such_peg"),
        ((2, 0, 257), "no_such_peg"),
        ((2, 0, 10**30), "no_such_peg"),
        ((0, 0, 1), "wrong_disk"),
        ((-2, 0, 1), "wrong_disk"),
        ((2**32 + 2, 0, 1), "wrong_disk"),
    ],
)
def test_a_number_out_of_range_is_an_illegal_move(move, kind):
    report = hanoi.Puzzle(3).check([MOVES[0], move])
    assert (report.verdict, report.error.kind, report.error.move) == ("illegal", kind, 2)


@pytest.mark.parametrize("junk", [[1, 2, 3, 4], [1], [1, None, 2], [1, np.nan, 2]], ids=repr)
def test_a_list_with_a_malformed_move_is_unreadable(junk):
    report = hanoi.Puzzle(3).check([*MOVES[:3], junk, *MOVES[3:]])
    assert (report.verdict, report.error.kind) == ("unreadable", "syntax")


@pytest.mark.parametrize("answer", [None, 7, iter([None]), np.zeros((2, 3))])
def test_what_is_no_answer_is_a_type_error(answer):
    with pytest.raises(TypeError):
        hanoi.Puzzle(3).check(answer)


def test_an_empty_answer():
    for answer in ("", b"", [], np.empty((0, 3), np.int32)):
        assert hanoi.Puzzle(3, goal="A").check(answer).verdict == "solved"
        assert hanoi.Puzzle(3).check(answer).remaining == 7
    assert hanoi.Puzzle(3).check("").verdict == "unreadable"


@pytest.mark.parametrize("notation", NOTATIONS)
def test_strict_takes_one_notation(notation):
    solution = hanoi.solve(3)
    for written in NOTATIONS:
        report = solution.puzzle.check(solution.to_text(written), strict=notation)
        assert report.verdict == ("solved" if written == notation else "unreadable")


def test_the_distance_after_each_move():
    moves, distances = [(1, 0, 1), (1, 1, 2), *MOVES[1:]], distances_to("CCC")
    report = hanoi.Puzzle(3).check(moves, distances=True)
    assert report.distances == [distances[replay("AAA", moves[: k + 1])] for k in range(8)]
    assert (report.first_detour, report.optimal) == (1, False)


def test_a_report_is_exact_and_brief_at_any_size():
    report = hanoi.Puzzle(20_000).check("A -> B")
    assert report.shortest == report.remaining + 1 == 2**20_000 - 1
    assert len(repr(report)) < 100


def test_a_fault_has_its_line():
    fault = hanoi.Puzzle(3).check("Here:\nA -> C\nA -> C").error
    assert (fault.kind, fault.move, fault.line) == ("larger_on_smaller", 2, 3)
    assert str(fault) == fault.message


def test_a_checker_takes_one_move_at_a_time():
    checker = hanoi.Puzzle(3).checker()
    for played, move in enumerate(hanoi.solve(3), 1):
        checker.feed(move if played % 2 else (LETTERS[move.source], LETTERS[move.target]))
        assert checker.report().remaining == 7 - played
    with pytest.raises(hanoi.InvalidInputError, match="text or moves"):
        checker.feed("A -> B")


def test_without_a_search_a_distance_is_unknown_or_an_error():
    puzzle = hanoi.Puzzle(start="ABBACC", goal="BDDAAA", pegs=4)
    assert puzzle.check([]).shortest == 11
    report = puzzle.check([], max_memory=0)
    assert (report.shortest, report.notes) == (None, ["unproven"])
    with pytest.raises(hanoi.LimitError):
        puzzle.check([], max_memory=0, exact=True)


CITIES = {"peg_names": ("Rome", "Oslo", "Lima"), "disk_names": ["red", "green", "blue"]}
IN_CITIES = "\n".join(
    "Move the {} disk from {} to {}".format(
        CITIES["disk_names"][disk - 1], CITIES["peg_names"][source], CITIES["peg_names"][target]
    )
    for disk, source, target in MOVES
)


def through_a_checker(puzzle, text, **options):
    checker = puzzle.checker(**options)
    checker.feed(text)
    return checker.report().verdict


CALLS = {
    "check": lambda puzzle, text, **options: puzzle.check(text, **options).verdict,
    "checker": through_a_checker,
    "attempts": lambda puzzle, text, **it: puzzle.attempts(text, **it)[-1].report.verdict,
    "grade": lambda puzzle, text, **options: next(
        hanoi.grade([{"answer": text, "final": False, "peg_names": None}], disks=3, **options)
    )["report"]["verdict"],
}


@pytest.mark.parametrize("call", CALLS.values(), ids=CALLS)
def test_every_call_takes_names_and_final(call):
    puzzle = hanoi.Puzzle(3)
    assert call(puzzle, IN_CITIES, **CITIES) == "solved"
    assert call(puzzle, f"<answer>{IN_CITIES}</answer>", final=True, **CITIES) == "solved"
    with pytest.raises(TypeError, match=r"peg_names is a list .* not str"):
        call(puzzle, TEXT, peg_names="XYZ")
    with pytest.raises(TypeError, match=r"disk_names .* not NoneType"):
        call(puzzle, TEXT, disk_names=["a", None, "c"])
    with pytest.raises(hanoi.InvalidInputError, match="disk names"):
        call(puzzle, TEXT, disk_names=["red"])
    if call is not CALLS["attempts"]:
        assert call(puzzle, TEXT, final=True) == "unreadable"


def test_bad_names_raise_before_anything_is_read():
    with pytest.raises(hanoi.InvalidInputError, match="twice"):
        hanoi.Puzzle(3).checker(peg_names=["x", "y", "x"])
    with pytest.raises(hanoi.InvalidInputError, match="twice"):
        hanoi.grade([], peg_names=["x", "y", "x"])


def test_a_report_says_how_the_text_was_read():
    report = hanoi.Puzzle(2).check("So:\nleft -> middle\nleft -> right\nmiddle -> right\n")
    assert (report.lines, report.notes) == ((2, 4), ["relabelled"])
    assert "left" in report.relabelling
    assert pickle.loads(pickle.dumps(report)) == report
    plain = hanoi.Puzzle(3).check(MOVES)
    assert (plain.lines, plain.relabelling) == (None, None)


REPLY = {"role": "assistant", "content": TEXT}
LARGEST_FIRST = [(4 - disk, source, target) for disk, source, target in MOVES]
DATA = {
    "records from 1": ([{"disk": d, "from": a + 1, "to": b + 1} for d, a, b in MOVES], {}),
    "lines": (ARROWS, {}),
    "two lines": (["Here:", TEXT], {}),
    "messages": ([{"role": "user", "content": "A -> B"}, REPLY], {}),
    "one message": (REPLY, {}),
    "a transcript": ({"messages": [REPLY]}, {}),
    "named pegs": ([["XYZ"[a], "XYZ"[b]] for _, a, b in MOVES], {"peg_names": list("XYZ")}),
    "renumbered disks": (LARGEST_FIRST, {"disk_names": [3, 2, 1]}),
    "the same as an array": (np.array(LARGEST_FIRST), {"disk_names": [3, 2, 1]}),
}


@pytest.mark.parametrize("answer, options", DATA.values(), ids=DATA)
def test_check_and_grade_agree_on_data(answer, options):
    report = hanoi.Puzzle(3).check(answer, **options)
    [row] = hanoi.grade([{"answer": answer}], disks=3, **options)
    assert report.verdict == "solved"
    assert row["report"] == json.loads(report.to_json())


def test_a_dictionary_that_is_no_answer_is_refused_as_grade_refuses_it():
    [row] = hanoi.grade([{"answer": {"id": 7}}], disks=3)
    with pytest.raises(hanoi.InvalidInputError) as raised:
        hanoi.Puzzle(3).check({"id": 7})
    assert str(raised.value) == row["error"]


@pytest.mark.parametrize("before", ["", "é€😀\n", "\ufeff", "\ud83d \ude00\ud83d\n"], ids=ascii)
def test_the_span_of_an_attempt_slices_the_text(before):
    text = f"{before}<think>\nA → B\nA → B\n{before}</think>\n{TEXT}\n"
    draft, answer = hanoi.Puzzle(3).attempts(text)
    assert [text[slice(*it.span)] for it in (draft, answer)] == ["A → B\nA → B", TEXT]
    assert (draft.in_thinking, draft.moves, draft.report.verdict) == (True, [(1, 0, 1)], "illegal")
    assert (answer.in_thinking, answer.moves) == (False, MOVES)
    assert answer.report == hanoi.Puzzle(3).check(text)

    encoded = text.encode(errors="surrogatepass")
    assert encoded[slice(*hanoi.Puzzle(3).attempts(encoded)[1].span)] == TEXT.encode()


def test_attempts_are_values():
    [attempt] = hanoi.Puzzle(3).attempts(TEXT)
    assert {attempt} == {pickle.loads(pickle.dumps(attempt))}
    assert "solved in 7 moves" in repr(attempt)
    with pytest.raises(TypeError, match="text or bytes"):
        hanoi.Puzzle(3).attempts(MOVES)


def test_a_pattern_states_the_form_wherever_an_answer_is_read():
    puzzle, answer, pattern = hanoi.Puzzle(2), "1B 2C (not A -> B) 1C", "{disk}{target}"
    report = puzzle.check(answer, pattern=pattern)
    assert (report.verdict, report.moves) == ("solved", 3)
    checker = puzzle.checker(pattern=pattern)
    checker.feed(answer)
    assert checker.report() == report
    assert puzzle.diagnose(answer, pattern=pattern).cause == "none"
    [row] = hanoi.grade([{"disks": 2, "answer": answer}], pattern=pattern)
    assert row["report"] == json.loads(report.to_json())
    with pytest.raises(ValueError, match="target"):
        puzzle.check(answer, pattern="{disk}")
