"""Heads for the nearest coin by a way that keeps clear of the ghosts."""
import json
import sys
from collections import deque

STEPS = {"up": (0, -1), "left": (-1, 0), "down": (0, 1), "right": (1, 0)}


def exits(maze, tile):
    for direction, (dx, dy) in STEPS.items():
        x, y = tile[0] + dx, tile[1] + dy
        if 0 <= y < len(maze) and 0 <= x < len(maze[y]) and maze[y][x] != "#":
            yield direction, (x, y)


def distances_from(maze, tiles):
    distances = dict.fromkeys(tiles, 0)
    queue = deque(tiles)
    while queue:
        tile = queue.popleft()
        for _, neighbour in exits(maze, tile):
            if neighbour not in distances:
                distances[neighbour] = distances[tile] + 1
                queue.append(neighbour)
    return distances


def choose(view):
    maze = view["maze"]
    here = (view["player"]["x"], view["player"]["y"])
    danger = distances_from(maze, [(ghost["x"], ghost["y"]) for ghost in view["ghosts"]])

    # A breadth-first search over the tiles that we reach well before any ghost can.
    seen = {here}
    queue = deque((direction, tile, 1) for direction, tile in exits(maze, here))
    escape = queue[0][0]
    while queue:
        first_step, (x, y), steps = queue.popleft()
        if (x, y) in seen or danger.get((x, y), float("inf")) <= steps + 1:
            continue
        if maze[y][x] == ".":
            return first_step, f"Steps to a safe coin: {steps}."
        seen.add((x, y))
        escape = first_step
        queue.extend((first_step, tile, steps + 1) for _, tile in exits(maze, (x, y)))
    return escape, "No coin is safe, so I take the longest way out."


for line in sys.stdin:
    direction, reason = choose(json.loads(line)["view"])
    action = {"type": "steer", "direction": direction}
    print(json.dumps({"action": action, "reason": reason}), flush=True)
