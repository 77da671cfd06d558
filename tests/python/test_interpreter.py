"""The package as a guest: at exit, in a sub-interpreter and in a forked child."""

import os

import pytest

import child

# Each call stays in Python code that Rust called, until the interpreter is being torn down.
AT_EXIT = """
import hanoi, sys, threading, time

inside, closing = threading.Event(), threading.Lock()
closing.acquire()

def wait(*_):
    inside.set()
    closing.acquire()

def having(*names, **methods):
    return type("Slow", (), dict.fromkeys(names, wait) | methods)()

class Closer:
    def __del__(self, release=closing.release, sleep=time.sleep):
        release()
        sleep(0.1)  # Lets the thread ask for the GIL.

sys.closer = Closer()
threading.Thread(target=lambda: {call}, daemon=True).start()
inside.wait()
"""
CALLING_BACK = [
    "hanoi.solve(3).write(having('write'))",
    "hanoi.solve(3).write(having('__fspath__'))",
    "hanoi.solve(3).write(having('__getattr__'))",
    "hanoi.Puzzle(3).check(having('read'))",
    "hanoi.Puzzle(3).check(having('__len__'))",
    "hanoi.Puzzle(3).check(having('__iter__'))",
    "hanoi.Puzzle(3).check(wait() for _ in 'a')",
    "hanoi.Puzzle(3).checker().feed(having('tolist', '__getitem__', __len__=lambda _: 9))",
    "hanoi.Position(having('tolist'))",
    "hanoi.solve(having('__index__'))",
    "hanoi.solve(3)[having('__index__')]",
    "hanoi.solve(3)[having('__index__'):]",
    "list(hanoi.grade(having('read', '__next__', name='a.csv', __iter__=lambda it: it)))",
]
STAYING_IN_RUST = [
    "hanoi.Puzzle(64).check(hanoi.solve(64))",
    "hanoi.solve(64).count((1, 0, 1))",
    "hanoi.rewards(['<answer>A -> B</answer>'] * 10**4, True, disks=26, pegs=4, rules='linear')",
    "hanoi.generate(30, count=10**9)",
    "hanoi.solve(26, pegs=4, rules='linear')",
    "list(hanoi.grade([{'answer': ''}], disks=26, pegs=4, rules='linear'))",
]


@pytest.mark.parametrize("call", CALLING_BACK + [f"(inside.set(), {it})" for it in STAYING_IN_RUST])
def test_the_interpreter_exits_while_a_daemon_thread_is_in_a_call(call):
    done = child.run("-c", AT_EXIT.format(call=call))
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize("before", ["", "import hanoi"])
def test_a_sub_interpreter_is_refused_and_the_main_one_goes_on(before):
    pytest.importorskip("_testcapi")
    inner = "try: import hanoi\nexcept ImportError as error: print(error, flush=True)"
    program = f"""
import _testcapi
{before}
_testcapi.run_in_subinterp({inner!r})
import hanoi
print(hanoi.solve(start="ABBACC", goal="BDDAAA", pegs=4)[0].disk > 0)
"""
    refusal, result = child.run("-c", program).stdout.splitlines()
    assert "sub-interpreter" in refusal
    assert result == "True"


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_child_forked_while_another_thread_searches_can_search():
    program = f"""
import hanoi, itertools, os, signal, threading

def search_for_ever():
    for seed in itertools.count():
        hanoi.generate(5, pegs=4, count=20_000, seed=seed)

threading.Thread(target=search_for_ever, daemon=True).start()
for _ in range(500):
    if not (pid := os.fork()):
        signal.alarm({child.PATIENCE // 2})
        os._exit(hanoi.Puzzle(start="ABBACC", goal="BDDAAA", pegs=4).distance())
    status = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
    assert status == 11, status
"""
    done = child.run("-W", "ignore::DeprecationWarning", "-c", program)
    assert (done.returncode, done.stderr) == (0, "")
