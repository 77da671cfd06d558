"""`hanoi check`."""

import json
import resource
import subprocess
from pathlib import Path

import pytest

VECTORS = Path(__file__).parent.parent / "vectors" / "answers.jsonl"
ROWS = [json.loads(line) for line in VECTORS.read_text(encoding="utf-8").splitlines()]


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row["case"])
def test_vectors(hanoi, row):
    names = [name for name in ("pegs", "rules", "start", "goal", "first_peg") if name in row]
    flags = [f"--{name.replace('_', '-')}={row[name]}" for name in names]
    expected = {"notes": [], **row["expect"]}
    status = 0 if expected["verdict"] == "solved" else 1
    done = hanoi("check", row["disks"], *flags, "--json", input=row["answer"], status=status)
    report = json.loads(done.stdout)
    assert expected.pop("error", {}).items() <= (report["error"] or {}).items()
    assert expected.items() <= report.items()


def test_the_offending_line_and_the_board_are_shown(hanoi):
    shown = hanoi("check", 2, input="So:\nA -> C\nA -> C # \x1b[2J\u202e\n", status=1).stdout
    assert shown.startswith("illegal: move 2, on line 3: disk 2 cannot go on the smaller disk 1")
    assert "3 | A -> C # \\u{1b}[2J\\u{202e}\n" in shown
    assert hanoi("show", "--start", "AC").stdout in shown


def test_a_lone_argument_is_the_disks_only_if_it_is_digits(hanoi, tmp_path):
    (tmp_path / "2nd.txt").write_text("A -> B, A -> C, B -> C", encoding="utf-16")
    hanoi("check", 2, "2nd.txt", cwd=tmp_path)
    hanoi("check", "2nd.txt", "--start", "AA", cwd=tmp_path)
    hanoi("check", 1, "-", input="A -> C")
    assert "number of disks" in hanoi("check", "2nd.txt", cwd=tmp_path, status=2).stderr
    assert "missing.txt" in hanoi("check", 2, "missing.txt", cwd=tmp_path, status=2).stderr
    assert "cannot read" in hanoi("check", 2, tmp_path, status=2).stderr
    assert "DISKS" in hanoi("check", -2, status=2).stderr
    assert "1,000,000" in hanoi("check", 10**30, status=3).stderr


def test_strict_and_distances(hanoi):
    done = hanoi("check", 2, "--strict=arrow", "--distances", "--json", input="A -> B\n", status=1)
    assert json.loads(done.stdout)["distances"] == [2]
    assert "arrow notation" in hanoi("check", 1, "--strict=arrow", input="A->C", status=1).stdout


def test_an_unproven_report_has_a_note_or_is_an_error(hanoi):
    puzzle = ["--pegs=4", "--start=ABCDDCBAAB", "--goal=DCABBADCCA", "--max-memory=0"]
    assert "not proven" in hanoi("check", *puzzle, input="B -> D", status=1).stderr
    assert hanoi("check", *puzzle, "--exact", input="B -> D", status=3).stdout == ""


@pytest.mark.parametrize("notation", ["sentence", "arrow", "pairs", "csv", "json"])
def test_a_long_list_needs_little_memory(hanoi, notation):
    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (16 << 20, 16 << 20))

    solve = [hanoi.path, "solve", "22", "--notation", notation]
    with subprocess.Popen(solve, stdout=subprocess.PIPE) as solver:
        done = subprocess.run(
            [hanoi.path, "check", "22"], stdin=solver.stdout, capture_output=True, preexec_fn=cap
        )
    assert done.stdout == b"solved in 4194303 moves, the fewest possible\n"


def test_names_and_the_final_block(hanoi):
    names = ["--peg-names=Rome,Oslo,Lima", "--disk-names=red,blue"]
    moves = [("red", "Rome", "Oslo"), ("blue", "Rome", "Lima"), ("red", "Oslo", "Lima")]
    answer = "".join("Move the {} disk from {} to {}\n".format(*move) for move in moves)
    hanoi("check", 2, *names, input=answer)
    hanoi("check", 2, *names, "--final", input=answer, status=1)
    hanoi("check", 2, *names, "--final", input=f"<answer>{answer}</answer>")
    assert "peg names" in hanoi("check", 2, "--peg-names=a,b", input="", status=2).stderr


def test_the_lines_read_and_an_inferred_mapping_are_shown(hanoi):
    shown = hanoi("check", 2, input="So:\n\nA -> B\nA -> C\n\nDone.", status=1).stdout
    assert "Read from lines 3 to 4\n" in shown
    sides = "left -> middle\nleft -> right\nmiddle -> right\n"
    mapping = json.loads(hanoi("check", 2, "--json", input=sides).stdout)["relabelling"]
    assert mapping in hanoi("check", 2, input=sides).stdout


def test_all_lists_every_attempt_and_has_the_status_of_the_answer(hanoi):
    text = "<think>é\nA -> C\n</think>\nA -> B\n".encode()
    draft, last = map(json.loads, hanoi("check", 1, "--all", input=text, status=1).stdout.split())
    assert text[slice(*draft["span"])].strip() == b"A -> C"
    assert (draft["in_thinking"], draft["report"]["verdict"]) == (True, "solved")
    assert (last["in_thinking"], last["moves"]) == (False, [[1, 0, 1]])


def test_a_tower_on_the_wrong_peg_is_told_the_goal_at_once(hanoi):
    report = hanoi("check", 2, input="A->C, A->B, C->B", status=1).stdout
    assert report.splitlines()[0].endswith("the wrong peg, B, and the goal is peg C")


def test_a_pattern_states_the_form_for_check_diagnose_and_grade(hanoi):
    answer, pattern = "1B 2C (not A -> B) 1C", "--pattern={disk}{target}"
    assert hanoi("check", 2, pattern, input=answer).stdout.startswith("solved in 3 moves")
    diagnosis = hanoi("diagnose", 2, pattern, "--json", input=answer).stdout
    assert json.loads(diagnosis)["cause"] == "none"
    graded = hanoi("grade", 2, pattern, input=json.dumps({"answer": answer})).stdout
    assert json.loads(graded)["report"]["verdict"] == "solved"
    assert "{target}" in hanoi("check", 2, "--pattern={disk}", input=answer, status=2).stderr
