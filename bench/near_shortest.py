"""The near-shortest solver: how short its solutions are, and how fast beside another program.

    python bench/near_shortest.py [--pairs PAIRS.tsv] [--baseline PROGRAM]

The pairs are as for search.py, with known distances. The baseline is run as
`PROGRAM PEGS ARCS START GOAL WIDTH SEQUENCES`, and must print a length first.
"""

import argparse
import os
import random
import subprocess
from pathlib import Path
from statistics import mean
from string import ascii_uppercase

from search import Puzzle, read_pairs, solve
from timing import HANOI, measure, report

# Too little for exact search to finish on most puzzles here, and enough for the widest levels.
ALONE = "--max-memory=32M"
# Rules, disks, the goal's peg, and the length to reach.
TOWERS = [
    ("linear", 23, "D", 6_247),
    ("linear", 26, "D", 10_456),
    ("linear", 27, "D", 12_457),
    ("cyclic", 21, "C", 353_210),
]


def scattered(seed: int, pegs: int, disks: int) -> Puzzle:
    rng, letters = random.Random(seed), ascii_uppercase[:pegs]
    start, goal = ("".join(rng.choice(letters) for _ in range(disks)) for _ in range(2))
    return Puzzle(pegs, "free", start, goal)


def first_number(command: list[object], **variables: str) -> tuple[int, float]:
    """What a program prints first, and the seconds that it takes."""
    run = measure(command, stderr=subprocess.DEVNULL, env=os.environ | variables)
    return int(run.output.split()[0]), run.seconds


def count(puzzle: Puzzle, *flags: str) -> tuple[int, float]:
    return first_number([HANOI, "count", *puzzle.flags(), *flags])


def beside_the_shortest(path: Path) -> None:
    pairs = read_pairs(path)
    excess = mean(solve(puzzle, ALONE).length / int(known) - 1 for puzzle, known in pairs)
    report(f"{path.name}: mean excess over the shortest", 100 * excess, "≤ 1%", unit="%")


def beside_the_construction(pegs: int, disks: int, target: str = "") -> None:
    puzzles = [scattered(seed, pegs, disks) for seed in range(1, 6)]
    lengths, seconds = zip(*map(count, puzzles), strict=True)
    constructed = [count(puzzle, "--max-memory=0")[0] for puzzle in puzzles]
    ratios = [ours / theirs for ours, theirs in zip(lengths, constructed, strict=True)]
    title = f"{pegs} pegs, {disks} disks, in {mean(seconds):.1f} s: of the construction's length"
    report(f"{title}, at worst {max(ratios):.2f}", mean(ratios), target)


def beside_the_baseline(baseline: Path, title: str, puzzle: Puzzle) -> None:
    command = [baseline, puzzle.pegs, ",".join(puzzle.arcs()), puzzle.start, puzzle.goal]
    if puzzle.rules == "free":
        their_length, theirs = first_number([*command, 300, 2000])
    else:
        their_length, theirs = first_number([*command, 400, 3000], LG="7")
    length, ours = count(puzzle, ALONE, "--threads=1")
    report(f"{title}: {length} against {their_length}, on one thread", theirs / ours, "≥ 2×")


def main(pairs: Path | None = None, baseline: Path | None = None) -> None:
    if pairs:
        beside_the_shortest(pairs)
    beside_the_construction(4, 100, "≤ 0.6×")
    for pegs, disks in [(4, 40), (4, 200), (5, 40), (5, 100), (6, 100), (8, 100)]:
        beside_the_construction(pegs, disks)
    for rules, disks, goal, target in TOWERS:
        tower = Puzzle(4, rules, "A" * disks, goal * disks)
        length, seconds, _ = solve(tower, ALONE)
        report(f"{rules}, {disks} disks: {length} moves, target {target}", seconds, unit=" s")
        if baseline:
            beside_the_baseline(baseline, f"{rules}, {disks} disks", tower)
    if baseline:
        for disks in 60, 100, 200:
            beside_the_baseline(baseline, f"{disks} scattered disks", scattered(1, 4, disks))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Measure the near-shortest solver.")
    parser.add_argument("--pairs", type=Path)
    parser.add_argument("--baseline", type=Path)
    main(**vars(parser.parse_args()))
