"""Times tf24 beside the baseline and any peers, and checks every answer. See README."""

import itertools
import json
import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

TF24 = "./tf24"
BASELINE = "tests/bench/baseline"
MEASURE = "tests/bench/measure"
GRADER = [sys.executable, str(Path(__file__).with_name("grade.py"))]

DECK = list(range(1, 14)) * 4
TILES = [*range(1, 11), *range(1, 11), 25, 50, 75, 100]
CLASSIC_HANDS = list(itertools.combinations_with_replacement(range(1, 14), 4))
# The baseline's time for the first row on the machine where the peers' listed times were taken.
LISTED_BASELINE_SECONDS = 7.8
SECONDS_AT_LEAST = 3
SECONDS_AT_MOST = 20
FEWEST_ROUNDS = 5
MOST_ROUNDS = 101


@dataclass
class Timing:
    seconds: float
    mebibytes: float
    output: str


@dataclass
class Row:
    work: str
    goal: float
    ours: list[str]
    rival: str
    theirs: list[str] | None  # None for a peer that was not supplied
    agree: Callable[[str, str | None], bool]  # given our output, and the rival's if it ran
    listed_seconds: float = 0  # 0 if there is no estimate for a missing peer
    text: Callable[[], str] = str


def time_once(command: list[str], source: Path) -> Timing:
    output = source.with_suffix(".out")
    report = subprocess.run([MEASURE, source, output, *command], capture_output=True, text=True, check=True)
    seconds, kibibytes, status = report.stdout.split()
    if int(status) > 1:
        sys.exit(f"{' '.join(command)} failed with status {status}:\n{report.stderr}")
    return Timing(float(seconds), int(kibibytes) / 1024, output.read_text())


def measure(commands: list[list[str]], source: Path) -> list[Timing]:
    """The commands take turns, so that a drift in the machine's speed falls on all alike."""
    rounds: list[list[Timing]] = []
    spent = 0.0
    while len(rounds) < MOST_ROUNDS and spent < (SECONDS_AT_LEAST if len(rounds) >= FEWEST_ROUNDS else SECONDS_AT_MOST):
        rounds.append([time_once(command, source) for command in commands])
        spent += sum(run.seconds for run in rounds[-1])
    return [Timing(statistics.median(run.seconds for run in runs), max(run.mebibytes for run in runs), runs[0].output)
            for runs in zip(*rounds)]


def lines_of(hands: Iterable[Iterable[int]]) -> str:
    return "".join(" ".join(map(str, hand)) + "\n" for hand in hands)


def dealt_hands(count: int) -> str:
    generator = random.Random(1)
    return lines_of(generator.sample(DECK, 4) for _ in range(count))


def wide_hands(count: int) -> str:
    generator = random.Random(2)
    return lines_of(generator.choices(range(1, 101), k=4) for _ in range(count))


def graded_records() -> str:
    """Right answers to hands of four numbers, half of them spoilt by a changed character."""
    generator = random.Random(3)
    deal = [TF24, *"deal -n 200000 --from 1..100 -t 1..100 --seed 3 --json --style minimal".split()]
    records = []
    for line in subprocess.check_output(deal, text=True).splitlines():
        puzzle = json.loads(line)
        answer = puzzle["solution"]
        if generator.random() < 0.5:
            answer = answer.replace(*generator.choice(["+-", "-+", "*+", "12", "34"]), 1)
        records.append(json.dumps({"numbers": puzzle["numbers"], "target": puzzle["target"], "answer": answer}))
    return "\n".join(records) + "\n"


def same_verdicts(ours: str, theirs: str | None) -> bool:
    def verdicts(output: str) -> list[str]:
        words = (line.split(" ")[0] for line in output.splitlines())
        return [word for word in words if word in ("yes", "no", "correct", "wrong")]

    return bool(verdicts(ours)) and (theirs is None or verdicts(ours) == verdicts(theirs))


def peer(variable: str, *arguments: str) -> list[str] | None:
    return [os.environ[variable], *arguments] if os.environ.get(variable) else None


def find24_row(goal: float, listed_seconds: float, puzzle: str, solvable: bool) -> Row:
    """Find24 has its own idea of distinct, so only the verdicts are compared."""

    def agree(ours: str, theirs: str | None) -> bool:
        theirs_agree = theirs is None or ("(" in theirs or "+" in theirs) == solvable
        return ours.startswith("yes\n" if solvable else "no\n") and theirs_agree

    ours = f"{'--all ' if solvable else ''}-t {puzzle}"
    return Row(ours if solvable else f"no: {ours}", goal, ours.split(), "Find24",
               peer("FIND24", *puzzle.split()), agree, listed_seconds)


def reach_row(game: str, hands: int, arguments: str, is_right: Callable[[list[int]], bool]) -> Row:
    return Row(f"reach: {game} ({hands:,} hands)", 1, ["reach", *arguments.split()], "baseline", [BASELINE],
               lambda ours, _: is_right(list(map(int, ours.split()))), text=lambda: dealt_hands(hands))


