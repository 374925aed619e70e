"""Training data: rows for a data set, and searches with exact labels."""

from __future__ import annotations

import random
from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from tf24 import _native
from tf24._decks import deal
from tf24._numbers import DEFAULT_TARGET, Hand, Number, fraction
from tf24._questions import moves, trace
from tf24._results import Step
from tf24._rules import Rule, game_of

PROMPT = ("Use the numbers {numbers} and + - * / to make {target}. Use each number exactly once. "
          "Give the expression between <answer> and </answer>.")

_RULES_OF_PROMPT = {"game", "countdown", "ops", "subset", "closest", "ordered", "no_fractions", "no_negatives",
                    "join", "points", "recurring", "zero_power", "max"}


def dataset(n: int | None = None, *, seed: int | None = None, prompt: str | None = None,
            **dealing: Any) -> list[dict[str, Any]]:
    """Rows of `prompt`, `nums`, `target` and `solution`, for the puzzles that `deal` gives with these arguments.

    The seed also shuffles the rows, and the numbers of each hand unless their order is a rule.
    The prompt is a template in which {numbers}, {nums} and {target} are replaced, and all other text stays.
    """
    if prompt is None and any(dealing.get(rule) for rule in _RULES_OF_PROMPT):
        raise ValueError("the usual prompt states the usual rules, so give a prompt that states these")
    generator = random.Random(seed)
    rows = []
    for puzzle in deal(n, seed=seed, **dealing):
        nums = list(puzzle.numbers)
        if not dealing.get("ordered"):
            generator.shuffle(nums)
        text = PROMPT if prompt is None else prompt
        for name, value in (("numbers", ", ".join(map(str, nums))), ("nums", nums), ("target", puzzle.target)):
            text = text.replace(f"{{{name}}}", str(value))
        rows.append({"prompt": text, "nums": nums,
                     "target": puzzle.target if isinstance(puzzle.target, int) else str(puzzle.target),
                     "solution": puzzle.solution.minimal if puzzle.solution else None})
    generator.shuffle(rows)
    return rows


class Search(list[Step]):
    """The steps of a search. As text it has a line for each, without its label, for `trace(backtrack=True)`."""

    def __str__(self) -> str:
        return "\n".join(f"{step.text} (left: {', '.join(map(str, step.left))})" for step in self)


@dataclass
class _State:
    """Some numbers that are left, and the moves from them that have not been tried."""

    numbers: Sequence[Fraction]
    untried: list[Step] | None = None


def _shuffled(steps: Iterable[Step], generator: random.Random, most: int | None) -> list[Step]:
    """If only some are kept, a live one is among them, so that the search can succeed."""
    chosen = list(steps)
    generator.shuffle(chosen)
    live = [step for step in chosen if step.verdict == "live"]
    chosen = chosen[:most]
    if live and live[0] not in chosen:
        chosen[generator.randrange(len(chosen))] = live[0]
    return chosen


def explore(numbers: Hand, target: Number = DEFAULT_TARGET, *, order: str = "dfs", seed: int | None = None,
            width: int | None = 3, max_steps: int = 200, **rules: Rule) -> Search:
    """A search for the target, depth first or breadth first, with its dead ends.

    It tries `width` moves from each state, or all for None, in an order that the seed fixes. It ends at the target,
    when nothing is left to try, or after `max_steps`. Each step is labelled exactly as live or dead.
    """
    if order not in ("dfs", "bfs") or max_steps < 0 or (width is not None and width < 1):
        raise ValueError("order is 'dfs' or 'bfs', width is at least 1, and max_steps is not negative")
    if rules.get("game") in ("four-fours", "year") or any(map(rules.get, ("join", "points", "recurring", "ordered"))):
        raise ValueError("a search cannot be explored with joins, points or a fixed order")
    raw_numbers, raw_target = _native.read(game_of(**rules), numbers, target)
    hand, goal = [fraction(number) for number in raw_numbers], fraction(raw_target)
    may_leave_out = rules.get("subset", rules.get("countdown") or rules.get("game") == "countdown")
    generator = random.Random(seed)
    search = Search()
    states = deque([_State(hand)])
    while states and len(search) < max_steps:
        state = states[-1] if order == "dfs" else states[0]
        if state.untried is None:
            steps = (step for step in moves(state.numbers, goal, **rules) if len(step.left) < len(state.numbers))
            state.untried = _shuffled(steps, generator, width)
        if not state.untried:
            states.pop() if order == "dfs" else states.popleft()
            continue
        step = state.untried.pop()
        search.append(step)
        if goal in step.left and (may_leave_out or len(step.left) == 1):
            break
        if len(step.left) > 1:
            states.append(_State(step.left))
    # Reading it back adds how far each step goes back.
    rules["backtrack"] = True
    return Search(trace(str(search), hand, goal, **rules))
