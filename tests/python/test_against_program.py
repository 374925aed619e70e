"""The package gives what the program gives."""

import json
import os
import random
import subprocess
from fractions import Fraction

import pytest

import tf24

RULES = [{}, {"no_fractions": True}, {"no_negatives": True, "ops": "+-*"}, {"subset": True, "target": 100},
         {"countdown": True, "target": 317}, {"closest": True, "target": "1000/7"}, {"ordered": True, "join": True},
         {"ops": "+-^!r", "max": 1000, "target": 10}, {"points": True, "target": 7}, {"faces": 10}]


def program(command, options, lines=()):
    arguments = []
    for key, value in options.items():
        arguments.append("-n" if key == "n" else "--" + key.rstrip("_").replace("_", "-"))
        if value is not True:
            arguments.append("{}..{}".format(*value) if isinstance(value, tuple) else str(value))
    done = subprocess.run([os.environ["TF24"], *command.split(), "--json", *arguments], text=True,
                          input="".join(f"{line}\n" for line in lines), stdout=subprocess.PIPE)
    assert done.returncode in (0, 1)
    return [json.loads(line) for line in done.stdout.splitlines()]


def hands(count, cards=(*range(1, 11), "J", "Q", "K")):
    generator = random.Random(count)
    return [generator.choices(cards, k=4) for _ in range(count)]


def ask(command, options, some_hands):
    results = program(command, options, (", ".join(map(str, hand)) for hand in some_hands))
    assert len(results) == len(some_hands)
    return zip(some_hands, results)


@pytest.mark.parametrize("rules", RULES, ids=str)
def test_solving(rules):
    for hand, result in ask("--all --count", rules, hands(100)):
        assert [str(solution) for solution in tf24.solutions(hand, **rules)] == result["solutions"]
        assert tf24.count(hand, **rules) == result["count"]
    for style in "full", "minimal", "steps", "latex", "pretty":
        for hand, result in ask(f"--style {style}", rules, hands(30)):
            solution = tf24.solve(hand, **rules)
            assert getattr(solution, style, None) == result["solution"]
            assert bool(solution) == result["solvable"]


def test_fractions_decimals_and_huge_numbers():
    solved = 0
    for hand, result in ask("--show", {}, hands(300, ["0.5", "-1.25", Fraction(1, 3), -4, 0, 6, 24, 10**40, 10**40])):
        solution = tf24.solve(hand)
        assert (solution and str(solution)) == result["solution"]
        solved += solution is not None
    assert 30 < solved < 270


def test_checking_and_tracing():
    generator = random.Random(1)
    records = []
    for puzzle in tf24.deal(400, seed=1):
        answer = generator.choice([puzzle.solution.minimal, puzzle.solution.steps, "no solution"])
        answer = answer.replace(*generator.choice(["++", "++", "+-", "*^", "12", "()"]), 1)
        records.append({"numbers": puzzle.numbers, "answer": f"So.\n<answer>{answer}</answer>"})
    results = program("check --trace", {"extract": True}, map(json.dumps, records))
    assert len({result["reason"] for result in results}) >= 6
    for record, result in zip(records, results):
        grade = tf24.check(record["answer"], record["numbers"], extract=True)
        for field in "correct", "reason", "explanation", "expression", "found_in":
            assert getattr(grade, field) == result[field]
        assert bool(grade) == grade.correct
        assert grade.value == (None if result["value"] is None else Fraction(result["value"]))
        steps = tf24.trace(record["answer"], record["numbers"])
        assert [(step.text, step.verdict) for step in steps] == [(it["step"], it["verdict"]) for it in result["steps"]]


def test_moves():
    for hand, result in ask("moves", {}, hands(20)):
        assert ([(move.text, move.verdict == "live", move.left) for move in tf24.moves(hand)]
                == [(it["step"], it["solvable"], tuple(map(Fraction, it["left"]))) for it in result["moves"]])


@pytest.mark.parametrize("options", [{}, {"target": (0, 50)}, {"target": (-5, 50), "missing": True}], ids=str)
def test_reach(options):
    for hand, result in ask("reach", options, hands(5)):
        expected = result["missing" if "missing" in options else "values"]
        assert tf24.reach(hand, **options) == [Fraction(value) for value in expected] != []


def test_reach_shows_a_way_to_each_value():
    shown = tf24.reach([2, 3, 7], show=True)
    assert list(shown) == tf24.reach([2, 3, 7]) != []
    assert all(tf24.check(way.full, [2, 3, 7], value) and way.value == value for value, way in shown.items())


@pytest.mark.parametrize("options", [{}, {"target": 10}, {"no_fractions": True}, {"from_": (1, 30)}], ids=str)
def test_rating(options):
    for hand, result in ask("rate", options, hands(100)):
        rating = tf24.rate(hand, **options)
        assert (rating and (round(rating.score, 3), rating.level)) == (
            (result["score"], result["level"]) if result["solvable"] else None)


@pytest.mark.parametrize("options", [
    {}, {"level": "hard"}, {"unsolvable": True}, {"mixed": True}, {"countdown": True, "large": 2},
    {"from_": (1, 100), "target": (1, 100), "size": 3}, {"target": "1/2"}, {"faces": 10, "ordered": True}], ids=str)
def test_dealing(options):
    options = {"n": 50, "seed": 2**64 - 1, **options}
    assert ([(list(it.numbers), it.target, it.solution and str(it.solution)) for it in tf24.deal(**options)]
            == [(it["numbers"], Fraction(it["target"]), it["solution"]) for it in program("deal", options)])


def test_a_deal_ends_when_the_deck_does():
    puzzles = list(tf24.deal())
    assert len({puzzle.numbers for puzzle in puzzles}) == 1362
    rest = tf24.deal(exclude=puzzles[:1000], exclude_hands=[puzzle.numbers[::-1] for puzzle in puzzles[1000:1300]])
    assert set(rest) == set(puzzles[1300:])
    with pytest.raises(ValueError, match="only 1362"):
        list(tf24.deal(1363))


def test_census():
    options = {"size": 3, "target": (1, 5), "count": True}
    total = tf24.census(**options)
    results = program("census", options)
    assert len(results) == 6
    for tally, result in zip([*total.by_target, total], results):
        for field in "target", "hands", "solvable_hands", "deals", "solvable_deals":
            assert getattr(tally, field) == result[field]
        assert tally.solutions == result["count"]
    assert tf24.census().chance == Fraction(217817, 270725)
