"""Python's values as the JSON that Rust reads. `json` is slow to import, so it waits for a use."""

from collections.abc import Iterable

PUZZLE_FIELDS = ("disks", "pegs", "rules", "start", "goal", "first_peg")

# The types of `pandas.NA` and `pandas.NaT`.
PANDAS_GAPS = ("NAType", "NaTType")


def puzzle_json(row: object) -> str:
    if not hasattr(row, "items"):
        raise TypeError(f"a row is a dictionary, not {type(row).__name__}")
    return to_json({name: cell for name, cell in row.items() if name in PUZZLE_FIELDS}).decode()


def is_gap(value: object) -> bool:
    if isinstance(value, str):
        return not value.strip()
    if isinstance(value, float):
        return not abs(value) < float("inf")
    return value is None or type(value).__name__ in PANDAS_GAPS


def to_bytes(text: str | bytes) -> bytes:
    return text.encode(errors="surrogatepass") if isinstance(text, str) else text


def to_json(value: object) -> bytes:
    import json

    # Half a surrogate pair becomes its JSON escape.
    text = json.dumps(value, ensure_ascii=False, skipkeys=True, default=plain)
    return text.encode(errors="backslashreplace")


def answer_json(answer: object) -> bytes:
    """JSON that any parser takes: without NaN, infinities or half a surrogate pair."""
    import json

    text = json.dumps(answer, ensure_ascii=False, skipkeys=True, default=plain)
    if "NaN" in text or "Infinity" in text:
        text = json.dumps(json.loads(text, parse_constant=lambda _: None), ensure_ascii=False)
    return text.encode(errors="replace")


def plain(value: object) -> object:
    """A value that JSON lacks, as one that it has. The grader refuses what makes no sense."""
    if hasattr(value, "stacks"):  # A position.
        return value.stacks
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    if hasattr(value, "position_after") and isinstance(value, Iterable):  # A solution.
        return list(value)
    if hasattr(value, "tolist"):
        return value.tolist()
    if hasattr(value, "model_dump"):  # Chat messages, as model clients have them.
        return value.model_dump()
    if type(value).__name__ in PANDAS_GAPS:
        return None
    return {"type": type(value).__name__}
