"""`hanoi explain`: every equation that it prints is evaluated, exactly, against true counts."""

import ast
import functools
import itertools
import operator
import re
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
    """Each displayed equation's two sides, but for sums with dots and the general forms."""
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
        if "…" not in right and not subject.startswith("T_ab"):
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
        ("free", {"H": "AC"}, 3),
        ("linear", {"L": "AC", "S": "AB"}, 4),
        ("AB,BA,AC,CA", {"L": "BC", "S": "AC"}, 4),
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
        for way, n in itertools.product(ARCS, range(1, 6)):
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
        range(1, 71), columns[f"F_{pegs}"], columns["Best splits k"], strict=True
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
