"""`hanoi.evals`, with the real Inspect and its mock model."""

import inspect_ai
import pytest
from inspect_ai._util.config import parse_cli_args
from inspect_ai.log import read_eval_log
from inspect_ai.model import ModelOutput, ModelUsage, get_model

import child
import hanoi

pytestmark = pytest.mark.extras


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("XDG_DATA_HOME", "XDG_CACHE_HOME"):
        monkeypatch.setenv(name, str(tmp_path))


def output(text, stop_reason="stop"):
    found = ModelOutput.from_content("mockllm/model", text, stop_reason)
    # Without this, the mock model would download a tokenizer to count.
    found.usage = ModelUsage(input_tokens=1, output_tokens=1, total_tokens=2)
    return found


@pytest.mark.parametrize("notation", ["sentence", "pairs", "json"])
def test_the_scorer_explains_each_failure(notation):
    puzzles = hanoi.generate(4, count=5, pegs=4, distance=6, split="test")
    right, short, _, unclosed, thought = (it.solve() for it in puzzles)
    replies = {
        "solved in 6 moves": output(f"<answer>{right.to_text(notation)}</answer>"),
        "with 2 to go": output(f"<answer>{short[:4].to_text(notation)}</answer>"),
        "illegal: move 1": output(puzzles[2].prompt(notation)),
        "ran out of tokens": output(f"<answer>{unclosed.to_text(notation)}", "max_tokens"),
        "outside the thinking": output(f"<think><answer>{thought.to_text(notation)}</answer>"),
    }
    by_prompt = dict(zip([it.prompt(notation) for it in puzzles], replies.values(), strict=True))
    model = get_model("mockllm/model", custom_outputs=lambda chat, *_: by_prompt[chat[0].text])
    task = hanoi.evals.tower_of_hanoi(4, 5, pegs=4, distance=6, split="test", notation=notation)
    [log] = inspect_ai.eval(task, model=model, display="none")

    assert log.status == "success", log.error
    assert log.results.scores[0].metrics["accuracy"].value == pytest.approx(1 / 5)
    scores = [sample.scores["solved"] for sample in log.samples]
    assert [score.value for score in scores] == list("CIIII")
    for score, cause in zip(scores, replies, strict=True):
        assert cause in score.explanation
    assert scores[1].metadata["remaining"] == 2


def asked(*arguments):
    """The puzzles of the task, as Inspect makes it from these `-T` arguments."""
    task = hanoi.evals.tower_of_hanoi(**parse_cli_args(arguments))
    return [hanoi.Puzzle.from_dict(sample.metadata) for sample in task.dataset]


def test_test_puzzles_are_asked_unless_told_otherwise():
    assert asked() == hanoi.generate(5, count=100, split="test")
    assert asked("split=train") == hanoi.generate(5, count=100, split="train")
    assert asked("split=both") == hanoi.generate(5, count=100)


def test_a_puzzle_that_is_named_is_asked_whichever_half_it_is_in():
    for disks in range(1, 9):
        assert asked(f"disks={disks}", "start=A", "goal=C", "count=1") == [hanoi.Puzzle(disks)]
    with pytest.raises(hanoi.LimitError, match="other half"):
        asked("disks=1", "start=A", "goal=C", "count=1", "split=test")


@pytest.mark.parametrize("start", ["AAC", "A,A,C", "0,0,2", '"002"', "[[3,2],[],[1]]"])
def test_values_with_commas_or_quotes_mean_what_they_say(start):
    [puzzle] = asked("disks=3", "count=1", "rules=AB,BC,CA", f"start={start}", "goal=B")
    assert puzzle == hanoi.Puzzle(start="AAC", goal="B", rules="cyclic")


@pytest.mark.parametrize("argument", ["start=002", "goal=012", "start=113", "goal=OFF", "rules=NO"])
def test_a_value_that_yaml_has_changed_is_refused(argument):
    with pytest.raises(hanoi.InvalidInputError, match="keep the quotes"):
        asked("disks=3", "count=1", argument)


def test_the_task_is_found_by_its_name(tmp_path, monkeypatch):
    # Inspect gives a task its package's name only where that looks installed.
    (tmp_path / "site-packages").mkdir()
    (tmp_path / "site-packages" / "hanoi").symlink_to(hanoi.__path__[0])
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "site-packages"))
    program = """
import inspect_ai
from inspect_ai.model import ModelOutput, ModelUsage
reply = ModelOutput.from_content("mockllm/model", "<answer>A -> C</answer>")
reply.usage = ModelUsage()
[log] = inspect_ai.eval(
    "hanoi/tower_of_hanoi",
    task_args={"disks": 1, "count": 1, "start": "A", "goal": "C"},
    model="mockllm/model",
    model_args={"custom_outputs": [reply]},
    display="none",
)
print(log.location)
"""
    done = child.run("-c", program)
    assert done.returncode == 0, done.stderr
    assert read_eval_log(done.stdout.strip()).results.scores[0].metrics["accuracy"].value == 1


def test_only_the_next_move_is_asked_and_scored():
    right, wrong = hanoi.generate(9, count=2, distance=(100, 200), split="test")
    stray = next(it for it in wrong.allowed_moves() if it not in wrong.best_moves())
    moves = {right.prompt(next_moves=1): right.best_moves()[0], wrong.prompt(next_moves=1): stray}
    model = get_model(
        "mockllm/model",
        custom_outputs=lambda asked, *_: output(f"<answer>{moves[asked[0].text]}</answer>"),
    )
    flags = parse_cli_args(["disks=9", "count=2", "distance=100..200", "next_moves=1"])
    [log] = inspect_ai.eval(hanoi.evals.tower_of_hanoi(**flags), model=model, display="none")
    scores = [sample.scores["solved"] for sample in log.samples]
    assert [it.value for it in scores] == ["C", "I"]
    assert "move 1 is on no shortest way" in scores[1].explanation
