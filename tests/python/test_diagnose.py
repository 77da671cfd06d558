"""Small programs with real mistakes are run, and their output is diagnosed."""

import io
import itertools
import json
import pickle
import random
import re
import subprocess
import sys

import pytest

import hanoi

FIRST, MOVE, SECOND = "go(n - 1, a, c, b)", "say(n, a, c)", "go(n - 1, b, a, c)"
BASE = "if n == 0: return"
BASE_OF_ONE = "if n == 1: return say(1, a, c)"


def program(*lines, call="go(N, A, B, C)"):
    return "def go(n, a, b, c):\n" + "".join(f"    {line}\n" for line in lines) + call


RIGHT = (BASE, FIRST, MOVE, SECOND)
# Each program's cause, and the line of the listing that is to blame.
FAULTY = {
    program(*RIGHT, call="go(N, A, C, B)"): ("wrong_peg", 8),
    program(*RIGHT, call="go(N, C, B, A)"): ("wrong_peg", 8),
    program(*RIGHT, call="go(N - 1, A, B, C)"): ("wrong_size", 8),
    program(*RIGHT, call="go(N + 1, A, B, C)"): ("wrong_size", 8),
    program("if n == 1: return", FIRST, MOVE, SECOND): ("base_case", 2),
    program("if n == 2: return say(1, a, c)", FIRST, MOVE, SECOND): ("base_case", 2),
    program("if n < 0: return", FIRST, MOVE, SECOND): ("base_case", 2),
    program("if n == 0: return say(1, a, c)", FIRST, MOVE, SECOND): ("base_case", 2),
    program("if n == 1: return say(1, a, b)", FIRST, MOVE, SECOND): ("base_case", 5),
    program(BASE, FIRST, "say(n, a, b)", SECOND): ("swapped_roles", 5),
    program(BASE, "go(n - 1, a, b, c)", MOVE, "go(n - 1, b, c, a)"): ("swapped_roles", 4),
}
for base in (BASE, BASE_OF_ONE):
    FAULTY |= {
        program(base, MOVE, FIRST, SECOND): ("wrong_order", 5),
        program(base, FIRST, SECOND, MOVE): ("wrong_order", 5),
        program(base, SECOND, MOVE, FIRST): ("wrong_order", 4),
        program(base, FIRST, MOVE, SECOND, MOVE): ("wrong_order", 5),
        program(base, MOVE, SECOND): ("missing_call", 4),
        program(base, FIRST, MOVE): ("missing_call", 6),
        program(base, FIRST, "say(n, c, a)", SECOND): ("swapped_roles", 5),
    }
    for pegs in itertools.permutations("abc"):
        other = f"go(n - 1, {', '.join(pegs)})"
        if other != FIRST:
            FAULTY[program(base, other, MOVE, SECOND)] = ("swapped_roles", 4)
        if other != SECOND:
            FAULTY[program(base, FIRST, MOVE, other)] = ("swapped_roles", 6)
REVERSED = program(BASE, FIRST, "say(N + 1 - n, a, c)", SECOND)

FORMATS = [
    ("Move disk {disk} from {a} to {b}", "ABC"),
    ("Move disk {disk} from rod {a} to rod {b}", "123"),
    ("{step}. disk {disk}: {a} -> {b}", "ABC"),
    ("Disk {disk} moved from {a} to {b}", ["source", "auxiliary", "destination"]),
    ("[{disk}, {a}, {b}]", "012"),
    ("{a} -> {b}", "ABC"),
    ("{a} {b}", "123"),
    ("Move from {a} to {b}", ["left", "middle", "right"]),
]


def moves_of(source, disks):
    moves = []
    exec(source, {"N": disks, "A": 0, "B": 1, "C": 2, "say": lambda *move: moves.append(move)})
    return moves


def written(moves, line=FORMATS[0][0], pegs="ABC"):
    steps = enumerate(moves, 1)
    return "".join(
        line.format(step=step, disk=disk, a=pegs[a], b=pegs[b]) + "\n"
        for step, (disk, a, b) in steps
    )


