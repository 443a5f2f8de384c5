"""Many games in one process, with one request for a step of all of them."""

import os
from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.utils import seeding
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from .batch import Batch, Move, Observation, checked_render_mode, reset_move
from .env import Info, TickcadeEnv
from .process import Option


class TickcadeVectorEnv(VectorEnv[Observation, ArrayLike, NDArray[Any]]):
    """Plays the same games as Gymnasium's `SyncVectorEnv` of `TickcadeEnv` would."""

    metadata = {**TickcadeEnv.metadata, "autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(
        self,
        game_id: str,
        num_envs: int = 1,
        render_mode: str | None = None,
        max_episode_steps: int | None = None,
        **options: Option,
    ) -> None:
        if num_envs < 1:
            raise ValueError(f"num_envs must be 1 or more, not {num_envs}.")
        if max_episode_steps is not None:
            options["cap"] = max_episode_steps
        self.num_envs = num_envs
        self.render_mode = checked_render_mode(render_mode)
        self._batch = Batch(game_id, num_envs, options)
        self.planes = self._batch.planes
        self.single_observation_space = self._batch.observation_space
        self.single_action_space = self._batch.action_space
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self._generators = [np.random.default_rng() for _ in range(num_envs)]
        self._ended = np.zeros(num_envs, np.bool_)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        """Environment `i` gets `seed + i`. The option `reset_mask` chooses which to reset."""
        others = dict(options or {})
        chosen = others.pop("reset_mask", [True] * self.num_envs)
        if others:
            raise ValueError("Give a game's options to make_vec(), not to reset().")
        if not isinstance(seed, Sequence):
            seed = [None if seed is None else seed + env for env in range(self.num_envs)]
        if not len(seed) == len(chosen) == self.num_envs:
            raise ValueError(f"Give {self.num_envs} seeds, and a reset_mask of that length.")
        moves = [
            self._reset_move(env, own) if chosen[env] else None for env, own in enumerate(seed)
        ]
        observations, _, _, _, info = self._play(moves)
        return observations, info

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observation, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], Info]:
        """An environment whose episode has just ended ignores its action, and is reset."""
        numbers = np.asarray(actions)
        if numbers.shape != (self.num_envs,) or numbers.dtype.kind not in "iu":
            raise ValueError(f"Give {self.num_envs} actions, as whole numbers.")
        moves: list[Move] = numbers.tolist()
        for env in np.flatnonzero(self._ended).tolist():
            moves[env] = self._reset_move(env, None)
        return self._play(moves)

    def render(self) -> tuple[Any, ...] | None:
        return tuple(map(self._batch.render, range(self.num_envs))) if self.render_mode else None

    def write_replay(self, path: str | os.PathLike[str], env: int) -> None:
        """Writes one environment's episode. A finished one is there until the next step."""
        self._batch.write_replay(path, int(env))

    def close_extras(self, **kwargs: Any) -> None:
        self._batch.close()

    def _reset_move(self, env: int, seed: int | None) -> Move:
        if seed is not None:
            self._generators[env], _ = seeding.np_random(seed)
        return reset_move(seed, self._generators[env])

    def _play(
        self, moves: Sequence[Move]
    ) -> tuple[Observation, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], Info]:
        answer = self._batch.play(moves)
        terminated, truncated = np.array(answer["terminated"]), np.array(answer["truncated"])
        self._ended = terminated | truncated
        info = {name: np.array(values) for name, values in answer["counters"].items()}
        info["score"] = np.array(answer["scores"], np.float64)
        info["won"] = np.array(answer["won"])
        info["action_mask"] = self._batch.masks.copy()
        # Gymnasium's wrappers look under "_name" for which environments have a "name".
        info |= {f"_{name}": np.ones(self.num_envs, np.bool_) for name in info}
        rewards = np.array(answer["rewards"], np.float64)
        return self._batch.observations.copy(), rewards, terminated, truncated, info
