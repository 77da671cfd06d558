"""Rewards for training a language model."""

from collections.abc import Iterable

from hanoi._errors import HanoiError, InvalidInputError
from hanoi._hanoi import Puzzle, read_row, score
from hanoi._json import PUZZLE_FIELDS, answer_json, is_gap, to_bytes

# Cells of these types can be hashed and compared.
PLAIN_CELLS = frozenset({str, int, float, type(None)})


def reward(
    puzzle: Puzzle,
    completion: object,
    first_peg: int | None = None,
    shaped: bool = False,
    *,
    next_moves: int | None = None,
) -> float:
    """1.0 if the completion solves the puzzle, and otherwise 0.0. No completion makes it raise.

    A completion is text, chat messages or None. Only an `<answer>` block that ends it counts, and
    every move in that is played. `first_peg` says how numbered pegs count.

    `shaped` gives partial credit: 1 for a shortest solution, over 0.5 for a longer one, up to 0.4
    for progress towards the goal, and half of that if an illegal move follows.

    With `next_moves`, it is 1.0 for just so many moves, or all that remain, each on a shortest way.
    A puzzle for which that cannot be proven raises `LimitError`, whatever the completion.
    """
    if not isinstance(puzzle, Puzzle):
        raise TypeError(f"the first argument is a Puzzle, not {type(puzzle).__name__}")
    return score([(puzzle, first_peg, next_moves, *encoded(completion))], shaped)[0]


def rewards(completions: Iterable[object], shaped: bool = False, **columns: object) -> list[float]:
    """The `reward` of each completion, on every core. TRL takes it as a reward function.

    The columns `disks`, `pegs`, `rules`, `start`, `goal` and `first_peg` give the puzzles. Each has
    a value for every completion, or is one number or word for all. So is `next_moves`, where a gap
    asks for the whole solution. Other keywords are ignored.
    """
    if isinstance(completions, str | bytes | dict):
        raise TypeError(f"completions are a list, not {type(completions).__name__}")
    completions = list(completions)
    names = [name for name in PUZZLE_FIELDS if name in columns]
    if not names:
        raise InvalidInputError("the puzzles are missing: give the columns of `Puzzle.to_dict`")
    rows = zip(*(column(name, columns[name], len(completions)) for name in names), strict=True)
    # A trainer samples each puzzle many times, and reading a row takes as long as a reward.
    known: dict[object, tuple[Puzzle, int | None]] = {}
    samples = []
    counts = column("next_moves", columns.get("next_moves"), len(completions))
    for index, (row, count, completion) in enumerate(zip(rows, counts, completions, strict=True)):
        key = row if PLAIN_CELLS.issuperset(map(type, row)) else index
        if key not in known:
            known[key] = puzzle_of(dict(zip(names, row, strict=True)), index)
        samples.append((*known[key], next_moves_of(count), *encoded(completion)))
    return score(samples, shaped)


def puzzle_of(row: dict[str, object], index: int) -> tuple[Puzzle, int | None]:
    try:
        return read_row(row)
    except HanoiError as error:
        raise type(error)(f"the puzzle of completion {index}: {error}") from None


def next_moves_of(cell: object) -> int | None:
    """pandas keeps a column of whole numbers that has gaps as floats."""
    if is_gap(cell):
        return None
    if isinstance(cell, float) and cell.is_integer():
        return int(cell)
    if hasattr(cell, "__index__"):
        return int(cell.__index__())
    raise InvalidInputError(f"`next_moves` must be a whole number, not {cell!r}")


def column(name: str, given: object, count: int) -> list[object]:
    if isinstance(given, str) or not isinstance(given, Iterable):
        return [given] * count
    cells = list(given)
    if len(cells) != count:
        raise InvalidInputError(f"`{name}` has {len(cells)} values for {count} completions")
    return cells


def encoded(completion: object) -> tuple[str | bytes, bool]:
    """The completion in UTF-8, and whether it is JSON."""
    if isinstance(completion, str) and completion.isascii():
        return completion, False  # It is UTF-8 as it stands, so it need not be copied.
    if isinstance(completion, str | bytes):
        return to_bytes(completion), False
    try:
        return answer_json(completion), True
    except Exception:  # What cannot be written down holds no answer.
        return b"", False
