"""A Gymnasium environment: `gymnasium.make("hanoi.gym:Hanoi-v0", disks=4)`."""

from __future__ import annotations

import hashlib
import itertools
import operator
from typing import TYPE_CHECKING, Any

import hanoi

try:
    import gymnasium
    import numpy as np
    from numpy.typing import NDArray

    from hanoi._frame import frame
except ImportError as _error:
    raise ImportError("hanoi.gym needs Gymnasium: install tower-of-hanoi[gym]") from _error

if TYPE_CHECKING:
    from hanoi._hanoi import _Position, _Split

__all__ = ["HanoiEnv"]

# The default limit on turns, as a multiple of the best solution known.
TURNS_PER_MOVE = 10

# A reset needs no proof that a solution is shortest, so it does not wait for one.
RESET_MEMORY = "4M"

# If so many puzzles in a row have their goal in the other half, this one may have none.
MOST_DRAWS = 1000

HALVES = ("train", "test")


def _half_of(goal: hanoi.Position) -> str:
    """Whether a goal is for training or testing, whatever its pegs are called.

    This must never change, or old test goals would turn up in training.
    """
    word = str(goal)[::-1]
    pegs_as_they_occur = list(dict.fromkeys(word))
    digest = hashlib.blake2b(bytes(map(pegs_as_they_occur.index, word))).digest()
    return HALVES[digest[0] % 2]


def _moves_needed(puzzle: hanoi.Puzzle) -> int:
    try:
        return puzzle.distance(max_memory=RESET_MEMORY)
    except hanoi.LimitError:
        # With any memory, `solve` would go on to look for a near-shortest solution.
        return puzzle.solve(max_memory=0).length


