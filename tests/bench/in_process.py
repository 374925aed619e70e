"""Times the Python package beside grade.py in one process, on the records of standard input."""

import json
import statistics
import sys
import time
from collections.abc import Callable, Sequence

import grade
import tf24

ROUNDS = 5
THINKING = "<think>Let me pair the two largest numbers first, and then see what is left.</think>\n"


def compare(work: str, ours: Callable[[], Sequence[float]], theirs: Callable[[], Sequence[float]]) -> None:
    seconds: tuple[list[float], list[float]] = ([], [])
    for _ in range(ROUNDS):
        results = []
        for grader, times in zip((ours, theirs), seconds):
            start = time.perf_counter()
            results.append(grader())
            times.append((time.perf_counter() - start) / len(results[-1]))
        if results[0] != results[1]:
            sys.exit(f"{work}: the answers do not agree")
    our_time, their_time = map(statistics.median, seconds)
    ratio = their_time / our_time
    print(f"{work:<28} ast {their_time * 1e6:4.1f} us, tf24 {our_time * 1e6:.2f} us a reply: {ratio:4.1f}x",
          flush=True)


def main() -> None:
    records = [(record["answer"], record["numbers"], record["target"]) for record in map(json.loads, sys.stdin)]
    compare("Python: check",
            lambda: [tf24.check(answer, numbers, target).correct for answer, numbers, target in records],
            lambda: [grade.is_correct(answer, numbers, target) for answer, numbers, target in records])
    answers, hands, targets = zip(*records)
    replies = [f"{THINKING}<answer>{answer}</answer>" for answer in answers]
    truths = [{"numbers": numbers, "target": target} for numbers, target in zip(hands, targets)]
    compare("Python: rewards.trl",
            lambda: tf24.rewards.trl(replies, numbers=hands, target=targets),
            lambda: list(map(grade.reward, replies, hands, targets)))
    compare("Python: rewards.verl",
            lambda: [tf24.rewards.verl("", reply, truth) for reply, truth in zip(replies, truths)],
            lambda: [grade.reward(reply, truth["numbers"], truth["target"]) for reply, truth in zip(replies, truths)])


main()
