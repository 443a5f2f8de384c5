"""Looks each module up in the manual, and gives it to a free tedax."""
import json
import sys


def wire_to_cut(wires, pattern):
    kind = pattern["kind"]
    if kind == "first":
        matches = [place for place, wire in enumerate(wires, 1) if wire in pattern["colours"]]
        return matches[0] if matches else pattern["otherwise"]
    if kind == "present":
        return pattern["cut"] if pattern["colour"] in wires else pattern["otherwise"]
    if kind == "absent":
        return pattern["otherwise"] if pattern["colour"] in wires else pattern["cut"]
    if kind == "commonest":
        return wires.index(max(pattern["ties"], key=wires.count)) + 1
    return pattern["cut"]


def instruction_for(face, rules):
    """Returns None for a type of module that this bot has not learnt."""
    rule = rules[face["type"]]
    if face["type"] == "button":
        return "p" * rule["presses"][face["colour"]]
    if face["type"] == "password":
        return "".join(str(rule["digits"][letter]) for letter in face["letters"])
    if face["type"] == "wires":
        return str(wire_to_cut(face["wires"], rule["patterns"][face["pattern"]]))
    return None


def choose(view):
    if view["rules"] is None:
        return "wait", "In co-op the readers have the manual."
    free = [tedax["id"] for tedax in view["tedax"] if tedax["status"] == "free"]
    if not free:
        return "wait", "Every tedax is busy."
    for module in view["modules"]:
        instruction = instruction_for(module["face"], view["rules"])
        if instruction and module["status"] == "pending" and module["tedax"] is None:
            order = {"tedax": free[0], "module": module["id"], "instruction": instruction}
            return {"type": "send", **order}, f"The manual says {instruction}."
    return "wait", "No module needs a tedax."


for line in sys.stdin:
    action, reason = choose(json.loads(line)["view"])
    print(json.dumps({"action": action, "reason": reason}), flush=True)
