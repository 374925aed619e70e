"""Times tf24 beside the baseline and any peers, and checks every answer. See README."""

import functools
import itertools
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from replies import long_records

TF24 = "./tf24"
BASELINE = "tests/bench/baseline"
MEASURE = "tests/bench/measure"
GRADER = [sys.executable, str(Path(__file__).with_name("grade.py"))]

DECK = list(range(1, 14)) * 4
TILES = [*range(1, 11), *range(1, 11), 25, 50, 75, 100]
CLASSIC_HANDS = list(itertools.combinations_with_replacement(range(1, 14), 4))
EULER_259 = 20101196798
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
    ours: list[str]
    agree: Callable[[str, str | None], bool]  # given our output, and the rival's if it ran
    rival: str = ""
    theirs: list[str] | None = None  # also None for a peer that was not supplied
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


def puzzles(count: int, size: int, targets: tuple[int, int]) -> str:
    """Of numbers from 1..100, each with a target of its own."""
    generator = random.Random(size)
    return "".join(f"{' '.join(map(str, generator.choices(range(1, 101), k=size)))} = {generator.randint(*targets)}\n"
                   for _ in range(count))


@functools.cache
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


def replies_row(count: int, kilobytes: float, ending: str) -> Row:
    """The replies must be graded as their bare answers are."""
    def records() -> list[str]:
        return graded_records().splitlines(keepends=True)[:count]

    def text() -> str:
        replies = long_records(list(map(json.loads, records())), int(kilobytes * 1000), ending)
        return "".join(json.dumps(reply, ensure_ascii=False) + "\n" for reply in replies)

    def agree(ours: str, _: str | None) -> bool:
        return same_verdicts(ours, subprocess.check_output(GRADER, input="".join(records()), text=True))

    return Row(f"check, {count:,} replies of {kilobytes} KB, {ending}", ["check", "--extract"], agree, text=text)


def same_verdicts(ours: str, theirs: str | None) -> bool:
    def verdicts(output: str) -> list[str]:
        words = (line.split(" ")[0] for line in output.splitlines())
        return [word for word in words if word in ("yes", "no", "correct", "wrong")]

    return bool(verdicts(ours)) and (theirs is None or verdicts(ours) == verdicts(theirs))


def peer(variable: str, *arguments: str) -> list[str] | None:
    return [os.environ[variable], *arguments] if os.environ.get(variable) else None


def both_pass(agree: Callable[[str, str | None], bool]) -> Callable[[str, str | None], bool]:
    """An earlier build may show other solutions, so its output gets the row's own check."""
    return lambda ours, theirs: agree(ours, None) and agree(theirs or "", None)


def find24_row(puzzle: str, solvable: bool) -> Row:
    """Find24 has its own idea of distinct, so only the verdicts are compared."""

    def agree(ours: str, theirs: str | None) -> bool:
        theirs_agree = theirs is None or ("(" in theirs or "+" in theirs) == solvable
        return ours.startswith("yes\n" if solvable else "no\n") and theirs_agree

    ours = f"{'--all ' if solvable else ''}-t {puzzle}"
    return Row(ours if solvable else f"no: {ours}", ours.split(), agree, "Find24", peer("FIND24", *puzzle.split()))


def tchisla_row(digit: str) -> Row:
    """The peer finds the fewest copies of the digit that will do; tf24 is given eight."""
    return Row(f"2027 from {digit}s", ["--subset", "--ops", "+-*/^!r", "--join", "-s", "-t", "2027", *[digit] * 8],
               lambda ours, theirs: ours.startswith("yes ") and (theirs is None or theirs.startswith("2027(")),
               "Tchisla", peer("TCHISLA", "2027", digit))


def euler_row(work: str, arguments: str, is_right: Callable[[list[int]], bool]) -> Row:
    return Row(f"reach: {work}", [*f"reach --ordered --join {arguments}".split(), *"123456789"],
               lambda ours, theirs: is_right(list(map(int, ours.split()))) and theirs in (None, f"{EULER_259}\n"),
               "euler", peer("EULER"))


def lone_row(work: str, arguments: str, is_right: Callable[[str], bool]) -> Row:
    """Work that no peer does."""
    return Row(work or arguments, arguments.split(), lambda ours, _: is_right(ours))


def stream_row(work: str, arguments: str, text: Callable[[], str]) -> Row:
    """Its verdicts must be those of a plain yes or no."""
    def agree(ours: str, _: str | None) -> bool:
        return same_verdicts(ours, subprocess.run([TF24], input=text(), text=True, capture_output=True).stdout)

    return Row(work, arguments.split(), agree, text=text)


def countdown_hands() -> str:
    generator = random.Random(6)
    return lines_of(generator.sample(TILES, 6) for _ in range(500))


