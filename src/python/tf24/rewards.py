"""Reward functions for TRL and verl.

`trl` and `verl` give 1.0 for a strictly correct answer in an <answer> tag, and otherwise 0.0.
`make_trl` and `make_verl` make variants. No reply makes them raise or hang, but a malformed puzzle raises.
"""

from __future__ import annotations

import functools
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NoReturn, Protocol, TypeVar, cast

# verl loads this file by its path, so the imports cannot be relative.
from tf24 import _native
from tf24._rules import Rule, game_of

__all__ = ["Reward", "make_trl", "make_verl", "trl", "verl"]

_Result = TypeVar("_Result", covariant=True)

_DEFAULT_RULES: dict[str, Rule] = {"require": "tag", "strict": True, "timeout": 2}
_ILL_FORMED = {_native.REASONS.index(reason) for reason in ("no-answer", "syntax")}
_UNGRADABLE = (ValueError, TimeoutError, MemoryError)


def _text_of(reply: object) -> str:
    """The last thing that the assistant said, whether in a string, a message or a conversation."""
    if isinstance(reply, Sequence) and not isinstance(reply, (str, bytes)):
        said = [message for message in reply
                if isinstance(message, Mapping) and message.get("role", "assistant") == "assistant"]
        reply = said[-1] if said else None
    if isinstance(reply, Mapping):
        reply = reply.get("content")
    if isinstance(reply, list):
        texts = (part.get("text") for part in reply if isinstance(part, Mapping))
        return "".join(text for text in texts if isinstance(text, str))
    return reply if isinstance(reply, str) else ""


def _refuse_puzzle(record: object) -> NoReturn:
    """A missing target is not taken for 24, lest a misnamed column spoil a whole run."""
    found = list(record) if isinstance(record, Mapping) else f"a {type(record).__name__}"
    raise ValueError(f"a puzzle needs 'numbers' or 'nums', and 'target', but there is only {found}") from None


class _Scorer:
    def __init__(self, format_score: float, step_score: float, rules: dict[str, Rule]) -> None:
        if not (step_score >= 0 and format_score + step_score < 1):
            raise ValueError("format_score and step_score must leave a wrong answer below 1, and steps cost nothing")
        self._format_score, self._step_score, self._rules = float(format_score), float(step_score), rules
        self._game = game_of(**{**_DEFAULT_RULES, **rules})

    def __reduce__(self) -> tuple[type[_Scorer], tuple[float, float, dict[str, Rule]]]:
        return _Scorer, (self._format_score, self._step_score, self._rules)

    def suffix(self) -> str:
        """Trainers log by name, so variants need different ones."""
        scores = {"format_score": self._format_score, "step_score": self._step_score}
        changes = [*(item for item in scores.items() if item[1]), *self._rules.items()]
        return "".join(f"_{key}_{value}" for key, value in changes)

    def _progress(self, reply: str, numbers: object, target: object) -> float:
        """The share of the way that the furthest live step has come. Saying it twice earns nothing."""
        live: set[int] = set()

        def take(step: _native.RawStep) -> None:
            if step[1] == "live":
                live.add(len(step[2]))

        try:
            size = _native.trace(self._game, numbers, target, take, reply)
        except _UNGRADABLE:
            return 0.0
        return (size - min(live, default=size)) / (size - 1)

    def score(self, reply: object, numbers: object, target: object) -> float:
        text = reply if isinstance(reply, str) else _text_of(reply)
        try:
            reason = _native.reason(self._game, numbers, target, text)
        except _UNGRADABLE:
            # This raises too if it is the puzzle that is at fault.
            _native.reason(self._game, numbers, target, "")
            return 0.0
        if not reason:
            return 1.0
        score = 0.0 if reason in _ILL_FORMED else self._format_score
        return score + self._step_score * self._progress(text, numbers, target) if self._step_score else score


class Reward(Protocol[_Result]):
    """A variant, which is called as `trl` or `verl` is."""

    __name__: str

    def __call__(self, *arguments: Any, **keywords: Any) -> _Result:
        ...


_STRICT = _Scorer(0, 0, {})


def trl(completions: Sequence[object], *, _scorer: _Scorer = _STRICT, **columns: Any) -> list[float]:
    """Scores a batch of strings or chats. The puzzles are in the columns `nums` or `numbers`, and `target`."""
    hands, targets = columns.get("numbers", columns.get("nums")), columns.get("target")
    if hands is None or targets is None:
        _refuse_puzzle(columns)
    if not len(completions) == len(hands) == len(targets):
        raise ValueError(f"there are {len(completions)} completions, {len(hands)} hands and {len(targets)} targets")
    return [_scorer.score(reply, numbers, target) for reply, numbers, target in zip(completions, hands, targets)]


def verl(data_source: object, solution_str: object, ground_truth: Mapping[str, Any], extra_info: object = None,
         _scorer: _Scorer = _STRICT, **ignored: object) -> float:
    """Scores one reply. The ground truth has `numbers` and `target`."""
    try:
        numbers, target = ground_truth["numbers" if "numbers" in ground_truth else "nums"], ground_truth["target"]
    except (KeyError, TypeError):
        _refuse_puzzle(ground_truth)
    return _scorer.score(solution_str, numbers, target)


def _variant(reward: Callable[..., _Result], name: str | None, scorer: _Scorer) -> Reward[_Result]:
    """A partial pickles, as a closure would not."""
    variant = functools.partial(reward, _scorer=scorer)
    vars(variant)["__name__"] = name or f"{reward.__name__}{scorer.suffix()}"
    return cast(Reward[_Result], variant)


def make_trl(*, name: str | None = None, format_score: float = 0.0, step_score: float = 0.0,
             **rules: Rule) -> Reward[list[float]]:
    """A variant of `trl`, under any rules that `tf24.check` takes.

    A wrong answer earns `format_score` if it is well formed, plus as much of `step_score` as its live steps cover
    of the way to the target. A reply that cannot be graded within `timeout`, 2 seconds by default, earns nothing.
    """
    return _variant(trl, name, _Scorer(format_score, step_score, rules))


def make_verl(*, name: str | None = None, format_score: float = 0.0, step_score: float = 0.0,
              **rules: Rule) -> Reward[float]:
    """A variant of `verl`; see `make_trl`."""
    return _variant(verl, name, _Scorer(format_score, step_score, rules))
