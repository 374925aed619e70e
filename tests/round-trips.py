"""Feeds each command's output, in each style and format, to the command that should read it."""

import json
import random
import subprocess
from pathlib import Path

STYLES = ["full", "minimal", "steps", "latex", "pretty"]
TABLES = ["--json", "--csv", "--csv=excel"]
# The rules, and then what the dealer is told besides.
GAMES = [("", ""), ("", "--size 5"), ("", "--size 3 --from -9..9 -t -5..5"), ("--ordered", "--size 5"),
         ("--countdown", "--size 4"), ("--game krypto", ""), ("--closest", "--size 3 -t 1..99"),
         ("--ops +-*/^!r", "--size 3 -t 1..99")]
SHEETS = [("year", "2027", "1..100"), ("year", "1998", "-20..20"), ("four-fours", "4444", "0..60"),
          ("countdown", "25 3 7 100", "1..200")]
COUNT = 25


def tf24(arguments, text=""):
    if arguments.startswith(("deal", "rate", "moves")):
        arguments = arguments.replace("--closest", "")
    done = subprocess.run(["tf24", *arguments.split()], input=text, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, (arguments, text, done.stderr)
    return done.stdout


def expect_all_correct(arguments, text, count):
    verdicts = tf24(f"check {arguments}", text).splitlines()
    wrong = [pair for pair in zip(verdicts[::-1], text.splitlines()[::-1]) if pair[0] != "correct"]
    assert len(verdicts) == count > 0 and not wrong, (arguments, wrong[:3])


def read_puzzles_back(rules, dealing):
    deal = f"deal -n {COUNT} {rules} {dealing}"
    expected = [(row["numbers"], row["target"], row["solvable"]) for row in
                map(json.loads, tf24(f"{deal} --json").splitlines())]
    hands = tf24(deal)
    texts = [hands, *(tf24(f"{deal} --style {style}") for style in STYLES)]
    for table in TABLES:
        texts += [tf24(f"{deal} {table}"), *(tf24(f"{command} {rules} {table}", hands) for command in
                                             ("solve --all --count", "rate", "moves"))]
    for text in texts:
        rows = map(json.loads, tf24(f"--json {rules}", text).splitlines())
        assert [(row["numbers"], row["target"], row["solvable"]) for row in rows] == expected, (rules, text)
    return hands


def read_answers_back(rules, dealing, hands):
    Path("hands").write_text(hands)
    expect_all_correct(f"{rules} --verdicts --puzzles hands", tf24(rules, hands), COUNT)
    for style in STYLES:
        expect_all_correct(f"{rules} --puzzles hands", tf24(f"{rules} --style {style}", hands), COUNT)
        for table in TABLES:
            dealt = tf24(f"deal -n {COUNT} {rules} {dealing} --style {style} {table}")
            expect_all_correct(f"{rules} --field answer=solution", dealt, COUNT)
            marks = tf24(f"check {rules} --field answer=solution {table}", dealt)
            expect_all_correct(f"{rules} --field answer=expression", marks, COUNT)
    # A bare "false" that rests on the default bound is unknown.
    for table in TABLES if "^" not in rules else []:
        expect_all_correct(f"{rules} --verdicts --field answer=solvable", tf24(f"{rules} {table}", hands), COUNT)


def main():
    generator = random.Random(24)
    for rules, dealing in GAMES:
        dealing += f" --seed {generator.randrange(10**6)}"
        read_answers_back(rules, dealing, read_puzzles_back(rules, f"{dealing} --mixed"))
    for game, hand, targets in SHEETS:
        for style in STYLES:
            key = tf24(f"reach --game {game} --style {style} -t {targets} {hand}")
            expect_all_correct(f"--game {game} -t {targets} -f - {hand}", key, key.count("\n"))
    print("all read back")


main()
