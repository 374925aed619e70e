"""The C extension. It deals in plain tuples, and the modules beside it make objects of them."""

from collections.abc import Callable
from typing import NewType

from typing_extensions import TypeAlias

from tf24._results import Grade

Game = NewType("Game", object)
Deck = NewType("Deck", object)
Dealer = NewType("Dealer", object)

Ends: TypeAlias = tuple[int, int]
# A whole number, or a numerator and a denominator.
RawNumber: TypeAlias = int | tuple[int, int]
# left, operator, right, result
RawOperation: TypeAlias = tuple[RawNumber, str, RawNumber | None, RawNumber]
# value, operations, the text in each tf24_style, and effort
RawSolution: TypeAlias = tuple[RawNumber, tuple[RawOperation, ...], str, str, str, str, str, int]
# index in REASONS, value, explanation, expression, place
RawGrade: TypeAlias = tuple[int, RawNumber | None, str | None, str | None, str | None]
# text, verdict, numbers left, explanation, steps given up, whether it solves the puzzle
RawStep: TypeAlias = tuple[str, str, tuple[RawNumber, ...], str | None, int, bool]
# target, hands, solvable ones, deals, solvable ones, perfect hands, solutions
RawTally: TypeAlias = tuple[RawNumber | None, int, int, int, int, int, int]
RawPuzzle: TypeAlias = tuple[tuple[int, ...], RawNumber]

VERSION: str
REASONS: tuple[str, ...]
GAMES: tuple[str, ...]
OPTIONS: tuple[str, ...]
MAX_DIGITS: int
PLACE_TAG: int
PLACE_BOX: int
PLACE_LABEL: int
REACH_ALL: int
REACH_RANGE: int
REACH_MISSING: int
WANT_SOLVABLE: int
WANT_UNSOLVABLE: int
WANT_EASY: int
WANT_MEDIUM: int
WANT_HARD: int
WANT_MIXED: int

class PackedGrade:
    def __init__(self, *fields: object) -> None: ...
    def __bool__(self) -> bool: ...
    @property
    def correct(self) -> bool: ...
    @property
    def _fields(self) -> RawGrade: ...

def game(exact: Callable[[object], str | tuple[int, int]], grade_type: type[Grade], preset: int, ops: str | None,
         label: bytes, options: list[tuple[str, int, object]], /) -> Game: ...
def find(game: Game, numbers: object, target: object, /) -> tuple[bool, RawSolution | None]: ...
def solutions(game: Game, numbers: object, target: object,
              emit: Callable[[tuple[bool, RawSolution]], None], /) -> None: ...
def count(game: Game, numbers: object, target: object, /) -> int: ...
def reach(game: Game, numbers: object, target: object, emit: Callable[[tuple[RawNumber, RawSolution | None]], None],
          kind_ends_shows: tuple[int, Ends, bool], /) -> None: ...
def check(game: Game, numbers: object, target: object, reply: str, /) -> Grade: ...
def reason(game: Game, numbers: object, target: object, reply: str, /) -> int:
    """An index in REASONS."""
def trace(game: Game, numbers: object, target: object, emit: Callable[[RawStep], None], reply: str, /) -> int:
    """Returns the size of the hand."""
def ending(game: Game, numbers: object, target: object, emit: Callable[[RawStep], None], reply: str, /) -> int:
    """As trace, for just the line of working that the reply ends on."""
def opens_thinking(prompt: str, /) -> bool: ...
def effort(game: Game, numbers: object, target: object, /) -> int:
    """It is 0 if there is no solution."""
def moves(game: Game, numbers: object, target: object, emit: Callable[[RawStep], None], /) -> None: ...
def deck(preset: int, size: int | None, large: int | None, numbers: Ends | None, targets: Ends | None,
         has_usual_targets: bool, /) -> Deck: ...
def read(game: Game, numbers: object, target: object, /) -> tuple[tuple[RawNumber, ...], RawNumber]:
    """The puzzle as the library understands it."""
def keeps_target(game: Game, numbers: object, target: object, /) -> bool:
    """False if the hand's text names another target."""
def option(game: Game, index: int, /) -> int:
    """The value in force, for an index in OPTIONS."""
def exclude(game: Game, numbers: object, target: object, deck: Deck, own_target: object,
            for_every_target: bool, /) -> None: ...
def rate(game: Game, numbers: object, target: object, deck: Deck, /) -> tuple[float, str | None] | None: ...
def dealer(game: Game, target: object, deck: Deck, wanted: int, seed: int, /) -> Dealer: ...
def deal_next(game: Game, dealer: Dealer, may_run_out: bool, /) -> RawPuzzle | None:
    """One thread at a time may use a dealer."""
def census(game: Game, target: object, deck: Deck, counts: bool, emit: Callable[[RawTally], None], /) -> None: ...
