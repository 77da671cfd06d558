"""The Python package against plain Python."""

import random
from collections.abc import Callable, Iterable, Iterator
from timeit import Timer

import hanoi
from timing import best_seconds, report

Move = tuple[int, int, int]


def generated_moves(disks: int, source: int, helper: int, target: int) -> Iterator[Move]:
    if disks == 1:
        yield 1, source, target
    else:
        yield from generated_moves(disks - 1, source, target, helper)
        yield disks, source, target
        yield from generated_moves(disks - 1, helper, source, target)


def listed_moves(disks: int) -> list[Move]:
    moves: list[Move] = []

    def carry(disks: int, source: int, helper: int, target: int) -> None:
        if disks == 1:
            moves.append((1, source, target))
        else:
            carry(disks - 1, source, target, helper)
            moves.append((disks, source, target))
            carry(disks - 1, helper, source, target)

    carry(disks, 0, 1, 2)
    return moves


def gathering(pegs: list[int], peg: int) -> int:
    """The moves that gather these disks, largest first, into a tower on `peg`."""
    moves = 0
    for at in pegs:
        moves *= 2
        if at != peg:
            moves += 1
            peg = 3 - at - peg
    return moves


def plain_distance(start: str, goal: str) -> int:
    """The solver's formula for three pegs: the largest misplaced disk moves once, or twice."""
    starts, goals = [ord(peg) - 65 for peg in start], [ord(peg) - 65 for peg in goal]
    for index, (a, b) in enumerate(zip(starts, goals, strict=True)):
        if a != b:
            starts, goals, c = starts[index + 1 :], goals[index + 1 :], 3 - a - b
            once = gathering(starts, c) + 1 + gathering(goals, c)
            twice = gathering(starts, b) + (1 << len(starts)) + 1 + gathering(goals, a)
            return min(once, twice)
    return 0


def walk(moves: Iterable[Move]) -> None:
    for _move in moves:
        pass


def unpack(moves: Iterable[Move]) -> None:
    for _disk, _source, _target in moves:
        pass


def repeated(job: Callable[[], object], times: int) -> Callable[[], float]:
    return lambda: Timer(job).timeit(times)


def iteration() -> None:
    assert list(hanoi.solve(10)) == list(generated_moves(10, 0, 1, 2))
    plain, ours, plain_unpacked, ours_unpacked = best_seconds(
        lambda: walk(generated_moves(20, 0, 1, 2)),
        lambda: walk(hanoi.solve(20)),
        lambda: unpack(generated_moves(20, 0, 1, 2)),
        lambda: unpack(hanoi.solve(20)),
    )
    report("for move in hanoi.solve(20), against a recursive generator", plain / ours, "≥ 10×")
    report("  time for a move", ours / 2**20 * 1e9, unit=" ns")
    report("  the same, unpacking each move", plain_unpacked / ours_unpacked)


def array() -> None:
    assert list(map(tuple, hanoi.solve(10).to_numpy().tolist())) == listed_moves(10)
    plain, ours = best_seconds(lambda: listed_moves(24), hanoi.solve(24).to_numpy, rounds=3)
    report("to_numpy() at 24 disks, against building the list in Python", plain / ours, "≥ 50×")
    report("  time", ours * 1e3, unit=" ms")


def random_words(disks: int, count: int) -> list[str]:
    draw = random.Random(disks)
    return ["".join(draw.choices("ABC", k=disks)) for _ in range(count)]


def distance() -> None:
    goal, *words = random_words(64, 2001)
    puzzle = hanoi.Puzzle(goal=goal)
    assert [puzzle.distance(word) for word in words] == [plain_distance(w, goal) for w in words]
    plain, ours = best_seconds(
        lambda: [plain_distance(word, goal) for word in words],
        lambda: [puzzle.distance(word) for word in words],
        rounds=25,
    )
    report("distance(word) at 64 disks, against the same formula in Python", plain / ours, "≥ 10×")
    report("  time for a call", ours / len(words) * 1e9, unit=" ns")


def distance_scaling() -> None:
    def job(disks: int) -> Callable[[], object]:
        goal, word = random_words(disks, 2)
        puzzle = hanoi.Puzzle(goal=goal)
        return repeated(lambda: puzzle.distance(word), 1_000_000 // disks)

    for disks in (64, 100_000):
        small, large = best_seconds(job(disks), job(10 * disks), rounds=15)
        calls = (1_000_000 // disks) / (100_000 // disks)
        work = f"distance(word) at {10 * disks:,} disks, in times the cost at {disks:,}"
        report(work, large / small * calls, "≤ 15×")


def main() -> None:
    iteration()
    array()
    distance()
    distance_scaling()


if __name__ == "__main__":
    main()
