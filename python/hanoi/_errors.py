"""One exception for each kind of error that the solver has."""


class HanoiError(Exception):
    """The base of every error that this package raises."""

    __module__ = "hanoi"


class InvalidInputError(HanoiError, ValueError):
    """An argument is malformed, or disagrees with another."""

    __module__ = "hanoi"


class IllegalMoveError(HanoiError, ValueError):
    """A move breaks the rules in the position where it was tried."""

    __module__ = "hanoi"

    kind: str | None = None
    """Which rule it breaks, as `Fault.kind` names them."""


class OutOfRangeError(HanoiError, IndexError, ValueError):
    """An index lies outside a solution."""

    __module__ = "hanoi"


class UnreachableError(HanoiError):
    """The rules leave no way to the goal."""

    __module__ = "hanoi"


class LimitError(HanoiError, ValueError):
    """The job is past a limit on size, memory or effort, which the message names."""

    __module__ = "hanoi"


class LengthOverflowError(LimitError, OverflowError):
    """The limit of `len()`, which code written for `range` catches as an `OverflowError`."""
