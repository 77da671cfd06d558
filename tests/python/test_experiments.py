"""Next moves, recorded games, ranges of distances and the summary, against the oracle."""

import collections
import itertools
import json
import random
import statistics

import pandas
import pytest

import hanoi
from oracle import LETTERS, distances_to, next_words, tower_move, tower_moves


def block(moves):
    return (
        "<answer>" + "\n".join(f"{LETTERS[a]} -> {LETTERS[b]}" for _, a, b in moves) + "</answer>"
    )


def walks(word, length, rules, pegs):
    """Every sequence of so many legal moves, with the word that it ends in."""
    if not length:
        yield (), word
    for move, after in next_words(word, rules, pegs).items() if length else ():
        for rest, end in walks(after, length - 1, rules, pegs):
            yield (move, *rest), end


@pytest.mark.parametrize(
    ("pegs", "rules"), [(3, "free"), (3, "cyclic"), (4, "free"), (4, "linear"), (4, "AB,BC,CA,CD")]
)
def test_just_the_next_moves_of_any_shortest_way_earn_1(pegs, rules):
    for puzzle in hanoi.generate(3, count=12, pegs=pegs, rules=rules):
        start, far = str(puzzle.start), distances_to(str(puzzle.goal), rules, pegs)
        for asked, length in itertools.product([1, 2, 3], range(4)):
            for moves, end in walks(start, length, rules, pegs):
                is_right = length == min(asked, far[start]) and far.get(end) == far[start] - length
                assert hanoi.reward(puzzle, block(moves), next_moves=asked) == is_right


def test_next_moves_of_large_puzzles():
    move, word = tower_move(200, 3**100)
    puzzle = hanoi.Puzzle(start=word, goal="C")
    assert [it for it in next_words(word) if hanoi.reward(puzzle, block([it]), next_moves=1)] == [
        move
    ]
    # Too large for every distance to be sure, but these few are found.
    puzzle = hanoi.Puzzle(pegs=5, start="A" + "BC" * 4 + "B", goal="E" + "BC" * 4 + "D")
    right = [it for it in puzzle.allowed_moves() if hanoi.reward(puzzle, block([it]), next_moves=1)]
    assert right == puzzle.best_moves() != puzzle.allowed_moves()


def test_a_puzzle_whose_next_moves_are_unproven_is_refused_whatever_the_reply():
    puzzle = hanoi.Puzzle(pegs=4, start="ABCDBADCCABDDBCAACDB", goal="DCABACDBBDCAABDCCBAD")
    for reply in [None, block(puzzle.allowed_moves()[:1])]:
        with pytest.raises(hanoi.LimitError, match="cannot be proven"):
            hanoi.reward(puzzle, reply, next_moves=1)
    with pytest.raises(hanoi.LimitError):
        puzzle.prompt(next_moves=1)
    for options in [{"next_moves": 0}, {"next_moves": -1}, {"next_moves": 1, "shaped": True}]:
        with pytest.raises(hanoi.InvalidInputError):
            hanoi.reward(hanoi.Puzzle(3), "", **options)


def test_a_next_move_has_one_reading_and_nothing_after_it():
    puzzle = hanoi.Puzzle(start="B", goal="C")
    replies = ["1 2", "2 3", "[[1, 1, 2]]", "1 -> 2", "B -> C, ...", "B -> C, B -> A", "B -> C"]
    earned = [hanoi.reward(puzzle, f"<answer>{it}</answer>", next_moves=1) for it in replies]
    assert earned == [0, 1, 1, 0, 0, 0, 1]
    assert hanoi.reward(puzzle, "<answer>1 2</answer>", first_peg=0, next_moves=1) == 1
    for notation in ["sentence", "arrow", "pairs", "csv", "json"]:
        assert hanoi.reward(puzzle, puzzle.prompt(notation, next_moves=1), next_moves=1) == 0


def test_next_moves_are_a_column_with_gaps():
    replies = [block([(1, 0, 1)])] * 4
    counts = pandas.Series([1, None, 2, 1])
    assert hanoi.rewards(replies, disks=[2, 2, 2, 3], next_moves=counts) == [1, 0, 0, 0]


