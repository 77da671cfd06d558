"""An Inspect task: `inspect eval hanoi/tower_of_hanoi -T disks=5 --model MODEL`."""

import json
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Literal

import hanoi

try:
    from inspect_ai import Task, task
    from inspect_ai.dataset import Sample
    from inspect_ai.scorer import (
        CORRECT,
        INCORRECT,
        Score,
        Scorer,
        Target,
        accuracy,
        scorer,
        stderr,
    )
    from inspect_ai.solver import TaskState, generate
except ImportError as _error:
    raise ImportError("hanoi.evals needs Inspect: install tower-of-hanoi[inspect]") from _error

if TYPE_CHECKING:
    from hanoi._hanoi import _Notation, _Split
else:
    _Notation = _Split = str

__all__ = ["solved", "tower_of_hanoi"]

# How a prompt numbers the pegs, in the notations that do.
FIRST_PEGS = {"pairs": 1, "json": 0}

# A distance only adds detail to an explanation, so it is not worth a long search.
SEARCH_MEMORY = "4M"


@task
def tower_of_hanoi(
    disks: int = 5,
    count: int = 100,
    *,
    pegs: int | None = None,
    rules: str | list[str] | None = None,
    start: str | list[Any] | None = None,
    goal: str | list[Any] | None = None,
    distance: int | Sequence[int | str] | None = None,
    seed: int = 0,
    split: _Split | Literal["both"] | None = None,
    notation: _Notation = "sentence",
    next_moves: int | None = None,
) -> Task:
    """`count` puzzles from `hanoi.generate`, each asked once with its `prompt(notation)`.

    They come from the `"test"` half, unless `start` and `goal` together name the one puzzle to ask.
    `split="both"` draws from both halves. `distance` may be a range, such as `"5..20"`. With
    `next_moves`, only so many moves are asked for.
    """
    if split is None and (start is None or goal is None):
        split = "test"
    puzzles = hanoi.generate(
        disks,
        count=count,
        pegs=pegs,
        rules=as_written("rules", rules),
        start=as_written("start", start),
        goal=as_written("goal", goal),
        distance=None if distance is None else ends_of(distance),
        seed=seed,
        split=None if split == "both" else split,
    )
    asked = {"first_peg": FIRST_PEGS.get(notation.lower())}
    if next_moves is not None:
        asked["next_moves"] = next_moves
    samples = [
        Sample(
            input=puzzle.prompt(notation, next_moves=next_moves),
            target=str(puzzle.goal),
            metadata=puzzle.to_dict() | asked,
        )
        for puzzle in puzzles
    ]
    return Task(dataset=samples, solver=generate(), scorer=solved())


def ends_of(distance: int | Sequence[int | str]) -> int | tuple[int, int]:
    """Inspect gives `-T distance=5..20` as text, and `5,20` as a list of texts."""
    if isinstance(distance, int):
        return distance
    ends = distance.split("..") if isinstance(distance, str) else distance
    if len(ends) != 2 or not all(str(end).strip().isdecimal() for end in ends):
        raise hanoi.InvalidInputError(
            f"distance is a number or a range such as 5..20, not {distance!r}"
        )
    return int(ends[0]), int(ends[1])


def as_written(name: str, value: object) -> Any:
    """Undoes what Inspect does to a `-T` value: it reads it as YAML, and splits it at commas."""
    if isinstance(value, int | float):
        # 002 and 2 both arrive as 2, and 012 as 10, so there is no telling what was written.
        raise hanoi.InvalidInputError(
            f"{name} must be text, and Inspect has read it as {value!r}: name the pegs by letters, "
            f"or keep the quotes, as in -T '{name}=\"...\"'"
        )
    if isinstance(value, list) and value and all(isinstance(part, str) for part in value):
        return ",".join(value)
    return value


@scorer(metrics=[accuracy(), stderr()])
def solved() -> Scorer:
    """Whether the final answer is right for the sample's puzzle, and if not, why."""

    async def score(state: TaskState, target: Target) -> Score:
        puzzle, first_peg = hanoi.Puzzle.from_dict(state.metadata), state.metadata.get("first_peg")
        reply = state.output.completion
        report = puzzle.check(reply, first_peg, final=True, max_memory=SEARCH_MEMORY)
        next_moves = state.metadata.get("next_moves")
        earned = hanoi.reward(puzzle, reply, first_peg, next_moves=next_moves)
        explanation = explained(report)
        if next_moves and not report.error:
            explanation = explained_next(report, next_moves, earned)
        if state.output.choices and state.output.stop_reason in ("max_tokens", "model_length"):
            explanation += "; the reply ran out of tokens"
        return Score(
            value=CORRECT if earned else INCORRECT,
            explanation=explanation,
            metadata=json.loads(report.to_json()),
        )

    return score


def explained(report: hanoi.Report) -> str:
    if report.error and report.error.kind == "no_moves":
        return "unreadable: no moves in a closed <answer> block outside the thinking"
    return f"{report} ({', '.join(report.notes)})" if report.notes else str(report)


def explained_next(report: hanoi.Report, asked: int, earned: float) -> str:
    if earned:
        return "right: each move is on a shortest way"
    if report.first_detour:
        return f"wrong: move {report.first_detour} is on no shortest way"
    return f"wrong: {asked} asked for, each on a shortest way; the answer is {explained(report)}"
