"""Proofs of long four-peg towers, alone or beside another program, and the census.

    python bench/four_pegs.py [BASELINE]

The baseline is run as `BASELINE RULES START GOAL`, and must print the length.
"""

import argparse
from pathlib import Path

from timing import HANOI, baseline, best_seconds, measure, report

# Rules, disks, the goal's peg, and the length.
TOWERS = [
    ("cyclic", 27, "C", 8_394_894),
    ("cyclic", 30, "C", 40_926_228),
    ("linear", 23, "D", 6_247),
    ("linear", 26, "D", 10_456),
]


def towers(other: Path | None) -> None:
    for rules, disks, goal, length in TOWERS:
        flags = [f"--rules={rules}", f"--goal={goal}", "--exact", "--threads=2", "--max-memory=4G"]
        ours, title = (
            measure([HANOI, "count", disks, "--pegs=4", *flags]),
            f"{rules}, {disks} disks",
        )
        assert int(ours.output) == length
        report(f"{title}: {ours.cpu_seconds:.1f} s of CPU time", ours.seconds, unit=" s")
        report(f"{title}, peak memory", ours.mebibytes / 1024, "≤ 4 GiB", unit=" GiB")
        if other:
            output, wall, cpu, _ = measure([other.resolve(), rules, "A" * disks, goal * disks])
            assert int(output) == length
            report(f"{title}, wall time against {wall:.1f} s", wall / ours.seconds, "≥ 1×")
            report(f"{title}, CPU time against {cpu:.1f} s", cpu / ours.cpu_seconds)


def census() -> None:
    command: list[object] = [HANOI, "census", "--pegs=4", "--threads=2", "--max-memory=1G"]
    plain = measure([baseline("census", "-O3"), 14])
    assert measure([*command, 14]).output == plain.output
    [ours] = best_seconds(lambda: measure([*command, 14]))
    title = f"Census of 14 disks: {ours:.2f} s against {plain.seconds:.1f} s"
    report(title, plain.seconds / ours, "≥ 100×")
    large = measure([*command, 18])
    assert large.output.splitlines()[-1].startswith("225\t")
    title = f"Census of 18 disks: {large.seconds:.0f} s, peak memory"
    report(title, large.mebibytes / 1024, "≤ 1 GiB", unit=" GiB")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Time long proofs and the census on four pegs.")
    parser.add_argument("baseline", type=Path, nargs="?")
    towers(parser.parse_args().baseline)
    census()
