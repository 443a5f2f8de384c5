"""Times App-Man from Python, and Berkeley's Pac-Man if its folder is given. Prints JSON.

All of them make random legal moves, and choosing the moves and starting again are timed too.
CPU time is that of Python and Tickcade together. Linux only.
"""

import json
import os
import random
import sys
import time
from pathlib import Path

import gymnasium
import numpy as np

import tickcade_gym  # noqa: F401

ROUNDS = 5
SECONDS = 2
# Steps before the first round, in which V8 optimises the rules.
WARM_UP = 20_000


def cpu_seconds():
    children = Path(f"/proc/self/task/{os.getpid()}/children").read_text().split()
    tasks = [task for child in children for task in Path(f"/proc/{child}/task").iterdir()]
    nanoseconds = sum(int((task / "schedstat").read_text().split()[0]) for task in tasks)
    return time.process_time() + nanoseconds / 1e9


def berkeley(folder):
    """A step is a move by the player and by each ghost."""
    sys.path.insert(0, folder)
    import layout
    import pacman

    first = pacman.GameState()
    first.initialize(layout.tryToLoad(os.path.join(folder, "layouts", "originalClassic.lay")), 4)
    while True:
        state = first
        while not (state.isWin() or state.isLose()):
            for agent in range(5):
                state = state.generateSuccessor(agent, random.choice(state.getLegalActions(agent)))
                if state.isWin() or state.isLose():
                    break
            yield 1
        # The autograder's record of every state would grow, and slow it down.
        pacman.GameState.getAndResetExplored()


def alone():
    env = gymnasium.make("Tickcade/AppMan-v0")
    _, info = env.reset(seed=1)
    while True:
        action = random.choice(info["action_mask"].nonzero()[0])
        _, _, terminated, truncated, info = env.step(action)
        if terminated or truncated:
            _, info = env.reset()
        yield 1


def together(count):
    envs = gymnasium.make_vec("Tickcade/AppMan-v0", num_envs=count)
    generator = np.random.default_rng(1)
    _, info = envs.reset(seed=1)
    resets = 0
    while True:
        actions = (generator.random((count, 4)) * info["action_mask"]).argmax(1)
        _, _, terminated, truncated, info = envs.step(actions)
        yield count - resets
        resets = int((terminated | truncated).sum())


def measure(player):
    steps, started, cpu_before = 0, time.perf_counter(), cpu_seconds()
    while (seconds := time.perf_counter() - started) < SECONDS:
        steps += next(player)
    return {"wall": steps / seconds, "cpu": steps / (cpu_seconds() - cpu_before)}


random.seed(1)
players = {"alone": alone(), "together": together(64)}
for player in players.values():
    steps = 0
    while steps < WARM_UP:
        steps += next(player)
if len(sys.argv) > 1:
    players["berkeley"] = berkeley(sys.argv[1])
# They take turns, so that a busy moment slows them all.
rounds = [{name: measure(player) for name, player in players.items()} for _ in range(ROUNDS)]
print(json.dumps(rounds))
