"""The near-shortest solver: how short its solutions are, and how long they take.

    python bench/near_shortest.py [--pairs PAIRS.tsv]

With a file of pairs, as for search.py, it compares with their shortest lengths instead.
"""

import argparse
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


def count(puzzle: Puzzle, *flags: str) -> tuple[int, float]:
    run = measure([HANOI, "count", *puzzle.flags(), *flags], stderr=subprocess.DEVNULL)
    return int(run.output), run.seconds


def beside_the_shortest(path: Path) -> None:
    def shortest(puzzle: Puzzle, known: str) -> int:
        return count(puzzle, "--exact")[0] if known == "unknown" else int(known)

    pairs = read_pairs(path)
    excess = mean(solve(it, ALONE).length / shortest(it, known) - 1 for it, known in pairs)
    report(f"{path.name}: mean excess over the shortest", 100 * excess, "≤ 1%", unit="%")


def beside_the_construction(pegs: int, disks: int, target: str = "") -> None:
    puzzles = [scattered(seed, pegs, disks) for seed in range(1, 6)]
    lengths, seconds = zip(*map(count, puzzles), strict=True)
    constructed = [count(puzzle, "--max-memory=0")[0] for puzzle in puzzles]
    ratios = [ours / theirs for ours, theirs in zip(lengths, constructed, strict=True)]
    title = f"{pegs} pegs, {disks} disks, in {mean(seconds):.1f} s: of the construction's length"
    report(f"{title}, at worst {max(ratios):.2f}", mean(ratios), target)


def main() -> None:
    beside_the_construction(4, 100, "≤ 0.6×")
    for pegs, disks in [(4, 40), (4, 200), (5, 40), (5, 100), (6, 100), (8, 100)]:
        beside_the_construction(pegs, disks)
    for rules, disks, goal, target in TOWERS:
        length, seconds, _ = solve(Puzzle(4, rules, "A" * disks, goal * disks), ALONE)
        report(f"{rules}, {disks} disks: {length} moves, target {target}", seconds, unit=" s")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Measure the near-shortest solver.")
    parser.add_argument("--pairs", type=Path)
    if pairs := parser.parse_args().pairs:
        beside_the_shortest(pairs)
    else:
        main()
