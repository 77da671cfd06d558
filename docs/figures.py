"""Draws figures.png: `python figures.py [ANSWERS.jsonl]`. It needs pandas and Matplotlib.

Each row has `model`, `disks` and `answer`, with the thinking in <think> tags. Without a file, two
simulated players answer.
"""

import json
import random
import sys
from pathlib import Path
from typing import Any

import pandas  # type: ignore[import-untyped]
from matplotlib.figure import Figure

import hanoi

Row = dict[str, Any]


def simulated(model: str, slips: float, disks: int, seed: int) -> Row:
    """A reply with two drafts, in which a share of the moves is turned round."""
    chance = random.Random(f"{disks} {seed}")
    right = hanoi.solve(disks).to_text("arrow").splitlines()
    first, second, last = (
        "\n".join(
            it[::-1].replace(">-", "->") if chance.random() < slips * haste else it for it in right
        )
        for haste in (4, 2, 1)
    )
    reply = f"<think>{first}\n\nAgain:\n\n{second}</think><answer>{last}</answer>"
    return {"model": model, "disks": disks, "answer": reply}


def places(rows: list[Row]) -> list[tuple[float, bool]]:
    """Where each attempt begins, as a share of the thinking, and whether it is right."""
    return [
        (attempt.span[0] / end, attempt.report.verdict == "solved")
        for row in rows
        if (end := (row["answer"] or "").find("</think>")) > 0
        for attempt in hanoi.Puzzle.from_dict(row).attempts(row["answer"])
        if attempt.in_thinking
    ]


def draw(rows: list[Row]) -> Figure:
    table = pandas.DataFrame(hanoi.summarize(hanoi.grade(rows), by="model"))
    table["accuracy"] = table.solved / table.answers
    figure = Figure(figsize=(11, 3.2), layout="constrained")
    left, middle, right = figure.subplots(1, 3)
    for axes, column in [(left, "accuracy"), (middle, "median_first_failure")]:
        lines = table.pivot(index="disks", columns="model", values=column).astype(float)
        lines.plot(ax=axes, marker="o", title=column.replace("_", " "))
    attempts = places(rows)
    for name, wanted in [("right", True), ("wrong", False)]:
        found = [place for place, is_right in attempts if is_right == wanted]
        right.hist(found, bins=10, range=(0, 1), histtype="step", label=name)
    right.set(title="attempts", xlabel="place in the thinking")
    right.legend()
    return figure


def main() -> None:
    if len(sys.argv) > 1:
        with Path(sys.argv[1]).open(encoding="utf-8-sig") as file:
            rows = [json.loads(line) for line in file if line.strip()]
    else:
        players = {"simulated, careful": 0.005, "simulated, hasty": 0.03}
        rows = [
            simulated(model, slips, disks, seed)
            for disks in range(2, 9)
            for seed in range(40)
            for model, slips in players.items()
        ]
    draw(rows).savefig("figures.png")


if __name__ == "__main__":
    main()
