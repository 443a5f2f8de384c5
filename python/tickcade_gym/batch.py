"""Some environments in one process, and their arrays. Both kinds of environment stand on this."""

import json
import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from .process import Option, Process, TickcadeError

Observation = NDArray[np.uint8]
# An action's number, {"seed": text} to reset, {"saved": name} to restore, or None to stay.
Move = int | dict[str, str] | None


def reset_move(seed: int | None, generator: np.random.Generator) -> Move:
    """A given seed is the game's own, so `tickcade GAME --seed N` plays the same game."""
    return {"seed": str(generator.integers(2**63) if seed is None else seed)}


def _apply(cells: bytearray, changes: list[int]) -> None:
    pairs = iter(changes)
    for index in pairs:
        cells[index] = next(pairs)


class Batch:
    def __init__(self, game_id: str, size: int, options: Mapping[str, Option]) -> None:
        self._game_id, self._size, self._options = game_id, size, options
        self._is_closed = False
        self._is_asking = False
        arrays = self._start()
        self.planes: list[str] = arrays["planes"]
        self.observation_space = spaces.Box(0, arrays["high"], tuple(arrays["shape"]), np.uint8)
        self.action_space: spaces.Discrete[np.int64] = spaces.Discrete(len(arrays["actions"]))

    def ask(self, **request: object) -> dict[str, Any]:
        if self._is_closed:
            raise TickcadeError("The environment is closed.")
        # After Ctrl-C or a crash in mid-request, the arrays here no longer match the games.
        if self._is_asking:
            self._process.close()
            self._start()
        self._is_asking = True
        answer = self._process.ask(request)
        _apply(self._observation_cells, answer.get("observationChanges", []))
        _apply(self._mask_cells, answer.get("maskChanges", []))
        self._is_asking = False
        if "error" in answer:
            raise TickcadeError(answer["error"])
        return answer

    def play(self, moves: Sequence[Move]) -> dict[str, Any]:
        """Makes a move in each environment, and updates `observations` and `masks` in place."""
        return self.ask(type="batch", moves=moves)

    def render(self, env: int) -> str:
        return f"{self.ask(type='render', env=env)['text']}\n"

    def write_replay(self, path: str | os.PathLike[str], env: int) -> None:
        replay = self.ask(type="replay", env=env)["replay"]
        Path(path).write_text(f"{json.dumps(replay, separators=(',', ':'))}\n", encoding="utf-8")

    def close(self) -> None:
        self._is_closed = True
        self._process.close()

    def _start(self) -> dict[str, Any]:
        self._is_asking = True
        self._process: Process = Process(self._game_id, self._options)
        arrays: dict[str, Any] | None = self._process.ask({"type": "describe"})["arrays"]
        if arrays is None:
            self.close()
            raise TickcadeError(f"{self._game_id} has no arrays, or has more than one seat.")
        shape = (self._size, *arrays["shape"])
        self._observation_cells: bytearray = bytearray(int(np.prod(shape)))
        self._mask_cells: bytearray = bytearray(self._size * len(arrays["actions"]))
        self.observations = np.frombuffer(self._observation_cells, np.uint8).reshape(shape)
        self.masks = np.frombuffer(self._mask_cells, np.int8).reshape(self._size, -1)
        self._is_asking = False
        return arrays


def checked_render_mode(mode: str | None) -> str | None:
    if mode not in (None, "ansi"):
        raise ValueError(f'The only render mode is "ansi", not {mode!r}.')
    return mode
