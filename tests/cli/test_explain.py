"""`hanoi explain`: every equation that it prints is evaluated, exactly, against true counts."""

import ast
import contextlib
import functools
import io
import itertools
import operator
import re
import sys
import textwrap
import traceback
from collections import deque
from dataclasses import dataclass
from fractions import Fraction

import pytest

ARCS = ["AB", "AC", "BA", "BC", "CA", "CB"]


@dataclass(frozen=True)
class Surd:
    """The number a + b·√3."""

    a: Fraction
    b: Fraction = Fraction(0)

    def __add__(self, other):
        return Surd(self.a + other.a, self.b + other.b)

    def __sub__(self, other):
        return Surd(self.a - other.a, self.b - other.b)

    def __mul__(self, other):
        return Surd(self.a * other.a + 3 * self.b * other.b, self.a * other.b + self.b * other.a)

    def __truediv__(self, other):
        return Surd(self.a / int(other), self.b / int(other))

    def __pow__(self, other):
        return functools.reduce(operator.mul, [self] * int(other), Surd(Fraction(1)))

    def __int__(self):
        assert self.b == 0 and self.a.denominator == 1
        return int(self.a)


OPERATORS = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: operator.pow,
}


def evaluate(formula, names):
    def value(node):
        match node:
            case ast.BinOp(left, op, right):
                return OPERATORS[type(op)](value(left), value(right))
            case ast.Call(ast.Name(name), [argument]):
                return Surd(Fraction(names[name](int(value(argument)))))
            case ast.Name("root3"):
                return Surd(Fraction(0), Fraction(1))
            case ast.Name(name):
                return Surd(Fraction(names[name]))
        return Surd(Fraction(node.value))

    for written, python in [("·", "*"), ("−", "-"), ("^", "**"), ("√3", "root3")]:
        formula = formula.replace(written, python)
    return int(value(ast.parse(formula.strip(), mode="eval").body))


def from_latex(line):
    line = re.sub(r"_\{(\w+)\}", r"_\1", line.replace(r"\sqrt{3}", "√3"))
    line = re.sub(r"\\frac\{(.*?)\}\{(.*?)\}", r"(\1)/(\2)", line)
    for latex, plain in [(r"\cdot", "·"), (r"\dots", "…"), ("\\\\", ""), ("&", "")]:
        line = line.replace(latex, plain)
    return line.replace("{", "(").replace("}", ")")


def equations(hanoi, *arguments, markdown=False):
    """Each displayed equation's two sides, but for sums with dots."""
    if markdown:
        lesson = hanoi("explain", "recurrence", *arguments, "--markdown").stdout
        displays = re.findall(r"^\$\$\n(.*?)\n\$\$$", lesson, re.MULTILINE | re.DOTALL)
        lines = [from_latex(line) for display in displays for line in display.splitlines()]
    else:
        lesson = hanoi("explain", "recurrence", *arguments).stdout
        lines = re.findall(r"^ {4,}(?:[A-Z]\w*\(\w\) )?= .*", lesson, re.MULTILINE)
    found, subject = [], None
    for left, right in (line.split("=") for line in lines if "=" in line):
        subject = left.strip() or subject
        if "…" not in right:
            found.append((subject, right.strip()))
    return found


def table(hanoi, *arguments):
    """The table that ends the lesson, by column."""
    lesson = hanoi("explain", "recurrence", *arguments, "--markdown").stdout
    header, _, *rows = (row[2:-2].split(" | ") for row in lesson.split("\n\n")[-1].splitlines())
    return {
        re.sub(r"[${}]|\(n\)", "", name): cells for name, *cells in zip(header, *rows, strict=True)
    }


@functools.cache
def distances(arcs, disks, source):
    """Breadth-first search from a tower, over words written smallest disk first."""
    found = {source * disks: 0}
    queue = deque(found)
    while queue:
        word = queue.popleft()
        for a, b in arcs:
            if a in word and b not in word[: word.index(a)]:
                after = word.replace(a, b, 1)
                if after not in found:
                    found[after] = found[word] + 1
                    queue.append(after)
    return found


def searched(arcs, way, disks):
    return distances(tuple(arcs), disks, way[0]).get(way[1] * disks)


