"""Expectimax for App-Man. Tickcade plays out each walk, with several draws of the ghosts' luck."""
import json
import sys
from collections import deque

DEPTH = 6
DRAWS = 2
LIFE = 100_000
STEPS = {"up": (0, -1), "left": (-1, 0), "down": (0, 1), "right": (1, 0)}
OPPOSITE = {"up": "down", "left": "right", "down": "up", "right": "left"}


def steer(direction):
    return {"type": "steer", "direction": direction}


def simulate(walks, seed):
    lists = [[steer(direction) for direction in walk] for walk in walks]
    request = {"simulate": lists, "seed": seed, "view": ["lives", "player"]}
    print(json.dumps(request), flush=True)
    return json.loads(sys.stdin.readline())["outcomes"]


def steps_to_food(maze):
    queue = deque((x, y) for y, row in enumerate(maze) for x, c in enumerate(row) if c in ".o")
    steps = dict.fromkeys(queue, 0)
    while queue:
        x, y = queue.popleft()
        for dx, dy in STEPS.values():
            nx, ny = (x + dx) % len(maze[0]), (y + dy) % len(maze)
            if maze[ny][nx] not in "#-" and (nx, ny) not in steps:
                steps[nx, ny] = steps[x, y] + 1
                queue.append((nx, ny))
    return steps


def search(turn, seed):
    """For one draw of luck: the value of the best walk that starts with each direction."""
    lives, food = turn["view"]["lives"], steps_to_food(turn["view"]["maze"])
    values = {action["direction"]: -2 * LIFE for action in turn["actions"]}
    walks = [([direction], 0) for direction in values]
    while walks:
        longer = []
        for (walk, value), outcome in zip(walks, simulate([walk for walk, _ in walks], seed)):
            left, player = DEPTH - len(walk), outcome["view"]["player"]
            is_caught = outcome["view"]["lives"] < lives
            # Summed at each step, so that points count for more when they come early.
            value += 100 * (outcome["score"] - turn["view"]["score"])
            value -= food.get((player["x"], player["y"]), 0)
            if is_caught or outcome["over"] or left == 0:
                value += -LIFE - 1000 * left if is_caught else LIFE * left
                values[walk[0]] = max(values[walk[0]], value)
                continue
            ways = [action["direction"] for action in outcome["actions"]]
            onward = [way for way in ways if way != OPPOSITE[walk[-1]]] or ways
            longer += [(walk + [way], value) for way in onward]
        walks = longer
    return values


while line := sys.stdin.readline():
    turn = json.loads(line)
    draws = [search(turn, f"{turn['turn']}/{draw}") for draw in range(DRAWS)]
    expected = {way: sum(draw[way] for draw in draws) / DRAWS for way in draws[0]}
    best = max(expected, key=expected.get)
    reason = f"Going {best} is worth {expected[best]:.0f}."
    print(json.dumps({"action": steer(best), "reason": reason}), flush=True)
