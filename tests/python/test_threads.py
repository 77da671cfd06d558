"""Threads, and Ctrl-C."""

import os
import signal
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

import child
import hanoi
from oracle import tower_move, tower_moves

# Far more than a test could wait for, in time or in memory.
HARD = "start='ABCD' * 6, goal='DCBA' * 6, pegs=4"
ENDLESS = [
    "collections.deque(hanoi.solve(64), 0)",
    "collections.deque(reversed(hanoi.solve(64)), 0)",
    "hanoi.solve(64).write(os.devnull)",
    "(65, 0, 1) in hanoi.solve(64)",
    f"hanoi.Puzzle({HARD}).distance(max_memory='16G')",
    f"hanoi.solve({HARD}, max_memory='16G', threads=1)",
    "hanoi.Puzzle(64).check(hanoi.solve(64))",
    "hanoi.Puzzle(1).check(itertools.cycle([(0, 1), (1, 0)]))",
    f"list(hanoi.grade([dict({HARD}, answer='A -> B')], max_memory='16G'))",
    "list(hanoi.grade([dict(answer='A -> B')] * 10**6, disks=10_000, rules='cyclic'))",
    "list(hanoi.grade([dict(answer='AB\\nBC\\nCA\\n' * 10**5)], disks=10_000, rules='cyclic',"
    " distances=True))",
    "hanoi.solve(64).count((1, 0, 1))",
    "hanoi.Puzzle(26, pegs=4, rules='linear').game().hint()",
    "hanoi.generate(300, rules='cyclic', count=1, distance=3**299)",
    "hanoi.generate(30, count=10**9)",
    "hanoi.rewards(['<answer>A -> B</answer>'] * 10**4, True, disks=1000, pegs=26, rules='linear')",
]


def test_threads_share_one_solution():
    solution, expected = hanoi.solve(301), list(tower_moves(13))

    def read(worker):
        index = 3**worker * 2**200
        assert (solution[index], str(solution.position_after(index))) == tower_move(301, index)
        assert list(solution[: len(expected)]) == expected
        assert list(map(tuple, solution[: len(expected)].to_numpy().tolist())) == expected

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(read, range(16)))


def test_threads_sharing_one_iterator_get_each_move_once():
    moves = iter(hanoi.solve(16))
    with ThreadPoolExecutor(4) as pool:
        shares = pool.map(lambda _: [move for move in moves if move], range(4))
    assert sorted(move for share in shares for move in share) == sorted(tower_moves(16))


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
@pytest.mark.parametrize("call", ENDLESS)
def test_ctrl_c_stops_a_long_call_and_the_library_goes_on(call):
    program = f"""
import collections, hanoi, itertools, os
try:
    print("ready", flush=True)
    {call}
except KeyboardInterrupt:
    print("stopped", hanoi.Puzzle(start="ABBACC", goal="BDDAAA", pegs=4).distance())
"""
    with child.started("-c", program) as process:
        assert process.stdout.readline() == "ready\n"
        time.sleep(0.2)  # Lets the call begin, so that the signal finds it in Rust.
        process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=child.PATIENCE) == ("stopped 11\n", "")


def test_other_threads_run_during_a_search():
    program = f"""
import _thread, hanoi, signal, threading
signal.signal(signal.SIGINT, signal.default_int_handler)
try:
    threading.Timer(0.2, _thread.interrupt_main).start()
    hanoi.Puzzle({HARD}).distance(max_memory="16G")
except KeyboardInterrupt:
    print("stopped by the other thread")
"""
    assert child.run("-c", program).stdout == "stopped by the other thread\n"
