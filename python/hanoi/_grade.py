"""Grading many answers. Rows cross to Rust as JSON Lines, a batch at a time."""

from __future__ import annotations

import io
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence

from hanoi._hanoi import FileRows, Grader, Position, summarize_lines
from hanoi._json import PUZZLE_FIELDS, is_gap, to_bytes, to_json

# Importing `typing` would take longer than all the rest of the package.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from hanoi._hanoi import _Names, _Notation, _Position, _Size
else:
    # The nearest that `typing.get_type_hints` can be given without it.
    Any, _Names, _Notation, _Size = object, Sequence[str | int], str, int | str
    _Position = Position | int | str | Sequence[object]

_Row = Mapping[str, object] | str | bytes

# Only these fields of a mapping cross, so the others need not be JSON.
READ_FIELDS = ("answer", *PUZZLE_FIELDS, "peg_names", "disk_names")

# Enough to keep every core busy, and little enough to hold.
BATCH_ROWS = 2048
BATCH_BYTES = 8 << 20

# How `json` refuses cycles, deep nesting, long numbers and endless solutions.
BEYOND_JSON = (ValueError, RecursionError, MemoryError)


def grade(
    rows: Iterable[_Row],
    *,
    disks: int | None = None,
    pegs: int | None = None,
    rules: str | None = None,
    start: _Position | None = None,
    goal: _Position | None = None,
    first_peg: int | None = None,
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
) -> Iterator[dict[str, Any]]:
    """Grades rows as `hanoi grade` does: lazily, in order and on every core.

    `rows` are mappings, lines of JSON, a pandas DataFrame or an open file. A file holds JSON Lines,
    or an array if it is named `.json`, or a table with a header if it is named `.csv`. Opened as
    bytes, it may be gzipped.

    A row has an `answer`, and `None` there is a failed try. Its own `disks`, `pegs`, `rules`,
    `start`, `goal`, `first_peg`, `peg_names` and `disk_names` override the keywords. It comes back
    as a new dictionary of its other fields and a `report`, in JSON's types. A bad row gets `None`
    for a report and an `error`, and the run goes on. A `report` of the row's own moves to
    `input_report`, and beside its own `error` the grader's is `grade_error`.

    The other keywords are those of `Puzzle.check`; `timeout` is for each row.
    """
    grader = Grader(
        disks,
        pegs,
        rules,
        start,
        goal,
        first_peg,
        strict,
        pattern,
        peg_names,
        disk_names,
        final,
        as_game,
        distances,
        exact,
        max_memory,
        timeout,
        threads,
    )
    return graded(grader, each_row(rows))


def summarize(graded_rows: Iterable[_Row], by: str | None = None) -> list[dict[str, Any]]:
    """How the rows that `grade` gave did: a dictionary for each size, and each value of `by`.

    Each has the columns of the table that `hanoi grade` prints, and the share of each kind of
    failure. The rows may come in any form that `grade` takes. Bad rows count in no figure.
    """
    import json

    def line_of(row: _Row) -> bytes:
        if isinstance(row, str | bytes):
            return to_bytes(row).strip()
        read = {name.lower() for name in ("report", *PUZZLE_FIELDS, by or "")}
        return to_json({name: cell for name, cell in row.items() if str(name).lower() in read})

    lines = filter(None, map(line_of, each_row(graded_rows)))
    return [json.loads(line) for line in summarize_lines(lines, by).split("\n") if line]


def each_row(rows: Any) -> Iterator[_Row]:
    if isinstance(rows, str | bytes | dict | os.PathLike):
        raise TypeError(f"rows are an open file or a list of rows, not {type(rows).__name__}")
    if hasattr(rows, "itertuples"):
        cells = rows.itertuples(index=False, name=None)
        return (dict(zip(rows.columns, row, strict=True)) for row in cells)
    name = getattr(rows, "name", None)
    is_named = hasattr(rows, "read") and isinstance(name, str | os.PathLike)
    if is_named or isinstance(rows, io.IOBase):
        return FileRows(os.fsdecode(rows.name) if is_named else "", map(to_bytes, rows))
    return (row for row in rows)


def graded(grader: Grader, rows: Iterator[_Row]) -> Iterator[dict[str, Any]]:
    for batch in filter(None, batches(rows)):
        # The blank first line keeps one row's byte order mark from recoding them all.
        lines = [b"", *(line for _, line in batch if isinstance(line, bytes))]
        results = iter(grader.grade(b"\n".join(lines)).split(b"\n"))
        for row, line in batch:
            result = from_line(next(results)) if isinstance(line, bytes) else bad_row(line)
            yield with_result(row, result) if hasattr(row, "items") else result


def with_result(row: Any, result: dict[str, Any]) -> dict[str, Any]:
    """The row with its report or error, under the names that Rust gives them in a line."""
    kept = {name: value for name, value in row.items() if name != "answer"}
    if not is_gap(kept.get("report")):
        kept[free_name(kept, "report", "input_")] = kept["report"]
    kept["report"] = result["report"]
    if "error" in result:
        kept[free_name(kept, "error", "grade_")] = result["error"]
    return kept


def free_name(row: Mapping[str, object], name: str, prefix: str) -> str:
    while not is_gap(row.get(name)):
        name = prefix + name
    return name


def batches(rows: Iterator[_Row]) -> Iterator[list[tuple[_Row, bytes | Exception]]]:
    """Rows that are not blank, each with its JSON or the reason that it has none."""
    batch: list[tuple[_Row, bytes | Exception]] = []
    size = 0
    try:
        for row in rows:
            try:
                if line := to_line(row).strip():
                    batch.append((row, line))
                    size += len(line)
            except BEYOND_JSON as error:
                batch.append((row, error))
            if len(batch) == BATCH_ROWS or size >= BATCH_BYTES:
                yield batch
                batch, size = [], 0
    except Exception:
        # The rows that were read cannot be read again. Only Ctrl-C does not wait for them.
        yield batch
        raise
    yield batch


def bad_row(cause: Exception) -> dict[str, Any]:
    return {"report": None, "error": f"the row is beyond Python's JSON: {cause!r}"}


def from_line(line: bytes) -> dict[str, Any]:
    import json

    try:
        return dict(json.loads(line))
    except BEYOND_JSON as error:
        return bad_row(error)


def to_line(row: _Row) -> bytes:
    if isinstance(row, str | bytes):
        return to_bytes(row).replace(b"\n", b" ")
    if hasattr(row, "items"):
        return to_json({name: row[name] for name in READ_FIELDS if name in row})
    return to_json(row)
