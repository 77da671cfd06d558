"""Proofs that the solutions of large towers are shortest, and the census."""

from timing import HANOI, baseline, best_seconds, measure, report

# Pegs, rules, disks, the goal's peg, and the length.
TOWERS = [
    (4, "cyclic", 27, "C", 8_394_894),
    (4, "cyclic", 30, "C", 40_926_228),
    (4, "linear", 23, "D", 6_247),
    (4, "linear", 26, "D", 10_456),
    (5, "free", 21, "E", 127),
    (6, "free", 18, "F", 73),
]


def towers() -> None:
    for pegs, rules, disks, goal, length in TOWERS:
        puzzle = [disks, f"--pegs={pegs}", f"--rules={rules}", f"--goal={goal}"]
        run = measure([HANOI, "count", *puzzle, "--exact", "--threads=2", "--max-memory=4G"])
        assert int(run.output) == length
        title = f"{pegs} pegs, {rules}, {disks} disks"
        report(f"{title}: {run.cpu_seconds:.1f} s of CPU time", run.seconds, unit=" s")
        report(f"{title}, peak memory", run.mebibytes / 1024, "≤ 4 GiB", unit=" GiB")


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
    towers()
    census()
