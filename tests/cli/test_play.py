"""`hanoi play`, driven through a pseudo-terminal."""

import fcntl
import os
import pty
import re
import select
import signal
import struct
import subprocess
import termios
import time

import pytest

PATIENCE = 60
GIVEN_BACK = "\x1b[?25h\x1b[?1049l"


class Game:
    def __init__(self, command, arguments, size, ignoring):
        def prepare():
            fcntl.ioctl(0, termios.TIOCSCTTY, 0)
            for number in ignoring:
                signal.signal(number, signal.SIG_IGN)

        self.keyboard, self.terminal = pty.openpty()
        self.modes = termios.tcgetattr(self.terminal)
        self.output = b""
        self.resize(*size)
        self.process = subprocess.Popen(
            [command, "play", *arguments.split()],
            stdin=self.terminal,
            stdout=self.terminal,
            stderr=self.terminal,
            start_new_session=True,
            preexec_fn=prepare,
        )

    def resize(self, columns, rows):
        fcntl.ioctl(self.terminal, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))

    def screen(self):
        """The last whole frame, without its colours."""
        frames = re.findall(r"\x1b\[1;1H(.*?)\x1b\[J", self.output.decode(errors="replace"))
        rows = re.split(r"\x1b\[\d+;1H", frames[-1]) if frames else []
        return "\n".join(re.sub(r"\x1b\[[\d;]*[mK]", "", row).rstrip() for row in rows)

    def wait_until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, self.screen()
            if select.select([self.keyboard], [], [], 0.05)[0]:
                self.output += os.read(self.keyboard, 1 << 16)

    def press(self, keys, expected):
        """Types the keys, and waits for a screen with the expected text."""
        os.write(self.keyboard, keys.encode())
        self.wait_until(lambda: expected in self.screen())

    def is_restored(self):
        last_switch = self.output.decode(errors="replace").rsplit("\x1b[?1049h")[-1]
        return GIVEN_BACK in last_switch and termios.tcgetattr(self.terminal) == self.modes

    def ends(self, status=0, saying=""):
        self.wait_until(
            lambda: self.is_restored() and saying.encode() in self.output.split(b"1049l")[-1]
        )
        assert self.process.wait(PATIENCE) == status


@pytest.fixture
def play(hanoi):
    games = []

    def start(arguments, first_screen="Moves made: 0", size=(80, 24), ignoring=()):
        games.append(Game(hanoi.path, arguments, size, ignoring))
        games[-1].press("", first_screen)
        return games[-1]

    yield start
    for game in games:
        game.process.kill()
        game.process.wait()
        os.close(game.keyboard)
        os.close(game.terminal)


def test_a_whole_game(play):
    game = play("3", "Moves made: 0   Still needed: 7   Fewest possible: 7")
    game.press("b", "Not allowed: peg B is empty.")
    game.press("x", "There is no peg X.")
    game.press("a", "Put disk 1 on which peg?")
    game.press("b", "Moves made: 1   Still needed: 7")
    game.press("ab", "Not allowed: disk 2 cannot go on the smaller disk 1 on peg B.")
    assert [row.split() for row in game.screen().splitlines()[4:6]] == [
        ["==2==", "|", "|"],
        ["===3===", "=1=", "|"],
    ]
    game.press("h", "Hint: Move disk 1 from peg B to peg C.")
    game.press("u", "Moves made: 0   Still needed: 7")
    game.press("u", "There is no move to undo.")
    game.press("13AB", "Moves made: 2   Still needed: 5")
    game.press("r", "Moves made: 0")
    game.press("acabcbacbabcac", "Solved in 7 moves, the fewest possible.")
    os.write(game.keyboard, b"q")
    game.ends(saying="Solved in 7 moves")


def test_watching_finishes_from_wherever_the_player_stands(play):
    game = play("2")
    game.press("acw", "Solved in 4 moves. It can be done in 3.")


def test_the_solver_takes_one_step_at_a_time(play):
    game = play("2")
    game.press("s", "Moves made: 1   Still needed: 2")
    game.press("a\r", "Moves made: 2   Still needed: 1")
    game.press("ss", "Solved in 3 moves")


def test_escape_after_a_refused_move_only_clears_the_objection(play):
    game = play("3")
    game.press("acac", "Not allowed")
    game.press("\x1b", "Lift a disk")
    game.press("ab", "Moves made: 2")


def test_a_tower_on_the_wrong_peg_is_pointed_out(play):
    play("2").press("acabcb", "The tower is on the wrong peg, B: the goal is peg C.")