@pytest.mark.parametrize(("line", "pegs"), FORMATS)
@pytest.mark.parametrize("disks", [3, 4, 5, 6])
def test_each_mistake_is_recognised(disks, line, pegs):
    puzzle, right = hanoi.Puzzle(disks), moves_of(program(*RIGHT), disks)
    has_disks = "{disk}" in line
    fine = puzzle.diagnose(written(right, line, pegs))
    assert (fine.cause, fine.causes, fine.move, fine.expected) == ("none", [], None, None)
    missed = []
    for source, (cause, blamed) in (FAULTY | {REVERSED: ("disk_numbering", 5)}).items():
        if source == REVERSED and not has_disks:
            continue
        output = written(moves_of(source, disks), line, pegs)
        pairs = itertools.zip_longest(output.splitlines(), written(right, line, pegs).splitlines())
        first = next(at for at, (ours, theirs) in enumerate(pairs) if ours != theirs)
        found = puzzle.diagnose(output)
        if not (
            cause in found.causes
            and f"line {blamed} in `hanoi explain recursion`" in found.text
            and (found.move, found.expected) == (first + 1, [*right, None][first])
        ):
            missed.append(f"{source}\n{found}")
    assert not missed, "\n".join(missed[:3]) + f"{len(missed)} in all"


def test_mistakes_that_print_the_same_are_all_named(tmp_path):
    early = moves_of(program("if n == 1: return", FIRST, MOVE, SECOND), 4)
    assert hanoi.Puzzle(4).diagnose(written(early)).causes == ["base_case"]
    both = hanoi.Puzzle(4).diagnose(written(early, "{a} -> {b}"))
    assert both.causes == ["wrong_size", "base_case"]

    lesson = hanoi.explain("iterative", 4).to_markdown()
    loop = re.search(r"```python\n(.*?)```", lesson, re.DOTALL)[1].replace("n % 2 == 1", "True")
    found = hanoi.Puzzle(4).diagnose(run(tmp_path, loop))
    assert (found.cause, found.move) == ("wrong_peg", 1)
    assert 'hanoi(4, "A", "B", "C")' in found.text and "if n % 2 == 1:" in found.text


def run(folder, source):
    (folder / "towers.py").write_text(source)
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    return subprocess.run([sys.executable, folder / "towers.py"], check=False, **pipes).stdout


@pytest.mark.parametrize(
    ("lines", "move", "printed"),
    [
        ((FIRST, MOVE, SECOND), 1, None),
        ((MOVE, FIRST, SECOND), 1, "disk 3"),
        (("if n == 1: say(1, a, c)", FIRST, MOVE, SECOND), 2, "no move"),
        ((BASE, FIRST, MOVE, "go(n, b, a, c)"), 2, "disk 1"),
    ],
)
def test_a_stack_overflow_points_to_the_base_case(tmp_path, lines, move, printed):
    say = "say = lambda n, a, b: print('Move disk', n, 'from', a, 'to', b)\n"
    output = run(tmp_path, say + program(*lines, call="go(3, 'A', 'B', 'C')"))
    for pasted in (output, output.decode().encode("utf-16")):
        found = hanoi.Puzzle(3).diagnose(pasted)
        assert (found.cause, found.move) == ("base_case", move)
        assert (f"Printed:   {printed}" in found.text) == (printed is not None)
        assert "RecursionError" in found.text and "if n == 0:" in found.text


@pytest.mark.parametrize(
    "message",
    [
        "/a/b.js:1\nh(3, 'A', 'B', 'C')\n  ^\n\nRangeError: Maximum call stack size exceeded\n"
        + "    at h (/a/b.js:1:11)\n" * 9,
        'Exception in thread "main" java.lang.StackOverflowError\n' + "\tat A.h(A.java:2)\n" * 9,
        "Segmentation fault (core dumped)\n",
    ],
)
def test_other_languages_say_it_in_their_own_way(message):
    found = hanoi.Puzzle(3).diagnose("A -> C\n" + message)
    assert (found.cause, found.move) == ("base_case", 2) and "no move" in found.text


