"""What the functions return."""

from __future__ import annotations

import functools
from dataclasses import dataclass, field
from fractions import Fraction
from typing import TYPE_CHECKING

from tf24 import _native
from tf24._numbers import fraction

if TYPE_CHECKING:
    from tf24._native import RawGrade, RawOperation, RawSolution, RawStep


@dataclass(frozen=True)
class Operation:
    """One step of a solution. A step with one operand has no `right`."""

    left: Fraction
    operator: str
    right: Fraction | None
    result: Fraction


@dataclass(frozen=True, repr=False)
class Solution:
    """An expression in each of the program's styles. If it only comes near, it and `exact` are false."""

    exact: bool
    value: Fraction
    _operations: tuple[RawOperation, ...]
    full: str
    minimal: str
    steps: str
    latex: str
    pretty: str
    _effort: int = field(default=0, compare=False)

    @property
    def operations(self) -> tuple[Operation, ...]:
        """In working order."""
        return tuple(
            Operation(fraction(left), operator, None if right is None else fraction(right), fraction(result))
            for left, operator, right, result in self._operations
        )

    def __bool__(self) -> bool:
        return self.exact

    def __str__(self) -> str:
        return self.full

    def __repr__(self) -> str:
        return f"<Solution {self.full}{'' if self.exact else ', the nearest'}>"

    def _repr_latex_(self) -> str:
        return f"$\\displaystyle {self.latex}$"


def effort_of(solution: Solution | None) -> int:
    return solution._effort if solution else 0


def solution_of(is_exact: bool, raw: RawSolution) -> Solution:
    return Solution(is_exact, fraction(raw[0]), *raw[1:])


class Grade(_native.PackedGrade):
    """The verdict on an answer. It is true if the answer is `correct`."""

    __slots__ = ()

    @property
    def reason(self) -> str | None:
        """Why it is wrong, as one of the program's words, such as "numbers" or "value"."""
        return _native.REASONS[self._fields[0]] if self._fields[0] else None

    @property
    def value(self) -> Fraction | None:
        """What it comes to, if it could be worked out."""
        return None if self._fields[1] is None else fraction(self._fields[1])

    @property
    def explanation(self) -> str | None:
        """Why it is wrong, for a person."""
        return self._fields[2]

    @property
    def expression(self) -> str | None:
        """The text that was graded."""
        return self._fields[3]

    @property
    def found_in(self) -> str | None:
        """Where in a longer reply that was, such as "tag" or "box"."""
        return self._fields[4]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Grade) and self._fields == other._fields

    def __hash__(self) -> int:
        return hash(self._fields)

    def __reduce__(self) -> tuple[type[Grade], RawGrade]:
        return Grade, self._fields

    def __str__(self) -> str:
        return "correct" if self else f"wrong {self.reason}: {self.explanation}"

    def __repr__(self) -> str:
        return f"<Grade {self}>"


@dataclass(frozen=True, repr=False)
class Step:
    """A step that is "live", "dead", "false", "rounded", "illegal" or "unknown", and the numbers left after it.

    `back` counts the steps of the present line of working that it gives up. It is `solved` if it makes the target.
    """

    text: str
    verdict: str
    left: tuple[Fraction, ...]
    explanation: str | None
    back: int = 0
    solved: bool = False

    def __str__(self) -> str:
        note = self.explanation or "left: " + " ".join(map(str, self.left))
        return f"{self.verdict} {self.text} ({note})"

    def __repr__(self) -> str:
        return f"<Step {self}>"


# Most steps leave small numbers, and making a Fraction takes longer than finding the step.
_known_fraction = functools.lru_cache(maxsize=4096)(fraction)


def steps_of(raws: list[RawStep]) -> list[Step]:
    """This passes over the constructor, which is slow for a frozen class."""
    new, assign = object.__new__, object.__setattr__
    steps = []
    for text, verdict, left, explanation, back, solved in raws:
        step = new(Step)
        assign(step, "__dict__", {"text": text, "verdict": verdict, "left": tuple(map(_known_fraction, left)),
                                  "explanation": explanation, "back": back, "solved": solved})
        steps.append(step)
    return steps


@dataclass(frozen=True, repr=False)
class Rating:
    """An estimate of a player's time in seconds, and "easy", "medium" or "hard" if the deck could deal it.

    `effort` counts the numbers, and the products, quotients and brackets of the simplest solution.
    """

    score: float
    level: str | None
    effort: int = 0

    def __repr__(self) -> str:
        return f"<Rating {self.score:.1f} {self.level or 'without a level'}>"


@dataclass(frozen=True)
class Puzzle:
    """A dealt puzzle. Whole numbers are ints, so that it goes straight into a data set."""

    numbers: tuple[int, ...]
    target: int | Fraction
    solution: Solution | None


@dataclass(frozen=True)
class Tally:
    """A census of one target or, where `target` is None, of all those in `by_target`."""

    target: Fraction | None
    hands: int
    solvable_hands: int
    deals: int
    solvable_deals: int
    perfect_hands: int
    solutions: int | None
    by_target: tuple[Tally, ...] = field(default=(), repr=False)

    @property
    def chance(self) -> Fraction:
        """That a puzzle as it is dealt can be solved."""
        return Fraction(self.solvable_deals, self.deals)
