"""One move of one disk."""

from collections import namedtuple
from collections.abc import Iterable

from hanoi._hanoi import move_fields, move_sentence

# Importing `typing` would take longer than all the rest of the package.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NamedTuple, Self

    class _Fields(NamedTuple):
        disk: int
        source: int
        target: int

else:
    _Fields = namedtuple("_Fields", ["disk", "source", "target"])  # noqa: PYI024
    Self = "Move"  # For `typing.get_type_hints`.


class Move(_Fields):
    """A named tuple of `disk`, `source` and `target`. `str()` gives the sentence.

    The smallest disk is 1. Pegs count from 0, and may be given as letters.
    """

    __module__ = "hanoi"
    __slots__ = ()

    def __new__(cls, disk: int, source: int | str, target: int | str) -> "Self":
        return super().__new__(cls, *move_fields((disk, source, target)))

    @classmethod
    def _make(cls, iterable: Iterable[int | str]) -> "Self":  # type: ignore[override]
        # `_replace` calls this, and the inherited one would skip `__new__`.
        return tuple.__new__(cls, move_fields(tuple(iterable)))

    def __str__(self) -> str:
        return move_sentence(self)