def test_another_crash_is_not_taken_for_moves_or_for_a_smaller_tower(tmp_path):
    source = program(BASE, FIRST, "print(a, '->', c)", "og()", call="go(3, 'A', 'B', 'C')")
    found = hanoi.Puzzle(3).diagnose(run(tmp_path, source))
    assert found.text.startswith("crash: the program crashed: NameError: name 'og' is not defined")
    assert found.move == 2 and "no move" in found.text


def test_source_lines_in_a_traceback_are_not_moves(tmp_path):
    found = hanoi.Puzzle(1).diagnose(run(tmp_path, "print(move(1, 'A', 'C'), 'A -> C')"))
    assert (found.cause, found.move) == ("crash", 1)


@pytest.mark.parametrize("output", ["", " \r\n", "Enter n: "])
def test_no_output_is_named(output):
    found = hanoi.Puzzle(3).diagnose(output)
    assert (found.cause, found.move) == ("no_output", 1) and "peg_names" not in found.text


def test_a_right_solution_of_another_puzzle_is_said_first():
    for other, change in [
        (hanoi.Puzzle(4), "`hanoi diagnose 4`"),
        (hanoi.Puzzle(3, goal="B"), "`hanoi diagnose 3 --goal B`"),
        (hanoi.Puzzle(5, start="C", goal="A"), "`hanoi diagnose 5 --start C --goal A`"),
    ]:
        first, second, *_ = hanoi.Puzzle(3).diagnose(other.solve().to_text()).text.split("\n\n")
        assert f"shortest solution for {other.disks} disks" in first and change in second


@pytest.mark.parametrize("disks", [3, 4, 5])
def test_a_loop_that_takes_its_direction_from_the_step(disks):
    for first, smallest_only in itertools.product([1, 2], [False, True]):
        pegs, moves = [0] * disks, []
        for step in range(1, 2**disks):
            disk = (step & -step).bit_length() - 1
            is_turned = step // 2 % 2 if smallest_only else 1 - step % 2
            target = (pegs[disk] + (3 - first if is_turned else first)) % 3
            if smallest_only and disk:
                disk = next(at for at, peg in enumerate(pegs) if peg != pegs[0])
                target = 3 - pegs[0] - pegs[disk]
            moves.append((disk + 1, pegs[disk], target))
            pegs[disk] = target
        found = hanoi.Puzzle(disks).diagnose(written(moves))
        assert "swapped_roles" in found.causes and "the step" in " ".join(found.text.split())


def test_a_slip_that_no_program_makes_is_unknown():
    chance = random.Random(1)
    # With 3 disks, one such slip is all that a loop with the wrong directions shows.
    for disks, _ in itertools.product(range(4, 8), range(20)):
        moves = moves_of(program(*RIGHT), disks)
        at = chance.randrange(1, len(moves))
        disk, a, b = right = moves[at]
        moves[at] = chance.choice([(disk, b, a), (disk + 1, a, b), (disk, a, 3 - a - b)])
        found = hanoi.Puzzle(disks).diagnose(written(moves))
        assert (found.cause, found.move, found.expected) == ("unknown", at + 1, right)


def test_an_output_that_stops_short_or_runs_on():
    puzzle, right = hanoi.Puzzle(3), list(hanoi.solve(3))
    for moves, number, expected in [
        (right[:5], 6, right[5]),
        ([*right, (1, 2, 0)], 8, None),
    ]:
        found = puzzle.diagnose(written(moves))
        assert (found.cause, found.move, found.expected) == ("unknown", number, expected)