class HanoiEnv(gymnasium.Env[NDArray[np.int64], np.int64]):
    """The Tower of Hanoi, a move at a time.

    The puzzle is `hanoi.Puzzle`'s. With `random`, `distance` or `split`, each episode has a new one
    from `hanoi.generate` instead. An episode is cut off after `max_turns`, by default ten times the
    shortest solution that is found at once.

    `split` keeps to the `"train"` or the `"test"` half of all goals. Every position on the way is a
    puzzle too, so holding out only the puzzles that episodes begin with would hold out little.

    An action is an index into `actions`, the pairs of source and target. An observation holds the
    peg of each disk, smallest first, and then the same for the goal. Reaching the goal earns 1, and
    any other turn 0. An illegal move uses up a turn and changes nothing. `info` has the
    `action_mask`, and after an illegal move its kind as `fault`.
    """

    metadata = {"render_modes": ["ansi", "rgb_array"], "render_fps": 4}  # noqa: RUF012
    game: hanoi.Game

    def __init__(
        self,
        disks: int | None = None,
        *,
        pegs: int | None = None,
        rules: str | None = None,
        start: _Position | None = None,
        goal: _Position | None = None,
        random: bool = False,
        distance: int | None = None,
        split: _Split | None = None,
        max_turns: int | None = None,
        render_mode: str | None = None,
    ) -> None:
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise hanoi.InvalidInputError(
                f"unknown render_mode {render_mode!r}: use 'ansi' or 'rgb_array'"
            )
        self._half = None if split is None else str(split).lower()
        if self._half not in (None, *HALVES):
            raise hanoi.InvalidInputError(f"unknown split {split!r}: use train or test")
        if split is not None and goal is not None:
            raise hanoi.InvalidInputError(
                "split holds out goals, so it cannot go with a fixed goal: training would pass "
                "through the starts of the test. Leave out the goal, or use random=True."
            )
        if max_turns is not None and max_turns < 1:
            raise hanoi.InvalidInputError(f"max_turns is at least 1, not {max_turns}")
        if disks is None and start is None and goal is None:
            disks = 3
        puzzle = hanoi.Puzzle(disks, pegs=pegs, rules=rules, start=start, goal=goal)
        self._generating: dict[str, Any] | None = None
        if random or distance is not None or split is not None:
            self._generating = puzzle.to_dict() | {"start": start, "goal": goal}
            self._generating |= (
                {"max_memory": RESET_MEMORY} if distance is None else {"distance": distance}
            )
        self._max_turns = max_turns
        self.render_mode = render_mode
        self.actions = list(itertools.permutations(range(puzzle.pegs), 2))
        self._action_of = {pair: action for action, pair in enumerate(self.actions)}
        self._begin(self._draw(0) or puzzle)
        self.action_space = gymnasium.spaces.Discrete(len(self.actions))
        self.observation_space = gymnasium.spaces.MultiDiscrete([puzzle.pegs] * (2 * puzzle.disks))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.int64], dict[str, Any]]:
        """Begins an episode. A seed fixes its puzzle, and those of the episodes after it."""
        super().reset(seed=seed)
        if puzzle := self._draw(int(self.np_random.integers(2**63))):
            self._begin(puzzle)
        self.game, self._turns = self.game.puzzle.game(), 0
        self._observation = self._first_observation.copy()
        return self._observation.copy(), {"action_mask": self.action_masks()}

    def step(
        self, action: np.int64 | int
    ) -> tuple[NDArray[np.int64], float, bool, bool, dict[str, Any]]:
        """Plays one turn."""
        if not 0 <= (index := operator.index(action)) < len(self.actions):
            last = len(self.actions) - 1
            raise hanoi.InvalidInputError(f"there is no action {index}: they are 0 to {last}")
        info: dict[str, Any] = {}
        try:
            disk, _, target = self.game.play(*self.actions[index])
            self._observation[disk - 1] = target
        except hanoi.IllegalMoveError as error:
            info["fault"] = error.kind
        self._turns += 1
        info["action_mask"] = self.action_masks()
        solved = self.game.is_solved
        out_of_turns = not solved and self._turns >= self._turn_limit
        return self._observation.copy(), float(solved), solved, out_of_turns, info

    def action_masks(self) -> NDArray[np.int8]:
        """1 for each legal action and 0 for the others, under the name that maskable agents use."""
        mask = np.zeros(len(self.actions), np.int8)
        for _, source, target in self.game.allowed_moves():
            mask[self._action_of[source, target]] = 1
        return mask

    def render(self) -> Any:
        """The position above the goal: text for `"ansi"`, and an image for `"rgb_array"`."""
        if self.render_mode is None:
            return None
        position, goal = self.game.position, self.game.puzzle.goal
        if self.render_mode == "rgb_array":
            return np.concatenate([frame(position), frame(goal)])
        return f"{position.to_board()}\nGoal:\n{goal.to_board()}"

    def _draw(self, seed: int) -> hanoi.Puzzle | None:
        if self._generating is None:
            return None
        for attempt in range(MOST_DRAWS):
            [puzzle] = hanoi.generate(count=1, seed=seed + attempt, **self._generating)
            if self._half is None or self._half == _half_of(puzzle.goal):
                return puzzle
        raise hanoi.LimitError(
            f"none of {MOST_DRAWS} puzzles had a goal in the {self._half} split: there may be too "
            "few goals to share out, so use more disks or leave out the distance"
        )

    def _begin(self, puzzle: hanoi.Puzzle) -> None:
        if puzzle.start == puzzle.goal:
            raise hanoi.InvalidInputError("the start is the goal, so there is nothing to play")
        self.game = puzzle.game()
        self._turn_limit = self._max_turns or TURNS_PER_MOVE * _moves_needed(puzzle)
        ends, disks = (puzzle.start, puzzle.goal), range(1, puzzle.disks + 1)
        pegs = [end.peg_of(disk) for end in ends for disk in disks]
        self._first_observation = np.array(pegs, np.int64)


gymnasium.register("Hanoi-v0", entry_point="hanoi.gym:HanoiEnv")
