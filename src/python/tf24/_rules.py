"""Keywords into the library's options."""

from __future__ import annotations

import functools
import math
from collections.abc import Sequence
from typing import Any, Union

from tf24 import _native
from tf24._numbers import exact
from tf24._results import Grade

Rule = Union[bool, int, float, str, Sequence[str], None]

_PLACES = {"tag": _native.PLACE_TAG, "box": _native.PLACE_BOX, "label": _native.PLACE_LABEL}
# Of the library's options, ops is given as text, and the others left out here are for the program's files.
_OPTIONS = {name.replace("-", "_"): index for index, name in enumerate(_native.OPTIONS)
            if name not in ("ops", "target-last", "digits", "lone-digits", "verdicts", "sheet")}
RULES = {*_OPTIONS, "game", "countdown", "ops", "label"}


def _option(keyword: str, value: Rule) -> tuple[str, int, object]:
    if keyword == "require":
        places = {place.strip() for place in str(value).split(",")}
        if not places <= _PLACES.keys():
            raise ValueError(f"require is some of 'tag,box,label', not {value!r}")
        value = sum(_PLACES[place] for place in places)
    elif keyword == "timeout":
        if not isinstance(value, (int, float)) or not 0 < value < math.inf:
            raise ValueError(f"timeout is a number of seconds above 0, not {value!r}")
        value = math.ceil(value * 1000)
    return keyword, _OPTIONS[keyword], value


def preset_of(game: Rule, countdown: Rule) -> int:
    name = str(game) if game is not None else "countdown" if countdown else "24"
    if name not in _native.GAMES or (countdown and name != "countdown"):
        raise ValueError(f"game is one of {', '.join(_native.GAMES)}, and countdown=True is one too; not {game!r}")
    return _native.GAMES.index(name)


def is_in_force(game: _native.Game, keyword: str) -> bool:
    return _native.option(game, _OPTIONS[keyword]) != 0


def hashable(rules: dict[str, Any]) -> dict[str, Any]:
    """The same rules, fit for a cache. A configuration file gives `require` as a list."""
    places = rules.get("require")
    if isinstance(places, str) or not hasattr(places, "__iter__"):
        return rules
    return {**rules, "require": ",".join(rules["require"])}


def game_of(**rules: Rule) -> _native.Game:
    return _cached_game(**hashable(rules))


@functools.lru_cache(maxsize=64, typed=True)
def _cached_game(*, game: Rule = None, countdown: Rule = None, ops: Rule = None, label: Rule = None,
                 **options: Rule) -> _native.Game:
    """Cached, since a game keeps its solvers warm."""
    for keyword in options.keys() - _OPTIONS.keys():
        raise TypeError(f"there is no rule or option called {keyword!r}")
    return _native.game(
        exact,
        Grade,
        preset_of(game, countdown),
        None if ops is None else str(ops),
        b"" if label is None else str(label).encode(),
        [_option(keyword, value) for keyword, value in options.items() if value is not None],
    )
