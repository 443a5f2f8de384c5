"""One game at a time."""

import operator
import os
from typing import Any, SupportsIndex

import gymnasium

from .batch import Batch, Observation, checked_render_mode, reset_move
from .process import Option

Info = dict[str, Any]


class TickcadeEnv(gymnasium.Env[Observation, SupportsIndex]):
    """`options` are the game's flags: `no_guess=True` is `--no-guess`."""

    # Gymnasium wants a frame rate, for wrappers that record.
    metadata = {"render_modes": ["ansi"], "render_fps": 8}  # noqa: RUF012

    def __init__(self, game_id: str, render_mode: str | None = None, **options: Option) -> None:
        self.render_mode = checked_render_mode(render_mode)
        self._batch = Batch(game_id, 1, options)
        self.planes = self._batch.planes
        self.observation_space = self._batch.observation_space
        self.action_space = self._batch.action_space

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        if options:
            raise ValueError("Give a game's options to make(), not to reset().")
        super().reset(seed=seed)
        return self._seen(self._batch.play([reset_move(seed, self.np_random)]))

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, Info]:
        answer = self._batch.play([operator.index(action)])
        observation, info = self._seen(answer)
        reward = float(answer["rewards"][0])
        return observation, reward, answer["terminated"][0], answer["truncated"][0], info

    def render(self) -> Any:
        return self._batch.render(0) if self.render_mode else None

    def save(self) -> str:
        """Keeps this moment, hidden state included, and returns a name for `restore`."""
        return str(self._batch.ask(type="save")["saved"])

    def restore(self, saved: str) -> tuple[Observation, Info]:
        return self._seen(self._batch.play([{"saved": saved}]))

    def forget(self, saved: str) -> None:
        self._batch.ask(type="forget", saved=saved)

    def write_replay(self, path: str | os.PathLike[str]) -> None:
        """Writes the episode so far, for `tickcade replay`."""
        self._batch.write_replay(path, 0)

    def close(self) -> None:
        self._batch.close()

    def _seen(self, answer: dict[str, Any]) -> tuple[Observation, Info]:
        info = {name: values[0] for name, values in answer["counters"].items()}
        info["score"] = float(answer["scores"][0])
        info["won"] = answer["won"][0]
        info["action_mask"] = self._batch.masks[0].copy()
        return self._batch.observations[0].copy(), info
