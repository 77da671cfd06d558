import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, ClassVar, Literal, Protocol, Self, SupportsIndex, TypeAlias, final, overload

from typing_extensions import Buffer

from hanoi._move import Move

class _Array(Protocol):
    def tolist(self) -> Any: ...

class _Fields(Protocol):
    def items(self) -> Iterable[tuple[Any, Any]]: ...

class _Model(Protocol):
    def model_dump(self) -> dict[str, Any]: ...

class _TextFile(Protocol):
    def write(self, text: str, /) -> object: ...

class _BinaryFile(Protocol):
    def write(self, data: bytes, /) -> object: ...

class _Readable(Protocol):
    def read(self, size: int, /) -> str | bytes: ...

_Peg: TypeAlias = SupportsIndex | str
_Position: TypeAlias = Position | _Peg | Sequence[_Peg] | Sequence[Sequence[int]] | _Array
_Answer: TypeAlias = str | bytes | _Readable | Iterable[Sequence[_Peg]] | Sequence[_Peg] | _Array
_Data: TypeAlias = dict[str, Any] | Sequence[object] | _Model
_Names: TypeAlias = Sequence[str | int]
_Size: TypeAlias = SupportsIndex | str
_Method: TypeAlias = Literal["recursive", "iterative", "binary"]
_Topic: TypeAlias = Literal["recursion", "iterative", "binary", "recurrence"]
_Language: TypeAlias = Literal["python", "c", "java", "csharp", "javascript", "rust"]
_Figure: TypeAlias = Literal["position", "animation", "tree", "graph"]
_Notation: TypeAlias = Literal["sentence", "arrow", "pairs", "csv", "json"]
_Split: TypeAlias = Literal["train", "test"]

__all__ = [
    "Attempt",
    "Checker",
    "Diagnosis",
    "Fault",
    "FileRows",
    "Game",
    "Grader",
    "Lesson",
    "Picture",
    "Position",
    "Puzzle",
    "Report",
    "Solution",
    "__version__",
    "draw",
    "explain",
    "generate",
    "move_fields",
    "move_sentence",
    "quiz",
    "read_row",
    "run_command",
    "score",
    "solve",
    "summarize_lines",
]

__version__: str

