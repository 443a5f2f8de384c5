"""Knows no facts. It picks the choice that shares most words with the question, then the longest."""
import json
import re
import sys


def long_words(text):
    return set(re.findall(r"\w{4,}", text.lower()))


def choose(question):
    asked = long_words(question["text"])
    choices = question["choices"]
    best = max(choices, key=lambda choice: (len(asked & long_words(choice)), len(choice)))
    reason = "It echoes the question." if asked & long_words(best) else "It is the longest."
    return choices.index(best), reason


for line in sys.stdin:
    choice, reason = choose(json.loads(line)["view"]["question"])
    action = {"type": "answer", "choice": choice}
    print(json.dumps({"action": action, "reason": reason}), flush=True)
