"""Times the Python package beside grade.py in one process, on the records of standard input."""

import json
import statistics
import sys
import time
from collections.abc import Callable, Sequence

import grade
import tf24
from replies import long_records

ROUNDS = 5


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
    print(f"{work:<40} Python {their_time * 1e6:4.1f} us, tf24 {our_time * 1e6:5.2f} us a reply: {ratio:4.1f}x",
          flush=True)


def compare_rewards(size: str, records: Sequence[dict]) -> None:
    """tf24 keeps nothing on a string between calls, so each round meets the replies as if they were new."""
    replies, hands, targets = ([record[key] for record in records] for key in ("answer", "numbers", "target"))
    compare(f"rewards.trl, {size}",
            lambda: tf24.rewards.trl(replies, numbers=hands, target=targets),
            lambda: list(map(grade.reward, replies, hands, targets)))
    compare(f"rewards.verl, {size}",
            lambda: [tf24.rewards.verl("", record["answer"], record) for record in records],
            lambda: [grade.reward(record["answer"], record["numbers"], record["target"]) for record in records])


def time_shaped_reward(records: Sequence[dict]) -> None:
    """It traces the steps of each wrong reply, which no regular expression can do."""
    shaped = tf24.rewards.make_trl(format_score=0.1, step_score=0.4)
    replies, hands, targets = ([record[key] for record in records] for key in ("answer", "numbers", "target"))
    compare("shaped reward, replies of 1.5 KB",
            lambda: [score == 1 for score in shaped(replies, numbers=hands, target=targets)],
            lambda: list(map(grade.reward, replies, hands, targets)))


def main() -> None:
    records = list(map(json.loads, sys.stdin))
    bare = [(record["answer"], record["numbers"], record["target"]) for record in records]
    compare("check, bare answers",
            lambda: [tf24.check(answer, numbers, target).correct for answer, numbers, target in bare],
            lambda: [grade.is_correct(answer, numbers, target) for answer, numbers, target in bare])
    typical = long_records(records[:20_000], 1500, "tag")
    compare_rewards("replies of 1.5 KB", typical)
    time_shaped_reward(typical)
    compare_rewards("replies of 25 KB", long_records(records[:2000], 25_000, "tag"))


main()
