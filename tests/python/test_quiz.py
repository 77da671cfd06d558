"""Each worksheet is answered from its own text, with the solver, and compared with its key."""

import re

import pytest

import hanoi


def questions(sheet):
    return [" ".join(part.split()) for part in re.split(r"Question \d+\n-+", str(sheet))[1:]]


def named(move):
    return f"Disk {move.disk}, {'ABC'[move.source]} → {'ABC'[move.target]}"


def value(formula, n):
    for written, python in [("H(n) =", ""), ("·", "*"), ("−", "-"), ("^", "**")]:
        formula = formula.replace(written, python)
    return eval(formula, {"n": n})


def plan_works(question, choice):
    source, target = re.findall(r"peg (\w)", question)
    steps = re.findall(r"(smaller|largest)\D*? from (\w) to (\w)", choice)
    moves = [(1 if size == "smaller" else 2, a, b) for size, a, b in steps]
    return hanoi.Puzzle(2, start=source, goal=target).check(moves).verdict == "solved"


def is_right(question, choice):
    if "Which plan" in question:
        return plan_works(question, choice)
    if "fewer moves" in question:
        return "both before and after" in choice
    if "particular" in question:
        return all(value(choice, n) == 2 * value(choice, n - 1) + 1 for n in range(2, 9))
    if "closed form" in question:
        return all(value(choice, n) == hanoi.solve(n).length for n in range(1, 9))

    disks, source, target = re.match(r"(\d+) disks go from (\w) to (\w)", question).groups()
    solution = hanoi.solve(int(disks), start=source, goal=target)
    if found := re.search(r"After (\d+) move", question):
        for peg, stack in zip("ABC", solution.position_after(int(found[1])).stacks, strict=True):
            assert (f"{peg} holds {stack[0]}" if stack else f"{peg} is empty") in question
        return choice == named(solution[int(found[1])])
    if found := re.search(r"What is move (\d+)", question):
        return choice == named(solution[int(found[1]) - 1])
    if "smallest disk visit" in question:
        visited = [source] + ["ABC"[move.target] for move in solution[:5] if move.disk == 1]
        return choice.startswith(" → ".join(visited)) and len(set(choice.split(" → ")[:3])) == 3
    if found := re.search(r"How often does disk (\d+)", question):
        # The smaller disks make no difference to it.
        tower = hanoi.solve(int(disks) - int(found[1]) + 1)
        return int(choice.split()[0]) == (tower.length + 1) // 2
    # A call's own move lies in the middle of its moves.
    for which in re.findall(r"its (first|second)", question):
        half = solution.length // 2
        solution = solution[:half] if which == "first" else solution[half + 1 :]
    own = solution[solution.length // 2]
    assert f"for {own.disk} disk" in question
    pegs = ("ABC"[peg] for peg in (own.source, 3 - own.source - own.target, own.target))
    return choice == "source {}, helper {}, target {}".format(*pegs)


@pytest.mark.parametrize("disks", [2, 3, 4, 5, 8, 63, 64])
def test_the_key_names_the_one_right_choice(disks):
    for seed in range(25):
        asked = questions(hanoi.quiz(disks, seed=seed))
        keys = questions(hanoi.quiz(disks, seed=seed, key=True))
        assert len(asked) == 9
        for text, key in zip(asked, keys, strict=True):
            question, *rest = re.split(r" \(([a-d])\) ", text)
            choices = dict(zip(rest[::2], rest[1::2], strict=True))
            assert len(set(choices.values())) == len(choices) >= 3
            [right] = [label for label in choices if is_right(question, choices[label])]
            assert key.startswith(f"{question} Answer: ({right}) {choices[right]} ")
            assert set(re.findall(r"Not \((.)\)\. \w", key)) == set(choices) - {right}


def test_a_seed_gives_one_worksheet_everywhere(request):
    command = request.getfixturevalue("hanoi")
    assert str(hanoi.quiz()) == command("quiz").stdout
    key = hanoi.quiz(5, seed=7, key=True).to_markdown()
    assert key == command("quiz", 5, "--seed", 7, "--key", "--markdown").stdout


def test_the_right_choice_has_no_favourite_place():
    keys = [str(hanoi.quiz(seed=seed, key=True)) for seed in range(40)]
    for labels in zip(*(re.findall(r"Answer: \((.)\)", key) for key in keys), strict=True):
        assert set(labels) >= set("abc")


def test_bad_sizes_and_seeds_are_refused():
    for arguments in [{"disks": 1}, {"disks": -1}, {"seed": -1}, {"seed": 2**64}]:
        with pytest.raises(hanoi.InvalidInputError):
            hanoi.quiz(**arguments)
    with pytest.raises(hanoi.LimitError, match="64 disks"):
        hanoi.quiz(65)
