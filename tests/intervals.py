"""Simulates evaluations whose true accuracies are known, and prints whether the 95% intervals cover them.

Each puzzle has a difficulty of its own, so its samples are not independent. The tf24 on PATH is tested.
"""

import json
import random
import subprocess

ROUNDS = 300
generator = random.Random(1)
covered = {"accuracy": 0, "difference": 0}
for _ in range(ROUNDS):
    records = []
    for puzzle in range(40):
        chance = generator.betavariate(0.5, 0.5)
        for model, skill in ("a", chance), ("b", 0.8 * chance):
            answers = [f"{puzzle}+1" if generator.random() < skill else "0" for _ in range(8)]
            records.append({"nums": [puzzle, 1], "target": puzzle + 1, "model": model, "answer": answers})
    done = subprocess.run(["tf24", "check", "--by", "model", "--summary=json"], capture_output=True, text=True,
                          input="".join(json.dumps(record) + "\n" for record in records), check=True)
    summary = json.loads(done.stderr)
    for name, found, truth in ("accuracy", summary["groups"][0], 0.5), ("difference", summary["differences"][0], 0.1):
        covered[name] += found["interval"][0] <= truth <= found["interval"][1]
print(*(name if 0.92 <= count / ROUNDS <= 0.998 else f"{name}:{count}" for name, count in covered.items()))
