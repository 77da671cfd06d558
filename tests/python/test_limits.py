"""Each limit, at it and one past it, in a process that may have 1 GiB."""

import os
import sys

import pytest

import child

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux keeps the cap")

PRELUDE = """
import resource
resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
import hanoi, os, pickle
def peak_mib(): return int(open("/proc/self/status").read().split("VmHWM:")[1].split()[0]) / 1024
"""

AT_THE_LIMIT = {
    "1,000,000 disks": """
s = hanoi.solve(1_000_000)
assert s.length == 2**1_000_000 - 1 and s[s.length // 2] == (1_000_000, 0, 2)
assert next(iter(s)) == (1, 0, 1) and next(reversed(s)) == (1, 1, 2)
middle = s.position_after(s.length // 3)
assert s.index_of(middle) == s.length // 3
assert hanoi.Puzzle(start=middle.stacks).distance() == s.length - s.length // 3
assert pickle.loads(pickle.dumps(s[5:])) == s[5:]
assert all(len(repr(value)) < 150 for value in (s, s.puzzle, middle, hanoi.Puzzle(start=middle)))
""",
    "10,000 disks in a line": """
s = hanoi.solve(10_000, rules="linear")
assert s.length == 3**10_000 - 1 and s[-1] == (1, 1, 2)
""",
    "10,000 disks on 26 pegs": """
s = hanoi.solve(10_000, pegs=26)
assert s[s.length // 2] == (10_000, 0, 25) and len(list(s)) == s.length
assert str(s.position_after(s.length)) == "Z" * 10_000
""",
    "more text than memory": "hanoi.solve(26).write(os.devnull)",
    "an answer longer than memory": """
checker, solution = hanoi.Puzzle(24).checker(), hanoi.solve(24)
class Pipe:
    write = checker.feed
solution.write(Pipe, "pairs")
assert checker.report().optimal
assert peak_mib() < 64
""",
    "a search that reaches max_memory": """
s = hanoi.solve(start="ABCD" * 5, goal="DCBA" * 5, pegs=4, max_memory="8M")
assert not s.proven and str(s.position_after(s.length)) == "DCBA" * 5
""",
}

PAST_THE_LIMIT = [
    ("hanoi.solve(1_000_001)", "1,000,000"),
    ("hanoi.Position('A' * 1_000_001)", "1,000,000"),
    ("hanoi.solve(10_001, rules='linear')", "10,000"),
    ("hanoi.solve(10_001, pegs=4)", "10,000"),
    ("hanoi.solve(3, pegs=27)", "26"),
    ("hanoi.solve(26).to_text()", "memory"),
    ("hanoi.solve(60).to_text()", "memory"),
    ("hanoi.solve(200).to_text()", "memory"),
    ("hanoi.solve(27).to_numpy()", "memory"),
    ("hanoi.solve(60).to_numpy()", "memory"),
    ("hanoi.solve(64).to_numpy()", "memory"),
    ("hanoi.solve(200).to_numpy()", "memory"),
    ("list(hanoi.solve(64))", "sys.maxsize"),
    ("hanoi.Puzzle(3).check(b'x' * (2**28 + 1))", "256 MiB"),
]


def capped(program):
    # NumPy's linear algebra reserves address space for each core.
    return child.run("-c", PRELUDE + program, env=os.environ | {"OPENBLAS_NUM_THREADS": "1"})


@pytest.mark.parametrize("job", AT_THE_LIMIT)
def test_a_job_at_the_limit_is_done(job):
    done = capped(AT_THE_LIMIT[job])
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize("call, limit", PAST_THE_LIMIT)
def test_a_job_past_the_limit_is_refused_by_name(call, limit):
    done = capped(f"try: {call}\nexcept hanoi.LimitError as error: print(error)")
    assert limit in done.stdout, done.stderr


@pytest.mark.parametrize("collect", ["list", "tuple", "sorted"])
def test_listing_an_endless_solution_is_refused_before_it_begins(collect):
    done = capped(f"""
try: {collect}(hanoi.solve(60))
except MemoryError: print(peak_mib() < 64)
""")
    assert done.stdout == "True\n"