@pytest.mark.parametrize("markdown", [False, True])
@pytest.mark.parametrize(
    ("rules", "ways", "closed_forms"),
    [
        ("free", {"H": "AC"}, 5),
        ("linear", {"L": "AC", "S": "AB"}, 6),
        ("AB,BA,AC,CA", {"L": "BC", "S": "AC"}, 6),
        ("cyclic", {"Q": "AB", "R": "AC"}, 3),
        ("AC,CB,BA", {"Q": "AC", "R": "AB"}, 3),
    ],
)
def test_every_step_and_closed_form_equals_the_solvers_count(
    hanoi, rules, ways, closed_forms, markdown
):
    @functools.cache
    def count(way, disks):
        return int(
            hanoi("count", disks, "--rules", rules, "--start", way[0], "--goal", way[1]).stdout
        )

    ways = ways | {f"T_{way}": way for way in ARCS}
    names = {name: functools.partial(count, way) for name, way in ways.items()}
    found = equations(hanoi, "--rules", rules, markdown=markdown)
    closed = [
        (left, right) for left, right in found if "^" in right and not re.search("[A-Z]", right)
    ]
    assert len(closed) == closed_forms
    for sizes, checked in [((4, 65), found), ((1, 2, 3, 64, 129), closed)]:
        for n, (left, right) in itertools.product(sizes, checked):
            scope = names | {"n": n, "k": 3}
            assert evaluate(left, scope) == evaluate(right, scope), (n, left, right)


@pytest.mark.parametrize("size", range(6))
def test_every_set_of_arcs_gets_true_equations_and_values(hanoi, size):
    for arcs in itertools.combinations(ARCS, size):
        rules = ",".join(arcs) or "none"
        stated = {left: right for left, right in equations(hanoi, "--rules", rules) if "T_" in left}
        # A tower with no way costs more than any that has one.
        names = {f"T_{way}": functools.partial(cost, arcs, way) for way in ARCS}
        # A line and a circle have equations of their own, which the test above evaluates.
        is_special = set(table(hanoi, "--rules", rules)) in ({"n", "L", "S"}, {"n", "Q", "R"})
        for way, n in itertools.product([] if is_special else ARCS, range(1, 6)):
            formula = stated.get(f"T_{way}(n)", "10^9")
            assert min(evaluate(formula, names | {"n": n}), 10**9) == cost(arcs, way, n), rules

        for name, cells in table(hanoi, 5, "--rules", rules).items():
            if name != "n":
                true = {
                    way: [str(searched(arcs, way, n) or "no way") for n in range(1, 6)]
                    for way in ARCS
                }
                assert cells == true[name[2:]] if "T_" in name else cells in true.values()


def cost(arcs, way, disks):
    length = searched(arcs, way, disks)
    return 10**9 if length is None else length


@functools.cache
def frame_stewart(disks, pegs):
    """The length and the best splits, by trying every split."""
    if pegs == 3 or disks == 1:
        return 2**disks - 1, []
    costs = {
        k: 2 * frame_stewart(k, pegs)[0] + frame_stewart(disks - k, pegs - 1)[0]
        for k in range(1, disks)
    }
    least = min(costs.values())
    return least, [k for k in costs if costs[k] == least]


@pytest.mark.parametrize("pegs", [4, 5, 7, 26])
def test_frame_stewart_lists_every_best_split(hanoi, pegs):
    columns = table(hanoi, 70, "--pegs", pegs)
    for n, length, splits in zip(
        range(1, 71),
        columns["F" + "".join("₀₁₂₃₄₅₆₇₈₉"[int(it)] for it in str(pegs))],
        columns["Best splits k"],
        strict=True,
    ):
        ends = [int(k) for k in re.findall(r"\d+", splits)]
        listed = list(range(ends[0], ends[-1] + 1)) if ends else []
        assert (int(length), listed) == frame_stewart(n, pegs)
    assert pegs != 5 or columns["Proven shortest"][::69] == ["yes", "no"]
    assert ("conjecture" in hanoi("explain", "recurrence", "--pegs", pegs).stdout) == (pegs > 4)


def test_the_table_is_exact_and_ends_the_lesson(hanoi):
    assert table(hanoi, 200)["H"] == [str(2**n - 1) for n in range(1, 201)]
    assert hanoi("explain", "recurrence", 64).stdout.endswith("  64  18446744073709551615\n")
    abridged = table(hanoi, 1000)
    assert abridged["n"][63:] == ["64", "…", "998", "999", "1000"]
    assert abridged["H"][-1] == str(2**1000 - 1)


def test_a_lone_peg_keeps_the_default_size(hanoi):
    assert (
        "takes Q(10)" in hanoi("explain", "recurrence", "--rules", "cyclic", "--goal", "B").stdout
    )


@pytest.mark.parametrize(
    ("arguments", "status", "reason"),
    [
        ("recurrence 1001", 3, "the limit is 1000 disks"),
        ("recursion 1000000", 3, "the limit is 64 disks"),
        ("recurrence --pegs 4 --rules cyclic", 2, "does not split into towers"),
        ("recursion --pegs 4", 2, "is for 3 pegs"),
        ("binary --start ABC", 2, "a whole tower"),
        ("recursion --rules AB", 1, "unreachable"),
        ("magic", 2, "recursion, iterative, binary, recurrence"),
    ],
)
def test_refusals_name_their_reason(hanoi, arguments, status, reason):
    done = hanoi("explain", *arguments.split(), status=status)
    assert reason in done.stderr
    assert done.stdout == ""


