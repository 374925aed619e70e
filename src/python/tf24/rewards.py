"""Reward functions for TRL, verl and TinyZero.

`trl` and `verl` give 1.0 for a strictly correct answer in an <answer> tag, and otherwise 0.0.
`make_trl` and `make_verl` make variants. No text makes them raise or hang. A malformed puzzle raises ValueError,
and a reply of a shape that is not understood raises TypeError.
"""

from __future__ import annotations

import difflib
import functools
import itertools
import json
import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, NoReturn, TypeVar

# verl may load this file by its path, so the imports cannot be relative.
from tf24 import _native
from tf24._replies import text_of, unboxed
from tf24._rules import RULES, Rule, game_of, hashable

__all__ = ["Reward", "make_trl", "make_verl", "tinyzero", "trl", "verl"]

_Result = TypeVar("_Result", covariant=True)

_DEFAULT_RULES: dict[str, Rule] = {"strict": True, "timeout": 2}
_SETTINGS = RULES | {"format_score", "step_score"}
_CORRECT = _native.REASONS.index("correct")
_NO_ANSWER = _native.REASONS.index("no-answer")
_ILL_FORMED = {_NO_ANSWER, _native.REASONS.index("syntax")}
_UNGRADED = -1
_END_OF_PROMPT = 64  # characters, which hold any mark that opens thinking
_UNGRADABLE = (ValueError, TimeoutError, MemoryError)
_ASSISTANT_MARKER = re.compile(r"Assistant:|<\|im_start\|>assistant")


def _refuse_puzzle(record: object) -> NoReturn:
    """A missing target is not taken for 24, lest a misnamed column spoil a whole run."""
    found = list(record) if isinstance(record, Mapping) else f"a {type(record).__name__}"
    raise ValueError(f"a puzzle needs 'numbers' or 'nums', and 'target', but there is only {found}") from None


def _puzzle_of(truth: Any) -> tuple[Any, Any]:
    if type(truth) is not dict:
        truth = unboxed(truth)
        # Decimals stay as text, which is exact.
        truth = json.loads(truth, parse_float=str) if isinstance(truth, str) and "{" in truth else truth
    try:
        numbers, target = truth["nums" if truth.get("numbers") is None else "numbers"], truth["target"]
    except (AttributeError, KeyError):
        _refuse_puzzle(truth)
    if numbers is None or target is None:
        _refuse_puzzle({key: value for key, value in truth.items() if value is not None})
    return numbers, target


class _Scorer:
    def __init__(self, format_score: float = 0.0, step_score: float = 0.0, **rules: Rule) -> None:
        if not (step_score >= 0 and format_score + step_score < 1):
            raise ValueError("format_score and step_score must leave a wrong answer below 1, and steps cost nothing")
        self.format_score, self.step_score = float(format_score), float(step_score)
        scores = {"format_score": self.format_score, "step_score": self.step_score}
        self.settings = hashable({**{name: score for name, score in scores.items() if score}, **rules})
        place: Rule = "label" if rules.get("label") else "tag"
        self._game = game_of(**{**_DEFAULT_RULES, "require": place, **rules})
        self.scores = {reason: 0.0 if reason in _ILL_FORMED else self.format_score
                       for reason in range(len(_native.REASONS))} | {_CORRECT: 1.0, _UNGRADED: 0.0}

    @functools.cached_property
    def in_thinking(self) -> _Scorer:
        """For a completion whose prompt has opened its thinking, unless the user has said which it is."""
        return _scorer_of(**{"in_thinking": True, **self.settings})

    def progress(self, reply: str, numbers: object, target: object) -> float:
        """The share of the way that the line of working has come on which the reply ends, up to its last live step."""
        line: list[_native.RawStep] = []
        try:
            size = _native.ending(self._game, numbers, target, line.append, reply)
        except _UNGRADABLE:
            return 0.0
        fewest_left = min((len(left) for _, verdict, left, *_ in line if verdict == "live"), default=size)
        return (size - fewest_left) / (size - 1)

    def _hand_of(self, numbers: Any, target: Any) -> Any:
        if isinstance(numbers, str) and not _native.keeps_target(self._game, numbers, target):
            raise ValueError(f"the hand {numbers!r} has another target than {target!r}")
        return unboxed(numbers) if hasattr(numbers, "as_py") or hasattr(numbers, "to_pylist") else numbers

    def reason(self, reply: object, numbers: Any, target: Any) -> int:
        """A key of `self.scores`."""
        if type(reply) is not str or type(numbers) is not list:
            reply, numbers = text_of(reply), self._hand_of(numbers, target)
        try:
            return _native.reason(self._game, numbers, target, reply)
        except _UNGRADABLE:
            # This raises too if it is the puzzle that is at fault.
            _native.reason(self._game, numbers, target, "")
            return _UNGRADED

    def steps(self, reason: int, reply: object, numbers: Any, target: Any) -> float:
        """What the steps of a wrong answer earn besides its score."""
        if not self.step_score or reason in (_CORRECT, _UNGRADED):
            return 0.0
        return self.step_score * self.progress(text_of(reply, with_thinking=True), self._hand_of(numbers, target),
                                               target)


