"""Holds tf24 to a naive brute force of the wider games, on seeded hands under every set of rules.

Usage: wider-games.py ROUNDS. The tf24 on PATH is tested.
"""

import itertools
import json
import math
import random
import subprocess
import sys
from fractions import Fraction
from functools import lru_cache

FLAGS = ["--join", "--points", "--ordered", "--subset", "--no-negatives", "--no-fractions", "--recurring",
         "--zero-power"]
STYLES = ["full", "minimal", "steps", "latex", "pretty"]


def root(value, degree):
    parts = [round(part ** (1 / degree)) for part in (value.numerator, value.denominator)]
    return Fraction(*parts) if Fraction(*parts) ** degree == value else None


def power(base, exponent):
    if base == 0:
        return base if exponent > 0 else None
    if base == 1 or (base == -1 and exponent.denominator == 1):
        return base ** (exponent.numerator % 2)
    if max(abs(exponent.numerator), exponent.denominator) > 64 or (base < 0 and exponent.denominator > 1):
        return None
    base = base if exponent.denominator == 1 else root(base, exponent.denominator)
    return base and base ** exponent.numerator


BINARY = {"+": lambda a, b: a + b, "-": lambda a, b: a - b, "*": lambda a, b: a * b,
          "/": lambda a, b: a / b if b else None, "^": power}
UNARY = {"!": lambda a: Fraction(math.factorial(int(a))) if a.denominator == 1 and 0 <= a < 25 else None,
         "r": lambda a: root(a, 2) if a >= 0 else None,
         "d": lambda a: Fraction(math.prod(range(int(a), 0, -2))) if a.denominator == 1 and 0 <= a < 40 else None,
         "n": lambda a: -a}


def reach(hand, ops, flags, bound):
    def allowed(value):
        return not (value is None or max(abs(value.numerator), value.denominator) > bound
                    or ("--no-negatives" in flags and value < 0)
                    or ("--no-fractions" in flags and value.denominator > 1))

    def numerals(cards):
        digits = "".join(map(str, cards))
        if len(cards) > 1 and "--join" not in flags:
            return
        if len(cards) == 1 or digits[0] != "0":
            yield Fraction(digits)
        for place in range(len(digits) if "--points" in flags or "--recurring" in flags else 0):
            if place < 2 or digits[0] != "0":
                yield Fraction(int(digits), 10 ** (len(digits) - place))
                if "--recurring" in flags and place == len(digits) - 1:
                    yield int(digits) // 10 + Fraction(int(digits[-1]), 9)

    @lru_cache(None)
    def values(cards):
        found = set(numerals(cards))
        for cut in range(1, len(cards)):
            found |= {BINARY[op](a, b) for a in values(cards[:cut]) for b in values(cards[cut:])
                      for op in ops if op in BINARY}
            if "--zero-power" in flags and "^" in ops and 0 in values(cards[:cut]) & values(cards[cut:]):
                found.add(Fraction(1))
        found = fresh = set(filter(allowed, found))
        while fresh:
            fresh = set(filter(allowed, (UNARY[op](a) for a in fresh for op in ops if op in UNARY))) - found
            found = found | fresh
        return found

    arrange = itertools.combinations if "--ordered" in flags else itertools.permutations
    sizes = range(1 if "--subset" in flags else len(hand), len(hand) + 1)
    return sorted(set().union(*(values(cards) for size in sizes for cards in arrange(hand, size))))


def expressions(cards, ops, bound):
    """Every expression on the cards in their order, as (value, operator, operands)."""
    found = [(Fraction(cards[0]), "", ())] if len(cards) == 1 else [
        (BINARY[op](a[0], b[0]), op, (a, b)) for cut in range(1, len(cards))
        for a, b in itertools.product(expressions(cards[:cut], ops, bound), expressions(cards[cut:], ops, bound))
        for op in ops if op in BINARY]
    for node in found:  # which grows
        if node[0] is not None and max(abs(node[0].numerator), node[0].denominator) <= bound:
            yield node
            found += [(UNARY[op](node[0]), op, (node,)) for op in ops
                      if op in UNARY and UNARY[op](node[0]) != node[0] and not op == node[1] == "n"]


def items(node, kind):
    """The forms that make up a sum or a product, each with 1, or with -1 if it is taken away or divides."""
    value, op, operands = node
    if op == "n":
        return [(item, -way if kind == "+-" else way) for item, way in items(operands[0], kind)]
    if op and op in kind:
        return items(operands[0], kind) + [(item, way if op == kind[0] else -way)
                                           for item, way in items(operands[1], kind)]
    return [(form(node), -1 if kind == "+-" and value < 0 else 1)]


