import csv
import gzip
import io
import itertools
import json

import numpy as np
import pandas as pd
import pytest

import child
import hanoi
from oracle import TESTS, distances_to


def verdicts(graded):
    return [row["report"] and row["report"]["verdict"] for row in graded]


def test_a_file_is_graded_as_the_command_grades_it():
    path = TESTS / "vectors/answers.jsonl"
    with open(path, "rb") as file:
        lines = child.run("-m", "hanoi", "grade", stdin=file, encoding="utf-8").stdout.splitlines()
    with open(path, "rb") as file:
        graded = list(hanoi.grade(file))
    assert graded == [json.loads(line) for line in lines]
    assert verdicts(graded) == [row["expect"]["verdict"] for row in graded]


def test_rows_keep_their_order_across_batches_and_are_read_lazily():
    rows = ({"id": n, "answer": "A -> C" if n % 3 else "B -> C"} for n in itertools.count())
    graded = list(itertools.islice(hanoi.grade(rows, disks=1), 5000))
    assert [row["id"] for row in graded] == list(range(5000))
    assert verdicts(graded) == ["solved" if n % 3 else "illegal" for n in range(5000)]


def test_other_fields_come_back_untouched():
    row = {"answer": "A -> C", "disks": np.int64(1), "tag": object(), 3: float("nan")}
    (graded,) = hanoi.grade([row])
    assert list(graded) == ["disks", "tag", 3, "report"]
    assert graded["tag"] is row["tag"]
    assert "report" not in row


def test_rows_hold_the_packages_own_values():
    solution = hanoi.solve(start="AB", goal="DD", pegs=4)
    answers = [solution, list(solution), solution.to_numpy(), solution.to_text().encode()]
    rows = [{"start": solution.puzzle.start, "answer": answer} for answer in answers]
    assert verdicts(hanoi.grade(rows)) == ["solved"] * 4


def test_a_bad_row_does_not_end_the_run():
    bad = ["{", b"\xff\xfe", "\ud800", None, {}, {"answer": object()}, {"answer": "", "disks": -1}]
    bad += [{"answer": hanoi.solve(60)}, {"disks": 10**5000}, f'{{"id": {"9" * 5000}}}']
    graded = list(hanoi.grade([*bad, "\n", '{\n"answer": "A -> C"\n}'], disks=1))
    assert verdicts(graded) == [None] * len(bad) + ["solved"]
    assert all(row["error"] for row in graded[:-1])


@pytest.mark.parametrize("gap", [None, float("nan"), pd.NA])
def test_a_missing_answer_is_a_failed_try_but_a_missing_key_is_a_bad_row(gap):
    assert verdicts(hanoi.grade([{"answer": gap}, {}], disks=1)) == ["unreadable", None]


@pytest.mark.parametrize("answer", [{}, {"answer": "A -> C"}])
@pytest.mark.parametrize("own", ["api 500", {"code": 500}, 0, False, None, " "])
@pytest.mark.parametrize("taken", [{}, {"input_report": 1, "grade_error": 2}])
def test_a_rows_own_error_and_report_are_kept_as_in_a_line(answer, own, taken):
    row = {"error": own, "report": own} | answer | taken
    mapping, line = hanoi.grade([row, json.dumps(row)], disks=1)
    assert mapping == line
    if own not in (None, " "):
        assert mapping["error"] == mapping["input_input_report" if taken else "input_report"] == own


def test_a_row_has_its_own_names(tmp_path):
    row = {"peg_names": ["Rome", "Oslo", "Lima"], "disk_names": ["red"]}
    frame = pd.DataFrame([row | {"answer": "Move red from Rome to Lima"}, {"answer": "A -> C"}])
    frame.to_csv(tmp_path / "rows.csv")
    with open(tmp_path / "rows.csv") as file:
        for rows in (frame, file):
            assert verdicts(hanoi.grade(rows, disks=1)) == ["solved", "solved"]


def test_the_options_of_check_apply():
    rows = io.StringIO('{"answer": "1 3"}\n{"answer": "A -> C"}\n')
    graded = list(hanoi.grade(rows, disks=1, strict="pairs", distances=True, threads=1))
    assert verdicts(graded) == ["solved", "unreadable"]
    assert graded[0]["report"]["distances"] == [0]


GAPPY = [
    {"id": 1, "disks": 2, "answer": "A -> B\nA -> C\nB -> C"},
    {"id": 2, "start": "B", "rules": "cyclic", "answer": "B -> C"},
    {"id": 3, "disks": 1, "pegs": 4, "goal": 1, "first_peg": 0, "answer": "A -> C"},
]
GAPPY_VERDICTS = ["solved", "solved", "incomplete"]


