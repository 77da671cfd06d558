"""`hanoi solve`, `count` and `show`, against the textbook recursion and the shared vectors."""

import csv
import json
import sys
from pathlib import Path

import pytest

VECTORS = Path(__file__).parent.parent / "vectors"
STORED = Path(__file__).parent.parent / "stored" / "notations"


def rows(name):
    return list(csv.DictReader((VECTORS / name).read_text().splitlines(), delimiter="\t"))


def puzzle_flags(row):
    return [f"--{name}={row[name]}" for name in ["pegs", "rules", "start", "goal"]]


def textbook(disks, source="A", target="C", helper="B"):
    if disks:
        yield from textbook(disks - 1, source, helper, target)
        yield f"Move disk {disks} from peg {source} to peg {target}"
        yield from textbook(disks - 1, helper, target, source)


@pytest.mark.parametrize("disks", [0, 1, 3, 11, 12, 13, 14])
@pytest.mark.parametrize("method", [None, "recursive", "iterative", "binary"])
def test_solve_prints_the_textbook_moves(hanoi, disks, method):
    done = hanoi("solve", disks, *(["--method", method] if method else []))
    assert (done.stdout.splitlines(), done.stderr) == (list(textbook(disks)), "")


@pytest.mark.parametrize(("skip", "take"), [(0, 0), (4094, 3), (4096, 4095), (8190, 9), (8191, 1)])
def test_skip_and_take(hanoi, skip, take):
    done = hanoi("solve", 13, "--skip", skip, "--take", take)
    assert done.stdout.splitlines() == list(textbook(13))[skip : skip + take]


@pytest.mark.parametrize("disks", [1, 63, 64, 65, 127, 128, 129])
def test_the_middle_of_a_large_tower(hanoi, disks):
    middle = 2 ** (disks - 1) - 1
    assert hanoi("count", disks).stdout == f"{2**disks - 1}\n"
    move = hanoi("solve", disks, "--skip", middle, "--take", 1).stdout
    assert move == f"Move disk {disks} from peg A to peg C\n"
    assert json.loads(hanoi("show", disks, "--after", middle, "--json").stdout) == {
        "position": "A" + "B" * (disks - 1),
        "stacks": [[disks], list(range(disks - 1, 0, -1)), []],
    }


def test_a_million_disks_are_counted_exactly(hanoi):
    digits = hanoi("count", 1_000_000).stdout.strip()
    assert len(digits) == 301_030
    assert int(digits[-50:]) == pow(2, 1_000_000, 10**50) - 1


def test_json_lengths_become_strings_past_two_to_the_53(hanoi):
    for disks, length in [(53, 2**53 - 1), (54, str(2**54 - 1))]:
        counted = json.loads(hanoi("count", disks, "--json").stdout)
        assert counted == {
            "length": length,
            "proven": True,
            "lower_bound": length,
            "solver": "recurrence",
        }


def test_an_unproven_length_comes_with_a_note(hanoi):
    done = hanoi("count", 100, "--pegs", 5, "--json")
    counted = json.loads(done.stdout)
    assert not counted["proven"]
    assert counted["lower_bound"] < counted["length"]
    assert "not proven" in done.stderr
    assert hanoi("count", 100, "--pegs", 5, "--exact", status=3).stdout == ""


def test_show_draws_the_board(hanoi):
    assert hanoi("show", 2, "--after", 1).stdout == (
        "  |     |     |\n==2==  =1=    |\n--A-----B-----C--\n"
    )


def test_distance_vectors(hanoi):
    for row in rows("distances.tsv"):
        if row["distance"] == "unreachable":
            assert "unreachable" in hanoi("count", *puzzle_flags(row), status=1).stderr
        else:
            assert hanoi("count", "--exact", *puzzle_flags(row)).stdout.strip() == row["distance"]


@pytest.mark.parametrize("row", rows("sequences.tsv"), ids=lambda row: row["oeis"])
def test_sequence_vectors(hanoi, row):
    needs_search = row["pegs"] != "3" and row["rules"] != "free"
    lengths = row["lengths"].split(",")[: 11 if needs_search else sys.maxsize]
    for disks, length in enumerate(lengths, int(row["first_disks"])):
        assert hanoi("count", disks, "--exact", *puzzle_flags(row)).stdout.strip() == length


@pytest.mark.parametrize("sample", sorted(STORED.iterdir()), ids=lambda path: path.name)
def test_saved_move_lists_are_still_written_and_read(hanoi, sample):
    assert hanoi("solve", 3, "--notation", sample.stem).stdout == sample.read_text()
    assert json.loads(hanoi("check", 3, sample, "--json").stdout)["optimal"] is True


def test_first_peg_numbers_input_and_output(hanoi):
    done = hanoi("solve", "--start", "12", "--goal", "22", "--first-peg", 1, "--notation", "arrow")
    assert done.stdout == "2 -> 3\n1 -> 2\n3 -> 2\n"


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        ("solve", 2, "number of disks is missing"),
        ("solve -1", 2, "0 or more"),
        ("solve three", 2, "whole number"),
        ("solve 1000001", 3, "1,000,000"),
        ("count 99999999999999999999999", 3, "1,000,000"),
        ("count 10001 --rules linear", 3, "10,000"),
        ("count 3 --pegs 2", 2, "at least 3 pegs"),
        ("count 3 --pegs 27", 3, "26"),
        ("count 3 --pegs 259", 3, "26"),
        ("count 3 --goal D", 2, "no peg D"),
        ("count 3 --first-peg 2", 2, "0 or 1"),
        ("count --start [[1,2],[],[]]", 2, "top first"),
        ("solve 3 --skip 8", 2, "past the end"),
        ("solve 3 --take -1", 2, "0 or more"),
        ("show 3 --after 8", 2, "past the end"),
        ("solve 3 --pegs 4 --method binary", 2, "3 pegs"),
        ("solve 3 --notation morse", 2, "sentence"),
    ],
)
def test_bad_input_names_its_cause(hanoi, arguments, status, cause):
    done = hanoi(*arguments.split(), status=status)
    assert done.stdout == ""
    assert cause in done.stderr


def test_an_argument_that_is_not_utf8(hanoi):
    assert "UTF-8" in hanoi("count", "--start", "A\udcff", status=2).stderr
