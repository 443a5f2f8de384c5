"""Opens a cell that a single clue proves safe, or else the one that looks least risky."""
import json
import sys


def neighbours(view, cell):
    width, height = view["width"], view["height"]
    row, column = divmod(cell, width)
    for dx, dy in view["offsets"]:
        x, y = column + dx, row + dy
        if view.get("wrap") or (0 <= x < width and 0 <= y < height):
            yield y % height * width + x % width


def choose(view):
    covered = {cell for cell, clue in enumerate(view["clues"]) if clue is None}
    clues = [
        (clue, covered.intersection(neighbours(view, cell)))
        for cell, clue in enumerate(view["clues"])
        if clue
    ]
    mines = {cell for cell, mark in enumerate(view["marks"]) if mark == "exploded"}
    for clue, around in clues:
        if clue == len(around):
            mines |= around

    # A cell is as risky as its most worrying clue says.
    risks = {}
    for clue, around in clues:
        missing = clue - len(around & mines)
        unknown = around - mines
        for cell in unknown:
            if missing == 0:
                return cell, "A clue beside it has all its mines."
            risks[cell] = max(risks.get(cell, 0), missing / len(unknown))

    doubtful = sorted(covered - mines)
    elsewhere = (view["mines"] - len(mines)) / len(doubtful)
    cell = min(doubtful, key=lambda cell: risks.get(cell, elsewhere))
    return cell, f"A guess, at about {risks.get(cell, elsewhere):.0%} risk."


for line in sys.stdin:
    view = json.loads(line)["view"]
    cell, reason = choose(view)
    y, x = divmod(cell, view["width"])
    action = {"type": "open", "x": x, "y": y}
    print(json.dumps({"action": action, "reason": reason}), flush=True)