@final
class Position:
    """Where every disk stands. `str()` gives the word: one peg letter a disk, largest first.

    It is made from a word (`"AAC"`), stacks from the bottom up (`[[3, 2], [], [1]]`) or a list
    of pegs (`[0, 0, 2]`). Stacks set the number of pegs; otherwise it is `pegs`, or 3.
    """
    def __new__(
        cls, position: _Position, *, pegs: int | None = None, first_peg: int | None = None
    ) -> Self: ...
    @property
    def disks(self) -> int:
        """The number of disks."""
    @property
    def pegs(self) -> int:
        """The number of pegs."""
    @property
    def stacks(self) -> list[list[int]]:
        """The disks on each peg, from the bottom up, as new lists."""
    def to_board(self) -> str:
        """The position drawn in text, as `hanoi show` prints it."""
    def draw(self) -> Picture:
        """A picture of the position, which is also how a notebook shows it."""
    def _repr_svg_(self) -> str | None: ...
    def peg_of(self, disk: int) -> int:
        """The peg that `disk` is on, from 0. The smallest disk is 1."""
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Puzzle:
    """Rules, a start and a goal.

    The defaults are 3 pegs, `"free"` rules, and a tower that goes from the first peg to the last.
    `rules` may also be `"cyclic"`, `"linear"` or arcs such as `"AB,BC,CA"`. `start` and `goal` are
    positions in any form, or one peg for a whole tower; `first_peg` says whether their numbered
    pegs count from 0 or 1. `disks` may be left out where a position gives it.
    """
    def __new__(
        cls,
        disks: int | None = None,
        *,
        pegs: int | None = None,
        rules: str | None = None,
        start: _Position | None = None,
        goal: _Position | None = None,
        first_peg: int | None = None,
    ) -> Self: ...
    @property
    def disks(self) -> int:
        """The number of disks."""
    @property
    def pegs(self) -> int:
        """The number of pegs."""
    @property
    def rules(self) -> str:
        """The allowed moves, by name where they have one, or else as arcs."""
    @property
    def start(self) -> Position:
        """Where the disks stand at first."""
    @property
    def goal(self) -> Position:
        """Where the disks must end."""
    def solve(
        self,
        method: _Method | None = None,
        exact: bool = False,
        *,
        max_memory: _Size | None = None,
        timeout: float | None = None,
        threads: int | None = None,
    ) -> Solution:
        """A solution, which is a shortest one where its `proven` is true.

        With `exact`, a solution that cannot be proven shortest raises `LimitError`. `method` runs
        a classic algorithm on a three-peg tower: `"recursive"`, `"iterative"` or `"binary"`.
        A search keeps within `max_memory` (bytes, or text such as `"512M"`), `timeout` (seconds)
        and `threads`.
        """
    def distance(
        self,
        position: _Position | None = None,
        *,
        max_memory: _Size | None = None,
        timeout: float | None = None,
        threads: int | None = None,
    ) -> int:
        """The fewest moves to the goal from `position`, or the start. It is exact, or it raises."""
    def best_moves(
        self,
        position: _Position | None = None,
        *,
        max_memory: _Size | None = None,
        timeout: float | None = None,
        threads: int | None = None,
    ) -> list[Move]:
        """Every move that begins a shortest way to the goal from `position`, or the start."""
    def census(
        self,
        *,
        max_memory: _Size | None = None,
        timeout: float | None = None,
        threads: int | None = None,
    ) -> list[int]:
        """How many positions lie 0, 1, 2… moves from the start. It is exact, or it raises."""
    def count_shortest(
        self,
        *,
        max_memory: _Size | None = None,
        timeout: float | None = None,
        threads: int | None = None,
    ) -> int:
        """How many different shortest solutions there are. It is exact, or it raises."""
    def edges(self) -> Iterator[tuple[str, str]]:
        """Every legal move in every position, lazily, as the words before and after it."""
    def allowed_moves(self, position: _Position | None = None) -> list[Move]:
        """Every legal move in `position`, or at the start, by source and then by target."""
    def apply(self, position: _Position, move: Sequence[_Peg] | _Array) -> Position:
        """The position after `move`. An illegal move raises `IllegalMoveError`, which says why."""
    def check(
        self,
        answer: _Answer | _Data,
        first_peg: int | None = None,
        *,
        strict: _Notation | None = None,
        pattern: str | None = None,
        peg_names: _Names | None = None,
        disk_names: _Names | None = None,
        final: bool = False,
        as_game: bool = False,
        distances: bool = False,
        exact: bool = False,
        max_memory: _Size | None = None,
        timeout: float | None = None,
        threads: int | None = None,
    ) -> Report:
        """Judges an answer: text, a file, moves or chat messages. A wrong one is a report too.

        `first_peg` says how numbered pegs count. `strict` takes text in that notation only.
        `peg_names` (from A on) and `disk_names` (smallest first) say what the answer calls them.
        `pattern`, such as `"{disk}: {source} > {target}"`, says how a move is written.
        With `final`, only an `<answer>` block that ends the text counts, and every move in it.
        With `as_game`, every turn of a chat counts, and play goes on after an illegal move.
        `distances` adds the distance after each move. With `exact`, a distance that cannot be
        proven raises `LimitError`.
        """
    def checker(
        self,
        first_peg: int | None = None,
        *,
        strict: _Notation | None = None,
        pattern: str | None = None,
        peg_names: _Names | None = None,
        disk_names: _Names | None = None,
        final: bool = False,
        as_game: bool = False,
        distances: bool = False,
        exact: bool = False,
        max_memory: _Size | None = None,
        timeout: float | None = None,
        threads: int | None = None,
    ) -> Checker:
        """A checker that takes an answer a piece at a time. The options are those of `check`."""
    def attempts(
        self,
        text: str | bytes | bytearray,
        first_peg: int | None = None,
        *,
        strict: _Notation | None = None,
        pattern: str | None = None,
        peg_names: _Names | None = None,
        disk_names: _Names | None = None,
        final: bool = False,
        distances: bool = False,
        exact: bool = False,
        max_memory: _Size | None = None,
        timeout: float | None = None,
        threads: int | None = None,
    ) -> list[Attempt]:
        """Every candidate solution in a text, drafts too, in order. The options are `check`'s."""
    def diagnose(
        self,
        answer: _Answer,
        first_peg: int | None = None,
        *,
        pattern: str | None = None,
        peg_names: _Names | None = None,
        disk_names: _Names | None = None,
        language: _Language = "python",
        max_memory: _Size | None = None,
        timeout: float | None = None,
        threads: int | None = None,
    ) -> Diagnosis:
        """Says where a program's output first goes wrong, and the likely mistake.

        The answer is text, a file, lines or moves. The options are those of `check`. `language`
        is that of the listing whose lines it points to.
        """
    def prompt(
        self, notation: _Notation = "sentence", *, next_moves: SupportsIndex | None = None
    ) -> str:
        """A question for a language model, which asks for `notation` inside `<answer>` tags.

        With `next_moves`, it asks for only so many. `LimitError` says that `reward` could not prove
        which are right.
        """
    def to_dict(self) -> dict[str, Any]:
        """`disks`, `pegs`, `rules`, `start` and `goal`, as `hanoi generate` writes them."""
    @staticmethod
    def from_dict(row: _Fields) -> Puzzle:
        """The puzzle of a row, read as `grade` reads it. Other keys are ignored."""
    def game(self) -> Game:
        """A game at the start of this puzzle."""
    def explain(self, topic: _Topic, *, language: _Language = "python") -> Lesson:
        """A lesson on this puzzle: `"recursion"`, `"iterative"`, `"binary"` or `"recurrence"`.

        Its program is in `"python"`, `"c"`, `"java"`, `"csharp"`, `"javascript"` or `"rust"`.
        """
    def draw(
        self,
        figure: _Figure,
        *,
        max_memory: _Size | None = None,
        timeout: float | None = None,
        threads: int | None = None,
    ) -> Picture:
        """A picture of this puzzle: `"position"`, `"animation"`, `"tree"` or `"graph"`."""
    def parse_position(self, position: _Position, *, first_peg: int | None = None) -> Position:
        """Reads a position of this puzzle, whose numbered pegs count from `first_peg`."""
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Solution(Sequence[Move]):
    """The moves that solve a puzzle, worked out only when they are asked for.

    It is indexed, sliced and iterated like a `range`, at any size. A slice is a `Solution` too,
    and its step is 1.
    """
    @property
    def puzzle(self) -> Puzzle:
        """The puzzle that the whole solution solves."""
    @property
    def solver(
        self,
    ) -> Literal["recurrence", "frame_stewart", "star", "search", "near_shortest", "construction"]:
        """What found the whole solution.

        One of `"recurrence"`, `"frame_stewart"`, `"star"`, `"search"`, `"near_shortest"` and
        `"construction"`.
        """

    @property
    def length(self) -> int:
        """The number of moves. Unlike `len()`, it works at any size."""
    @property
    def proven(self) -> bool:
        """Whether a theorem or a finished search shows that nothing is shorter."""
    @property
    def lower_bound(self) -> int:
        """A length that no solution can beat: this one's own, where it is proven."""
    def position_after(self, moves: SupportsIndex) -> Position:
        """The position after that many moves, from none to all of them."""
    def index_of(self, position: _Position) -> int | None:
        """After how many moves the solution stands at `position`, or None if it never does."""
    def index(
        self, value: object, start: SupportsIndex = 0, stop: SupportsIndex | None = None
    ) -> int:
        """Where a move first occurs, from `start` to `stop`. It looks at each move in turn."""
    def count(self, value: object) -> int:
        """How often a move occurs. It looks at each move in turn."""
    def to_numpy(self) -> Any:
        """The moves as an `int32` array with a row of disk, source and target for each."""
    def to_text(self, notation: _Notation = "sentence", *, first_peg: int | None = None) -> str:
        """The moves as text: `"sentence"`, `"arrow"`, `"pairs"`, `"csv"` or `"json"`.

        With `first_peg`, pegs are numbered from it, whatever the notation usually does.
        """
    def write(
        self,
        file: str | os.PathLike[str] | _TextFile | _BinaryFile,
        notation: _Notation = "sentence",
        *,
        first_peg: int | None = None,
    ) -> None:
        """Writes the text in constant memory, to a path or to an open text or binary file."""
    def to_bytes(self) -> bytes:
        """The stored form, which a pickle holds and every later release reads."""
    @staticmethod
    def from_bytes(data: Buffer) -> Solution:
        """Reads what `to_bytes` gave, from any buffer. It never searches for the moves."""
    def draw(self) -> Picture:
        """An animation of the moves, which is also how a notebook shows a short solution."""
    def _repr_svg_(self) -> str | None: ...
    def __len__(self) -> int: ...
    def __bool__(self) -> bool: ...
    @overload
    def __getitem__(self, index: SupportsIndex, /) -> Move: ...
    @overload
    def __getitem__(self, index: slice, /) -> Solution: ...
    def __iter__(self) -> Iterator[Move]: ...
    def __reversed__(self) -> Iterator[Move]: ...
    def __contains__(self, move: object, /) -> bool: ...
    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Game:
    """A puzzle being played, with undo and hints. Playing or undoing a move takes constant time."""
    @property
    def puzzle(self) -> Puzzle:
        """The puzzle being played."""
    @property
    def position(self) -> Position:
        """Where the disks stand now."""
    @property
    def moves(self) -> list[Move]:
        """The moves played and not taken back, as a new list."""
    @property
    def is_solved(self) -> bool:
        """Whether the disks stand at the goal. Play may go on from there."""
    def allowed_moves(self) -> list[Move]:
        """Every legal move, by source and then by target."""
    def play(self, source: _Peg, target: _Peg) -> Move:
        """Moves the top disk of `source` to `target`, and gives that move.

        An illegal move changes nothing, and raises `IllegalMoveError` with its `kind`.
        """
    def undo(self) -> Move | None:
        """Takes back the last move and gives it as it was played, or None if there is none."""
    def hint(
        self,
        *,
        max_memory: _Size | None = None,
        timeout: float | None = None,
        threads: int | None = None,
    ) -> Move | None:
        """The first move of the best solution known from here. Following hints reaches the goal.

        It gives None at the goal. A limit is no error, but it gives None too where one-way rules
        leave only a search to find a way. If there is no way at all, it raises `UnreachableError`.
        """
    def __copy__(self) -> Game: ...
    def __eq__(self, other: object, /) -> bool: ...
    __hash__: ClassVar[None]  # type: ignore[assignment]

