"""An exact solver, grader and dealer for the 24 game and its relatives.

    >>> import tf24
    >>> print(tf24.solve([3, 3, 8, 8]))
    8/(3-(8/3))

Every function takes the rules as keywords, named like the program's options:

    game="year", ops="+-*/^!rdn", no_fractions, no_negatives, subset, closest, countdown, faces=10,
    join, points, recurring, zero_power, ordered, max=N
    strict, require="tag,box,label", label=TEXT, in_thinking, extract=False
                                                             how answers are read
    backtrack=False                                          a trace may not go back
    jobs=N, timeout=SECONDS, memory=BYTES                    what a puzzle may use

Bad input raises ValueError. Running out of time or memory raises TimeoutError or MemoryError.
"""

from tf24 import _native, rewards
from tf24._decks import census, deal, rate
from tf24._questions import check, count, moves, reach, solutions, solve, trace
from tf24._results import Grade, Operation, Puzzle, Rating, Solution, Step, Tally
from tf24._searches import Search, explore
from tf24._training import dataset

__version__ = _native.VERSION

__all__ = [
    "Grade", "Operation", "Puzzle", "Rating", "Search", "Solution", "Step", "Tally",
    "census", "check", "count", "dataset", "deal", "explore", "moves", "rate", "reach", "rewards", "solutions",
    "solve", "trace",
]