def played(seed, disks=3):
    """A game with refused moves and detours, its legal moves, and where it ends."""
    chance, word, tries, legal = random.Random(seed), "A" * disks, [], 0
    far = distances_to("C" * disks)
    while far[word] and len(tries) < 12:
        onwards = {move[1:]: after for move, after in next_words(word).items()}
        best = min(onwards, key=lambda it: far[onwards[it]])
        pegs = best if chance.random() < 0.7 else tuple(chance.sample(range(3), 2))
        tries.append(pegs)
        word, legal = onwards.get(pegs, word), legal + (pegs in onwards)
    return tries, legal, word


def said(form):
    return lambda a, b: {"role": "assistant", "content": form.format(LETTERS[a], LETTERS[b])}


def called(a, b):
    arguments = json.dumps({"from": LETTERS[a], "to": LETTERS[b]})
    calls = [{"function": {"name": "move", "arguments": arguments}}]
    return {"role": "assistant", "content": "Not B -> A.\nC -> A, later.", "tool_calls": calls}


@pytest.mark.parametrize(
    "turn",
    [
        said("{} -> {}"),
        said("I will move the top disk from {} to {}."),
        said("I can't move disk 3 from B to A, so I'll move from {} to {}."),
        said("I cannot move from B to A. Move from {} to {}."),
        said("{0} -> {1} frees it, so:\n\n{0} -> {1}"),
        said("<think>B -> A\nB -> C</think>Move from {} to {}"),
        said("B -> A\nOr better:\n<answer>{} -> {}</answer>"),
        called,
    ],
)
def test_a_recorded_game_goes_on_after_a_refusal(turn):
    for seed in range(20):
        tries, legal, word = played(seed)
        referee = {"role": "user", "content": "Refused:\nA -> B"}
        chat = [message for pegs in tries for message in (referee, turn(*pegs))]
        chat += [referee, {"role": "assistant", "content": "That is all."}]
        puzzle, lines = hanoi.Puzzle(3), [f"{LETTERS[a]} -> {LETTERS[b]}" for a, b in tries]
        for answer in [chat, json.dumps(chat), tries, lines, "\n".join(lines)]:
            report = puzzle.check(answer, as_game=True)
            found = (report.moves, report.legal_moves, report.refused, report.position)
            assert found == (len(tries), legal, len(tries) - legal, word)
            assert report.verdict == ("solved" if word == "CCC" else "incomplete")
        [row] = hanoi.grade([{"answer": chat}], disks=3, as_game=True)
        assert row["report"]["refused"] == len(tries) - legal
        assert puzzle.check(lines).refused == 0


def test_a_recap_is_not_played_and_a_turn_with_two_readings_is_refused():
    puzzle = hanoi.Puzzle(2)
    turns = ["A -> B", "A -> B", "A -> C", "B -> C", "Solved:\nA -> B\nA -> C\nB -> C"]
    chat = [{"role": "assistant", "content": it} for it in turns]
    assert str(puzzle.check(chat, as_game=True)).endswith("fewest possible; 1 more refused")
    for unclear in [
        "A -> C\nor perhaps\nA -> B",
        "Moving disk 2 from A to B was illegal. Let me move disk 2 from A to C.",
    ]:
        chat[1]["content"] = unclear
        assert "which move this turn makes" in puzzle.check(chat, as_game=True).error.message
    with pytest.raises(hanoi.InvalidInputError, match="not both"):
        puzzle.check("A -> B", as_game=True, final=True)


def test_moves_that_are_listed_again_before_the_goal_may_be_play():
    chat = [{"role": "assistant", "content": "A -> B\nB -> C\nC -> A"}] * 2
    report = hanoi.Puzzle(2).check(chat, as_game=True)
    assert (report.verdict, report.error.kind) == ("unreadable", "ambiguous")
    assert "lists the earlier ones" in report.error.message