def numbers_row(target: int) -> Row:
    """The peer may take either of two values that are equally near."""

    def distances(output: str) -> list[int]:
        return [0 if line == "yes" else abs(int(line.split()[1]) - target) for line in output.splitlines()]

    return Row(f"--countdown -t {target}, 500 hands", ["--countdown", "-t", str(target)],
               lambda ours, theirs: ours.count("\n") == 500 and (not theirs or distances(ours) == distances(theirs)),
               "Numbers", peer("NUMBERS", str(target)), countdown_hands)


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
    nine = "1 2 3 4 5 6 7 8 9"
    return [
        Row("yes/no, 1,000,000 dealt hands", [], same_verdicts, "baseline", [BASELINE], lambda: dealt_hands(1_000_000)),
        Row("yes/no, 200,000 hands from 1..100", [], same_verdicts, "baseline", [BASELINE],
            lambda: wide_hands(200_000)),
        Row("yes/no, the 1,820 hands", [], classic_agree(1820), "inrust", peer("INRUST"), classic),
        Row("--all, the 1,820 hands", ["--all"], classic_agree(1820 + 3017), "inrust", peer("INRUST", "--all"),
            classic),
        *(stream_row(f"{option or 'yes/no'}, 20,000 hands of six", option, lambda: puzzles(20_000, 6, (100, 999)))
          for option in ("", "--show")),
        *(stream_row(f"{question}, 100,000 hands of four", question, lambda: puzzles(100_000, 4, (1, 100)))
          for question in ("--closest", "moves")),
        lone_row("", "-c 1 2 3 4 5 6 7 8", lambda ours: ours == "298376\n"),
        find24_row("100 1 2 3 4 5 6 7", True),
        find24_row("1000 2 3 5 7 11 13 17", True),
        find24_row("99991 2 3 5 7 11 13 17", False),
        find24_row("9999991 2 3 5 7 11 13 17 19", False),
        find24_row("99999989 2 3 5 7 11 13 17 19 23", False),
        Row("--countdown --all -t 952 25 50 75 100 3 6", ["--countdown", "--all", "-t", *countdown],
            lambda ours, theirs: ours.count("\n") == 3 and (theirs is None or theirs.count("\n") == 2),
            "panzi", peer("PANZI", *countdown)),
        Row("census --countdown", ["census", "--countdown"], census_agrees, "countdown", peer("COUNTDOWN")),
        numbers_row(999_999_937),
        numbers_row(99_999),
        euler_row("count the values of 1..9 in order", "--count", lambda counts: counts == [3244635]),
        euler_row("Project Euler 259", "-t 1..2000000000", lambda values: sum(values) == EULER_259),
        tchisla_row("7"),
        tchisla_row("3"),
        Row("check, 200,000 records", ["check"], same_verdicts, "Python", GRADER, graded_records),
        *(replies_row(count, kilobytes, ending) for count, kilobytes in ((20_000, 1.5), (2000, 25))
          for ending in ("box", "label")),
        lone_row("deal 1,000,000", "deal -n 1000000 --from 1..100 -t 1..100 --seed 1 --json",
                 lambda ours: len(set(ours.splitlines())) == ours.count('"solvable":true') == 1_000_000),
        lone_row("deal 10,000 of six", "deal -n 10000 --size 6 --from 1..100 -t 100..999 --seed 1 --json",
                 lambda ours: len(set(ours.splitlines())) == ours.count('"solvable":true') == 10_000),
        lone_row("reach: four fours", "reach --ops +-*/^!r --join --points --max 1000000 -t 0..1000 4 4 4 4",
                 lambda ours: len(ours.split()) == 408),
        lone_row("reach: gaps of 1..9 up to 40,000", f"reach --subset --missing -t 1..40000 {nine}",
                 lambda ours: "38103" in ours.split()),
        lone_row("reach: gaps of 1..8 up to 10,000", f"reach --subset --missing -t 1..10000 {nine[:-2]}",
                 lambda ours: len(ours.split()) == 154),
        lone_row("no: 10958 from 1..9 in order", f"--ordered --join -t 10958 {nine}", lambda ours: ours == "no\n"),
        lone_row("no: 10958 with powers", f"--ops +-*/^ --ordered --join -t 10958 {nine}",
                 lambda ours: ours.startswith("no")),
        lone_row("--closest -t 7654321, nine primes", "--closest -t 7654321 2 3 5 7 11 13 17 19 23",
                 lambda ours: ours.startswith("no ")),
        lone_row("", "census -t 1..10000", lambda ours: "1362" in ours),
    ]


def show_time(seconds: float) -> str:
    return f"{seconds * 1000:.3g} ms" if seconds < 0.9995 else f"{seconds:.3g} s"


def show_ratio(ratio: float) -> str:
    return f"{ratio:.1f}x" if ratio < 100 else f"{ratio:.0f}x"


