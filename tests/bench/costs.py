"""The cost of one hand, for each command and each Python function, on three to six numbers from 1..100."""

import json
import subprocess
import time
from collections.abc import Callable, Sequence

import tf24

SIZES = range(3, 7)
SECONDS = 0.25
MOST_HANDS = 20_000


def deck(size: int) -> dict:
    return {"size": size, "from_": (1, 100), "target": (100, 999) if size > 4 else (1, 100)}


def run(arguments: str, text: str = "") -> None:
    done = subprocess.run(["./tf24", *arguments.split()], input=text, text=True, stdout=subprocess.DEVNULL)
    assert done.returncode <= 1, arguments


def working(puzzle: tf24.Puzzle) -> str:
    return puzzle.solution.steps if puzzle.solution else "+".join(map(str, puzzle.numbers))


def on_stream(command: str, puzzles: Sequence[tf24.Puzzle]) -> Callable[[], object]:
    if command.startswith("deal"):
        size, (first, last) = len(puzzles[0].numbers), deck(len(puzzles[0].numbers))["target"]
        return lambda: run(f"{command} -j1 -n {len(puzzles)} --seed 1 --size {size} --from 1..100 -t {first}..{last}")
    text = "".join(json.dumps({"numbers": puzzle.numbers, "target": puzzle.target, "answer": working(puzzle)}) + "\n"
                   for puzzle in puzzles)
    return lambda: run(f"{command} -j1", text)


def on_each(command: str, puzzles: Sequence[tf24.Puzzle]) -> Callable[[], object]:
    """A process for each hand."""
    lines = [f"{command} -t {puzzle.target} {working(puzzle).replace(' ', '') if 'check' in command else ''} "
             + " ".join(map(str, puzzle.numbers)) for puzzle in puzzles]
    return lambda: list(map(run, lines))


def in_python(name: str, puzzles: Sequence[tf24.Puzzle]) -> Callable[[], object]:
    function, *options = name.split()
    keywords = {option: "dfs" if option == "completion" else True for option in options}
    call = getattr(tf24, function)
    if function in ("deal", "dataset"):
        return lambda: list(call(len(puzzles), seed=1, **deck(len(puzzles[0].numbers)), **keywords))
    if function == "reach":
        return lambda: all(call(puzzle.numbers, (1, 100)) is not None for puzzle in puzzles)
    arguments = [((working(puzzle),) if function in ("check", "trace") else ()) + (puzzle.numbers, puzzle.target)
                 for puzzle in puzzles]
    return lambda: sum(call(*given, **keywords) is None for given in arguments)


def microseconds(prepare: Callable, name: str, puzzles: Sequence[tf24.Puzzle]) -> float:
    """Takes more and more hands, until the time is long enough to measure."""
    count = 20
    while True:
        work = prepare(name, puzzles[:count])
        start = time.perf_counter()
        work()
        seconds = time.perf_counter() - start
        if seconds > SECONDS or count >= len(puzzles):
            return seconds / count * 1e6
        count = min(4 * count, len(puzzles))


def main() -> None:
    dealt = [list(tf24.deal(MOST_HANDS, seed=2, mixed=True, **deck(size))) for size in SIZES]
    commands = ["solve", "--show", "--closest", "--count", "--all", "check", "check --trace", "moves", "rate",
                "reach -t 1..100"]
    functions = ["solve", "solve closest", "count", "solutions", "check", "trace", "moves", "rate", "reach", "explore",
                 "deal", "dataset", "dataset completion"]
    tables = (("in a stream", on_stream, [*commands, "deal --json"]), ("in Python", in_python, functions),
              ("a process for each", on_each, [command for command in commands if "reach" not in command]))
    for title, prepare, names in tables:
        print(f"{title:<22}" + "".join(f"{size:>9}" for size in SIZES))
        for name in names:
            costs = [microseconds(prepare, name, puzzles) for puzzles in dealt]
            print(f"  {name:<20}" + "".join(f"{cost:>9,.{cost < 10:d}f}" for cost in costs), flush=True)


main()
