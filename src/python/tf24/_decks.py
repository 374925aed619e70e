"""Dealing, rating against a deck, and the census."""

from __future__ import annotations

import operator
import os
import secrets
import threading
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple, Union

from tf24 import _native
from tf24._numbers import DEFAULT_TARGET, Hand, Number, Range, ends_of, fraction, plain
from tf24._results import Puzzle, Rating, Tally, solution_of
from tf24._rules import Rule, game_of, preset_of

_LEVELS = {"easy": _native.WANT_EASY, "medium": _native.WANT_MEDIUM, "hard": _native.WANT_HARD}
_SEED_BITS = 64

Excluded = Union[Puzzle, Mapping[str, Any], tuple[Hand, Number], Hand]


class _Deck(NamedTuple):
    """The arguments of _native.deck."""

    preset: int
    size: int | None
    large: int | None
    numbers: tuple[int, int] | None
    targets: tuple[int, int] | None
    has_usual_targets: bool


def _deck_of(target: Number | Range | None, size: int | None, from_: Range | None, large: int | None,
             rules: dict[str, Rule]) -> tuple[_Deck, Number]:
    """Also gives the target for a deck that has no range of them."""
    preset = preset_of(rules.get("game"), rules.get("countdown"))
    if large is not None and (from_ is not None or _native.GAMES[preset] != "countdown"):
        raise ValueError("large is for the tiles of countdown")
    deck = _Deck(preset, size, large, None if from_ is None else ends_of(from_), None, target is None)
    if isinstance(target, (range, tuple)):
        return deck._replace(targets=ends_of(target)), DEFAULT_TARGET
    return deck, DEFAULT_TARGET if target is None else target


class _Deal(Iterator[Puzzle]):
    """Unlike a generator, it can be shared by threads, and goes on after a timeout or Ctrl-C."""

    def __init__(self, game: _native.Game, dealer: _native.Dealer, left: int | None, solves: bool) -> None:
        self._game, self._dealer, self._left, self._solves = game, dealer, left, solves
        self._drawn: _native.RawPuzzle | None = None
        self._lock = threading.Lock()
        self._process = os.getpid()

    def __next__(self) -> Puzzle:
        if self._process != os.getpid():
            # The thread that holds the lock is not in this process, and has left the dealer half way.
            if self._lock.locked():
                raise RuntimeError("another thread was using this deal when the process forked; make a new one")
            self._process = os.getpid()
        with self._lock:
            if self._left != 0 and not self._drawn:
                self._drawn = _native.deal_next(self._game, self._dealer, self._left is None)
            if not self._drawn:
                raise StopIteration
            numbers, raw_target = self._drawn
            target = plain(raw_target)
            is_exact, raw = _native.find(self._game, numbers, target) if self._solves else (False, None)
            self._drawn = None
            self._left = self._left and self._left - 1
        return Puzzle(numbers, target, solution_of(True, raw) if raw and is_exact else None)


def _wanted(level: str | None, unsolvable: bool, mixed: bool) -> int:
    if (level is not None) + unsolvable + mixed > 1:
        raise ValueError("choose one of level, unsolvable and mixed")
    if level is None:
        return _native.WANT_UNSOLVABLE if unsolvable else _native.WANT_MIXED if mixed else _native.WANT_SOLVABLE
    if level not in _LEVELS:
        raise ValueError(f"level is easy, medium or hard, not {level!r}")
    return _LEVELS[level]


def _puzzles_of(game: _native.Game, excluded: Iterable[Excluded] | str) -> Iterator[tuple[Any, Any]]:
    """Gives each item's numbers and its target, which is None unless it stands apart from them."""
    item: Any
    for item in excluded.splitlines() if isinstance(excluded, str) else excluded:
        if isinstance(item, str) and not item.split("#")[0].strip():
            continue
        if isinstance(item, Puzzle):
            yield item.numbers, item.target
        elif isinstance(item, Mapping):
            yield item["numbers" if item.get("nums") is None else "nums"], item.get("target")
        elif isinstance(item, (tuple, list)) and len(item) == 2 and _is_hand(game, item[0]):
            yield item[0], item[1]
        else:
            yield item, None


def _is_hand(game: _native.Game, item: object) -> bool:
    """As opposed to one card."""
    try:
        _native.read(game, item, 0)
    except (TypeError, ValueError):
        return False
    return True


def deal(n: int | None = None, *, seed: int | None = None, target: Number | Range | None = None,
         level: str | None = None, unsolvable: bool = False, mixed: bool = False,
         size: int | None = None, from_: Range | None = None, large: int | None = None,
         exclude: Iterable[Excluded] | str = (), exclude_hands: Iterable[Excluded] | str = (),
         **rules: Rule) -> Iterator[Puzzle]:
    """Different puzzles: `n` of them, or else all that there are. A seed gives those of `tf24 deal`."""
    seed = secrets.randbits(_SEED_BITS) if seed is None else operator.index(seed)
    if not 0 <= seed < 2**_SEED_BITS:
        raise ValueError(f"seed cannot be {seed}")
    if n is not None and operator.index(n) < 0:
        raise ValueError(f"n cannot be {n}")
    game = game_of(**rules)
    described, one_target = _deck_of(target, size, from_, large, rules)
    deck = _native.deck(*described)
    for excluded, is_of_hands in ((exclude, False), (exclude_hands, True)):
        for numbers, own_target in _puzzles_of(game, excluded):
            _native.exclude(game, numbers, one_target, deck, own_target, is_of_hands)
    dealer = _native.dealer(game, one_target, deck, _wanted(level, unsolvable, mixed), seed)
    return _Deal(game, dealer, n, not unsolvable)


def rate(numbers: Hand, target: Number = DEFAULT_TARGET, *, targets: Range | None = None, size: int | None = None,
         from_: Range | None = None, large: int | None = None, **rules: Rule) -> Rating | None:
    """How hard a puzzle is, or None if it has no solution.

    The level is its third of the deck that the keywords describe, as for `deal`; `targets` is that deck's range.
    A puzzle that the deck could not deal has a score, and None for its level.
    """
    deck, _ = _deck_of(target if targets is None else targets, size, from_, large, rules)
    game = game_of(**rules)
    numbers = list(numbers) if isinstance(numbers, Iterator) else numbers  # as they are read twice
    rated = _native.rate(game, numbers, target, _native.deck(*deck))
    return rated and Rating(*rated, _native.effort(game, numbers, target))


def census(target: Number | Range | None = None, *, count: bool = False, size: int | None = None,
           from_: Range | None = None, large: int | None = None, **rules: Rule) -> Tally:
    """Solves every hand of a deck for every target and, with `count`, counts the distinct solutions."""
    deck, one_target = _deck_of(target, size, from_, large, rules)
    tallies: list[Tally] = []

    def take(raw: _native.RawTally) -> None:
        tallies.append(Tally(None if raw[0] is None else fraction(raw[0]), *raw[1:6], raw[6] if count else None))

    _native.census(game_of(**rules), one_target, _native.deck(*deck), count, take)
    return replace(tallies[-1], by_target=tuple(tallies[:-1]))