def run_table(rows: list[Row], source: Path) -> None:
    layout = "{:<43}{:>18} {:>8} {:>6} {:>8} {:>6} {:>4}"
    print(layout.format("work", "other", "1 thread", "", "all", "", "MiB"))
    for row in rows:
        if earlier := peer("EARLIER", *row.ours):
            row = replace(row, rival="earlier", theirs=earlier, agree=both_pass(row.agree))
        source.write_text(row.text())
        commands = [[TF24, "-j1", *row.ours], [TF24, *row.ours]] + ([row.theirs] if row.theirs else [])
        single, several, *rival = measure(commands, source)
        theirs = rival[0] if rival else None
        if single.output != several.output or not row.agree(several.output, theirs and theirs.output):
            sys.exit(f"{row.work}: the answers do not agree")
        columns = [f"{row.rival} {show_time(theirs.seconds)}" if theirs else ""]
        for ours in (single, several):
            columns += [show_time(ours.seconds), show_ratio(theirs.seconds / ours.seconds) if theirs else ""]
        print(layout.format(row.work, *columns, f"{several.mebibytes:.0f}"), flush=True)


def run_samples(source: Path) -> None:
    """Ten answers to each puzzle, matched by id and grouped."""
    puzzles = source.with_name("puzzles.jsonl")
    records = [json.loads(line) for line in graded_records().splitlines()[:100_000]]
    puzzles.write_text("".join(json.dumps({"id": i, "numbers": record["numbers"], "target": record["target"]}) + "\n"
                               for i, record in enumerate(records)))
    source.write_text("".join(json.dumps({"id": i, "model": sample % 2, "answer": record["answer"]}) + "\n"
                              for sample in range(10) for i, record in enumerate(records)))
    (run,) = measure([[TF24, "check", "--puzzles", str(puzzles), "--summary", "--by", "model"]], source)
    if run.output.count("\n") != 1_000_000:
        sys.exit("samples: some answers were not graded")
    print(f"check --by, 1,000,000 answers to 100,000 puzzles: {show_time(run.seconds)}, {run.mebibytes:.0f} MiB")


def run_python(source: Path) -> None:
    source.write_text(graded_records())
    with source.open() as records:
        subprocess.run([sys.executable, Path(__file__).with_name("in_process.py")], stdin=records, check=True)


def run_costs(_: Path) -> None:
    subprocess.run([sys.executable, Path(__file__).with_name("costs.py")], check=True)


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
    for size in (7, 8, 9, 10):
        report(f"no: {size} numbers of six digits", six_digit_puzzle(size).split())
    for arguments in ("--closest -t 98765432 2 3 5 7 11 13 17 19 23", "--countdown -t 987654321 25 50 75 100 3 6 7 8 9",
                      "census --size 6 -t 1..100", "census --countdown --memory 15M", "census --countdown --size 7"):
        report(arguments, arguments.split())


def run_cliffs(source: Path) -> None:
    """Every command under every named game, at sizes that a person would try. Lists what is slow."""
    hands = {"24": "3 3 8 8", "countdown": "25 50 75 100 3 6", "krypto": "2 4 11 17 23", "four-fours": "4 4 4 4",
             "year": "2 0 2 7"}
    on_a_hand = ["-s", "-s -t 97", "-c", "--all", "--closest -t 9973", "reach", "reach -c", "reach -s -t 1..100",
                 "reach --missing -t 1..1000", "moves", "rate", "play"]
    on_a_deck = ["deal -n 24 -s", "deal -n 8 --level easy", "deal -n 8 --level hard", "deal -n 8 --unsolvable",
                 "deal -n 100 --json", "census", "census -t 1..100", "play -n 1"]
    for game, hand in hands.items():
        answer = json.dumps({"numbers": hand, "target": 24, "answer": "+".join(hand.split())}) + "\n"
        commands = [f"{command} --game {game} {hand}" for command in on_a_hand]
        for command in [*commands, *(f"{command} --game {game}" for command in on_a_deck), f"check --game {game}"]:
            source.write_text(answer * 1000 if command.startswith("check") else "hint\nskip\n")
            started = time.perf_counter()
            with source.open() as text:
                status = subprocess.run(["timeout", str(SECONDS_AT_MOST), TF24, *command.split()], stdin=text,
                                        stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL).returncode
            seconds = time.perf_counter() - started
            if seconds > SECONDS_AT_LEAST:
                print(f"{command}: {'over ' if status == 124 else ''}{show_time(seconds)}", flush=True)


def main() -> None:
    """Arguments choose the rows that contain them, and the parts that they name."""
    chosen = sys.argv[1:]
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "input")
        run_table([row for row in table() if not chosen or any(word in row.work for word in chosen)], source)
        parts = {"samples": run_samples, "python": run_python, "costs": run_costs, "big": run_big_hands,
                 "limits": run_limits, "cliffs": run_cliffs}
        for name, part in parts.items():
            if not chosen or name in chosen:
                print()
                part(source)


main()
