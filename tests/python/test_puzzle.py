import random

import numpy as np
import pytest

import hanoi
from oracle import distances_to, next_words, replay


def test_the_defaults():
    puzzle = hanoi.Puzzle(2)
    assert (puzzle.disks, puzzle.pegs, puzzle.rules) == (2, 3, "free")
    assert (str(puzzle.start), str(puzzle.goal)) == ("AA", "CC")
    assert str(hanoi.Puzzle(2, pegs=5).goal) == "EE"


@pytest.mark.parametrize(
    "written",
    [
        "AAC",
        "aac",
        "002",
        "113",
        " [ [3, 2] , [] , [1] ] ",
        [[3, 2], [], [1]],
        ((3, 2), (), (1,)),
        [np.array([3, 2]), [], [np.int8(1)]],
        [0, 0, 2],
        ["A", "a", 2],
        np.array([0, 0, 2]),
        hanoi.Position("AAC"),
    ],
    ids=repr,
)
def test_every_way_to_write_a_position(written):
    position = hanoi.Position(written)
    assert (str(position), position.stacks) == ("AAC", [[3, 2], [], [1]])
    assert (position.disks, position.pegs, position.peg_of(1), position.peg_of(3)) == (3, 3, 2, 0)
    assert hanoi.Puzzle(start=written).start == hanoi.Puzzle(goal=written).goal == position
    assert hanoi.Puzzle(3).parse_position(written) == position
    assert hanoi.Puzzle(3).distance(written) == 6
    assert hanoi.solve(3).index_of(written) == 1


def test_one_peg_means_a_tower():
    puzzle = hanoi.Puzzle(3, start="B", goal=0)
    assert (str(puzzle.start), str(puzzle.goal)) == ("BBB", "AAA")
    assert puzzle.distance(2) == puzzle.distance("C") == 7


def test_first_peg_numbers_the_pegs_of_text_and_of_lists():
    puzzle = hanoi.Puzzle(start="112", goal=[2, 2, 1], first_peg=1)
    assert (str(puzzle.start), str(puzzle.goal)) == ("AAB", "BBA")
    assert str(puzzle.parse_position("112", first_peg=0)) == "BBC"
    assert str(hanoi.Position([1, 2], first_peg=1)) == "AB"


def test_stacks_and_positions_set_the_number_of_pegs():
    assert hanoi.Puzzle(start=[[2], [1], [], []]).pegs == 4
    assert hanoi.Puzzle(start=hanoi.Position("AB", pegs=5)).pegs == 5


@pytest.mark.parametrize(
    "rules, pegs, goal",
    [
        ("free", 3, "BAAC"),
        ("cyclic", 3, "CABB"),
        ("linear", 3, "CCCC"),
        ("AB,AC,BC,CA,CB", 3, "CAA"),
        ("AB,BC", 3, "BCC"),
        ("free", 4, "BDA"),
        ("cyclic", 4, "DAC"),
    ],
)
def test_hints_from_every_position_match_a_plain_search(rules, pegs, goal):
    puzzle = hanoi.Puzzle(pegs=pegs, rules=rules, goal=goal)
    distances = distances_to(goal, rules, pegs)
    for word, distance in distances.items():
        after = next_words(word, rules, pegs)
        assert puzzle.distance(word) == distance
        assert puzzle.allowed_moves(word) == list(after)
        assert [str(puzzle.apply(word, move)) for move in after] == list(after.values())
        best = {move for move in after if distances.get(after[move]) == distance - 1}
        assert set(puzzle.best_moves(word)) == best


@pytest.mark.parametrize("rules", ["free", "cyclic", "linear", "AB,BC,CA,BA"])
def test_any_move_of_a_long_solution_is_legal_and_gains_one(rules):
    draw = random.Random(rules)
    start, goal = ("".join(draw.choices("ABC", k=300)) for _ in range(2))
    puzzle = hanoi.Puzzle(start=start, goal=goal, rules=rules)
    solution = puzzle.solve()
    for index in (draw.randrange(solution.length) for _ in range(10)):
        before = solution.position_after(index)
        after = replay(str(before), [solution[index]], rules)
        assert puzzle.distance(before) == puzzle.distance(after) + 1 == solution.length - index


def test_an_unreachable_goal_is_its_own_error():
    puzzle = hanoi.Puzzle(2, rules="AB,BA")
    for call in (puzzle.solve, puzzle.distance, puzzle.best_moves):
        with pytest.raises(hanoi.UnreachableError):
            call()


def test_a_conjectured_length_is_never_called_shortest():
    solution = hanoi.solve(100, pegs=5)
    assert not solution.proven
    assert solution.lower_bound < solution.length
    assert "not proven" in repr(solution)
    with pytest.raises(hanoi.LimitError):
        solution.puzzle.solve(exact=True)
    with pytest.raises(hanoi.LimitError):
        solution.puzzle.distance()
