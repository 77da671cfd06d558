"""`hanoi grade` and `hanoi generate`."""

import gzip
import itertools
import json
import random
import statistics
import subprocess
from pathlib import Path

import pytest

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


def test_a_row_has_its_own_names_but_final_is_only_a_flag(hanoi):
    rows = [
        {"answer": "<answer>Rome -> Lima</answer>", "peg_names": None},
        {"answer": "<answer>Rome -> Lima</answer>", "peg_names": ["Lima", "Oslo", "Rome"]},
        {"answer": "Rome -> Lima", "final": False},
    ]
    done = hanoi("grade", 1, "--final", "--peg-names=Rome,Oslo,Lima", input=lines_of(rows))
    verdicts = [row["report"]["verdict"] for row in rows_of(done.stdout)]
    assert verdicts == ["solved", "illegal", "unreadable"]


@pytest.mark.parametrize(
    "flags", ["--peg-names=a,b", "--peg-names=x,y,x", "--disk-names=red,", "2 --disk-names=red"]
)
def test_bad_names_are_one_usage_error(hanoi, flags):
    done = hanoi("grade", *flags.split(), input='{"disks":2,"answer":""}\n' * 3, status=2)
    assert (done.stdout, done.stderr.count("\n")) == ("", 1)
    assert "name" in done.stderr


def test_names_need_fit_only_the_rows_that_give_the_size(hanoi):
    rows = [{"pegs": pegs, "answer": "north -> west"} for pegs in (4, 3)]
    done = hanoi("grade", 1, "--peg-names=north,east,south,west", input=lines_of(rows))
    fits, bad = rows_of(done.stdout)
    assert fits["report"]["verdict"] == "solved"
    assert "peg names" in bad["error"]


def test_a_row_is_answered_before_the_next_is_written(hanoi):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([hanoi.path, "grade", "1"], text=True, bufsize=1, **pipes) as grader:
        for number in range(3):
            grader.stdin.write(lines_of([{"id": number, "answer": "A -> C"}]))
            assert json.loads(grader.stdout.readline())["id"] == number
        grader.communicate()


def test_a_file_that_cannot_be_read_is_named(hanoi, tmp_path):
    assert f'cannot read "{tmp_path}"' in hanoi("grade", tmp_path, status=2).stderr


@pytest.mark.parametrize(
    "name, text",
    [
        ("rows.json", '[\n {"disks": 1,\n  "answer": "A -> C", "score": NaN}\n]\n'),
        ("rows.csv", 'disks,answer\n2,"A -> B\nA -> C\nB -> C"\n'),
    ],
)
def test_the_name_of_a_file_says_that_it_is_an_array_or_a_table(hanoi, tmp_path, name, text):
    (tmp_path / name).write_text(text)
    [row] = rows_of(hanoi("grade", tmp_path / name).stdout)
    assert row["report"]["verdict"] == "solved"
    unnamed = hanoi("grade", input=text, status=2).stderr
    assert "not a JSON object" in unnamed
    assert "a table in a .csv file" in unnamed


@pytest.mark.parametrize("threads", [1, 2])
def test_the_rows_before_a_break_in_a_table_are_graded(hanoi, tmp_path, threads):
    (tmp_path / "rows.csv").write_text("answer\n" + "A -> C\n" * 100 + '"A -> ')
    done = hanoi("grade", 1, tmp_path / "rows.csv", "--threads", threads, status=2)
    assert len(rows_of(done.stdout)) == 100
    assert "row 101 below the header opens a quote" in done.stderr


def test_gzip_is_read_from_a_file_or_a_pipe(hanoi, tmp_path):
    path = tmp_path / "rows.jsonl.gz"
    text = lines_of({"id": number, "answer": "A -> C"} for number in range(3000))
    path.write_bytes(gzip.compress(text.encode()))
    expected = hanoi("grade", 1, input=text).stdout
    with path.open("rb") as file:
        assert hanoi("grade", 1, path).stdout == hanoi("grade", 1, stdin=file).stdout == expected
    path.write_bytes(path.read_bytes()[:-100])
    assert "cannot read" in hanoi("grade", 1, path, status=2).stderr


@pytest.mark.parametrize("text", ["", "oops\n", '{"reply": "A -> C"}\n'])
def test_it_fails_where_no_row_could_be_graded(hanoi, text):
    assert "Nothing was graded" in hanoi("grade", 1, input=text, status=2).stderr


