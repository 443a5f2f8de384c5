"""`npm test` runs these against the built command, through test/gymnasium.test.ts."""

import json
import os
import shlex
import subprocess
from contextlib import closing
from itertools import islice

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.wrappers.vector import RecordEpisodeStatistics

from tickcade_gym import TickcadeEnv, TickcadeError, TickcadeVectorEnv
from tickcade_gym.learn import train

UP, LEFT, DOWN, RIGHT = range(4)


@pytest.fixture
def pocket():
    with TickcadeEnv("appman", "ansi", mode="classic", layout="pocket") as env:
        yield env


@pytest.mark.parametrize("name", ["AppMan", "Mines", "Maze"])
def test_passes_the_checker(name):
    with gymnasium.make(f"Tickcade/{name}-v0", render_mode="ansi") as env:
        check_env(env.unwrapped)


def test_a_step_takes_a_coin(pocket):
    before, info = pocket.reset(seed=1)
    assert info["action_mask"].tolist() == [1, 1, 0, 1]
    after, reward, terminated, truncated, info = pocket.step(LEFT)
    assert (reward, terminated, truncated, info["score"], info["lives"]) == (1, False, False, 1, 1)
    player, coin = map(pocket.planes.index, ["player", "coin"])
    assert np.argwhere(before[player]).tolist() == [[4, 6]]
    assert np.argwhere(after[player]).tolist() == [[4, 5]]
    assert np.argwhere(before[coin] != after[coin]).tolist() == [[4, 5]]
    assert pocket.render().splitlines()[4] == "#....P .....#"


def test_restoring_gives_the_same_future(pocket):
    pocket.reset(seed=1)
    saved = pocket.save()
    future = [pocket.step(action) for action in (LEFT, LEFT, RIGHT)]
    pocket.restore(saved)
    assert data_equivalence([pocket.step(action) for action in (LEFT, LEFT, RIGHT)], future)
    pocket.forget(saved)
    with pytest.raises(TickcadeError, match="Nothing is saved"):
        pocket.restore(saved)


def test_the_vector_plays_as_single_environments_do():
    def play(mode):
        options = {"width": 6, "height": 5, "mines": 5, "cap": 4}
        with closing(gymnasium.make_vec("Tickcade/Mines-v0", 2, mode, **options)) as envs:
            envs.action_space.seed(1)
            seen = [envs.reset(seed=7)]
            seen += [envs.step(envs.action_space.sample()) for _ in range(40)]
            partly, _ = envs.reset(options={"reset_mask": np.array([False, True])})
            return seen, partly

    np.testing.assert_equal(play("vector_entry_point"), play("sync"))


def test_a_finished_episode_has_statistics_and_a_replay(tmp_path):
    with closing(gymnasium.make_vec("Tickcade/AppMan-v0", 2, max_episode_steps=3)) as envs:
        recorded = RecordEpisodeStatistics(envs)
        recorded.reset(seed=5)
        *_, truncated, info = [recorded.step([LEFT, RIGHT]) for _ in range(3)][-1]
        envs.write_replay(tmp_path / "game.json", 1)
    assert truncated.all()
    assert info["episode"]["r"].tolist() == info["score"].tolist()
    replay = json.loads((tmp_path / "game.json").read_text())
    assert (replay["seed"], replay["results"][0]["score"]) == ("6", info["score"][1])
    command = shlex.split(os.environ.get("TICKCADE_COMMAND", "tickcade"))
    subprocess.run([*command, "replay", tmp_path / "game.json", "--verify"], check=True)


def test_mistakes_are_named(pocket, monkeypatch):
    with pytest.raises(TickcadeError, match="Reset it first"):
        pocket.step(UP)
    pocket.reset()
    with pytest.raises(TickcadeError, match="from 0 to 3, not 4"):
        pocket.step(4)
    assert pocket.step(UP)[1] == 1
    with pytest.raises(TickcadeError, match="--gosts"):
        TickcadeEnv("appman", gosts=2)
    with pytest.raises(TickcadeError, match="no arrays"):
        TickcadeEnv("bomb")
    monkeypatch.setenv("TICKCADE_COMMAND", "./absent")
    with pytest.raises(TickcadeError, match="absent was not found"):
        TickcadeEnv("appman")


def test_reset_works_after_an_interrupted_step(pocket, monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    first = pocket.reset(seed=1)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(json, "loads", interrupt)
        pocket.step(LEFT)
    assert data_equivalence(pocket.reset(seed=1), first)


def test_the_learner_improves():
    with closing(TickcadeVectorEnv("appman", 64)) as envs:
        scores = [score for _, score in islice(train(envs, seed=1), 640)]
    assert np.mean(scores[-64:]) > 2 * np.mean(scores[:64])