def listing(lesson):
    return re.search(r"^```python\n(.*?)^```$", lesson, re.MULTILINE | re.DOTALL)[1]


def printed_by(program):
    with contextlib.redirect_stdout(io.StringIO()) as output:
        exec(program, {})
    return output.getvalue()


@pytest.mark.parametrize("topic", ["recursion", "iterative", "binary"])
def test_each_listing_prints_the_solvers_moves(hanoi, topic):
    for disks, way in itertools.product(range(1, 7), ARCS):
        puzzle = [disks, "--start", way[0], "--goal", way[1]]
        puzzle += ["--first-peg", 1] * (disks > 4)
        program = listing(hanoi("explain", topic, *puzzle, "--markdown").stdout)
        assert printed_by(program) == hanoi("solve", *puzzle).stdout
    assert textwrap.indent(program, "  ") in hanoi("explain", topic, *puzzle).stdout


def test_the_listing_for_restricted_moves_prints_the_solvers_too(hanoi):
    solvable = 0
    for size in range(1, 6):
        for arcs, disks in itertools.product(itertools.combinations(ARCS, size), [1, 2, 4]):
            puzzle = [disks, "--rules", ",".join(arcs)]
            if searched(arcs, "AC", disks):
                program = listing(hanoi("explain", "recursion", *puzzle, "--markdown").stdout)
                assert printed_by(program) == hanoi("solve", *puzzle).stdout
                solvable += 1
    assert solvable > 50


@pytest.mark.parametrize("rules", ["free", "linear", "cyclic"])
def test_the_walk_is_what_python_does_with_the_listing(hanoi, rules):
    lesson = hanoi("explain", "recursion", 3, "--rules", rules, "--markdown").stdout
    steps = []

    def note(step, frame):
        frames = [it for it, _ in traceback.walk_stack(frame) if it.f_code.co_name == "hanoi"]
        stack = ["{n}{source}{helper}{target}".format(**it.f_locals) for it in reversed(frames)]
        if stack:
            steps.append((step, None if step == "enter" else frame.f_lineno, " ".join(stack)))

    def watch(frame, event, argument):
        if event == "c_call" and argument is print:
            note("move", frame)
        elif event == "call" and frame.f_code.co_name == "hanoi":
            note("enter", frame)
        elif event == "return" and frame.f_code.co_name == "hanoi":
            note("return", frame.f_back)

    program = listing(lesson)
    sys.setprofile(watch)
    try:
        printed_by(program)
    finally:
        sys.setprofile(None)
    told = re.findall(r"^ +(\d+)  (enter|move|return) .*  (.*)$", lesson, re.MULTILINE)
    assert len(told) > 30
    assert [(it, None if it == "enter" else int(line), stack) for line, it, stack in told] == steps


def test_the_table_of_directions_says_where_the_loop_ends(hanoi):
    for parity, disks in [("odd", 3), ("even", 4)]:
        lesson = hanoi("explain", "iterative", disks, "--markdown").stdout
        ends = set()
        for direction in ["True", "False"]:
            moves = printed_by(listing(lesson).replace("n % 2 == 1", direction)).splitlines()
            ends.add((moves[0][-1], moves[-1][-1]))
        assert ends == set(re.findall(rf"\| {parity} \| A → (.) .*?\| peg (.)", lesson))


@pytest.mark.parametrize(
    ("arguments", "terms"),
    [
        ("recursion", ["base case", "call stack", "spare", "destination"]),
        ("iterative", ["parity", "needs a search", "other puzzles"]),
        ("binary", ["reverse with the parity"]),
        ("recurrence", ["induction", "The base:", "The step:", "geometric series"]),
    ],
)
def test_lessons_use_the_names_that_examinations_use(hanoi, arguments, terms):
    prose = " ".join(hanoi("explain", arguments).stdout.split())
    assert [term for term in terms if term not in prose] == []


@pytest.mark.parametrize("rules", ["free", "linear", "cyclic", "AB,BA,BC,CA"])
@pytest.mark.parametrize("topic", ["recursion", "iterative", "binary", "recurrence"])
def test_first_peg_numbers_every_peg(hanoi, topic, rules):
    lettered = hanoi("explain", topic, "--rules", rules).stdout
    numbered = hanoi("explain", topic, "--rules", rules, "--first-peg", 0).stdout
    assert all(
        a == b or a + b in ("A0", "B1", "C2") for a, b in zip(lettered, numbered, strict=True)
    )
    assert not re.search(r"\b[BC]\b|[\ue000-\uf8ff]", numbered)


def test_markdown_avoids_what_nbconvert_breaks(hanoi):
    assert "```text" not in hanoi("explain", "recursion", "--markdown").stdout
    assert "| n | H(n) |" in hanoi("explain", "recurrence", "--markdown").stdout
