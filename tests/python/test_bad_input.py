import numpy as np
import pytest

import hanoi
from hanoi import IllegalMoveError, InvalidInputError, LimitError, OutOfRangeError

NAMES = {**vars(hanoi), "np": np, "p": hanoi.Puzzle(3), "s": hanoi.solve(3)}

REFUSED = [
    ("solve()", InvalidInputError, "number of disks is missing"),
    ("solve(-1)", InvalidInputError, "negative"),
    ("solve(-10**5000)", InvalidInputError, "negative"),
    ("solve(2**32 + 3)", LimitError, "1,000,000"),
    ("solve(10**5000)", LimitError, "1,000,000"),
    ("solve(3, pegs=2)", InvalidInputError, "at least 3 pegs"),
    ("solve(3, pegs=256 + 3)", LimitError, "26"),
    ("solve(3, rules='spiral')", InvalidInputError, "unknown rules"),
    ("solve(3, rules='AD')", InvalidInputError, "no peg D"),
    ("solve(3, method='magic')", InvalidInputError, "unknown method"),
    ("solve(3, method='binary', pegs=4)", InvalidInputError, "3 pegs"),
    ("solve(3, first_peg=2)", InvalidInputError, "0 or 1"),
    ("solve(3, goal='D')", InvalidInputError, "no peg D"),
    ("solve(3, goal=-1)", InvalidInputError, "no peg -1"),
    ("solve(3, goal=256)", InvalidInputError, "no peg 256"),
    ("solve(3, goal=0, first_peg=1)", InvalidInputError, "no peg 0"),
    ("solve(start='AB', goal='ABC')", InvalidInputError, "disagree"),
    ("solve(3, start=Position('A'))", InvalidInputError, "1 disk"),
    ("Position('112')", InvalidInputError, "ambiguous"),
    ("Position('A\\ud800')", InvalidInputError, "not a position"),
    ("Position(['AB', 'C'])", InvalidInputError, "one letter"),
    ("Position([[3, 1, 2], [], []])", InvalidInputError, "larger disk 2"),
    ("Position([[1, 2, 3], [], []])", InvalidInputError, "top first"),
    ("Position([[3, 1], [], []])", InvalidInputError, "disk 2 is missing"),
    ("Position([[2, 1], [1], []])", InvalidInputError, "disk 1 appears twice"),
    ("Position([[2**32 + 1], [], []])", InvalidInputError, "disk 1 is missing"),
    ("Position([[-1], [], []])", InvalidInputError, "negative"),
    ("Position('AB').peg_of(3)", InvalidInputError, "no disk 3"),
    ("p.distance('AB')", InvalidInputError, "2 disks"),
    ("p.distance(Position('ABC', pegs=4))", InvalidInputError, "4 pegs"),
    ("p.apply('AAA', (2, 0, 1))", IllegalMoveError, "top disk"),
    ("p.apply('AAC', (2, 'A', 'C'))", IllegalMoveError, "smaller"),
    ("p.apply('AAA', (1, 0, 7))", IllegalMoveError, "no peg H"),
    ("p.apply('AAA', (0, 1))", InvalidInputError, "not 2 items"),
    ("Move(0, 0, 1)", InvalidInputError, "no disk 0"),
    ("Move(1, 0, 26)", InvalidInputError, "no peg 26"),
    ("s[7]", OutOfRangeError, "past the end"),
    ("s[-8]", OutOfRangeError, "before the first"),
    ("s[10**5000]", OutOfRangeError, "past the end"),
    ("solve(0)[0]", OutOfRangeError, "past the end"),
    ("s.position_after(8)", OutOfRangeError, "past the end"),
    ("s.position_after(-1)", OutOfRangeError, "negative"),
    ("s[::2]", InvalidInputError, "step 1"),
    ("s[::-1]", InvalidInputError, "reversed"),
    ("s.to_text('morse')", InvalidInputError, "unknown notation"),
    ("p.solve(max_memory='lots')", InvalidInputError, "not a size"),
    ("p.solve(max_memory=-1)", InvalidInputError, "negative"),
    ("p.solve(timeout=-1)", InvalidInputError, "timeout is 0 or more"),
    ("draw('animation', timeout=-0.5)", InvalidInputError, "timeout is 0 or more"),
    ("grade([], timeout=float('nan'))", InvalidInputError, "timeout is 0 or more"),
    ("p.game().play('left', 0)", InvalidInputError, "one letter"),
    ("p.distance(threads=-1)", InvalidInputError, "negative"),
    ("p.check('', strict='morse')", InvalidInputError, "unknown notation"),
    ("p.check('', first_peg=2)", InvalidInputError, "0 or 1"),
    ("grade([], disks=-1)", InvalidInputError, "negative"),
    ("generate(3, count=-1)", InvalidInputError, "negative"),
    ("generate(3, count=1, seed=-1)", InvalidInputError, "seed"),
    ("generate(3, count=1, distance=8)", LimitError, "distance"),
    ("explain('magic')", InvalidInputError, "recursion"),
    ("draw('portrait')", InvalidInputError, "animation"),
    ("Report.from_json('{}', 3)", InvalidInputError, "report"),
    ("Solution.from_bytes(b'\\xff')", InvalidInputError, "stored solution"),
    ("Solution.from_bytes(s.to_bytes()[:30])", InvalidInputError, "stored solution"),
]

MISTYPED = [
    "solve(3.0)",
    "solve('3')",
    "solve(3, rules=1)",
    "p.solve(None, False, '1G')",
    "Position({'A': [1], 'B': [], 'C': []})",
    "Position({0, 1})",
    "Position(b'AAC')",
    "Position(None)",
    "Position([0.0, 1.0])",
    "Position([[1], 0, []])",
    "Position([0, [1], []])",
    "p.apply('AAA', 'A -> C')",
    "s[1.0]",
    "s['a':]",
    "s.write(3)",
    "p.solve(timeout='5')",
    "p.game().play(0.0, 1)",
    "Solution.from_bytes(3)",
]


@pytest.mark.parametrize("call, error, cause", REFUSED, ids=[row[0] for row in REFUSED])
def test_bad_input_is_refused_by_name(call, error, cause):
    with pytest.raises(error, match=cause) as raised:
        eval(call, NAMES)
    assert isinstance(raised.value, hanoi.HanoiError)
    assert isinstance(raised.value, ValueError)
    assert len(str(raised.value)) < 300


@pytest.mark.parametrize("call", MISTYPED)
def test_a_wrong_type_is_a_type_error(call):
    with pytest.raises(TypeError):
        eval(call, NAMES)


def test_an_index_outside_is_an_index_error():
    with pytest.raises(IndexError):
        hanoi.solve(3)[7]
