"""The puzzle in plain Python, sharing no code with the package, and the shared vectors."""

import csv
import functools
import itertools
from pathlib import Path

TESTS = Path(__file__).parents[1]
LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"


def rows(name):
    with open(TESTS / "vectors" / name, newline="") as file:
        found = list(csv.DictReader(file, delimiter="\t"))
    assert found
    return found


def tower_moves(disks, source=0, helper=1, target=2):
    if disks:
        yield from tower_moves(disks - 1, source, target, helper)
        yield disks, source, target
        yield from tower_moves(disks - 1, helper, source, target)


def tower_move(disks, index):
    """One of `tower_moves`, and the word of the position before it."""
    word, source, helper, target = "", 0, 1, 2
    for disk in range(disks, 0, -1):
        before = 2 ** (disk - 1) - 1
        if index == before:
            return (disk, source, target), word + LETTERS[source] + LETTERS[helper] * (disk - 1)
        if index < before:
            word, helper, target = word + LETTERS[source], target, helper
        else:
            word, source, helper = word + LETTERS[target], helper, source
            index -= before + 1
    raise IndexError(index)


@functools.cache
def arcs(rules, pegs):
    pairs = itertools.permutations(range(pegs), 2)
    if rules == "free":
        return set(pairs)
    if rules == "cyclic":
        return {(a, b) for a, b in pairs if b == (a + 1) % pegs}
    if rules == "linear":
        return {(a, b) for a, b in pairs if abs(a - b) == 1}
    return {(a, b) for a, b in pairs if LETTERS[a] + LETTERS[b] in rules.split(",")}


def next_words(word, rules="free", pegs=3):
    """Each legal move, and the word that it leads to."""
    found = {}
    for source, target in sorted(arcs(rules, pegs)):
        top = word.rfind(LETTERS[source])
        if top > word.rfind(LETTERS[target]):
            found[len(word) - top, source, target] = word[:top] + LETTERS[target] + word[top + 1 :]
    return found


def replay(word, moves, rules="free", pegs=3):
    for move in moves:
        word = next_words(word, rules, pegs)[move]
    return word


def distances_to(goal, rules="free", pegs=3):
    """The distance from every word that can reach `goal`."""
    words = map("".join, itertools.product(LETTERS[:pegs], repeat=len(goal)))
    onwards = {word: set(next_words(word, rules, pegs).values()) for word in words}
    found, layer, depth = {}, {goal}, 0
    while layer:
        found |= dict.fromkeys(layer, depth)
        layer = {word for word, after in onwards.items() if word not in found and after & layer}
        depth += 1
    return found