def test_a_move_that_the_rules_forbid_leaves_its_disk_where_it_was():
    puzzle = hanoi.Puzzle(start="CAB", goal="CAA", rules="linear")
    tries = ["Move disk 2 from A to C", "Move disk 1 from B onto disk 2"]
    report = puzzle.check("\n".join(tries), as_game=True)
    assert (report.verdict, report.legal_moves, report.refused) == ("solved", 1, 1)


def test_a_range_of_distances_is_spread_evenly():
    far = distances_to("CCCCCC")
    puzzles = hanoi.generate(6, count=100, distance=(17, 40), goal="C")
    counts = collections.Counter(far[str(it.start)] for it in set(puzzles))
    exist = collections.Counter(far.values())
    assert (sorted(counts), counts.total()) == (list(range(17, 41)), 100)
    assert all(count >= min(exist[it], max(counts.values()) - 1) for it, count in counts.items())
    assert [it.distance() for it in hanoi.generate(6, count=4, distance=[5, 20])] == [5, 10, 15, 20]
    for bad in [(20, 5), (1, 2, 3), range(5, 20)]:
        with pytest.raises((hanoi.InvalidInputError, TypeError)):
            hanoi.generate(6, count=1, distance=bad)


@pytest.mark.parametrize(("pegs", "rules"), [(3, "free"), (3, "cyclic"), (4, "AB,BC,CA,CD")])
@pytest.mark.parametrize("fixed", [{}, {"start": "ABA"}, {"goal": "CCB"}])
def test_too_few_puzzles_are_counted(pegs, rules, fixed):
    words = map("".join, itertools.product(LETTERS[:pegs], repeat=3))
    exist = {
        (start, goal)
        for goal in words
        for start, far in distances_to(goal, rules, pegs).items()
        if 5 <= far <= 7 and fixed.items() <= {"start": start, "goal": goal}.items()
    }
    options = {"pegs": pegs, "rules": rules, "distance": (5, 7), **fixed}
    found = hanoi.generate(3, count=len(exist), **options)
    assert {(str(it.start), str(it.goal)) for it in found} == exist
    with pytest.raises(hanoi.LimitError, match=f"there are only {len(exist)} such"):
        hanoi.generate(3, count=len(exist) + 1, **options)


def test_the_summary_has_the_figures_of_its_rows():
    right, far = [move[1:] for move in tower_moves(3)], distances_to("CCC")
    games = [played(seed)[0] for seed in range(98)] + [right, right[:3]]
    rows = [{"step": 10, "answer": it} for it in games[2:]] + [{"step": 9, "answer": None}, {}]
    firsts = []
    for tries in games[2:]:
        word, detour = "AAA", None
        for number, pegs in enumerate(tries, 1):
            onwards = {move[1:]: after for move, after in next_words(word).items()}
            if pegs not in onwards:
                firsts.append((number, detour or number))
                break
            word = onwards[pegs]
            detour = detour or (number if far[word] != 7 - number else None)
    graded = list(hanoi.grade(rows, disks=3))
    nine, ten = hanoi.summarize(graded, by="step")
    assert (nine["step"], nine["answers"], nine["share_no_moves"], nine["pass@2"]) == (
        9,
        1,
        1,
        None,
    )
    assert (ten["pegs"], ten["disks"], ten["answers"], ten["illegal"]) == (3, 3, 98, len(firsts))
    medians = [ten["median_first_failure"], ten["median_first_detour"]]
    assert medians == [statistics.median(it) for it in zip(*firsts, strict=True)]
    assert sum(it for name, it in ten.items() if name.startswith("share")) == pytest.approx(1)
    assert [name for name in ten if "@" in name] == [f"pass@{2**k}" for k in range(7)]
    for form in [pandas.DataFrame(graded), map(json.dumps, graded)]:
        assert hanoi.summarize(form, by="step") == [nine, ten]


def test_the_summary_knows_the_pegs_and_refuses_rows_that_are_not_graded():
    graded = hanoi.grade([{"answer": "A -> B"}], disks=2, pegs=5)
    assert [(it["pegs"], it["disks"]) for it in hanoi.summarize(graded)] == [(5, 2)]
    with pytest.raises(hanoi.InvalidInputError, match="grade it first"):
        hanoi.summarize([{"answer": "A -> B"}])