def test_disks_may_count_from_zero():
    def cause(source):
        moves = [(disk - 1, a, b) for disk, a, b in moves_of(source, 4)]
        return hanoi.Puzzle(4).diagnose(written(moves)).cause

    assert cause(program(*RIGHT)) == "none"
    assert cause(program(BASE, FIRST, SECOND, MOVE)) == "wrong_order"


def test_disks_from_zero_are_replayed_so_before_disk_zero_has_moved():
    puzzle = hanoi.Puzzle(start="CBA", goal="CCC")
    found = puzzle.diagnose("Move disk 1 to C\nMove disk 0 to B\nMove disk 0 to C")
    assert (found.move, found.expected) == (2, hanoi.Move(1, 0, 2))


def test_other_puzzles_get_the_first_wrong_move():
    puzzle = hanoi.Puzzle(3, rules="cyclic")
    found = puzzle.diagnose(hanoi.solve(3))
    assert (found.cause, found.move, found.expected) == ("unknown", 1, puzzle.solve()[0])
    assert puzzle.diagnose(puzzle.solve()).cause == "none"
    assert hanoi.Puzzle(3, pegs=4).diagnose(hanoi.solve(3)).cause == "wrong_peg"
    assert hanoi.Puzzle(2, rules="AB").diagnose("A->B").expected is None


def test_every_form_of_answer_and_both_faces_agree(request):
    puzzle, moves = hanoi.Puzzle(3), moves_of(program(BASE, FIRST, SECOND, MOVE), 3)
    text = written(moves)
    found = puzzle.diagnose(text)
    for answer in (text.encode(), io.StringIO(text), text.splitlines()):
        assert puzzle.diagnose(answer) == found == pickle.loads(pickle.dumps(found))
    assert puzzle.diagnose(moves).cause == found.cause == "wrong_order"
    names = ["Rome", "Oslo", "Lima"]
    own = puzzle.diagnose(written(moves, pegs=names), peg_names=names)
    assert (own.causes, own.move) == (found.causes, found.move)
    assert "from peg Rome to peg Oslo" in own.text and not re.search(r"peg [ABC]\b", own.text)

    command = request.getfixturevalue("hanoi")
    assert command("diagnose", 3, input=text, status=1).stdout == str(found)
    assert json.loads(command("diagnose", 3, "--json", input=text, status=1).stdout) == {
        "cause": "wrong_order",
        "causes": ["wrong_order"],
        "move": 2,
        "expected": [2, 0, 1],
        "text": found.text,
    }
    assert command("diagnose", 3, input=hanoi.solve(3).to_text()).stdout.startswith("none: ")


def test_bad_input_is_refused_and_quoted_text_stays_text():
    puzzle = hanoi.Puzzle(3)
    with pytest.raises(TypeError, match="not int"):
        puzzle.diagnose(7)
    with pytest.raises(hanoi.LimitError, match="64 MiB"):
        puzzle.diagnose(bytes(65 << 20))
    with pytest.raises(hanoi.LimitError, match="64 disks"):
        hanoi.Puzzle(65).diagnose("")
    with pytest.raises(hanoi.LimitError, match="too many moves"):
        puzzle.diagnose(itertools.repeat("A -> B"))
    found = puzzle.diagnose(
        hanoi.solve(3).to_text().replace("2 from peg A", "2 from peg \x1b\ue000")
    )
    assert found.cause == "unknown" and r"\u{1b}\u{e000}" in found.text


@pytest.mark.parametrize("move", [b"K\x02K-K\x02", b"K\x02K\x00K\xff", b"K\x00K\x00K\x02"])
def test_a_pickle_whose_expected_move_cannot_exist_is_refused(move):
    diagnosis = hanoi.Puzzle(2).diagnose("A -> B")
    data = pickle.dumps(diagnosis, 4)
    assert pickle.loads(data).expected == (2, 0, 2)
    with pytest.raises(hanoi.InvalidInputError, match=r"no (peg|disk)"):
        pickle.loads(data.replace(b"K\x02K\x00K\x02\x87", move + b"\x87"))
