"""An exact solver, grader and dealer for the 24 game and its relatives.

    >>> import tf24
    >>> print(tf24.solve([3, 3, 8, 8]))
    8/(3-(8/3))

Every function takes the rules as keywords, named like the program's options:

    ops="+-*/^!r", no_fractions, no_negatives, subset, closest, countdown, join, points, ordered, max=N, faces=10
    extract, strict, require="tag,box,label"      how answers are read
    jobs=N, timeout=SECONDS, memory=BYTES         what a puzzle may use

Bad input raises ValueError. Running out of time or memory raises TimeoutError or MemoryError.
"""

from tf24 import _native, rewards
from tf24._decks import census, deal, rate
from tf24._questions import check, count, moves, reach, solutions, solve, trace
from tf24._results import Grade, Operation, Puzzle, Rating, Solution, Step, Tally

__version__ = _native.VERSION

__all__ = [
    "Grade", "Operation", "Puzzle", "Rating", "Solution", "Step", "Tally",
    "census", "check", "count", "deal", "moves", "rate", "reach", "rewards", "solutions", "solve", "trace",
]
