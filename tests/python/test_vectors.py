"""The vectors that every language runs."""

import pytest

import hanoi
from oracle import LETTERS, replay, rows

LONGEST_REPLAYED = 5000


def assert_shortest(start, goal, distance, rules="free", pegs=3):
    puzzle = hanoi.Puzzle(start=start, goal=goal, rules=rules, pegs=int(pegs))
    if distance == "unreachable":
        with pytest.raises(hanoi.UnreachableError):
            puzzle.distance()
        return
    assert puzzle.distance() == int(distance), puzzle
    solution = puzzle.solve(exact=True)
    assert (solution.length, solution.proven) == (int(distance), True), puzzle
    assert str(solution.position_after(solution.length)) == goal
    assert replay(start, solution[:LONGEST_REPLAYED], rules, int(pegs)) == str(
        solution.position_after(min(solution.length, LONGEST_REPLAYED))
    )


@pytest.mark.parametrize("name", ["distances.tsv", "model_distances.tsv"])
def test_distances(name):
    for row in rows(name):
        assert_shortest(**row)


@pytest.mark.parametrize("row", rows("four_pegs.tsv"), ids=lambda row: row["start"])
def test_four_pegs(row):
    assert_shortest(**row, pegs=4)


@pytest.mark.parametrize("row", rows("sequences.tsv"), ids=lambda row: row["oeis"])
def test_sequences(row):
    pegs, rules = int(row["pegs"]), row["rules"]
    terms = list(enumerate(map(int, row["lengths"].split(",")), int(row["first_disks"])))
    needs_search = pegs > 3 and rules != "free"
    for disks, length in terms[:12] if needs_search else terms:
        puzzle = hanoi.Puzzle(disks, pegs=pegs, rules=rules, start=row["start"], goal=row["goal"])
        assert puzzle.distance() == length


def puzzle_of(row):
    ends = {name: row[name] for name in ("rules", "start", "goal") if name in row}
    return hanoi.Puzzle(int(row["disks"]), pegs=int(row["pegs"]), **ends)


def test_bounds_of_the_proved_model():
    for row in rows("model_bounds.tsv"):
        solution = puzzle_of(row).solve(max_memory=0)
        assert solution.lower_bound == int(row["lower_bound"]), row
        assert row["tower_length"] in ("-", str(solution.length)), row


def test_moves_of_the_proved_model():
    for row in rows("model_moves.tsv"):
        solution = puzzle_of(row).solve()
        index = int(row["index"])
        disk, source, target = solution[index]
        assert disk == int(row["disk"])
        assert (LETTERS[source], LETTERS[target]) == (row["source"], row["target"])
        assert str(solution.position_after(index)) == row["position"]
        assert solution.index_of(row["position"]) == index
