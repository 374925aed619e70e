"""What goes in, and what comes out."""

import pickle
import resource
import sys
from decimal import Decimal
from fractions import Fraction

import numpy
import pytest

import tf24


@pytest.mark.parametrize("hand", [
    (4, 6), "4, 6", ["4", "6♠"], [4.0, Decimal("6")], [Fraction(8, 2), numpy.uint8(6)], numpy.array([4, 6]),
    numpy.array([4, 6], dtype=numpy.float32), range(4, 7, 2), "４ ６ = 24"], ids=repr)
def test_kinds_of_hand(hand):
    assert str(tf24.solve(hand)) == "4*6"


def test_numbers_of_any_size():
    huge = 7**9000
    solution = tf24.solve([huge, -huge - 1], Fraction(-huge, huge + 1))
    assert solution.operations == (tf24.Operation(huge, "/", -huge - 1, Fraction(-huge, huge + 1)),)
    assert tf24.solve([2**63, -2**63, 2**64], 2**64).value == 2**64
    assert str(tf24.solve([Decimal("1E+2"), Decimal("0.24")])) == "0.24*100"


@pytest.mark.parametrize("hand, keywords, message", [
    ([4, "x"], {}, "'x' is not a number or a card"), ([4, "3 2"], {}, "not a number"), ([4, "6\0"], {}, "null"),
    ([4], {}, "not 1"), (["0.5"], {}, "not 1"), ([1] * 13, {}, "not 13"), ("", {}, "no numbers"),
    ([4, 0.5], {}, "float"), ([4, 1e23], {}, "float"), ([4, float("nan")], {}, "float"),
    ([4, Decimal("NaN")], {}, "not a number"), ([4, Decimal("1E+999999999")], {}, "digits"),
    ([4, 6], {"target": "1/0"}, "zero"), ([4, "1/2"], {"no_fractions": True}, "allow no fractions"),
    ([4, 6], {"ops": "+?"}, "operators"), ([4, 6], {"jobs": 0}, "jobs cannot be 0"),
    ([4, 6], {"max": 2**70}, "max cannot"), ([4, 6], {"memory": "1G"}, "memory cannot"),
    ([4, 6], {"timeout": -1}, "timeout"), ([4, 6], {"require": "hat"}, "require")])
def test_bad_input(hand, keywords, message):
    with pytest.raises(ValueError, match=message):
        tf24.solve(hand, **keywords)
    assert tf24.solve([4, 6])


@pytest.mark.parametrize("call", [
    lambda: tf24.solve([4, None]), lambda: tf24.solve([4, True]), lambda: tf24.solve(b"46"), lambda: tf24.solve(46),
    lambda: tf24.solve({4: 1, 6: 1}), lambda: tf24.solve([4, 6], no_fraction=True), lambda: tf24.check(None, [4, 6]),
    lambda: tf24.reach([4, 6], 24)])
def test_wrong_kinds(call):
    with pytest.raises(TypeError):
        call()


@pytest.mark.parametrize("keywords", [
    {"n": -1}, {"seed": -1}, {"level": "odd"}, {"level": "easy", "mixed": True}, {"size": 13}, {"large": 1},
    {"from_": (5, 1)}, {"target": (1, 2**31)}, {"target": (1, 9), "exclude": [[1, "x"]]}], ids=str)
def test_a_bad_deal_raises_at_once(keywords):
    with pytest.raises(ValueError):
        tf24.deal(**keywords)


def test_a_list_that_shrinks_while_it_is_read():
    class Shrinking:
        def __index__(self):
            hand.clear()
            return 4

    hand = [Shrinking(), 6]
    with pytest.raises(IndexError):
        tf24.solve(hand)


def test_results_are_frozen_and_pickle():
    results = {"full": tf24.solve([4, 6]), "correct": tf24.check("4/6", [4, 6]), "text": tf24.moves([4, 6])[0],
               "score": tf24.rate([4, 6]), "target": next(tf24.deal()), "hands": tf24.census(size=2)}
    for field, result in results.items():
        copy = pickle.loads(pickle.dumps(result))
        assert copy == result and hash(copy) == hash(result) and repr(copy) == repr(result)
        with pytest.raises(AttributeError):
            setattr(result, field, 1)
    assert tf24.check("4/6", [4, 6]) != tf24.check("6/4", [4, 6])


def test_a_notebook_gets_latex():
    assert tf24.solve([48, 2])._repr_latex_() == r"$\displaystyle \frac{48}{2}$"


def test_a_million_calls_leak_nothing():
    def fail(call, *arguments):
        try:
            call(*arguments)
        except ValueError:
            return
        raise AssertionError

    def work(rounds):
        for i in range(rounds):
            for _ in range(40):
                tf24.check("4/6", [4, 6], 1000 + i)
                tf24.rewards.verl("", "<answer>4*6</answer>", {"numbers": [4, 6], "target": 24})
            tf24.check("1/3", [1, 3]).value
            tf24.solve(["0.5", 2**70, Fraction(i, 7)], Fraction(1, 3), closest=True)
            tf24.solutions([1, 2, 3, 4]), tf24.count([4, 6]), tf24.rate([4, 6]), tf24.moves([4, 6])
            tf24.trace("4*6=24", [4, 6]), tf24.reach([4, 6], show=True), tf24.solve([4, 6], max=i + 24)
            next(tf24.deal(seed=i, size=2)), tf24.census(size=2, from_=(1, 2))
            fail(tf24.solve, ["0.5", "x"]), fail(tf24.check, "", [4])

    def usage():
        return sys.getallocatedblocks(), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss

    work(1000)
    blocks, kibibytes = usage()
    work(11000)
    assert usage()[0] - blocks < 1000 and usage()[1] - kibibytes < 2000
