"""Breaks a level of Locks by trying its schedules one after another, depth first."""
import json
import sys

# For each state that we have been in, the steps that we have not tried from it yet.
untried = {}

for line in sys.stdin:
    view = json.loads(line)["view"]
    # Many schedules lead to one state, and it need only be searched once.
    state = json.dumps(view["machine"])
    steps = untried.setdefault(state, list(view["moves"]))
    if steps:
        action, reason = {"type": "step", **steps.pop()}, "I have not tried this step here"
    elif view["phase"] == "break" and view["schedule"]:
        action, reason = {"type": "undo"}, "Nothing breaks from here"
    else:
        action, reason = {"type": "stop"}, "There is nothing left to try"
    print(json.dumps({"action": action, "reason": reason}), flush=True)
