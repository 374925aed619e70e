import ast
import os
import threading
from fractions import Fraction

import numpy
import pytest

import tf24


def keys(rows):
    return {(tuple(sorted(row["nums"])), row["target"]) for row in rows}


def test_a_data_set_is_a_shuffled_deal():
    rows = tf24.dataset(seed=1)
    assert rows == tf24.dataset(seed=1) and len(keys(rows)) == 1362
    assert all(tf24.check(row["solution"], row["nums"], row["target"]) for row in rows)
    assert sum(row["nums"] == sorted(row["nums"]) for row in rows) < 200
    repeats = [sum(len(set(row["nums"])) < 4 for row in part) / len(part) for part in (rows[:1000], rows[1000:])]
    assert abs(repeats[0] - repeats[1]) < 0.1
    [row] = tf24.dataset(1, from_=(6, 6), prompt=r"{nums} {numbers} {target} \boxed{}")
    assert row["prompt"] == r"[6, 6, 6, 6] 6, 6, 6, 6 24 \boxed{}"
    with pytest.raises(ValueError, match="prompt"):
        tf24.dataset(1, game="countdown")


def test_every_form_of_exclusion():
    deck = {"size": 2, "from_": (1, 4), "target": (1, 8)}
    test = tf24.dataset(10, seed=1, **deck)
    lines = [f"{row['nums'][0]} {row['nums'][1]} = {row['target']}" for row in test]
    rest = keys(tf24.dataset(**deck)) - keys(test)
    for form in test, [(row["nums"], row["target"]) for row in test], lines, "\n".join(lines) + "\n\n":
        assert keys(tf24.dataset(exclude=form, **deck)) == rest
    for bare in [2, 4], ("2", "4"), "2 4":
        assert not any(hand == (2, 4) for hand, _ in keys(tf24.dataset(exclude=[bare], **deck)))


@pytest.mark.parametrize("order", ["dfs", "bfs"])
@pytest.mark.parametrize("rules", [{}, {"game": "countdown", "size": 4}], ids=str)
def test_a_search_is_read_back_with_exact_labels(order, rules):
    deck, rules = rules, {name: value for name, value in rules.items() if name != "size"}
    dead_ends = 0
    for seed, puzzle in enumerate(tf24.deal(60, seed=2, **deck)):
        search = tf24.explore(puzzle.numbers, puzzle.target, order=order, seed=seed, **rules)
        assert tf24.trace(str(search), puzzle.numbers, puzzle.target, backtrack=True, **rules) == search
        assert puzzle.target in search[-1].left and search[-1].verdict == "live"
        for step in search:
            is_live = tf24.solve(step.left, puzzle.target, **rules) if step.left[1:] else puzzle.target in step.left
            assert step.verdict == ("live" if is_live else "dead")
            dead_ends += step.back > 0
    assert dead_ends > 100
    assert len(tf24.explore([1, 1, 1, 1], width=None, max_steps=7)) == 7


def test_named_games():
    assert tf24.check("7!!-2-2-0!", "2027", 100, game="year")
    assert len(next(tf24.deal(game="krypto")).numbers) == 5
    with pytest.raises(ValueError, match="four-fours"):
        tf24.solve([4, 6], game="chess")


def test_nothing_is_rounded_or_guessed():
    for number in numpy.float32(2**24 + 1), numpy.longdouble(2**53) + numpy.longdouble(0.5), 10**200_000:
        with pytest.raises(ValueError):
            tf24.solve([number, 1])
    assert tf24.solve([numpy.float32(4), numpy.longdouble(6)])
    nearest = tf24.solve([1, 1, 2, 2, 3, 3], 999, countdown=True)
    assert not nearest and nearest.value == Fraction(81)

    class Table(list):
        columns = [4, 6]

    with pytest.raises(TypeError, match="table"):
        tf24.solve(Table([4, 6]))


def test_a_deal_does_not_stay_locked_after_a_fork():
    deal = tf24.deal(size=12, from_=(10**8, 10**9), unsolvable=True, target=10**40 + 1, timeout=0.5)
    thread = threading.Thread(target=lambda: pytest.raises(TimeoutError, next, deal))
    thread.start()
    while not deal._lock.locked():
        pass
    child = os.fork()
    if child == 0:
        try:
            next(deal)
        except RuntimeError:
            os._exit(0)
        os._exit(1)
    assert os.waitpid(child, 0)[1] == 0
    thread.join()


