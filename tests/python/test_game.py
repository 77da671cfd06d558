import copy
import pickle
import random
from concurrent.futures import ThreadPoolExecutor

import pytest

import hanoi
from oracle import TESTS, replay, tower_moves


def follow_hints(game, **limits):
    while hint := game.hint(**limits):
        assert game.play(hint.source, hint.target) == hint
    assert game.is_solved


def test_playing_and_undoing():
    game = hanoi.Puzzle(2).game()
    assert (game.puzzle, game.moves, game.undo()) == (hanoi.Puzzle(2), [], None)
    assert game.play(0, 1) == hanoi.Move(1, 0, 1)
    assert repr(game) == "<Game of Puzzle(2): at 'AB' after 1 move>"
    assert game.allowed_moves() == [(2, 0, 2), (1, 1, 0), (1, 1, 2)]
    assert (game.play("A", "c").disk, game.is_solved) == (2, False)
    assert (game.play(1, 2).disk, game.is_solved, game.hint()) == (1, True, None)
    assert game.moves == list(tower_moves(2))
    assert game.undo() == (1, 1, 2)
    assert (game.position, len(game.moves)) == (hanoi.Position("CB"), 2)


@pytest.mark.parametrize(
    "source, target, kind",
    [
        (0, 3, "no_such_peg"),
        (-1, 0, "no_such_peg"),
        (1, 256 + 2, "no_such_peg"),
        (0, 0, "same_peg"),
        (2, 1, "empty_peg"),
        (0, 2, "forbidden_move"),
        (0, 1, "larger_on_smaller"),
    ],
)
def test_an_illegal_move_has_a_kind_and_changes_nothing(source, target, kind):
    game = hanoi.Puzzle(start="AB", rules="linear").game()
    with pytest.raises(hanoi.IllegalMoveError) as raised:
        game.play(source, target)
    assert raised.value.kind == pickle.loads(pickle.dumps(raised.value)).kind == kind
    assert (str(game.position), game.moves) == ("AB", [])


def test_apply_gives_the_kind_too():
    with pytest.raises(hanoi.IllegalMoveError) as raised:
        hanoi.Puzzle(2).apply("AA", (2, 0, 1))
    assert raised.value.kind == "wrong_disk"


@pytest.mark.parametrize(
    "puzzle",
    [hanoi.Puzzle(6), hanoi.Puzzle(5, rules="cyclic"), hanoi.Puzzle(30, pegs=4)],
    ids=repr,
)
@pytest.mark.parametrize("limits", [{}, {"max_memory": 0}, {"timeout": 0}], ids=str)
def test_hints_reach_the_goal_from_anywhere(puzzle, limits):
    game, draw = puzzle.game(), random.Random(1)
    for _ in range(40):
        game.play(*draw.choice(game.allowed_moves())[1:])
    follow_hints(game, **limits)
    assert replay(str(puzzle.start), game.moves, pegs=puzzle.pegs) == str(puzzle.goal)


def test_there_is_no_hint_without_a_way():
    with pytest.raises(hanoi.UnreachableError):
        hanoi.Puzzle(2, rules="AB").game().hint()


@pytest.mark.parametrize(
    "twin_of", [copy.copy, copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))]
)
def test_a_copy_goes_its_own_way(twin_of):
    game = hanoi.Puzzle(3).game()
    game.play(0, 2)
    twin = twin_of(game)
    assert twin == game == game
    follow_hints(twin)
    assert twin != game
    assert (twin.moves, game.moves) == (list(tower_moves(3)), [(1, 0, 2)])
    with pytest.raises(TypeError, match="unhashable"):
        hash(game)


def test_threads_share_a_game():
    game = hanoi.Puzzle(start="ABCDABCDA", goal="DCBADCBAB", pegs=4).game()
    with ThreadPoolExecutor(4) as pool:
        [hint] = set(pool.map(lambda _: game.hint(), range(16)))
    assert hint in game.puzzle.best_moves()


def test_a_stored_game_opens():
    """The file is never made again: each later release must open it as it is."""
    game, error = pickle.loads((TESTS / "stored/python-game.pickle").read_bytes())
    assert game.puzzle == hanoi.Puzzle(start="AAB", goal="D", pegs=4, rules="cyclic")
    assert game.moves == [(1, 1, 2), (2, 0, 1), (1, 2, 3)]
    assert (str(game.position), game.undo()) == ("ABD", (1, 2, 3))
    assert (type(error), error.kind) == (hanoi.IllegalMoveError, "empty_peg")