@functools.lru_cache(maxsize=64)
def _scorer_of(**settings: Any) -> _Scorer:
    return _Scorer(**settings)


_STRICT = _scorer_of()


def _hands_of(columns: dict[str, Any]) -> Any:
    """Data sets that were joined have both columns, and each row has its hand in one of them."""
    numbers, nums = columns.get("numbers"), columns.get("nums")
    if numbers is None or nums is None:
        return nums if numbers is None else numbers
    return [other if hand is None else hand for hand, other in zip(unboxed(numbers), unboxed(nums))]


def _trl(scorer: _Scorer, completions: Sequence[object], **columns: Any) -> list[float | None]:
    hands, targets = _hands_of(columns), columns.get("target")
    if hands is None or targets is None:
        _refuse_puzzle(columns)
    if not len(completions) == len(hands) == len(targets):
        raise ValueError(f"there are {len(completions)} completions, {len(hands)} hands and {len(targets)} targets")
    if hasattr(hands, "to_pylist") or hasattr(targets, "to_pylist"):
        hands, targets = unboxed(hands), unboxed(targets)
    scores: list[float | None] = []
    usual, last_prompt = scorer, None
    prompts = columns.get("prompts")
    for reply, numbers, target, prompt in zip(completions, hands, targets,
                                              itertools.repeat(None) if prompts is None else prompts):
        if prompt is not last_prompt:
            opens = isinstance(prompt, str) and _native.opens_thinking(prompt[-_END_OF_PROMPT:])
            scorer, last_prompt = usual.in_thinking if opens else usual, prompt
        if numbers is None:
            scores.append(None)
        elif target is None:
            _refuse_puzzle({"nums": numbers})
        else:
            reason = scorer.reason(reply, numbers, target)
            score = scorer.scores[reason]
            scores.append(score + scorer.steps(reason, reply, numbers, target) if scorer.step_score else score)
    return scores


def trl(completions: Sequence[object], **columns: Any) -> list[float | None]:
    """Scores a batch of strings or chats. The puzzles are in the columns `nums` or `numbers`, and `target`.

    A row without a hand belongs to another task, and gets None. A completion starts inside its thinking if its
    prompt is a str that ends in a mark such as <think>.
    """
    return _trl(_STRICT, completions, **columns)


@functools.lru_cache(maxsize=64)
def _misspellings(keyword: str) -> list[str]:
    """verl passes keywords of its own too, so only one that is nearly ours is refused."""
    return difflib.get_close_matches(keyword, _SETTINGS, n=1, cutoff=0.85)


def _verl_score(scorer: _Scorer, reply: object, truth: object, parts: bool) -> Any:
    numbers, target = _puzzle_of(truth)
    reason = scorer.reason(reply, numbers, target)
    score, steps = scorer.scores[reason], scorer.steps(reason, reply, numbers, target)
    if not parts:
        return score + steps
    accuracy = float(reason == _CORRECT)
    return {"score": score + steps, "acc": accuracy, "format_score": score - accuracy, "step_score": steps}


