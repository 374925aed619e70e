"""Threads, processes, signals and limits."""

import multiprocessing
import os
import signal
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import tf24

PUZZLES = list(tf24.deal(300, size=6, target=(100, 999), seed=1))


def work(puzzle):
    truth = {"numbers": puzzle.numbers, "target": puzzle.target}
    replies = [f"{' ' * 20000}<answer>{answer}</answer>" for answer in (puzzle.solution, "1+1")]
    return (tf24.solutions(puzzle.numbers, puzzle.target, jobs=2)[:3],
            [tf24.rewards.verl("", reply, truth) for reply in replies])


@pytest.fixture(scope="module")
def expected():
    results = list(map(work, PUZZLES))
    assert all(found and scores == [1, 0] for found, scores in results)
    return results


def test_threads(expected):
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(work, PUZZLES)) == expected


def test_threads_share_a_deal():
    deal = tf24.deal(size=6, target=(100, 999), seed=1)
    with ThreadPoolExecutor(8) as pool:
        assert set(pool.map(lambda _: next(deal), PUZZLES)) == set(PUZZLES)


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_processes_started_during_a_search(method, expected, endless):
    with ThreadPoolExecutor(1) as threads:
        search = threads.submit(tf24.solve, *endless, jobs=2, timeout=1)
        with multiprocessing.get_context(method).Pool(2) as pool:
            assert pool.map(work, PUZZLES) == expected
        assert isinstance(search.exception(), TimeoutError)


LONG_CALLS = {
    "solve": tf24.solve, "solutions": tf24.solutions, "count": tf24.count, "moves": tf24.moves,
    "reach": lambda numbers, _, **rules: tf24.reach(numbers, **rules),
    "check": lambda *puzzle, **rules: tf24.check("no solution", *puzzle, **rules),
    "deal": lambda *_, **rules: next(tf24.deal(size=12, unsolvable=True, from_=(10**8, 10**9), **rules)),
    "census": lambda *_, **rules: tf24.census(size=12, from_=(10**9, 10**9 + 3), count=True, **rules)}


@pytest.mark.parametrize("name", LONG_CALLS)
def test_ctrl_c(name, endless):
    """The timer's thread runs only if the call lets go of the GIL."""
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job starts by ignoring it
    threading.Timer(0.1, os.kill, [os.getpid(), signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt) as caught:
        LONG_CALLS[name](*endless, timeout=20)
    assert caught.value.__context__ is None
    assert tf24.solve([4, 6], timeout=20)


@pytest.mark.parametrize("name", LONG_CALLS)
def test_out_of_time(name, endless):
    with pytest.raises(TimeoutError):
        LONG_CALLS[name](*endless, timeout=0.02)


def test_out_of_memory(endless):
    with pytest.raises(MemoryError):
        tf24.solve(*endless, memory=1000, timeout=20)
