"""The Tower of Hanoi, solved exactly at any size.

Rules, a start and a goal make a `Puzzle`. Solving it gives a lazy `Solution`, and checking an
answer gives a `Report`. The smallest disk is 1. Pegs count from 0, and are letters in text.

>>> import hanoi
>>> solution = hanoi.solve(64)
>>> solution.length
18446744073709551615
>>> print(solution[2**63 - 1])
Move disk 64 from peg A to peg C
"""

from collections.abc import Sequence as _Sequence

from hanoi._errors import (
    HanoiError,
    IllegalMoveError,
    InvalidInputError,
    LimitError,
    OutOfRangeError,
    UnreachableError,
)
from hanoi._grade import grade, summarize
from hanoi._hanoi import (
    Attempt,
    Checker,
    Diagnosis,
    Fault,
    Game,
    Lesson,
    Picture,
    Position,
    Puzzle,
    Report,
    Solution,
    __version__,
    draw,
    explain,
    generate,
    quiz,
    solve,
)
from hanoi._move import Move
from hanoi._reward import reward, rewards

_Sequence.register(Solution)

__all__ = [
    "Attempt",
    "Checker",
    "Diagnosis",
    "Fault",
    "Game",
    "HanoiError",
    "IllegalMoveError",
    "InvalidInputError",
    "Lesson",
    "LimitError",
    "Move",
    "OutOfRangeError",
    "Picture",
    "Position",
    "Puzzle",
    "Report",
    "Solution",
    "UnreachableError",
    "__version__",
    "draw",
    "explain",
    "generate",
    "grade",
    "quiz",
    "reward",
    "rewards",
    "solve",
    "summarize",
]


def _adapter(name: str) -> object:
    """Loads an adapter, and the package that it needs, only when it is asked for."""
    if name in ("evals", "gym"):
        return __import__(f"hanoi.{name}", fromlist=["*"])
    raise AttributeError(f"module 'hanoi' has no attribute {name!r}")


# A type checker that saw this name defined would accept any misspelt attribute.
globals()["__getattr__"] = _adapter
