"""The command against the vectors of the proved Lean model (see docs/verification.md)."""

import csv
import json
from pathlib import Path

import pytest

VECTORS = Path(__file__).parent.parent / "vectors"


def rows(name):
    with (VECTORS / name).open(newline="") as table:
        found = list(csv.DictReader(table, delimiter="\t"))
    assert len(found) > 100, "the vectors are cut short"
    return found


def puzzle(row):
    flags = [f"--{name}={row[name]}" for name in ("pegs", "rules", "start", "goal") if name in row]
    return [row["disks"], *flags] if "disks" in row else flags


def test_count_gives_the_models_distances(hanoi):
    for row in rows("model_distances.tsv"):
        if row["distance"] == "unreachable":
            assert "unreachable" in hanoi("count", *puzzle(row), status=1).stderr, row
        else:
            count = json.loads(hanoi("count", *puzzle(row), "--json").stdout)
            assert (str(count["length"]), count["proven"]) == (row["distance"], True), row


def test_count_gives_the_models_bounds(hanoi):
    for row in rows("model_bounds.tsv"):
        count = json.loads(hanoi("count", *puzzle(row), "--max-memory=0", "--json").stdout)
        assert str(count["lower_bound"]) == row["lower_bound"], row
        assert row["tower_length"] in ("-", str(count["length"])), row


@pytest.mark.parametrize("name", ["model_moves.tsv", "model_paths.tsv"])
def test_solve_skips_to_the_models_moves(hanoi, name):
    for row in rows(name):
        done = hanoi("solve", *puzzle(row), "--skip", row["index"], "--take", 1)
        expected = f"Move disk {row['disk']} from peg {row['source']} to peg {row['target']}\n"
        assert done.stdout == expected, row


@pytest.mark.parametrize("name", ["model_moves.tsv", "model_paths.tsv"])
def test_show_gives_the_models_positions(hanoi, name):
    for row in rows(name):
        shown = json.loads(hanoi("show", *puzzle(row), "--after", row["index"], "--json").stdout)
        assert shown["position"] == row["position"], row
