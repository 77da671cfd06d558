"""Prompts, rewards and rows. The core's tests cover the order of rewards, and cheating."""

import functools
import io
import json
import re

import numpy as np
import pandas as pd
import pytest

import child
import hanoi
from oracle import LETTERS, arcs

PUZZLES = [
    hanoi.Puzzle(0),
    hanoi.Puzzle(1, pegs=26, rules="linear"),
    hanoi.Puzzle(3),
    hanoi.Puzzle(start="ABBA", goal="DACC", pegs=4, rules="cyclic"),
    hanoi.Puzzle(start="AB", goal="CC", rules="AB,AC,BC"),
    hanoi.Puzzle(start="NA", goal="AN", pegs=14),
]
RIGHT = f"<answer>\n{hanoi.solve(3).to_text()}</answer>"
PARTIAL = f"<answer>\n{hanoi.solve(3)[:3].to_text()}</answer>"


def chat(text):
    return [{"role": "assistant", "content": text}]


@pytest.mark.parametrize("puzzle", PUZZLES, ids=repr)
@pytest.mark.parametrize("notation, first", [("sentence", None), ("pairs", 1), ("json", 0)])
def test_the_puzzle_can_be_read_back_from_its_prompt(puzzle, notation, first):
    prompt = puzzle.prompt(notation)
    labels = re.search(r"labelled (.*?)\.", prompt)[1].split(", ")
    pegs = range(puzzle.pegs)
    assert labels == [LETTERS[peg] if first is None else str(first + peg) for peg in pegs]

    lines = re.findall(r"^Peg (\w+): (.*)", prompt, re.MULTILINE)
    assert [label for label, _ in lines] == labels * 2
    stacks = [list(map(int, re.findall(r"\d+", disks))) for _, disks in lines]
    assert stacks == puzzle.start.stacks + puzzle.goal.stacks

    allowed = {
        (labels.index(source), labels.index(target))
        for source, targets in re.findall(r"From peg (\w+), only to peg (.*)\.", prompt)
        for target in targets.split(" or ")
    }
    if "from any peg to any other" in prompt:
        allowed = arcs("free", puzzle.pegs)
    assert allowed == arcs(puzzle.rules, puzzle.pegs)


def test_the_command_writes_the_same_rows():
    arguments = ["generate", "4", "--count=5", "--split=test", "--prompt=arrow"]
    rows = [json.loads(line) for line in child.run("-m", "hanoi", *arguments).stdout.splitlines()]
    puzzles = hanoi.generate(4, count=5, split="test")
    assert [hanoi.Puzzle.from_dict(row) for row in rows] == puzzles
    assert rows == [
        it.to_dict() | {"shortest": it.distance(), "prompt": it.prompt("arrow")} for it in puzzles
    ]
    with pytest.raises(hanoi.InvalidInputError, match="train or test"):
        hanoi.generate(4, count=5, split="dev")


def test_puzzles_round_trip_through_json_and_a_data_frame():
    rows = [puzzle.to_dict() | {"note": object} for puzzle in PUZZLES]
    frame = pd.DataFrame(rows)
    for stored in (
        json.loads(json.dumps([puzzle.to_dict() for puzzle in PUZZLES])),
        frame.to_dict("records"),
        [row for _, row in frame.iterrows()],
        pd.read_csv(io.StringIO(frame.to_csv()), keep_default_na=False).to_dict("records"),
    ):
        assert list(map(hanoi.Puzzle.from_dict, stored)) == PUZZLES


def test_a_bad_row_names_its_fault():
    with pytest.raises(hanoi.InvalidInputError, match="disks"):
        hanoi.Puzzle.from_dict({"size": 3})
    with pytest.raises(TypeError, match="not list"):
        hanoi.Puzzle.from_dict([3])


class Message:
    """As the clients of model providers have them."""

    def model_dump(self):
        return chat(RIGHT)[0]


@pytest.mark.parametrize(
    "completion",
    [
        RIGHT,
        RIGHT.encode(),
        "\ud83d" + RIGHT,
        chat(RIGHT),
        chat("\ud83d" + RIGHT),
        chat(RIGHT)[0],
        chat([{"type": "text", "text": RIGHT}]),
        [chat(RIGHT)[0] | {"logprob": -np.inf}],
        [Message()],
    ],
    ids=range(9),
)
def test_every_form_of_completion(completion):
    assert hanoi.reward(hanoi.Puzzle(3), completion) == 1.0
    assert hanoi.reward(hanoi.Puzzle(3, goal="B"), completion) == 0.0


