import itertools
import json
import random
from collections.abc import Sequence

import numpy as np
import pytest

import hanoi
from oracle import replay, tower_move, tower_moves


@pytest.mark.parametrize("method", [None, "recursive", "iterative", "binary"])
@pytest.mark.parametrize("disks", [0, 1, 2, 3, 4, 5, 12, 13])
def test_every_method_gives_the_textbook_moves(disks, method):
    solution, expected = hanoi.solve(disks, method=method), list(tower_moves(disks))
    assert list(solution) == expected
    assert list(reversed(solution)) == expected[::-1]
    assert solution.to_numpy().tolist() == [list(move) for move in expected]
    assert len(solution) == solution.length == solution.lower_bound == len(expected)
    assert solution.proven


@pytest.mark.parametrize("disks", [1, 31, 32, 33, 34, 63, 64, 65, 127, 128, 129, 256, 257])
def test_any_index_around_the_word_sizes(disks):
    solution, length = hanoi.solve(disks), 2**disks - 1
    assert solution.length == length
    assert solution
    near_powers = {2**bit + step for bit in (0, 31, 32, 63, 64, 127, 128) for step in (-2, -1, 0)}
    for index in near_powers | {length // 2, length - 1, random.Random(disks).randrange(length)}:
        if 0 <= index < length:
            move, word = tower_move(disks, index)
            assert solution[index] == solution[index - length] == move
            assert next(iter(solution[index:])) == next(reversed(solution[: index + 1])) == move
            assert str(solution.position_after(index)) == word
            assert solution.index_of(word) == index
    assert str(solution.position_after(length)) == "C" * disks


def test_slices_either_side_of_every_batch_and_block():
    solution, expected = hanoi.solve(14), list(tower_moves(14))
    sizes = {2**bit + step for bit in range(14) for step in (-17, -16, -15, -1, 0, 1)}
    for size in sorted(size for size in sizes if size >= 0):
        for part in (slice(size), slice(size, 2 * size)):
            assert list(solution[part]) == expected[part]
            assert list(reversed(solution[part])) == expected[part][::-1]
            assert list(map(tuple, solution[part].to_numpy().tolist())) == expected[part]


def test_slices_clamp_as_a_list_does():
    solution, expected = hanoi.solve(3), list(tower_moves(3))
    bounds = [None, 0, 1, 6, 7, 8, -1, -7, -8, 10**30, -(10**30)]
    for first, end in itertools.product(bounds, repeat=2):
        part = solution[first:end]
        assert list(part) == expected[first:end]
        assert list(part[1:-1:1]) == expected[first:end][1:-1]
        assert bool(part) == bool(expected[first:end])


def test_a_slice_counts_from_its_own_first_move():
    part = hanoi.solve(3)[2:5]
    assert str(part.position_after(0)) == "ABC"
    assert [part.index_of(word) for word in ("AAA", "ABC", "CBA", "CCC")] == [None, 0, 3, None]
    assert part.puzzle == hanoi.Puzzle(3)


def test_a_position_off_the_path_has_no_index():
    assert hanoi.solve(3).index_of("BBB") is None


def test_numpy_integers_are_indices():
    solution = hanoi.solve(np.int64(70))
    assert solution[np.int8(-1)] == tower_move(70, 2**70 - 2)[0]
    assert solution[np.uint64(2**63)] == tower_move(70, 2**63)[0]


def test_len_works_where_it_fits():
    assert len(hanoi.solve(63)) == 2**63 - 1
    with pytest.raises(OverflowError, match=r"\.length") as raised:
        len(hanoi.solve(64))
    assert isinstance(raised.value, hanoi.LimitError)


def test_a_solution_is_a_sequence():
    solution, expected = hanoi.solve(13), list(tower_moves(13))
    assert isinstance(solution, Sequence)
    assert random.Random(1).sample(solution, 5) == random.Random(1).sample(expected, 5)
    for move in set(expected):
        assert move in solution
        assert solution.count(move) == expected.count(move)
        assert solution.index(move) == expected.index(move)
    assert (13, "A", "C") in solution


def test_index_takes_the_bounds_that_a_list_does():
    solution, expected = hanoi.solve(4), list(tower_moves(4))
    bounds = [0, 1, 7, 8, 15, 99, -1, -8, -99]
    for move, start, stop in itertools.product(expected, bounds, bounds):
        if move in expected[start:stop]:
            assert solution.index(move, start, stop) == expected.index(move, start, stop)
        else:
            with pytest.raises(ValueError, match="not in the solution"):
                solution.index(move, start, stop)


def test_index_far_into_a_solution():
    assert hanoi.solve(100).index((100, 0, 2), 2**99 - 5_000_000) == 2**99 - 1


@pytest.mark.parametrize("value", [None, 1, "AAC", (0, 2), (0, 0, 2), (1, 0, 99), (None,) * 3])
def test_what_is_not_a_move_is_not_looked_for(value):
    endless = hanoi.solve(64)
    assert value not in endless
    assert endless.count(value) == 0
    with pytest.raises(ValueError, match="not in the solution"):
        endless.index(value)


@pytest.mark.parametrize("buffer", [bytearray, memoryview, lambda it: np.frombuffer(it, np.uint8)])
def test_from_bytes_takes_any_buffer(buffer):
    solution = hanoi.solve(70)[5:]
    assert hanoi.Solution.from_bytes(buffer(solution.to_bytes())) == solution


def test_arrays():
    array = hanoi.solve(40_000)[2**39_999 - 2 :][:3].to_numpy()
    assert (array.dtype, array[:, 0].tolist()) == (np.int32, [1, 40_000, 1])
    assert hanoi.solve(0).to_numpy().shape == (0, 3)
    converted = np.asarray(hanoi.solve(2), dtype=np.uint8)
    assert (converted.dtype, converted.tolist()) == (np.uint8, [[1, 0, 1], [2, 0, 2], [1, 1, 2]])


def test_an_array_longer_than_one_stride():
    array = hanoi.solve(22).to_numpy()
    numbers = np.arange(1, 2**22)
    assert np.array_equal(1 << (array[:, 0] - 1), numbers & -numbers)
    for index in (2**21 - 1, 2**21, 2**21 + 1, 2**22 - 2):
        assert tuple(array[index]) == tower_move(22, index)[0]


def test_a_move_is_a_named_tuple():
    move = hanoi.solve(3)[0]
    assert (move.disk, move.source, move.target) == tuple(move) == (1, 0, 2)
    assert str(move) == f"{move}" == "Move disk 1 from peg A to peg C"
    assert repr(move) == "Move(disk=1, source=0, target=2)"
    assert type(move) is hanoi.Move
    assert move == hanoi.Move(1, "a", "C") == hanoi.Move(disk=1, source=0, target=2)
    assert json.dumps(move) == "[1, 0, 2]"


def test_every_way_to_make_a_move_reads_its_fields():
    move = hanoi.Move(1, 0, 2)
    assert repr(move._replace(target="B")) == "Move(disk=1, source=0, target=1)"
    assert hanoi.Move._make(iter([1, "A", "C"])) == move
    with pytest.raises(hanoi.InvalidInputError, match="no disk 0"):
        move._replace(disk=0)


def test_the_last_pegs_and_the_larger_disks_iterate():
    solution = hanoi.solve(100, pegs=26, start="Z", goal="Y")
    assert replay("Z" * 100, solution, pegs=26) == "Y" * 100