def countdown_hands() -> str:
    generator = random.Random(6)
    return lines_of(generator.sample(TILES, 6) for _ in range(500))


def numbers_row(target: int) -> Row:
    """The peer may take either of two values that are equally near."""

    def distances(output: str) -> list[int]:
        return [0 if line == "yes" else abs(int(line.split()[1]) - target) for line in output.splitlines()]

    return Row(f"--countdown -t {target}, 500 hands", 2, ["--countdown", "-t", str(target)], "Numbers",
               peer("NUMBERS", str(target)),
               lambda ours, theirs: ours.count("\n") == 500 and (not theirs or distances(ours) == distances(theirs)),
               text=countdown_hands)


def release_row(work: str, goal: float, arguments: str, text: Callable[[], str] = str) -> Row:
    """Of a solution's equally simple forms, the release may show another, and it deals with no score."""

    def without_solutions(output: str) -> str:
        return re.sub(r',"score":[0-9.]+|[-+*/(][-+*/()0-9]*|[0-9]+(?=[-+*/])', "", output)

    return Row(f"1.0.0: {work or arguments}", goal, arguments.split(), "1.0.0", peer("RELEASE", *arguments.split()),
               lambda ours, theirs: theirs is None or without_solutions(ours) == without_solutions(theirs), text=text)


def six_digit_puzzle(size: int) -> str:
    generator = random.Random(size)
    return " ".join(["-t", *(str(generator.randrange(10**5, 10**6)) for _ in range(size + 1))])


def table() -> list[Row]:
    def classic() -> str:
        return lines_of(CLASSIC_HANDS)

    def classic_agree(lines: int) -> Callable[[str, str | None], bool]:
        return lambda ours, theirs: (same_verdicts(ours, theirs) and ours.count("yes") == 1362
                                     and ours.count("\n") == lines)

    def census_agrees(ours: str, theirs: str | None) -> bool:
        return " 10871986 " in ours and "1226 of 13243" in ours and (theirs is None or "10871986" in theirs)

    countdown = "952 25 50 75 100 3 6".split()
    return [
        Row("yes/no, 1,000,000 dealt hands", 40, [], "baseline", [BASELINE], same_verdicts,
            text=lambda: dealt_hands(1_000_000)),
        Row("yes/no, 200,000 hands from 1..100", 15, [], "baseline", [BASELINE], same_verdicts,
            text=lambda: wide_hands(200_000)),
        Row("yes/no, the 1,820 hands", 3, [], "inrust", peer("INRUST"), classic_agree(1820), 0.016, classic),
        Row("--all, the 1,820 hands", 1.5, ["--all"], "inrust", peer("INRUST", "--all"),
            classic_agree(1820 + 3017), 0.020, classic),
        find24_row(1.5, 0.095, "100 1 2 3 4 5 6 7", True),
        find24_row(3, 0.068, "1000 2 3 5 7 11 13 17", True),
        find24_row(5, 0.058, "99991 2 3 5 7 11 13 17", False),
        find24_row(40, 6.1, "9999991 2 3 5 7 11 13 17 19", False),
        find24_row(20, 60, "99999989 2 3 5 7 11 13 17 19 23", False),
        Row("--countdown --all -t 952 25 50 75 100 3 6", 1.5, ["--countdown", "--all", "-t", *countdown],
            "panzi", peer("PANZI", *countdown),
            lambda ours, theirs: ours.count("\n") == 3 and (theirs is None or theirs.count("\n") == 2), 0.004),
        Row("check, 200,000 records", 20, ["check"], "Python", GRADER, same_verdicts, text=graded_records),
        Row("deal 1,000,000 (baseline: 400,000 hands)", 1,
            "deal -n 1000000 --from 1..100 -t 1..100 --seed 1 --json".split(), "baseline", [BASELINE],
            lambda ours, _: len(set(ours.splitlines())) == ours.count('"solvable":true') == 1_000_000,
            text=lambda: wide_hands(400_000)),
        Row("census --countdown", 3, ["census", "--countdown"], "countdown", peer("COUNTDOWN"),
            census_agrees, 4.5),
        reach_row("four fours", 1500, "--ops +-*/^!r --join --points --max 1000000 -t 0..1000 4 4 4 4",
                  lambda values: len(values) == 408),
        reach_row("Project Euler 259", 400_000, "--ordered --join -t 1..999999999 1 2 3 4 5 6 7 8 9",
                  lambda values: sum(values) == 20101196798),
        reach_row("gaps of 1..8", 250_000, "--subset --missing -t 1..10000 1 2 3 4 5 6 7 8",
                  lambda values: values[0] == 7187),
        numbers_row(999_999_937),
        numbers_row(99_999),
        release_row("yes/no, 1,000,000 dealt hands", 2, "", lambda: dealt_hands(1_000_000)),
        release_row("", 1.7, "--all -t 100 1 2 3 4 5 6 7"),
        release_row("deal 1,000,000", 3, "deal -n 1000000 --from 1..100 -t 1..100 --seed 1 --json"),
        release_row("--closest -t 9876543, eight primes", 15, "--closest -t 9876543 2 3 5 7 11 13 17 19"),
        release_row("--closest -t 456791, eight primes", 15, "--closest -t 456791 2 3 5 7 11 13 17 19"),
        release_row("--ops +- --count on 1..12", 50, "--ops +- --count 1 2 3 4 5 6 7 8 9 10 11 12"),
        release_row("", 5, "census --size 6 -t 1..100"),
        release_row("no: ten numbers of six digits", 3, six_digit_puzzle(10)),
    ]