@pytest.mark.parametrize("frame", [pd.DataFrame(GAPPY), pd.DataFrame(GAPPY).convert_dtypes()])
def test_the_gaps_of_pandas_are_missing_fields(frame):
    as_csv = csv.DictReader(io.StringIO(frame.to_csv()))
    for rows in (frame, frame.to_dict("records"), (row for _, row in frame.iterrows()), as_csv):
        assert verdicts(hanoi.grade(rows)) == GAPPY_VERDICTS
    assert [row["id"] for row in hanoi.grade(frame)] == [1, 2, 3]


@pytest.mark.parametrize("mode", ["r", "rb"])
def test_an_open_file_is_read_as_its_name_says(tmp_path, mode):
    frame = pd.DataFrame(GAPPY)
    lines = "".join(json.dumps(row) + "\n" for row in frame.to_dict("records"))
    files = [("a.csv", frame.to_csv()), ("a.json", frame.to_json(orient="records", indent=2))]
    for name, text in [*files, ("b.csv", lines), ("b.json", lines), ("b.jsonl", lines)]:
        (tmp_path / name).write_text(text)
        with open(tmp_path / name, mode) as file:
            assert verdicts(hanoi.grade(file)) == GAPPY_VERDICTS


def test_gzip_is_read_whoever_unpacks_it(tmp_path):
    frame, table = pd.DataFrame(GAPPY), tmp_path / "rows.csv.gz"
    frame.to_csv(table)
    for opened, mode in [(open, "rb"), (gzip.open, "rb"), (gzip.open, "rt")]:
        with opened(table, mode) as file:
            assert verdicts(hanoi.grade(file)) == GAPPY_VERDICTS
    lines = gzip.compress(frame.to_json(orient="records", lines=True).encode())
    assert verdicts(hanoi.grade(io.BytesIO(lines))) == GAPPY_VERDICTS
    with pytest.raises(hanoi.InvalidInputError):
        list(hanoi.grade(io.BytesIO(lines[:-20])))


def test_a_forked_child_grades_on_threads_after_its_parent_has():
    program = """if True:
        import hanoi, os
        def grade(): return len(list(hanoi.grade([{"answer": "A -> C"}] * 500, disks=1, threads=2)))
        grade()
        if os.fork(): os.wait()
        else: print(grade())"""
    assert child.run("-c", program).stdout == "500\n"


def test_a_malformed_file_raises_its_cause(tmp_path):
    (tmp_path / "rows.csv").write_text("id,reply\n1,A -> C\n")
    with open(tmp_path / "rows.csv") as file, pytest.raises(hanoi.InvalidInputError, match="head"):
        list(hanoi.grade(file))


@pytest.mark.parametrize("count", [0, 1, 2048, 3000])
@pytest.mark.parametrize("name", [None, "rows.jsonl", "rows.csv"])
def test_the_rows_read_before_the_source_raises_are_graded(name, count):
    class Cut(io.StringIO):
        def __iter__(self):
            yield "answer\n" if name == "rows.csv" else "\n\n\n"
            yield from ["A -> C\n" if name == "rows.csv" else '{"answer": "A -> C"}\n'] * count
            raise EOFError("cut short")

    source, graded = Cut(), []
    source.name = name
    with pytest.raises(EOFError, match="cut short"):
        graded.extend(hanoi.grade(source, disks=1))
    assert verdicts(graded) == ["solved"] * count


def test_a_file_name_is_not_taken_for_rows():
    with pytest.raises(TypeError, match="open file"):
        hanoi.grade("answers.jsonl")


def test_generated_puzzles_are_distinct_and_at_the_distance():
    puzzles = hanoi.generate(4, count=15, distance=10, seed=1)
    assert len(set(puzzles)) == 15
    assert {distances_to(str(it.goal))[str(it.start)] for it in puzzles} == {10}
    assert puzzles != hanoi.generate(4, count=15, distance=10, seed=2)


def test_a_seed_gives_the_commands_puzzles():
    arguments = ["generate", "5", "--count", "9", "--seed", "7", "--rules", "cyclic", "--goal", "B"]
    rows = map(json.loads, child.run("-m", "hanoi", *arguments).stdout.splitlines())
    puzzles = hanoi.generate(5, count=9, seed=7, rules="cyclic", goal="B")
    assert [(str(it.start), "BBBBB") for it in puzzles] == [(r["start"], r["goal"]) for r in rows]


def test_generating_more_than_exist_reaches_a_limit():
    with pytest.raises(hanoi.LimitError):
        hanoi.generate(1, count=100)
