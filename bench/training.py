"""The reward against reasoning-gym's, and the environment against CartPole.

`python bench/training.py FILE` scores recorded answers to reasoning-gym's task instead of made-up
ones. The file is gzipped JSON Lines, of rows for `hanoi grade` with towers and pegs from 1.
"""

import contextlib
import gzip
import importlib
import io
import json
import random
import sys
from typing import Any

import hanoi
from timing import best_seconds, report

STEPS = 50_000


def made_up_rows() -> list[dict[str, Any]]:
    """Replies that reason and then answer. Two in three leave a move out."""
    chance, rows = random.Random(1), []
    for _ in range(1000):
        pegs = chance.randint(3, 4)
        start, goal = chance.sample("ABCD"[:pegs], 2)
        puzzle = hanoi.Puzzle(chance.randint(3, 7), pegs=pegs, start=start, goal=goal)
        lines = puzzle.solve().to_text(first_peg=1).replace("peg", "Peg").splitlines(keepends=True)
        thinking = "".join(f"The top disk is free to go, so the next step is: {it}" for it in lines)
        if chance.randrange(3):
            del lines[chance.randrange(len(lines))]
        answer = f"<think>\n{thinking}</think>\n<answer>\n{''.join(lines)}</answer>"
        rows.append(puzzle.to_dict() | {"answer": answer})
    return rows


def against_reasoning_gym(rows: list[dict[str, Any]], kind: str) -> None:
    gym: Any = importlib.import_module("reasoning_gym")
    extract = importlib.import_module("reasoning_gym.utils").extract_answer
    score = gym.create_dataset("tower_of_hanoi", size=1, seed=1).score_answer
    answers = [row["answer"] for row in rows]
    columns = {name: [row[name] for row in rows] for name in ("disks", "pegs", "start", "goal")}
    tasks = [
        {
            "metadata": {
                "num_disks": row["disks"],
                "num_pegs": row["pegs"],
                "start_peg": ord(row["start"][0]) - ord("A") + 1,
                "target_peg": ord(row["goal"][0]) - ord("A") + 1,
            }
        }
        for row in rows
    ]

    def theirs() -> list[float]:
        with contextlib.redirect_stdout(io.StringIO()):  # It prints some faults.
            return [score(extract(it), task) for it, task in zip(answers, tasks, strict=True)]

    def ours(shaped: bool = False) -> list[float]:
        return hanoi.rewards(answers, shaped, first_peg=1, **columns)

    # Theirs also pays for a block that more text follows.
    for answer, our, their in zip(answers, ours(), theirs(), strict=True):
        assert our == 1 or their < 1 or not answer.rstrip().endswith("</answer>")
    their_time, plain, shaped = best_seconds(theirs, ours, lambda: ours(shaped=True), rounds=15)
    work = f"rewards of {len(rows)} {kind} answers"
    report(
        f"{work}, against reasoning-gym's scoring",
        their_time / plain,
        "≥ 8×" if kind == "recorded" else "≥ 4×",
    )
    report(f"{work}, shaped, against the same", their_time / shaped)


def against_cart_pole(name: str, **options: object) -> None:
    gymnasium: Any = importlib.import_module("gymnasium")

    def player(env: Any) -> Any:
        actions = random.Random(1).choices(range(env.action_space.n), k=STEPS)

        def play() -> None:
            env.reset(seed=1)
            for action in actions:
                _, _, terminated, truncated, _ = env.step(action)
                if terminated or truncated:
                    env.reset()

        return play

    envs = gymnasium.make("CartPole-v1"), gymnasium.make("hanoi.gym:Hanoi-v0", **options)
    their_time, our_time = best_seconds(*map(player, envs))
    report(f"Random steps on {name}, against CartPole", their_time / our_time, "≥ 1×")


def main(path: str | None = None) -> None:
    if path:
        with gzip.open(path) as file:
            against_reasoning_gym([json.loads(line) for line in file], "recorded")
    else:
        against_reasoning_gym(made_up_rows(), "made-up")
    against_cart_pole("a 4-disk tower", disks=4)
    against_cart_pole("random 6-disk puzzles on 4 pegs", disks=6, pegs=4, random=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