def test_the_input_is_not_taken_as_the_output(hanoi, tmp_path):
    path, link, text = tmp_path / "rows.jsonl", tmp_path / "link", '{"answer": "A -> C"}\n'
    path.write_text(text)
    link.hardlink_to(path)
    with path.open() as source, link.open("a") as log:
        assert "also the output" in hanoi("grade", 1, path, stdout=log, status=2).stderr
        assert "also the output" in hanoi("grade", 1, stdin=source, stdout=log, status=2).stderr
    assert path.read_text() == text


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
    assert "there are only 6 such puzzles" in done.stderr


def test_rows_that_were_split_puzzle_by_puzzle_still_open(hanoi):
    saved = rows_of(SAVED.with_name("split.jsonl").read_text())
    graded = rows_of(hanoi("grade", input=lines_of({**row, "answer": ""} for row in saved)).stdout)
    assert [row["report"]["shortest"] for row in graded] == [row["shortest"] for row in saved]


def test_a_saved_split_keeps_its_puzzles(hanoi):
    printed = "".join(
        hanoi("generate", 4, *flags, "--count=8", f"--split={split}").stdout
        for flags in ([], ["--pegs=4", "--rules=cyclic"])
        for split in ("train", "test")
    )
    assert printed == SAVED.with_name("split-by-class.jsonl").read_text()
    assert "in the test split" in hanoi("generate", 1, "--count=6", "--split=test", status=3).stderr


def test_saved_prompts_can_be_answered_and_graded(hanoi, tmp_path):
    saved = rows_of(SAVED.with_name("prompts.jsonl").read_text())
    answered = tmp_path / "answered.jsonl"
    answered.write_text("".join(json.dumps(row | {"answer": "2 1"}) + "\n" for row in saved))
    graded = rows_of(hanoi("grade", answered).stdout)
    assert [row.pop("report")["verdict"] for row in graded] == ["solved", "illegal"]
    assert graded == saved


@pytest.mark.parametrize("notation, first_peg", [("csv", None), ("pairs", 1), ("json", 0)])
def test_a_row_with_a_prompt_says_how_its_pegs_count(hanoi, notation, first_peg):
    [plain] = rows_of(hanoi("generate", 3, "--count=1").stdout)
    [row] = rows_of(hanoi("generate", 3, "--count=1", "--prompt", notation).stdout)
    assert row.pop("prompt").endswith("\n</answer>")
    assert row.pop("first_peg", None) == first_peg
    assert row == plain


def table_of(text):
    header, *lines = text.replace("median first ", "").splitlines()
    cells = [line.replace(" all ", " all all ").split() for line in lines]
    return [dict(zip(header.split(), line, strict=True)) for line in cells]


def test_by_gives_pass_at_k_and_the_median_first_failure(hanoi):
    chance, rows = random.Random(1), []
    for model, disks, goal, _ in itertools.product(["m-2.0", "m-2"], [2, 3], "BC", range(6)):
        moves = hanoi("solve", disks, "--goal", goal).stdout.splitlines()
        failure = chance.choice([None, chance.randrange(len(moves)) + 1, 1])
        if failure:
            moves[failure - 1] = "Move disk 9 from peg A to peg B"
        row = {"model": model, "disks": disks, "goal": goal, "failure": failure}
        rows.append(row | {"answer": "\n".join(moves)})
    chance.shuffle(rows)
    done = hanoi("grade", "--by=model", "--strict=sentence", input=lines_of(rows))
    assert done.stdout == hanoi("grade", "--strict=sentence", input=lines_of(rows)).stdout

    table = table_of(done.stderr)
    assert [line["disks"] for line in table] == ["2", "3", "all"] * 2
    for line in table:
        puzzles = {}
        for row in rows:
            if row["model"] == line["model"] and line["disks"] in (str(row["disks"]), "all"):
                puzzles.setdefault((row["disks"], row["goal"]), []).append(row["failure"])
        for k in (1, 2, 4, 6):
            draws = [it for each in puzzles.values() for it in itertools.combinations(each, k)]
            passed = statistics.mean(None in draw for draw in draws)
            assert float(line[f"pass@{k}"]) == pytest.approx(passed, abs=0.00051)
        failures = [failure for each in puzzles.values() for failure in each if failure]
        assert float(line["failure"]) == statistics.median(failures)
        assert (int(line["puzzles"]), int(line["illegal"])) == (len(puzzles), len(failures))


