"""Heads for the nearest coin, but only along ways that leave room to escape the ghosts."""
import json
import random
import sys
from collections import deque

STEPS = {"up": (0, -1), "left": (-1, 0), "down": (0, 1), "right": (1, 0)}
OPPOSITE = {"up": "down", "left": "right", "down": "up", "right": "left"}
ENOUGH_ROOM = 5
FAR = 10_000
luck = random.Random(1)  # Seeded, so that a game can be repeated.


def exits(maze, tile):
    for direction, (dx, dy) in STEPS.items():
        # A tunnel leads off one edge and in at the other.
        x, y = (tile[0] + dx) % len(maze[0]), (tile[1] + dy) % len(maze)
        if maze[y][x] not in "#-":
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


def explore(maze, here, first, danger):
    """Past `first`: how far we can go ahead of the ghosts, and how near the first coin is."""
    seen = {here}
    queue = deque([(first, 1)])
    room, to_coin = 0, FAR
    while queue:
        (x, y), steps = queue.popleft()
        if (x, y) in seen or danger.get((x, y), FAR) <= steps + 1:
            continue
        seen.add((x, y))
        room = steps
        if maze[y][x] in ".o":
            to_coin = min(to_coin, steps)
        queue.extend((tile, steps + 1) for _, tile in exits(maze, (x, y)))
    return room, to_coin


def choose(view):
    maze = view["maze"]
    here = (view["player"]["x"], view["player"]["y"])
    hunters = [g for g in view["ghosts"] if g["mode"] in ("scatter", "chase") or g["flashing"]]
    danger = ghost_distances(maze, hunters)
    ways = {way: explore(maze, here, tile, danger) for way, tile in exits(maze, here)}

    def merit(way):
        room, to_coin = ways[way]
        # Luck breaks ties, or we could circle with the ghosts for ever.
        return min(room, ENOUGH_ROOM), -to_coin, luck.random()

    best = max(ways, key=merit)
    return best, f"Safe steps that lie {best}: {ways[best][0]}."


for line in sys.stdin:
    direction, reason = choose(json.loads(line)["view"])
    action = {"type": "steer", "direction": direction}
    print(json.dumps({"action": action, "reason": reason}), flush=True)
