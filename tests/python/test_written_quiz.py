"""Each key of a written quiz is compared with the solver, and with what Python does."""

import itertools
import math
import re

import pytest

import hanoi


def value(formula, n, **names):
    for written, python in [("·", "*"), ("−", "-"), ("^", "**"), ("√3", "3**0.5")]:
        formula = formula.replace(written, python)
    return eval(formula, {"n": n, **names})


def run(source):
    """The moves of a listing, and for each the calls that were running, and all calls."""
    moves, stack, calls = [], [], []

    def traced(function):
        def call(*arguments):
            calls.append(arguments)
            stack.append(" ".join(map(str, arguments)))
            function(*arguments)
            stack.pop()

        return call

    def say(line):
        moves.append(("disk {}, {} → {}".format(*re.findall(r"\b(\d+|[ABC])\b", line)), [*stack]))

    exec("@traced\n" + source, {"traced": traced, "print": say})
    return moves, calls


@pytest.mark.parametrize("rules", ["free", "linear", "cyclic"])
@pytest.mark.parametrize("seed", range(24))
def test_every_key_is_right(rules, seed):
    disks = 2 + seed % 5
    key = str(hanoi.quiz(disks, seed=seed, key=True, written=True, rules=rules))
    _, *parts = re.split(r"Question \d+ \(\d marks\)\n-+", key)
    source, target = re.search(r"from peg (\w) to peg (\w)", key).groups()

    def fewest(n, ends=(source, target)):
        return hanoi.solve(n, rules=rules, start=ends[0], goal=ends[1]).length

    counts = {"H": fewest, "L": fewest}
    counts |= {"Q": lambda n: fewest(n, "AB"), "R": lambda n: fewest(n, "AC")}
    equations = re.findall(r"^ +([HLQR])\(n\) = ([^k…\n]*)$", "".join(parts[:3]), re.MULTILINE)
    assert len(equations) >= 3
    for (name, formula), n in itertools.product(equations, range(2, 9)):
        assert math.isclose(value(formula, n, **counts), counts[name](n))
    assert f"Answer: {fewest(disks):,} moves" in parts[2]

    def right_run(part):
        size, start, goal = re.search(r"hanoi\((\d+), \"?(\w)\"?, \S+ \"?(\w)", part).groups()
        lesson = hanoi.explain("recursion", int(size), rules=rules, start=start, goal=goal)
        return run(re.search(r"```python\n(.*?)```", lesson.to_markdown(), re.DOTALL)[1])

    moves, calls = right_run(parts[4])
    assert re.findall(r"move \d+: (disk \d+, . → .)", parts[4]) == [move for move, _ in moves]
    assert f"Answer: {len(calls)} calls" in parts[4]

    move, stack = right_run(parts[5])[0][int(re.search(r"making move (\d+)", parts[5])[1]) - 1]
    rows = re.findall(r"^ +(\d+) +([ABC]) +([ABC]) +([ABC]) ", parts[5], re.MULTILINE)
    assert [" ".join(row) for row in rows] == stack and f"Answer: {move}." in parts[5]

    lines = {
        int(at): code for code, at in re.findall(r"^  (.*?) +# (\d+)$", parts[6], re.MULTILINE)
    }
    blamed, mended = re.search(r"Answer: line (\d+).*?:\n\n +(.*?)\n", parts[6], re.DOTALL).groups()
    wrong = [move for move, _ in run("\n".join(lines.values()))[0]]
    lines[int(blamed)] = re.match(" *", lines[int(blamed)])[0] + mended
    right = [move for move, _ in run("\n".join(lines.values()))[0]]
    assert right == [move for move, _ in right_run(parts[6])[0]]
    at, (ours, theirs) = next(
        it for it in enumerate(itertools.zip_longest(wrong, right), 1) if it[1][0] != it[1][1]
    )
    last = " ".join(parts[6].split("\n\nTotal")[0].rsplit("\n\n", 1)[1].split())
    assert last.startswith(f"Move {at} ")
    assert re.findall(r"disk \d+, . → .", last) == [it for it in (ours, theirs) if it]


def test_the_paper_has_the_keys_questions_and_no_answers():
    paper, key = (
        str(hanoi.quiz(written=True, seed=5, key=it, language="java")) for it in (False, True)
    )
    assert set(paper.splitlines()[2:]) < set(key.splitlines()) and "Answer" not in paper
    marks = sum(map(int, re.findall(r"\((\d+) marks\)", paper)))
    assert f"Total: {marks} marks" in paper and "public class Hanoi" in paper


@pytest.mark.parametrize(
    "options", [{"rules": "linear"}, {"language": "c"}, {"written": True, "rules": "AB,BA"}]
)
def test_what_it_cannot_ask_about_is_refused(options):
    with pytest.raises(hanoi.InvalidInputError):
        hanoi.quiz(**options)