def verl(data_source: object = None, solution_str: object = None, ground_truth: object = None,
         extra_info: object = None, **keywords: Any) -> Any:
    """Scores one reply or, given `solution_strs` and `ground_truths`, gives a list for a batch.

    A ground truth has `numbers` and `target`, and may be JSON. The keywords of `make_verl` apply.
    """
    if not keywords:
        numbers, target = _puzzle_of(ground_truth)
        return _STRICT.scores[_STRICT.reason(solution_str, numbers, target)]
    for name in keywords.keys() - _SETTINGS - {"name", "parts"}:
        for near in _misspellings(name):
            raise TypeError(f"there is no setting called {name!r}; did you mean {near!r}?")
    scorer = _scorer_of(**hashable({name: value for name, value in keywords.items() if name in _SETTINGS}))
    parts = bool(keywords.get("parts"))
    if "solution_strs" not in keywords:
        return _verl_score(scorer, solution_str, ground_truth, parts)
    replies, truths = keywords["solution_strs"], keywords["ground_truths"]
    if len(replies) != len(truths):
        raise ValueError(f"there are {len(replies)} replies and {len(truths)} ground truths")
    return [_verl_score(scorer, reply, truth, parts) for reply, truth in zip(replies, truths)]


def tinyzero(solution_str: str, ground_truth: object, method: str = "strict", format_score: float = 0.1,
             score: float = 1.0) -> float:
    """In place of TinyZero's `compute_score`, whose text starts with the prompt.

    Only what follows the first assistant marker is graded. Any answer in an <answer> tag earns `format_score`.
    """
    marker = _ASSISTANT_MARKER.search(solution_str)
    reply = solution_str[marker.end():] if marker else ""
    # The prompt ends by opening the thinking, and TinyZero does not ask for it to be closed.
    reason = _STRICT.reason(reply.replace("<think>", "", 1), *_puzzle_of(ground_truth))
    return float(score if reason == _CORRECT else 0 if reason == _NO_ANSWER else format_score)


class Reward(Generic[_Result]):
    """A variant, which is called as `trl` or `verl` is. It pickles, and trainers log it by its `__name__`."""

    def __init__(self, function: Callable[..., _Result], name: str) -> None:
        self._function = function
        self.__name__ = name

    def __call__(self, *arguments: Any, **keywords: Any) -> _Result:
        return self._function(*arguments, **keywords)


def _name(trainer: str, scorer: _Scorer) -> str:
    return trainer + "".join(f"_{key}_{value}" for key, value in scorer.settings.items())


def _trl_with(settings: dict[str, Any], completions: Sequence[object], **columns: Any) -> list[float | None]:
    return _trl(_scorer_of(**settings), completions, **columns)


def make_trl(*, name: str | None = None, format_score: float = 0.0, step_score: float = 0.0,
             **rules: Rule) -> Reward[list[float | None]]:
    """A variant of `trl`, under any rules that `tf24.check` takes.

    A wrong answer earns `format_score` if it is well formed, plus as much of `step_score` as the line of working that
    it ends on covers of the way to the target. A reply that cannot be graded within `timeout`, 2 seconds by default,
    earns nothing.
    """
    scorer = _Scorer(format_score, step_score, **rules)
    return Reward(functools.partial(_trl_with, scorer.settings), name or _name("trl", scorer))


def make_verl(*, name: str | None = None, format_score: float = 0.0, step_score: float = 0.0, parts: bool = False,
              **rules: Rule) -> Reward[Any]:
    """A variant of `verl`; see `make_trl`. With `parts`, a score is a dict of `score`, `acc` and the two parts."""
    scorer = _Scorer(format_score, step_score, **rules)
    return Reward(functools.partial(verl, parts=parts, **scorer.settings), name or _name("verl", scorer))