def show_time(seconds: float) -> str:
    return f"{seconds * 1000:.3g} ms" if seconds < 0.9995 else f"{seconds:.3g} s"


def show_ratio(ratio: float) -> str:
    return f"{ratio:.1f}x" if ratio < 100 else f"{ratio:.0f}x"


def run_table(rows: list[Row], source: Path) -> None:
    layout = "{:<43}{:>18} {:>8} {:>6} {:>8} {:>6} {:>5} {:>4}"
    print(layout.format("work", "other", "1 thread", "", "all", "", "goal", "MiB"))
    scale = 0.0
    for row in rows:
        if not row.theirs and row.listed_seconds and not scale:
            source.write_text(dealt_hands(1_000_000))
            scale = measure([[BASELINE]], source)[0].seconds / LISTED_BASELINE_SECONDS
        source.write_text(row.text())
        commands = [[TF24, "-j1", *row.ours], [TF24, *row.ours]] + ([row.theirs] if row.theirs else [])
        single, several, *rival = measure(commands, source)
        theirs = rival[0] if rival else None
        if single.output != several.output or not row.agree(several.output, theirs and theirs.output):
            sys.exit(f"{row.work}: the answers do not agree")
        other = theirs.seconds if theirs else row.listed_seconds * scale
        if not other:
            print(layout.format(row.work, f"no {row.rival}", show_time(single.seconds), "",
                                show_time(several.seconds), "", "", f"{several.mebibytes:.0f}"), flush=True)
            continue
        line = layout.format(
            row.work, f"{row.rival} {'' if theirs else '~'}{show_time(other)}",
            show_time(single.seconds), show_ratio(other / single.seconds),
            show_time(several.seconds), show_ratio(other / several.seconds),
            f"{row.goal}x", f"{several.mebibytes:.0f}")
        print(line + ("" if other / several.seconds >= row.goal else "  SHORT"), flush=True)


def run_python(source: Path) -> None:
    source.write_text(graded_records())
    with source.open() as records:
        subprocess.run([sys.executable, Path(__file__).with_name("in_process.py")], stdin=records, check=True)


def run_big_hands(source: Path) -> None:
    generator = random.Random(4)
    source.write_text("")
    kinds = [(f"{size} cards", lambda size=size: generator.sample(DECK, size)) for size in (10, 11, 12)]
    kinds.append(("nine of 1..100", lambda: generator.choices(range(1, 101), k=9)))
    for name, draw in kinds:
        commands = ([TF24, "--show", "-t", *map(str, [generator.randint(1, 999), *draw()])] for _ in range(500))
        times = sorted(time_once(command, source).seconds for command in commands)
        print(f"--show, 500 hands, {name}: median {show_time(times[250])},",
              f"99 in 100 within {show_time(times[494])}, slowest {show_time(times[-1])}", flush=True)


def run_limits(source: Path) -> None:
    generator = random.Random(5)

    def report(work: str, arguments: list[str]) -> None:
        single, several = measure([[TF24, "-j1", *arguments], [TF24, *arguments]], source)
        if single.output != several.output or (work.startswith("no:") and single.output != "no\n"):
            sys.exit(f"{work}: the answers do not agree")
        print(f"{work}: {show_time(single.seconds)} with 1 thread,",
              f"{show_time(several.seconds)} with all, {several.mebibytes:.0f} MiB", flush=True)

    source.write_text(dealt_hands(1_000_000) * 10)
    report("10,000,000 dealt hands", [])
    report("no: six 100-digit numbers", [str(generator.randrange(10**99, 10**100)) for _ in range(6)])
    for size in (7, 8, 9, 11):
        report(f"no: {size} numbers of six digits", six_digit_puzzle(size).split())
    for arguments in ("--closest -t 98765432 2 3 5 7 11 13 17 19 23", "--closest -t 7654321 2 3 5 7 11 13 17 19 23",
                      "--countdown -t 987654321 25 50 75 100 3 6 7 8 9", "census --countdown -t 100..1644",
                      "census --countdown --ops +-*", "census --countdown --memory 15M", "census --countdown --size 7"):
        report(arguments, arguments.split())


def main() -> None:
    """Arguments choose the rows that contain them; "python", "big" and "limits" choose those parts."""
    chosen = sys.argv[1:]
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "input")
        run_table([row for row in table() if not chosen or any(word in row.work for word in chosen)], source)
        for name, part in (("python", run_python), ("big", run_big_hands), ("limits", run_limits)):
            if not chosen or name in chosen:
                print()
                part(source)


main()
