"""Searches with exact labels, of the kind that a model is trained on."""

from __future__ import annotations

import random
import re
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from tf24 import _native
from tf24._numbers import DEFAULT_TARGET, Hand, Number, fraction
from tf24._questions import moves, trace
from tf24._results import Step
from tf24._rules import Rule, game_of, is_in_force

# A move as the library writes it. A fraction or a negative operand has brackets.
_MOVE = re.compile(r"(\(.*?\)|\d+)(.)(\(.*?\)|\d+)=(.*)")


class Search(list[Step]):
    """The steps of a search. As text it has a line for each, without its label, for `trace`.

    `solution` is the expression that its last line of working makes, or None if it did not reach the target.
    """

    solution: str | None = None

    def __str__(self) -> str:
        return "\n".join(f"{step.text} (left: {', '.join(map(str, step.left))})" for step in self)


@dataclass
class _State:
    """Some numbers that are left, each with the expression that made it, and the moves that have not been tried."""

    terms: list[tuple[Fraction, str]]
    untried: list[Step] | None = None

    def after(self, move: Step) -> _State:
        """The result comes first."""
        left, operator, right, result = _MOVE.findall(move.text)[0]
        rest = list(self.terms)
        operands = [rest.pop([value for value, _ in rest].index(Fraction(operand.strip("()"))))[1]
                    for operand in (left, right)]
        first, second = (text if text.isdigit() else f"({text})" for text in operands)
        return _State([(Fraction(result), f"{first}{operator}{second}"), *rest])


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
    game = game_of(**rules)
    if any(is_in_force(game, rule) for rule in ("join", "points", "ordered")):
        raise ValueError("a search cannot be explored with joins, points or a fixed order")
    raw_numbers, raw_target = _native.read(game, numbers, target)
    hand, goal = [fraction(number) for number in raw_numbers], fraction(raw_target)
    generator = random.Random(seed)
    search = Search()
    states = deque([_State([(card, str(card)) for card in hand])])
    while states and len(search) < max_steps and search.solution is None:
        state = states[-1] if order == "dfs" else states[0]
        if state.untried is None:
            left = [value for value, _ in state.terms]
            steps = (step for step in moves(left, goal, **rules) if len(step.left) < len(left))
            state.untried = _shuffled(steps, generator, width)
        if not state.untried:
            states.pop() if order == "dfs" else states.popleft()
            continue
        step = state.untried.pop()
        search.append(step)
        if step.solved:
            search.solution = next(text for value, text in state.after(step).terms if value == goal)
        elif len(step.left) > 1:
            states.append(state.after(step))
    # Reading it back adds how far each step goes back.
    rules["backtrack"] = True
    search[:] = trace(str(search), hand, goal, **rules)
    return search
