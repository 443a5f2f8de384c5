"""Searches depth first, trying the exit nearest the goal. It needs no map, so fog is no matter."""
import json
import sys

STEPS = {"up": (0, -1), "left": (-1, 0), "down": (0, 1), "right": (1, 0)}
OPPOSITE = {"up": "down", "left": "right", "down": "up", "right": "left"}

# A process plays one game, so these start empty every time.
visited = set()
way_back = []


def choose(view):
    me = view["runners"][view["you"]["seat"]]
    goal = view["goal"]
    visited.add((me["x"], me["y"]))

    distances = {}
    for direction in view["you"]["exits"]:
        dx, dy = STEPS[direction]
        x, y = me["x"] + dx, me["y"] + dy
        if (x, y) not in visited:
            distances[direction] = abs(goal["x"] - x) + abs(goal["y"] - y)
    if not distances:
        return way_back.pop(), "Nothing new here, so back I go."

    direction = min(distances, key=distances.get)
    way_back.append(OPPOSITE[direction])
    return direction, "Of the new ways, this one heads most towards the goal."


for line in sys.stdin:
    direction, reason = choose(json.loads(line)["view"])
    action = {"type": "move", "direction": direction}
    print(json.dumps({"action": action, "reason": reason}), flush=True)
