"""The census, the number of shortest solutions and the edges, against NetworkX."""

import collections
import itertools

import networkx
import pytest

import hanoi
from oracle import LETTERS, next_words

RULES = [(3, "free"), (3, "cyclic"), (4, "free"), (4, "linear"), (4, "AB,BC,CA,CD"), (5, "cyclic")]


@pytest.mark.parametrize(("pegs", "rules"), RULES)
def test_networkx_finds_the_same_in_the_edges(pegs, rules):
    options = {"pegs": pegs, "rules": rules, "start": "ABCA"}
    graph = networkx.DiGraph(hanoi.Puzzle(**options).edges())
    words = list(map("".join, itertools.product(LETTERS[:pegs], repeat=4)))
    assert set(graph.edges) == {
        (it, to) for it in words for to in next_words(it, rules, pegs).values()
    }

    distances = networkx.shortest_path_length(graph, "ABCA")
    assert hanoi.Puzzle(**options).census() == list(
        collections.Counter(distances.values()).values()
    )
    for goal in words[::7]:
        puzzle = hanoi.Puzzle(**options, goal=goal)
        if goal not in distances:
            with pytest.raises(hanoi.UnreachableError):
                puzzle.count_shortest()
            continue
        assert puzzle.distance() == distances[goal]
        if distances[goal] < 16:
            paths = networkx.all_shortest_paths(graph, "ABCA", goal)
            assert puzzle.count_shortest() == sum(1 for _ in paths)


def test_edges_are_lazy_and_the_counts_keep_to_their_limits():
    assert next(hanoi.Puzzle(200).edges()) == ("A" * 200, "A" * 199 + "B")
    assert hanoi.Puzzle(start="A" + "C" * 99, goal="B" + "C" * 99).count_shortest(max_memory=0) == 1
    puzzle = hanoi.Puzzle(18, pegs=4)
    for count in [puzzle.census, puzzle.count_shortest]:
        with pytest.raises(hanoi.LimitError, match="memory limit of 1 MiB"):
            count(max_memory="1M")
        with pytest.raises(hanoi.LimitError, match="timeout"):
            count(timeout=0.05)