def test_no_completion_raises():
    cycle = []
    cycle.append(cycle)
    deep = functools.reduce(lambda inner, _: [inner], range(10_000), "</answer>")
    odd = [None, 7, float("nan"), pd.NA, object(), b"\xff\xfe\0", [], {}, [None], cycle, deep]
    odd += [chat(None), [{"role": 1, "content": "</answer>"}], 10**5000, hanoi.solve(64)]
    assert {hanoi.reward(hanoi.Puzzle(3), it, shaped=True) for it in odd} == {0.0}
    assert hanoi.rewards(odd, disks=3) == [0.0] * len(odd)


@pytest.mark.parametrize("form", [str, chat])
def test_rewards_as_trl_calls_it(form):
    """GRPOTrainer passes only keywords: each column of the data set, and some of its own."""
    puzzles = [it for it in hanoi.generate(4, count=20, pegs=4) for _ in range(8)]
    inputs = [it.to_dict() | {"prompt": it.prompt(), "id": object()} for it in puzzles]
    texts = [it.solve()[: 8 - n % 8 if n % 2 else None].to_text() for n, it in enumerate(puzzles)]
    completions = [form(f"<answer>{text}</answer>") for text in texts]
    keywords = {key: [row[key] for row in inputs] for key in inputs[0] if key != "prompt"}
    keywords |= {"trainer_state": object(), "log_extra": print, "log_metric": print}
    for shaped in (False, True):
        found = functools.partial(hanoi.rewards, shaped=shaped)(
            prompts=[row["prompt"] for row in inputs],
            completions=completions,
            completion_ids=[[0]] * len(inputs),
            **keywords,
        )
        pairs = zip(puzzles, completions, strict=True)
        assert found == [hanoi.reward(*pair, shaped=shaped) for pair in pairs]
        assert set(found[::2]) == {1.0}
        assert (len(set(found)) > 2) == shaped


def test_a_column_is_any_sequence_or_one_value():
    stacks = np.array([[[3], [2], [1]]] * 2)
    frame = pd.DataFrame({"disks": [3, None], "start": [None, "AAA"]}, index=[7, 5])
    assert hanoi.rewards([RIGHT, PARTIAL], disks=3, goal="C") == [1.0, 0.0]
    assert hanoi.rewards(pd.Series([RIGHT, RIGHT]), **frame) == [1.0, 1.0]
    assert hanoi.rewards(iter([RIGHT, RIGHT]), start=stacks) == [0.0, 0.0]
    assert hanoi.rewards([], disks=[]) == []


def test_first_peg_comes_from_its_column():
    puzzle = hanoi.Puzzle(start="BC", goal="DC", pegs=5)
    answer = "<answer>2 -> 4</answer>"
    assert [hanoi.reward(puzzle, answer, first) for first in (None, 0, 1)] == [0.0, 0.0, 1.0]
    cells = [None, float("nan"), 0, 1, 1.0, "1", np.int64(1)]
    assert hanoi.rewards([answer] * 7, first_peg=cells, **puzzle.to_dict()) == [0] * 3 + [1] * 4


@pytest.mark.parametrize(
    "columns, cause",
    [
        ({"prompts": ["", ""]}, "puzzles are missing"),
        ({"disks": [3]}, "1 values for 2 completions"),
        ({"disks": 3, "pegs": [3, 2]}, "completion 1: .*pegs"),
        ({"disks": 3, "first_peg": 10}, "0 or 1"),
    ],
)
def test_a_bad_column_is_an_error_and_not_a_zero(columns, cause):
    with pytest.raises(hanoi.InvalidInputError, match=cause):
        hanoi.rewards([RIGHT, RIGHT], **columns)


def test_arguments_of_the_wrong_type():
    with pytest.raises(TypeError, match="is a Puzzle, not str"):
        hanoi.reward(RIGHT, hanoi.Puzzle(3))
    with pytest.raises(TypeError, match="list"):
        hanoi.rewards(RIGHT, disks=3)


@pytest.mark.parametrize(
    "adapter, package, extra", [("gym", "gymnasium", "gym"), ("evals", "inspect_ai", "inspect")]
)
def test_an_adapter_is_loaded_on_demand_and_names_its_extra(adapter, package, extra):
    program = f"""
import hanoi, sys
assert {package!r} not in sys.modules and not hasattr(hanoi, "other")
sys.modules[{package!r}] = None
hanoi.{adapter}
"""
    assert f"tower-of-hanoi[{extra}]" in child.run("-c", program).stderr.splitlines()[-1]
