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
_OPTIONS = {
    "no_fractions": _native.OPTION_NO_FRACTIONS,
    "no_negatives": _native.OPTION_NO_NEGATIVES,
    "subset": _native.OPTION_SUBSET,
    "closest": _native.OPTION_CLOSEST,
    "join": _native.OPTION_JOIN,
    "points": _native.OPTION_POINTS,
    "recurring": _native.OPTION_RECURRING,
    "zero_power": _native.OPTION_ZERO_POWER,
    "backtrack": _native.OPTION_BACKTRACK,
    "ordered": _native.OPTION_ORDERED,
    "max": _native.OPTION_MAX,
    "faces": _native.OPTION_FACES,
    "extract": _native.OPTION_EXTRACT,
    "strict": _native.OPTION_STRICT,
    "require": _native.OPTION_REQUIRE,
    "jobs": _native.OPTION_JOBS,
    "timeout": _native.OPTION_TIMEOUT_MS,
    "memory": _native.OPTION_MEMORY,
}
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


def name_of_game(game: Rule, countdown: Rule) -> str:
    name = str(game) if game is not None else "countdown" if countdown else "24"
    if name not in _native.GAMES or (countdown and name != "countdown"):
        raise ValueError(f"game is one of {', '.join(_native.GAMES)}, and countdown=True is one too; not {game!r}")
    return name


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
        _native.GAMES.index(name_of_game(game, countdown)),
        None if ops is None else str(ops),
        b"" if label is None else str(label).encode(),
        [_option(keyword, value) for keyword, value in options.items() if value is not None],
    )
