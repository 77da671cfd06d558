"""`hanoi.gym`, with the real Gymnasium."""

import copy
import itertools
import random

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import hanoi
from oracle import LETTERS, distances_to, next_words

pytestmark = pytest.mark.extras

OPTIONS = [
    {},
    {"disks": 1},
    {"disks": 3, "pegs": 4, "rules": "cyclic"},
    {"start": "ABB", "goal": "BAA"},
    {"disks": 3, "rules": "AB,BC,CB", "random": True},
    {"disks": 4, "goal": "B", "distance": 6},
    {"disks": 4, "start": "B", "distance": 6, "split": "test"},
]


def make(**options):
    return gymnasium.make("hanoi.gym:Hanoi-v0", **options)


def words(observation):
    return ["".join(LETTERS[peg] for peg in half[::-1]) for half in np.split(observation, 2)]


@pytest.mark.parametrize("options", [*OPTIONS, {"disks": 200, "pegs": 26}], ids=str)
@pytest.mark.parametrize("render_mode", ["ansi", "rgb_array"])
def test_gymnasiums_own_checks(options, render_mode):
    check_env(make(render_mode=render_mode, **options).unwrapped)


@pytest.mark.parametrize("options", OPTIONS, ids=str)
def test_every_turn_agrees_with_the_oracle(options):
    env, chance = make(max_turns=30, **options), random.Random(1)
    rules, pegs = options.get("rules", "free"), options.get("pegs", 3)
    pairs = list(itertools.permutations(range(pegs), 2))
    for seed in range(10):
        observation, info = env.reset(seed=seed)
        word, goal = words(observation)
        assert word in distances_to(goal, rules, pegs)
        for turn in range(1, 31):
            legal = {move[1:]: after for move, after in next_words(word, rules, pegs).items()}
            assert info["action_mask"].tolist() == [pair in legal for pair in pairs]
            action = chance.randrange(len(pairs))
            observation, reward, terminated, truncated, info = env.step(action)
            word = legal.get(pairs[action], word)
            assert words(observation) == [word, goal]
            assert ("fault" in info) == (pairs[action] not in legal)
            assert reward == terminated == (word == goal)
            assert truncated == (turn == 30 and not terminated)
            if terminated:
                break


def test_a_seed_fixes_the_puzzles_and_the_splits_do_not_meet():
    def episodes(seed, **options):
        env = make(disks=3, **options)
        return [tuple(words(env.reset(seed=it)[0])) for it in [seed] + [None] * 200]

    assert episodes(1, random=True) == episodes(1, random=True) != episodes(2, random=True)
    assert len(set(episodes(1, random=True))) > 100
    assert not set(episodes(1, split="train")) & set(episodes(1, split="test"))
    assert {distances_to(goal)[start] for start, goal in episodes(1, distance=5)} == {5}
    assert set(episodes(1)) == {("AAA", "CCC")}


@pytest.mark.parametrize(
    "options",
    [{"disks": 2}, {"disks": 4}, {"disks": 3, "pegs": 4}, {"disks": 4, "start": "A"}],
    ids=str,
)
def test_no_goal_of_the_test_is_met_in_training_under_any_names(options):
    def goals(split):
        env = make(split=split, **options)
        return {words(env.reset(seed=seed)[0])[1] for seed in range(400)}

    train, test, pegs = goals("train"), goals("test"), LETTERS[: options.get("pegs", 3)]
    renamings = [str.maketrans(pegs, "".join(it)) for it in itertools.permutations(pegs)]
    assert not train & {goal.translate(names) for goal in test for names in renamings}
    assert len(train | test) >= len(pegs) ** options["disks"] - 2


def test_a_goal_stays_in_its_half():
    env = make(disks=3, split="test")
    goals = {words(env.reset(seed=seed)[0])[1] for seed in range(100)}
    assert sorted(goals) == ["AAA", "AAB", "AAC", "BBA", "BBB", "BBC", "CCA", "CCB", "CCC"]


def test_an_image_shows_the_position_above_the_goal():
    # Stable-Baselines3 asks for this mode whenever it makes an environment by name.
    env = make(disks=2, render_mode="rgb_array")
    env.reset()
    images = [env.render()]
    for pegs in [(0, 1), (0, 2), (1, 2)]:
        env.step(env.unwrapped.actions.index(pegs))
        images.append(env.render())
    positions, goals = zip(*(np.split(image, 2) for image in images), strict=True)
    assert len({position.tobytes() for position in positions}) == 4
    assert all(np.array_equal(goal, positions[-1]) for goal in goals)
    assert [side % 2 for side in images[0].shape[:2]] == [0, 0]


def test_the_default_limit_grows_with_the_puzzle():
    env = make(disks=3, rules="linear")
    env.reset()
    assert next(turn for turn in itertools.count(1) if env.step(1)[3]) == 10 * 26


@pytest.mark.parametrize("mode", ["sync", "async"])
def test_a_vector_environment_solves_and_begins_again(mode):
    envs = gymnasium.make_vec("hanoi.gym:Hanoi-v0", 2, mode, disks=2, random=True)
    envs.action_space.seed(1)
    _, info = envs.reset(seed=1)
    earned = np.zeros(2)
    for _ in range(300):
        actions = envs.action_space.sample(mask=tuple(info["action_mask"]))
        observations, rewards, _, _, info = envs.step(actions)
        assert observations in envs.observation_space and "fault" not in info
        earned += rewards
    envs.close()
    assert earned.min() > 1


def test_it_renders_and_a_copy_plays_on_by_itself():
    env = make(disks=1, render_mode="ansi")
    env.reset()
    other = copy.deepcopy(env)
    other.step(0)
    goal = "\nGoal:\n |   |  =1=\n-A---B---C-\n"
    assert env.render() == "=1=  |   |\n-A---B---C-\n" + goal
    assert other.render() == " |  =1=  |\n-A---B---C-\n" + goal


@pytest.mark.parametrize(
    "options, cause",
    [
        ({"disks": 0}, "nothing to play"),
        ({"max_turns": 0}, "max_turns"),
        ({"split": "dev"}, "train or test"),
        ({"split": "test", "goal": "C"}, "fixed goal"),
        ({"split": "train", "disks": 1}, "too few goals"),
        ({"render_mode": "ansi_art"}, "render_mode"),
        ({"rules": "AB"}, "unreachable"),
        ({"distance": 8}, "distance"),
    ],
)
@pytest.mark.filterwarnings("ignore:.*render_mode")
def test_bad_options_fail_at_once(options, cause):
    with pytest.raises(hanoi.HanoiError, match=cause):
        make(**options)


@pytest.mark.parametrize("action", [-1, 6])
def test_an_action_out_of_range_is_an_error(action):
    env = make().unwrapped
    env.reset()
    with pytest.raises(hanoi.InvalidInputError, match="0 to 5"):
        env.step(action)