@final
class Report:
    """What checking an answer found. `str()` says it in one line."""
    @property
    def verdict(self) -> str:
        """`"solved"`, `"incomplete"` (legal, but unfinished), `"illegal"` or `"unreadable"`."""
    @property
    def moves(self) -> int:
        """How many moves were read."""
    @property
    def legal_moves(self) -> int:
        """How many moves come before the first illegal one. In a game, all the legal ones."""
    @property
    def refused(self) -> int:
        """How many illegal moves a recorded game had. Without `as_game` it is 0."""
    @property
    def position(self) -> str:
        """The word of the position after the legal moves."""
    @property
    def shortest(self) -> int | None:
        """The distance from the start to the goal, where it is proven."""
    @property
    def remaining(self) -> int | None:
        """The distance from `position` to the goal, where it is proven."""
    @property
    def optimal(self) -> bool | None:
        """Whether the answer solves the puzzle in the fewest moves, where that is known."""
    @property
    def first_detour(self) -> int | None:
        """The number, from 1, of the first legal move that does not shorten the distance."""
    @property
    def error(self) -> Fault | None:
        """Why the answer is illegal or unreadable."""
    @property
    def notes(self) -> list[str]:
        """What more there is to know.

        Any of `"truncated"`, `"elided"`, `"wrong_peg"`, `"passed_goal"`, `"unproven"`,
        `"unreachable"`, `"relabelled"`, `"merged"` and `"from_thinking"`.
        """
    @property
    def lines(self) -> tuple[int, int] | None:
        """The first and last line, from 1, of the text that was taken as the answer."""
    @property
    def relabelling(self) -> str | None:
        """What the names in a `"relabelled"` answer were taken to mean, for a person."""
    @property
    def distances(self) -> list[int | None] | None:
        """The distance to the goal after each legal move, as a new list, if it was asked for."""
    def to_json(self) -> str:
        """The report as `hanoi check --json` writes it."""
    @staticmethod
    def from_json(text: str, pegs: int) -> Report:
        """Reads what `to_json` gave, for a puzzle with that many pegs."""
    def _repr_html_(self) -> str: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Fault:
    """The first thing wrong with an answer."""
    @property
    def kind(self) -> str:
        """What is wrong, for a program to act on.

        For an illegal move: `"no_such_peg"`, `"same_peg"`, `"empty_peg"`, `"wrong_disk"`,
        `"forbidden_move"` or `"larger_on_smaller"`. For an unreadable answer: `"no_moves"`,
        `"ambiguous"` or `"syntax"`. In a list of positions: `"not_one_move"`.
        """
    @property
    def move(self) -> int | None:
        """The number of the move at fault, from 1."""
    @property
    def line(self) -> int | None:
        """The line of the text at fault, from 1."""
    @property
    def message(self) -> str:
        """What is wrong, for a person. The wording may change between releases."""
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Attempt:
    """One candidate solution in a text."""
    @property
    def span(self) -> tuple[int, int]:
        """Its start and end, so that it is `text[start:end]`."""
    @property
    def in_thinking(self) -> bool:
        """Whether it stands in the model's thinking."""
    @property
    def moves(self) -> list[Move]:
        """Its moves up to the first illegal one, as a new list."""
    @property
    def report(self) -> Report:
        """How it does as an answer."""
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Diagnosis:
    """Where a program's output first goes wrong, and why. `str()` gives its text."""
    @property
    def cause(self) -> str:
        """The kind of the likeliest mistake.

        One of `"none"`, `"wrong_peg"`, `"wrong_size"`, `"swapped_roles"`, `"wrong_order"`,
        `"missing_call"`, `"base_case"`, `"disk_numbering"`, `"crash"`, `"timeout"`, `"no_output"`
        and `"unknown"`.
        """
    @property
    def causes(self) -> list[str]:
        """The kind of each mistake that would give this output, as a new list."""
    @property
    def move(self) -> int | None:
        """The number, from 1, of the first move that is wasted, illegal or missing."""
    @property
    def expected(self) -> Move | None:
        """A right move in its place, unless the program should have stopped there."""
    @property
    def text(self) -> str:
        """All of it in words, with the line of the listing to look at."""
    def _repr_markdown_(self) -> str: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Checker:
    """Checks one answer, a piece at a time. A plain list of moves takes constant memory."""
    def feed(self, chunk: _Answer) -> None:
        """Takes the next piece: text that may be split anywhere, or else one move or several."""
    def report(self) -> Report:
        """The report on the answer as it stands. More may be fed afterwards."""