def test_a_curriculum():
    rows = tf24.dataset(301, seed=1, size=(3, 4), from_=(1, 100), target=(10, 100), effort=range(4, 7))
    assert [len(row["nums"]) for row in rows].count(3) == 151 and len(keys(rows)) == 301
    assert {row["effort"] for row in rows} == {4, 5, 6}
    assert all(row["effort"] == len(row["nums"]) + sum(map(row["solution"].count, "*/(")) for row in rows)
    assert tf24.rate(iter([3, 3, 8, 8])).effort == 7
    assert len(tf24.dataset(effort=4)) == sum(row["effort"] == 4 for row in tf24.dataset())
    with pytest.raises(ValueError, match="only 0 such"):
        tf24.dataset(1, effort=30)


@pytest.mark.parametrize("kind", ["dfs", "bfs", "direct"])
@pytest.mark.parametrize("deck", [{"mixed": True}, {"size": (2, 7)}, {"from_": (-9, 9), "target": (-9, 9)}], ids=str)
def test_completions_are_right_and_have_only_true_steps(kind, deck):
    rows = tf24.dataset(120, seed=5, completion=kind, **deck)
    columns = {name: [row[name] for row in rows] for name in rows[0]}
    assert tf24.rewards.trl(columns["completion"], **columns) == [1] * 120
    verdicts = {step.verdict for row in rows for step in tf24.trace(row["completion"], row["nums"], row["target"])}
    assert verdicts == {"live"} if kind == "direct" else verdicts == {"live", "dead"}
    for plain, row in zip(tf24.dataset(120, seed=5, **deck), rows):
        assert row == {**plain, "prompt": plain["prompt"] + "\n", "completion": row["completion"]}


@pytest.mark.parametrize("order", ["dfs", "bfs"])
def test_a_search_is_one_that_a_sensible_solver_would_make(order):
    with_dead_end, dead, sensible = 0, 0, 0
    puzzles = [*tf24.deal(200, seed=6, from_=(1, 100), target=(10, 100)), tf24.Puzzle((3, 3, 8, 8), 24, None)]
    for seed, puzzle in enumerate(puzzles):
        search = tf24.explore(puzzle.numbers, puzzle.target, order=order, seed=seed)
        results = [Fraction(step.text.split("=")[1]) for step in search]
        needs_fraction = not tf24.solve(puzzle.numbers, puzzle.target, no_fractions=True)
        assert any(result.denominator > 1 for result in results) == needs_fraction
        assert [line.startswith("Back:") for line in str(search).splitlines()] == [step.back > 0 for step in search]
        misses = [result for result, step in zip(results, search) if step.verdict == "dead"]
        with_dead_end += bool(misses)
        dead += len(misses)
        sensible += sum(0 <= result <= 2 * puzzle.target for result in misses)
    assert with_dead_end > 150 and sensible > 0.8 * dead


def test_a_search_has_the_solution_of_its_own_last_line():
    for seed, puzzle in enumerate(tf24.deal(50, seed=4)):
        search = tf24.explore(puzzle.numbers, seed=seed)
        assert tf24.check(search.solution, puzzle.numbers)
        last_step = ast.parse(search[-1].text.split("=")[0], mode="eval").body
        assert isinstance(ast.parse(search.solution, mode="eval").body.op, type(last_step.op))
    assert len({tf24.explore([1, 2, 3, 4], seed=seed).solution for seed in range(20)}) > 3
    assert tf24.explore([1, 1, 1, 1]).solution is None


def test_a_hand_that_may_end_in_its_target_is_not_excluded_in_silence():
    for deck, hand in ({}, [3, 3, 8, 8, 24]), ({"target": (1, 9), "size": 2}, "4 5 9"):
        for keyword in "exclude", "exclude_hands":
            with pytest.raises(ValueError, match="could be its target"):
                tf24.dataset(1, **{keyword: [[1, 2], hand]}, **deck)
    assert tf24.dataset(1, exclude=[[3, 3, 8, 8, 9], ([3, 3, 8, 8, 24], 24), "3 3 8 8 24 = 24"])
