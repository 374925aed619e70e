"""Searches with exact labels, of the kind that a model is trained on."""

from __future__ import annotations

import random
import re
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import TYPE_CHECKING

from tf24 import _native
from tf24._numbers import DEFAULT_TARGET, Hand, Number, plain
from tf24._questions import trace
from tf24._results import Step
from tf24._rules import Rule, game_of, is_in_force

if TYPE_CHECKING:
    from tf24._native import RawStep

# A move as the library writes it. A fraction or a negative operand has brackets.
_MOVE = re.compile(r"(\(.*?\)|\d+)(.)(\(.*?\)|\d+)=(.*)")

# A move's cost is how far its result is from the target, as a share of the target. These are on the same scale.
_COST_OF_DIVISOR = 0.15
_COST_OF_AWKWARD_RESULT = 1e6
_MOST_CHANCE = 0.3


def _line(text: str, left: Iterable[object]) -> str:
    return f"{text} (left: {', '.join(map(str, left))})"


class Search(list[Step]):
    """The steps of a search. As text it has a line for each, without its label, for `trace`.

    A line that goes back starts with "Back:". `solution` is the expression that the last line of working makes, or
    None if it did not reach the target.
    """

    solution: str | None = None

    def __str__(self) -> str:
        return "\n".join(("Back: " if step.back else "") + _line(step.text, step.left) for step in self)


@dataclass
class _State:
    """Some numbers that are left, the moves that have led to them, and those that have not been tried."""

    left: list[int | Fraction]
    path: tuple[str, ...]
    untried: list[RawStep] | None = None


def _expression_of(hand: list[int | Fraction], path: tuple[str, ...], goal: int | Fraction) -> str:
    """Of equal numbers, a step takes the latest result."""
    terms = [(str(card), str(card)) for card in hand]
    for move in path:
        left, operator, right, result = _MOVE.findall(move)[0]
        operands = [terms.pop([value for value, _ in terms].index(operand.strip("()")))[1] for operand in (left, right)]
        first, second = (text if text.isdigit() else f"({text})" for text in operands)
        terms.insert(0, (result, f"{first}{operator}{second}"))
    return next(text for value, text in terms if value == str(goal))


def _moves(game: _native.Game, left: list[int | Fraction], goal: int | Fraction) -> list[RawStep]:
    """The steps on two numbers. Of those that leave the same numbers, as 5*1 and 5/1 do, only the first is given."""
    moves: list[RawStep] = []
    _native.moves(game, left, goal, moves.append)
    return list({move[2]: move for move in reversed(moves) if len(move[2]) < len(left)}.values())


def _has_live(moves: list[RawStep]) -> bool:
    return any(move[1] == "live" for move in moves)


def _cost(move: RawStep, goal: int | Fraction) -> float:
    """A sensible solver tries first what comes near the target or divides it, and avoids fractions and negatives."""
    result = move[0].rpartition("=")[2]
    if "/" in result or len(result) > 18:
        return 2 * _COST_OF_AWKWARD_RESULT
    value = int(result)
    scale = max(goal, -goal) + 1 if goal else 10
    cost = abs(float((value - goal) / scale))
    if len(move[2]) > 1 and value > 1 and goal % value == 0:
        cost = min(cost, _COST_OF_DIVISOR)
    return cost + _COST_OF_AWKWARD_RESULT if value < 0 <= goal else cost


def _choose(moves: list[RawStep], goal: int | Fraction, width: int | None, generator: random.Random) -> list[RawStep]:
    """The best live move, so that the search can succeed, and the best dead ones, in a random order."""
    moves.sort(key=lambda move: _cost(move, goal) + _MOST_CHANCE * generator.random())
    if width is not None and moves:
        live = [move for move in moves if move[1] == "live"]
        dead = [move for move in moves if move[1] != "live"]
        # With two numbers left, a solver sees at once which step comes nearest.
        moves = (live[:1] + dead)[:width if len(moves[0][2]) > 1 else 1]
    generator.shuffle(moves)
    return moves


def _first_moves(hand: list[int | Fraction], goal: int | Fraction,
                 rules: dict[str, Rule]) -> tuple[_native.Game, list[RawStep]]:
    """Gives the game to search in too, which has no fractions unless the puzzle needs them."""
    game = game_of(**rules)
    if not all(isinstance(number, int) for number in (*hand, goal)):
        return game, _moves(game, hand, goal)
    whole_rules: dict[str, Rule] = {**rules, "no_fractions": True}
    whole_game = game_of(**whole_rules)
    whole_moves = _moves(whole_game, hand, goal)
    if not _has_live(whole_moves) and _has_live(moves := _moves(game, hand, goal)):
        return game, moves
    return whole_game, whole_moves


def explore(numbers: Hand, target: Number = DEFAULT_TARGET, *, order: str = "dfs", seed: int | None = None,
            width: int | None = 3, max_steps: int = 200, **rules: Rule) -> Search:
    """A search for the target, depth first or breadth first, with its dead ends.

    It tries up to `width` moves from each state, or all for None, in an order that the seed fixes. It ends at the
    target, when nothing is left to try, or after `max_steps`. Each step is labelled exactly as live or dead.
    """
    if order not in ("dfs", "bfs") or max_steps < 0 or (width is not None and width < 1):
        raise ValueError("order is 'dfs' or 'bfs', width is at least 1, and max_steps is not negative")
    game = game_of(**rules)
    if any(is_in_force(game, rule) for rule in ("join", "points", "ordered")):
        raise ValueError("a search cannot be explored with joins, points or a fixed order")
    raw_numbers, raw_target = _native.read(game, numbers, target)
    hand, goal = list(map(plain, raw_numbers)), plain(raw_target)
    generator = random.Random(seed)
    game, moves = _first_moves(hand, goal, rules)
    states = deque([_State(hand, (), _choose(moves, goal, width, generator))])
    search = Search()
    lines: list[str] = []
    while states and len(lines) < max_steps and search.solution is None:
        state = states[-1] if order == "dfs" else states[0]
        if state.untried is None:
            state.untried = _choose(_moves(game, state.left, goal), goal, width, generator)
        if not state.untried:
            states.pop() if order == "dfs" else states.popleft()
            continue
        text, _, raw_left, _, _, is_solved = state.untried.pop()
        after = _State(list(map(plain, raw_left)), (*state.path, text))
        lines.append(_line(text, after.left))
        if is_solved:
            search.solution = _expression_of(hand, after.path, goal)
        elif len(after.left) > 1:
            states.append(after)
    # Reading it back labels each step under the real rules, and adds how far it goes back.
    rules["backtrack"] = True
    search[:] = trace("\n".join(lines), hand, goal, **rules)
    return search