@final
class FileRows:
    """The rows of a file as lines of JSON, given its name and an iterator of its bytes."""
    def __new__(cls, name: str, pieces: Iterator[bytes]) -> Self: ...
    def __iter__(self) -> Self: ...
    def __next__(self) -> bytes: ...

@final
class Grader:
    """Grades batches of JSON Lines."""
    def __new__(
        cls,
        disks: int | None,
        pegs: int | None,
        rules: str | None,
        start: _Position | None,
        goal: _Position | None,
        first_peg: int | None,
        strict: _Notation | None,
        pattern: str | None,
        peg_names: _Names | None,
        disk_names: _Names | None,
        final: bool,
        as_game: bool,
        distances: bool,
        exact: bool,
        max_memory: _Size | None,
        timeout: float | None,
        threads: int | None,
    ) -> Self: ...
    def grade(self, lines: bytes) -> bytes:
        """The graded lines."""

@final
class Lesson:
    """A worked explanation. `str()` gives its text, and a notebook shows it typeset."""
    @property
    def title(self) -> str:
        """What the lesson is about."""
    def to_text(self) -> str:
        """The lesson as plain text."""
    def to_markdown(self) -> str:
        """The lesson as Markdown, with its mathematics in LaTeX."""
    def _repr_markdown_(self) -> str: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Picture:
    """A self-contained SVG picture. `str()` gives its markup, and a notebook shows it."""
    @property
    def title(self) -> str:
        """What the picture shows, as a screen reader says it."""
    @property
    def svg(self) -> str:
        """The markup, ready to be saved as UTF-8 in an `.svg` file."""
    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the SVG to a path. It warns if the name promises another format."""
    def _repr_svg_(self) -> str: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

def solve(
    disks: int | None = None,
    *,
    pegs: int | None = None,
    rules: str | None = None,
    start: _Position | None = None,
    goal: _Position | None = None,
    first_peg: int | None = None,
    method: _Method | None = None,
    exact: bool = False,
    max_memory: _Size | None = None,
    timeout: float | None = None,
    threads: int | None = None,
) -> Solution:
    """Short for `Puzzle(...).solve(...)`."""

def generate(
    disks: int | None = None,
    *,
    count: int,
    distance: int | tuple[int, int] | None = None,
    seed: int | None = None,
    split: _Split | None = None,
    pegs: int | None = None,
    rules: str | None = None,
    start: _Position | None = None,
    goal: _Position | None = None,
    first_peg: int | None = None,
    exact: bool = False,
    max_memory: _Size | None = None,
    timeout: float | None = None,
    threads: int | None = None,
) -> list[Puzzle]:
    """`count` distinct random puzzles, the same for a `seed` on every platform.

    A `start` or a `goal` that is given stays fixed. With `distance`, each puzzle's shortest
    solution has that many moves; a pair such as `(5, 20)` spreads them evenly, both ends included.
    If there are too few such puzzles, `LimitError` says how many.
    `split` keeps to the `"train"` or the `"test"` half of all puzzles, whatever the seed. A
    puzzle is in the same half with its pegs renamed, or played backwards.
    """

def explain(
    topic: _Topic,
    disks: int | None = None,
    *,
    pegs: int | None = None,
    rules: str | None = None,
    start: _Position | None = None,
    goal: _Position | None = None,
    first_peg: int | None = None,
    language: _Language = "python",
) -> Lesson:
    """Short for `Puzzle(...).explain(topic)`. Without a size, it takes one that suits the topic."""

def draw(
    figure: _Figure,
    disks: int | None = None,
    *,
    pegs: int | None = None,
    rules: str | None = None,
    start: _Position | None = None,
    goal: _Position | None = None,
    first_peg: int | None = None,
    max_memory: _Size | None = None,
    timeout: float | None = None,
    threads: int | None = None,
) -> Picture:
    """Short for `Puzzle(...).draw(figure)`. Without a size, it takes 3 disks."""

def quiz(
    disks: int | None = None,
    *,
    seed: int | None = None,
    key: bool = False,
    written: bool = False,
    rules: str | None = None,
    language: _Language | None = None,
) -> Lesson:
    """A worksheet on a tower of 2 to 64 disks, or with `key` its answers and their reasons.

    Without a size, it takes 4 disks. Another `seed` gives another worksheet.

    With `written`, it asks as an examination does. Then `rules` may be `"linear"` or `"cyclic"`,
    and `language` is that of its listing.
    """

def run_command(arguments: Sequence[str]) -> int:
    """Runs the command and gives its exit status. The first argument is the program's name."""

def read_row(row: Mapping[str, object]) -> tuple[Puzzle, int | None]:
    """The puzzle of a row, and its `first_peg`."""

def summarize_lines(lines: Iterable[bytes], by: str | None) -> str:
    """The summary of graded lines, as JSON Lines."""

def score(
    given: Sequence[tuple[Puzzle, int | None, int | None, str | bytes, bool]], shaped: bool
) -> list[float]:
    """The reward of each sample."""

def move_fields(fields: Sequence[_Peg]) -> tuple[int, int, int]:
    """The fields of a move, with its pegs as numbers."""

def move_sentence(fields: Sequence[_Peg]) -> str:
    """A move as a sentence."""
