"""`hanoi grade` and `hanoi generate`."""

import json
import subprocess
from pathlib import Path

SAVED = Path(__file__).parent.parent / "stored" / "generated.jsonl"


def rows_of(text):
    return [json.loads(line) for line in text.splitlines()]


def lines_of(rows):
    return "".join(json.dumps(row) + "\n" for row in rows)


def test_rows_override_flags_and_a_bad_row_does_not_stop_the_run(hanoi):
    rows = [
        {"id": 1, "answer": "A -> B"},
        {"id": 2, "pegs": 2, "answer": ""},
        {"id": 3, "goal": "C", "answer": "A -> B"},
    ]
    done = hanoi("grade", 1, "--goal", "B", input=lines_of(rows))
    first, bad, last = rows_of(done.stdout)
    assert (first["report"]["verdict"], last["report"]["verdict"]) == ("solved", "incomplete")
    assert bad == {"id": 2, "pegs": 2, "report": None, "error": bad["error"]}
    assert done.stderr.splitlines()[1].split() == ["3", "1", "2", "1", "1", "1", "0", "0"]
    assert "1 bad row" in done.stderr


def test_a_row_is_answered_before_the_next_is_written(hanoi):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([hanoi.path, "grade", "1"], text=True, bufsize=1, **pipes) as grader:
        for number in range(3):
            grader.stdin.write(lines_of([{"id": number, "answer": "A -> C"}]))
            assert json.loads(grader.stdout.readline())["id"] == number
        grader.communicate()


def test_a_file_that_cannot_be_read_is_named(hanoi, tmp_path):
    assert f'cannot read "{tmp_path}"' in hanoi("grade", tmp_path, status=2).stderr


def test_generated_puzzles_are_graded_as_they_are(hanoi):
    rows = rows_of(hanoi("generate", 5, "--count=5", "--distance=9", "--rules=cyclic").stdout)
    for row in rows:
        flags = [f"--{name}={row[name]}" for name in ("rules", "start", "goal")]
        row["answer"] = hanoi("solve", *flags).stdout
    reports = [row["report"] for row in rows_of(hanoi("grade", input=lines_of(rows)).stdout)]
    assert [(report["moves"], report["optimal"]) for report in reports] == [(9, True)] * 5


def test_saved_puzzles_still_open_and_their_seed_still_gives_them(hanoi):
    saved = rows_of(SAVED.read_text())
    assert rows_of(hanoi("generate", 6, "--count=4", "--seed=1").stdout) == saved[:4]
    graded = rows_of(hanoi("grade", input=lines_of({**row, "answer": ""} for row in saved)).stdout)
    assert [row["report"]["shortest"] for row in graded] == [row["shortest"] for row in saved]


def test_generating_stops_at_the_limit_with_what_there_is(hanoi):
    done = hanoi("generate", 1, "--count=7", status=3)
    assert len(rows_of(done.stdout)) == 6
    assert "10000 draws" in done.stderr