def test_by_leaves_out_what_it_cannot_know(hanoi):
    rows = [{"step": 100}, {"step": 100}, {"step": 20}, {"step": "\x1b" * 70_000}, {}]
    lines = lines_of(row | {"answer": "A -> C"} for row in rows)
    table, last = hanoi("grade", 1, "--by=step", input=lines).stderr.rstrip().rsplit("\n", 1)
    assert (last, "\x1b" in table) == ("1 row has no `step`", False)
    found = [(it["step"], it["pass@2"], it["failure"]) for it in table_of(table)[-4::2]]
    assert found == [("20", "-", "-"), ("100", "1.000", "-")]


def test_a_null_answer_is_a_failed_try(hanoi):
    rows = [{"model": "x", "answer": it} for it in ("A -> C", None, None, float("nan"))]
    line, _ = table_of(hanoi("grade", 1, "--by=model", input=lines_of(rows)).stderr)
    assert (line["answers"], line["unreadable"], line["pass@1"]) == ("4", "3", "0.250")


def test_solutions_found_only_in_the_thinking_are_counted(hanoi):
    draft = "<think><answer>A -> {}</answer></think>".format
    answers = {"x": ["A -> C", draft("B")], "y": ["A -> C", draft("C")]}
    rows = [{"model": model, "answer": it} for model in answers for it in answers[model]]
    table = table_of(hanoi("grade", 1, "--by=model", input=lines_of(rows)).stderr)
    found = [(it["solved"], it["solved_in_thinking"]) for it in table[::2]]
    assert found == [("1", "0"), ("2", "1")]


def test_by_a_field_that_no_row_has_is_an_error(hanoi):
    done = hanoi("grade", 1, "--by=modle", input='{"model": "x", "answer": "A -> C"}', status=2)
    assert done.stderr == "error: cannot group by `modle`: no graded row has it\n"


def test_by_overlooks_the_case_of_a_header_and_spaces_around_a_value(hanoi, tmp_path):
    (tmp_path / "rows.csv").write_text("Model,Answer\nbig,A -> C\nbig ,A -> B\n")
    line, _ = table_of(hanoi("grade", 1, tmp_path / "rows.csv", "--by=model").stderr)
    assert (line["model"], line["pass@1"]) == ("big", "0.500")


@pytest.mark.parametrize("notation", ["sentence", "arrow", "pairs", "csv", "json"])
def test_generated_answers_are_shortest(hanoi, notation):
    flags = [4, "--pegs", 4, "--count", 12, "--distance", "3..8", "--prompt", notation, "--answer"]
    graded = rows_of(hanoi("grade", "--final", input=hanoi("generate", *flags).stdout).stdout)
    assert [(it["report"]["optimal"], it["shortest"]) for it in graded] == [
        (True, distance) for distance in [*range(3, 9)] * 2
    ]
    rows = hanoi("generate", *flags, "--next-moves", 4).stdout
    for row in rows_of(hanoi("grade", "--final", input=rows).stdout):
        assert "next 4 moves" in row["prompt"]
        assert row["report"]["remaining"] == max(row["shortest"] - row["next_moves"], 0)
        assert row["report"]["moves"] == min(row["shortest"], 4)


def test_games_are_graded_and_the_summary_is_written_as_data(hanoi, tmp_path):
    rows, summary = tmp_path / "rows.jsonl", tmp_path / "summary.jsonl"
    rows.write_text(lines_of({"who": "ann", "answer": it} for it in ["B->C, A->C", "A->B"]))
    done = hanoi("grade", 1, rows, "--as-game", "--by", "who", "--summary", summary)
    assert [it["report"]["refused"] for it in rows_of(done.stdout)] == [1, 0]
    [line] = rows_of(summary.read_text())
    assert line.items() >= {"who": "ann", "solved": 1, "pass@1": 0.5, "share_incomplete": 1}.items()
    assert "would replace the rows" in hanoi("grade", 1, rows, "--summary", rows, status=2).stderr
    with open(summary, "w") as graded:
        hanoi("grade", 1, rows, "--summary", summary, stdout=graded, status=2)
    assert "1 more refused" in hanoi("check", 1, "--as-game", input="B->C, A->C").stdout
