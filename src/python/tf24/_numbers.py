"""Python's many kinds of number, to and from the extension's few."""

from __future__ import annotations

import numbers
import operator
from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction
from typing import TYPE_CHECKING, Any, SupportsIndex, Union

from tf24 import _native

if TYPE_CHECKING:
    from tf24._native import Ends, RawNumber

Number = Union[int, Fraction, Decimal, str, float, SupportsIndex]
Hand = Union[Iterable[Number], str]
Range = Union[range, tuple[int, int]]

DEFAULT_TARGET = 24
_LARGEST_EXACT_FLOAT = 2**53
_RANGE_LIMIT = 2**31


def exact(number: object) -> str | tuple[int, int]:
    """Text for the library to read, or a numerator and a denominator."""
    if isinstance(number, str):
        return number
    if isinstance(number, Fraction):
        return number.numerator, number.denominator
    if isinstance(number, Decimal):
        # In full, 1E+999999999 would fill the memory before the library could refuse it.
        return f"{number:f}" if abs(number.adjusted()) <= _native.MAX_DIGITS else str(number)
    if hasattr(number, "__index__") and not isinstance(number, bool):
        return operator.index(number), 1
    if isinstance(number, numbers.Rational) and not isinstance(number, bool):
        return int(number.numerator), int(number.denominator)
    if hasattr(number, "as_py"):  # one of Arrow's scalars
        return exact(number.as_py())
    if not isinstance(number, numbers.Real) or isinstance(number, bool):
        raise TypeError(f"a number is an int, Fraction, Decimal or str, not {type(number).__name__}")
    # Where it cannot add 1 exactly, this kind of float cannot tell whole numbers apart.
    real: Any = number
    one = type(real)(1)
    if not float(real).is_integer() or int(real) != real or abs(real) > _LARGEST_EXACT_FLOAT or (
            not isinstance(real, float) and abs(real) + one - abs(real) != one):
        raise ValueError(f"the float {number!r} may have been rounded; give an int, Fraction, Decimal or str")
    return int(real), 1


def fraction(raw: RawNumber) -> Fraction:
    return Fraction(*raw) if isinstance(raw, tuple) else Fraction(raw)


def plain(raw: RawNumber) -> int | Fraction:
    """A whole number as an int, so that it goes straight into a data set."""
    return raw if isinstance(raw, int) else fraction(raw)


def ends_of(span: Range) -> Ends:
    """The first and the last number."""
    if isinstance(span, range) and span.step == 1:
        first, last = span.start, span.stop - 1
    elif isinstance(span, tuple) and len(span) == 2:
        first, last = span
    else:
        raise TypeError(f"a range is range(first, last + 1) or (first, last), not {span!r}")
    if not -_RANGE_LIMIT <= first <= last < _RANGE_LIMIT:
        raise ValueError(f"{span!r} is empty, or does not fit 32 bits")
    return first, last
