"""Gymnasium environments for Tickcade. Importing this package registers them."""

import gymnasium

from .env import TickcadeEnv
from .process import TickcadeError
from .vector import TickcadeVectorEnv

__all__ = ["TickcadeEnv", "TickcadeError", "TickcadeVectorEnv"]

for _name in ("AppMan", "Mines", "Maze"):
    gymnasium.register(
        f"Tickcade/{_name}-v0",
        entry_point="tickcade_gym:TickcadeEnv",
        vector_entry_point="tickcade_gym:TickcadeVectorEnv",
        kwargs={"game_id": _name.lower()},
    )