def test_a_key_stops_the_watching(play):
    game = play("12")
    game.press("w", "Watching")
    game.press(" ", "Lift a disk")


def test_other_rules_forbid_moves_and_have_dead_ends(play):
    game = play("1 --rules AB,AC --first-peg 0")
    game.press("01", "Still needed: no way ")
    game.press("bc", "Not allowed: the rules allow no move from peg B to peg C.")
    game.press("w", "No move leads to the goal from here.")


def test_a_letter_that_names_a_peg_is_no_command(play):
    game = play("2 --pegs 26", "?: hint")
    game.press("ahaq", "Moves made: 2")
    game.press("\x7f", "Moves made: 1")


def test_only_a_proven_distance_is_shown_as_exact(play):
    puzzle = "--pegs 4 --start ABBACC --goal BDDAAA"
    play(puzzle, "Still needed: 11   Fewest possible: 11")
    play(f"{puzzle} --max-memory 0", "Still needed: at most").press("h", "perhaps not the best")


def test_the_distance_is_proven_again_after_a_detour_and_an_undo(play):
    game = play("--pegs 4 --start ABBACC --goal BDDAAA", "Still needed: 11   Fewest possible: 11")
    game.press("cdcb", "Moves made: 2   Still needed: 11   Fewest possible: 11")
    game.press("uu", "Moves made: 0   Still needed: 11   Fewest possible: 11")
    game.press("w", "Solved in 11 moves, the fewest possible.")


def test_a_large_tower_has_hints_without_a_search(play):
    game = play("30 --pegs 4 --max-memory 0", "Still needed: 1025", size=(80, 50))
    game.press("h", "Hint: Move disk 1 from peg A")
    game.press("abbcca", "Moves made: 3   Still needed: 1025")


def test_a_long_search_gives_way_to_keys(play):
    game = play(f"--pegs 4 --start {'ABCD' * 4}AB --goal {'DBAC' * 4}CD", size=(80, 40))
    game.press("b", "Put disk 1 on which peg?")
    os.write(game.keyboard, b"q")
    game.ends(saying="Stopped after 0 moves")


def test_a_small_window_gets_a_message_until_it_grows(play):
    game = play("10", "Window too small", size=(60, 8))
    game.resize(60, 30)
    game.press("", "Still needed: 1023")


@pytest.mark.parametrize("key", [b"q", b"\x1b", b"\x03"])
def test_quitting_restores_the_terminal(play, key):
    game = play("3")
    assert termios.tcgetattr(game.terminal) != game.modes
    os.write(game.keyboard, key)
    game.ends(saying="Stopped after 0 moves, at AAA.")


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGUSR1])
def test_a_signal_restores_the_terminal(play, number):
    game = play("3")
    game.process.send_signal(number)
    game.ends(status=-number)


def test_an_ignored_signal_stays_ignored(play):
    game = play("3", ignoring=[signal.SIGHUP, signal.SIGTERM, signal.SIGTSTP])
    game.process.send_signal(signal.SIGHUP)
    game.process.send_signal(signal.SIGTERM)
    game.press("\x1aac", "Moves made: 1")
    os.write(game.keyboard, b"q")
    game.ends(saying="Stopped after 1 move")


@pytest.mark.parametrize("ignoring", [[], [signal.SIGHUP]])
def test_a_game_ends_with_its_terminal(play, ignoring):
    game = play("3", ignoring=ignoring)
    # This closes the keyboard's side, and leaves its number for the fixture to close.
    os.dup2(game.terminal, game.keyboard)
    assert game.process.wait(PATIENCE) != 0


def test_suspending_restores_the_terminal_until_the_game_goes_on(play):
    game = play("3")
    os.write(game.keyboard, b"\x1a")
    os.waitpid(game.process.pid, os.WUNTRACED)
    game.wait_until(game.is_restored)
    game.process.send_signal(signal.SIGCONT)
    game.wait_until(lambda: not game.is_restored())
    game.press("ac", "Moves made: 1")


@pytest.mark.parametrize(
    ("arguments", "status", "reason"),
    [
        ("3", 2, "needs a terminal"),
        ("65", 3, "the limit is 64"),
        ("3 --rules AB", 1, "unreachable"),
    ],
)
def test_refusals(hanoi, arguments, status, reason):
    done = hanoi("play", *arguments.split(), status=status)
    assert reason in done.stderr
    assert done.stdout == ""
