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


def answer(question):
    kind = question.get("kind", "choice")
    count = len(question["choices"])
    if kind == "text":
        return {"text": max(question["text"].split(), key=len)}, "It is the longest word."
    if kind == "number":
        return {"text": "1"}, "Many numbers start so."
    if kind == "order":
        return {"choices": list(range(count))}, "It is how they came."
    if kind == "match":
        return {"choices": [at % count for at in range(len(question["prompts"]))]}, "Side by side."
    choice, reason = choose(question)
    return {"choices": [choice]} if kind == "all" else {"choice": choice}, reason


for line in sys.stdin:
    given, reason = answer(json.loads(line)["view"]["question"])
    action = {"type": "answer", **given}
    print(json.dumps({"action": action, "reason": reason}), flush=True)
