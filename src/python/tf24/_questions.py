"""Questions about one hand."""

from __future__ import annotations

from fractions import Fraction
from typing import Literal, overload

from tf24 import _native
from tf24._numbers import DEFAULT_TARGET, Hand, Number, Range, ends_of, fraction
from tf24._results import Grade, Solution, Step, solution_of, steps_of
from tf24._rules import Rule, game_of

_CLASSIC = game_of()


def solve(numbers: Hand, target: Number = DEFAULT_TARGET, **rules: Rule) -> Solution | None:
    """The simplest solution, or None if there is none. Under `closest`, a way to the nearest value."""
    is_exact, raw = _native.find(game_of(**rules), numbers, target)
    return solution_of(is_exact, raw) if raw else None


def solutions(numbers: Hand, target: Number = DEFAULT_TARGET, **rules: Rule) -> list[Solution]:
    """Every distinct solution, simplest first. Under `closest`, the ways to the nearest value."""
    found: list[Solution] = []
    _native.solutions(game_of(**rules), numbers, target, lambda raw: found.append(solution_of(*raw)))
    return found


def count(numbers: Hand, target: Number = DEFAULT_TARGET, **rules: Rule) -> int:
    """How many distinct solutions there are."""
    return _native.count(game_of(**rules), numbers, target)


def check(answer: str, numbers: Hand, target: Number = DEFAULT_TARGET, **rules: Rule) -> Grade:
    """Finds the answer in a reply, and grades it. With `extract=False`, the answer must be bare."""
    return _native.check(game_of(**rules) if rules else _CLASSIC, numbers, target, answer)


def trace(reply: str, numbers: Hand, target: Number = DEFAULT_TARGET, **rules: Rule) -> list[Step]:
    """A verdict on each step that the reply writes. With `backtrack=False`, it may not go back."""
    steps: list[_native.RawStep] = []
    _native.trace(game_of(**rules), numbers, target, steps.append, reply)
    return steps_of(steps)


def moves(numbers: Hand, target: Number = DEFAULT_TARGET, **rules: Rule) -> list[Step]:
    """Each different first step, live or dead."""
    steps: list[_native.RawStep] = []
    _native.moves(game_of(**rules), numbers, target, steps.append)
    return steps_of(steps)


@overload
def reach(numbers: Hand, target: Range | None = None, *, show: Literal[False] = False, missing: bool = False,
          **rules: Rule) -> list[Fraction]:
    ...


@overload
def reach(numbers: Hand, target: Range | None = None, *, show: Literal[True], missing: Literal[False] = False,
          **rules: Rule) -> dict[Fraction, Solution]:
    ...


def reach(numbers: Hand, target: Range | None = None, *, show: bool = False, missing: bool = False,
          **rules: Rule) -> list[Fraction] | dict[Fraction, Solution]:
    """Every value that the hand can make, rising; or the whole ones of a range; or those `missing` from it.

    With `show`, a dict gives each its simplest expression.
    """
    if missing and (show or target is None):
        raise ValueError("missing needs a range as its target, and has no expression to show")
    values: list[Fraction] = []
    shown: dict[Fraction, Solution] = {}

    def take(item: tuple[_native.RawNumber, _native.RawSolution | None]) -> None:
        value, raw = item
        if raw:
            shown[fraction(value)] = solution_of(True, raw)
        else:
            values.append(fraction(value))

    kind = _native.REACH_ALL if target is None else _native.REACH_MISSING if missing else _native.REACH_RANGE
    _native.reach(game_of(**rules), numbers, 0, take, (kind, (0, 0) if target is None else ends_of(target), show))
    return shown if show else values