def form(node):
    """What is left of an expression when order, grouping and signs do not matter."""
    value, op, operands = node
    if op == "n":
        return form(operands[0])
    if op == "^":
        return repr((op, form(operands[0]), form(operands[1]), operands[1][0] < 0))
    if op not in BINARY:
        return repr((abs(value), *map(form, operands)))  # so 0!! is 0!
    kind = "+-" if op in "+-" else "*/"
    turns = [1] if kind == "*/" or value > 0 else [-1] if value < 0 else [1, -1]
    return min(repr((kind, sorted((item, way * turn) for item, way in items(node, kind)))) for turn in turns)


def count(generator):
    """Under --ordered nothing is padding, so the forms above are the distinct solutions."""
    ops = "+-*/n" + "".join(op for op in "^!rd" if generator.random() < 0.6)
    hand = generator.choices([0, 0, 1, 2, 3, 4, 7], k=3)
    forms = {}
    for node in expressions(hand, ops, 50):
        forms.setdefault(node[0], set()).add(form(node))
    targets = generator.sample(sorted(forms), min(len(forms), 12))
    results = ask([f"--ops={ops}", "--max=50", "--ordered", "--all", "--count"],
                  [{"numbers": hand, "target": target} for target in targets])
    for target, result in zip(targets, results):
        assert result["count"] == len(forms[target]), (ops, hand, target, result["count"], len(forms[target]))
        assert "!" not in ops or not any("0!!" in solution for solution in result["solutions"]), (ops, hand, target)


def ask(arguments, records):
    text = "".join(json.dumps(record, default=str) + "\n" for record in records)
    done = subprocess.run(["tf24", *arguments, "--json"], input=text, capture_output=True, text=True)
    results = [json.loads(line) for line in done.stdout.splitlines()]
    assert done.returncode == 0 and len(results) == len(records), (arguments, records, done.stderr)
    return results


def play(generator):
    ops = "".join(op for op in "+-*/^!rdn" if generator.random() < (0.8 if op in "+-*/" else 0.4)) or "+"
    flags = [flag for flag in FLAGS if generator.random() < 0.35]
    has_points = "--points" in flags or "--recurring" in flags
    if has_points and "--no-fractions" in flags:
        flags.remove("--no-fractions")
    bound = generator.choice([50, 1000, 10**6])
    size = generator.choice([2, 3, 3] if has_points or ops[-1] in "!rd" else [2, 3, 4])
    hand = generator.choices([0, 1, 2, 2, 3, 4, 4, 5, 8, 9, 12], k=size)
    rules = [f"--ops={ops}", f"--max={bound}", *flags]
    style = ["--style", generator.choice(STYLES)]
    values = reach(hand, ops, flags, bound)
    game = (rules, style, hand)

    [listed] = ask(["reach", *rules, *style], [{"numbers": hand}])
    assert list(map(Fraction, listed["values"])) == values, game
    [missing] = ask(["reach", *rules, "--missing", "-t", "0..40"], [{"numbers": hand}])
    assert missing["missing"] == [number for number in range(41) if number not in values], game
    [counted] = ask(["reach", *rules, "--count"], [{"numbers": hand}])
    assert counted["count"] == len(values), game
    answers = list(zip(values, listed["solutions"]))

    targets = generator.sample(values, min(len(values), 12)) + generator.sample(range(50), 6)
    puzzles = [{"numbers": hand, "target": target} for target in targets]
    for asked in ([], ["--closest", *style], ["--all", "--count", *style]):
        for target, result in zip(targets, ask([*rules, *asked], puzzles)):
            assert result["solvable"] == (target in values), (game, asked, target)
            if "--closest" in asked and values:
                nearest = min(values, key=lambda value: abs(value - target))
                assert Fraction(result.get("closest", target)) == nearest, (game, target)
                answers.append((nearest, result["solution"]))
            if "--all" in asked:
                assert len(result["solutions"]) == result["count"] >= result["solvable"], (game, target)
                assert "steps" in style or len(set(result["solutions"])) == result["count"], (game, target)
                answers += [(target, solution) for solution in result["solutions"]]

    records = [{"numbers": hand, "target": target, "answer": answer} for target, answer in answers]
    for record, grade in zip(records, ask(["check", *rules], records) if records else []):
        assert grade["correct"], (game, record, grade)


if __name__ == "__main__":
    for seed in range(int(sys.argv[1])):
        play(random.Random(seed))
        if seed % 4 == 0:
            count(random.Random(seed))
    print("agreed")
