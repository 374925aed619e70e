"""Rows for a data set."""

from __future__ import annotations

import random
from collections.abc import Iterator
from typing import Any

from tf24._decks import deal
from tf24._numbers import Range, ends_of
from tf24._questions import solve, trace
from tf24._results import Puzzle, effort_of
from tf24._rules import RULES
from tf24._searches import Search, explore

PROMPT = ("Use the numbers {numbers} and + - * / to make {target}. Use each number exactly once. "
          "Give the expression between <answer> and </answer>.")

_RULES_OF_PROMPT = RULES - {"faces", "extract", "strict", "require", "label", "in_thinking", "backtrack", "jobs",
                            "timeout", "memory"}
_MOST_MISSES = 100_000
_WIDTHS = (3, 2)

_Rated = tuple[Puzzle, int]  # with its effort, which is 0 if it has no solution


def _range_of(wanted: int | Range) -> range:
    first, last = ends_of(wanted if isinstance(wanted, (range, tuple)) else (wanted, wanted))
    return range(first, last + 1)


def _with_effort(puzzles: Iterator[Puzzle], efforts: range | None, patience: int | None) -> Iterator[_Rated]:
    """Ends after `patience` puzzles in a row whose effort is not wanted, as a deck may be endless."""
    misses = 0
    for puzzle in puzzles:
        effort = effort_of(puzzle.solution)
        misses = 0 if efforts is None or effort in efforts else misses + 1
        if misses == 0:
            yield puzzle, effort
        elif misses == patience:
            return


def _by_turns(sources: list[Iterator[_Rated]], n: int | None) -> Iterator[_Rated]:
    taken = 0
    while sources and taken != n:
        source = sources.pop(0)
        if graded := next(source, None):
            yield graded
            taken += 1
            sources.append(source)
    if n is not None and taken != n:
        raise ValueError(f"only {taken} such puzzles were found")


def _choose(n: int | None, seed: int | None, size: int | Range | None, effort: int | Range | None,
            dealing: dict[str, Any]) -> Iterator[_Rated]:
    if effort is None and not isinstance(size, (range, tuple)):
        return _with_effort(deal(n, seed=seed, size=size, **dealing), None, None)
    if n is not None and n < 0:
        raise ValueError(f"n cannot be {n}")
    # Each size reads the exclusions again.
    dealing = {name: list(value) if isinstance(value, Iterator) else value for name, value in dealing.items()}
    efforts = None if effort is None else _range_of(effort)
    patience = None if n is None else _MOST_MISSES
    return _by_turns([_with_effort(deal(seed=seed, size=one_size, **dealing), efforts, patience)
                      for one_size in ([None] if size is None else _range_of(size))], n)


def _completion(kind: str, nums: list[int], puzzle: Puzzle, seed: int, rules: dict[str, Any]) -> str:
    """A search that is too long to finish is made narrower, and in the end direct."""
    best = puzzle.solution or solve(nums, puzzle.target, **rules)  # which may only come near
    answer = "no solution" if best is None else best.minimal
    for width in () if kind == "direct" else _WIDTHS:
        search = explore(nums, puzzle.target, order=kind, seed=seed, width=width, **rules)
        if search.solution or not puzzle.solution:
            return f"<think>{search}</think><answer>{search.solution or answer}</answer>"
    steps = Search([] if best is None else trace(best.steps, nums, puzzle.target, **{**rules, "backtrack": False}))
    return f"<think>{steps}</think><answer>{answer}</answer>"


def dataset(n: int | None = None, *, seed: int | None = None, prompt: str | None = None,
            size: int | Range | None = None, effort: int | Range | None = None, completion: str | None = None,
            **dealing: Any) -> list[dict[str, Any]]:
    """Rows of `prompt`, `nums`, `target`, `solution` and `effort`, for the puzzles that `deal` gives.

    The seed also shuffles the rows, and the numbers of each hand unless their order is a rule.
    The prompt is a template in which {numbers}, {nums} and {target} are replaced, and all other text stays.
    `effort` selects puzzles. A range of sizes is dealt by turns. A `completion` of "dfs", "bfs" or "direct" adds a
    column with such a search in <think> tags, and its solution in <answer> tags.
    """
    if prompt is None and any(dealing.get(rule) for rule in _RULES_OF_PROMPT):
        raise ValueError("the usual prompt states the usual rules, so give a prompt that states these")
    if completion not in (None, "dfs", "bfs", "direct"):
        raise ValueError(f"completion is 'dfs', 'bfs' or 'direct', not {completion!r}")
    if prompt is None:
        # A trainer joins the two texts, and many tokenisers would make one token of the full stop and the "<".
        prompt = PROMPT + "\n" if completion else PROMPT
    rules = {name: value for name, value in dealing.items() if name in RULES}
    # The searches have a generator of their own, so that they do not change the other columns.
    generator, seeds = random.Random(seed), random.Random(seed)
    rows = []
    for puzzle, own_effort in _choose(n, seed, size, effort, dealing):
        nums = list(puzzle.numbers)
        if not dealing.get("ordered"):
            generator.shuffle(nums)
        text = prompt
        for name, value in (("numbers", ", ".join(map(str, nums))), ("nums", nums), ("target", puzzle.target)):
            text = text.replace(f"{{{name}}}", str(value))
        rows.append({"prompt": text, "nums": nums,
                     "target": puzzle.target if isinstance(puzzle.target, int) else str(puzzle.target),
                     "solution": puzzle.solution.minimal if puzzle.solution else None, "effort": own_effort or None})
        if completion:
            rows[-1]["completion"] = _completion(completion, nums, puzzle, seeds.getrandbits(64), rules)
    generator.shuffle(rows)
    return rows
