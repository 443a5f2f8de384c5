"""Learns App-Man from nothing, by Q-learning: `python -m tickcade_gym.learn`.

The value of a move is a weighted sum of the tiles around App-Man, turned so that the move points
up. So what it learns about one direction holds for all four.
"""

import argparse
import time
from collections.abc import Iterator
from itertools import islice
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .batch import Observation
from .vector import TickcadeVectorEnv

ENVIRONMENTS = 64
SEEN_PLANES = ("wall", "coin", "pellet", "ghost", "ghostNext", "frightened")
RADIUS = 4
DISCOUNT = 0.9
LEARNING_RATE = 0.01
LOST_LIFE_REWARD = -10.0
# The share of random moves falls from all to the least over this many steps of the batch.
EXPLORING_STEPS = 4000
LEAST_EXPLORING = 0.02
GAMES_A_LINE = 128

Floats = NDArray[np.float32]


def features_of(observations: Observation, planes: list[str]) -> Floats:
    """By environment and action: the tiles around App-Man, and a constant 1."""
    count, _, height, width = observations.shape
    y, x = np.divmod(observations[:, planes.index("player")].reshape(count, -1).argmax(1), width)
    offsets = np.arange(-RADIUS, RADIUS + 1)
    rows = (y[:, None] + offsets) % height
    columns = (x[:, None] + offsets) % width
    tiles = observations[np.arange(count)[:, None, None], :, rows[..., None], columns[:, None]]
    window = tiles[..., [planes.index(name) for name in SEEN_PLANES]]
    # The actions are up, left, down and right: each is a quarter turn from the one before.
    turned = [np.rot90(window, -action, axes=(1, 2)).reshape(count, -1) for action in range(4)]
    constant = np.ones((count, 4, 1), np.float32)
    features: Floats = np.concatenate([np.stack(turned, 1), constant], 2, dtype=np.float32)
    return features


def legal_only(values: NDArray[Any], info: dict[str, Any]) -> NDArray[Any]:
    return np.where(info["action_mask"], values, -np.inf)


def train(envs: TickcadeVectorEnv, seed: int) -> Iterator[tuple[int, float]]:
    """Learns for ever. Yields the environment and the score of each game as it ends."""
    random = np.random.default_rng(seed)
    observations, info = envs.reset(seed=seed)
    features = features_of(observations, envs.planes)
    weights = np.zeros(features.shape[2], np.float32)
    ended = np.zeros(envs.num_envs, np.bool_)
    exploring = 1.0
    while True:
        exploring = max(LEAST_EXPLORING, exploring - 1 / EXPLORING_STEPS)
        explores = random.random((envs.num_envs, 1)) < exploring
        values = np.where(explores, random.random((envs.num_envs, 4)), features @ weights)
        actions = legal_only(values, info).argmax(1)
        chosen, lives = features[np.arange(envs.num_envs), actions], info["lives"]

        observations, points, terminated, truncated, info = envs.step(actions)
        features = features_of(observations, envs.planes)
        best_next = legal_only(features @ weights, info).max(1)
        targets = np.where(
            info["lives"] < lives, LOST_LIFE_REWARD, np.sign(points) + DISCOUNT * best_next
        )
        # The step after the end of a game is only a reset, and teaches nothing.
        errors = np.where(ended, 0, targets - chosen @ weights).astype(np.float32)
        weights += LEARNING_RATE * (errors @ chosen) / envs.num_envs

        ended = terminated | truncated
        for env in np.flatnonzero(ended):
            yield int(env), float(info["score"][env])


def main() -> None:
    parser = argparse.ArgumentParser(description="Learn App-Man, and show the scores rise.")
    parser.add_argument("--seconds", type=float, default=60, help="how long to learn (default: 60)")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--replay", metavar="FILE", help="write the best game here")
    arguments = parser.parse_args()

    envs = TickcadeVectorEnv("appman", ENVIRONMENTS)
    games = train(envs, arguments.seed)
    started, played, best = time.monotonic(), 0, 0.0
    print("seconds   games  mean score")
    while time.monotonic() - started < arguments.seconds:
        total = 0.0
        for env, score in islice(games, GAMES_A_LINE):
            total += score
            if arguments.replay and score > best:
                best = score
                envs.write_replay(arguments.replay, env)
        played += GAMES_A_LINE
        mean = total / GAMES_A_LINE
        bar = "#" * round(mean / 100)
        print(f"{time.monotonic() - started:7.0f} {played:7} {mean:11.0f}  {bar}", flush=True)
    envs.close()
    if arguments.replay:
        print(f"The best game scored {best:.0f}. Watch it: tickcade replay {arguments.replay}")


if __name__ == "__main__":
    main()
