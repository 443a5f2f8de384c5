"""Heads for the nearest coin that it reaches ahead of every ghost, or else runs away."""
import json
import random
import sys
from collections import deque

STEPS = {"up": (0, -1), "left": (-1, 0), "down": (0, 1), "right": (1, 0)}
OPPOSITE = {"up": "down", "left": "right", "down": "up", "right": "left"}
luck = random.Random(1)  # Seeded, so that a game can be repeated.


def exits(maze, tile):
    for direction, (dx, dy) in STEPS.items():
        x, y = tile[0] + dx, tile[1] + dy
        if 0 <= y < len(maze) and 0 <= x < len(maze[y]) and maze[y][x] != "#":
            yield direction, (x, y)


def ghost_distances(maze, ghosts):
    """How soon a ghost could be on each tile, given that ghosts do not turn back."""
    distances = {}
    queue = deque(((ghost["x"], ghost["y"]), ghost["heading"], 0) for ghost in ghosts)
    while queue:
        tile, heading, steps = queue.popleft()
        if tile not in distances:
            distances[tile] = steps
            for direction, neighbour in exits(maze, tile):
                if direction != OPPOSITE.get(heading):
                    queue.append((neighbour, direction, steps + 1))
    return distances


def choose(view):
    maze = view["maze"]
    here = (view["player"]["x"], view["player"]["y"])
    danger = ghost_distances(maze, view["ghosts"])
    # The lead over the ghosts that a coin needs. A fixed one can lead to an endless dance.
    margin = luck.randint(0, 4)

    # A breadth-first search over the safe tiles, each with the first step that leads to it.
    seen = {here}
    queue = deque((direction, tile, 1) for direction, tile in exits(maze, here))
    escape = queue[0][0]
    while queue:
        first_step, (x, y), steps = queue.popleft()
        lead = danger.get((x, y), float("inf")) - steps
        if (x, y) in seen or lead <= 0:
            continue
        if maze[y][x] == "." and lead > margin:
            return first_step, f"Steps to a safe coin: {steps}."
        seen.add((x, y))
        escape = first_step
        queue.extend((first_step, tile, steps + 1) for _, tile in exits(maze, (x, y)))
    return escape, "No coin is safe, so I take the longest way out."


for line in sys.stdin:
    direction, reason = choose(json.loads(line)["view"])
    action = {"type": "steer", "direction": direction}
    print(json.dumps({"action": action, "reason": reason}), flush=True)
