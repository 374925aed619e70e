"""compare-builds.py FIRST SECOND: two builds of tf24 must print the same bytes for seeded input.

The numbers have up to 130 bits and crowd round the word sizes, where a 32-bit build would go wrong.
"""

import random
import subprocess
import sys
from fractions import Fraction

generator = random.Random(24)


def number() -> Fraction:
    def whole() -> int:
        bits = generator.choice([2, 4, 16, 31, 32, 33, 62, 63, 64, 65, 96, 128, 130])
        return generator.choice([generator.getrandbits(bits), 2**bits - generator.randint(0, 2)])

    return Fraction(whole() * generator.choice([1, 1, 1, -1]), generator.choice([1, 1, 1, whole() + 1]))


def puzzle(size: int) -> str:
    """Most targets are the value of some expression. Repeated cards make padding."""
    choices = [number() for _ in range(size + 1)]
    cards = generator.choices(choices, k=size)
    pile = cards[:]
    while len(pile) > 1:
        a, b = (pile.pop(generator.randrange(len(pile))) for _ in range(2))
        pile.append(generator.choice([a + b, a - b, a * b, a / b if b else a]))
    return f"{' '.join(map(str, cards))} = {pile[0] + (generator.random() < 0.2)}\n"


def puzzles(count: int, sizes: list[int]) -> str:
    return "".join(puzzle(generator.choice(sizes)) for _ in range(count))


def bounded_hands(count: int) -> str:
    """With powers, a number above 10^18 is an error."""
    cards = (card for card in iter(number, None) if max(abs(card.numerator), card.denominator) <= 10**18)
    return "".join(" ".join(str(next(cards)) for _ in range(generator.choice([2, 3]))) + "\n" for _ in range(count))


def compare(arguments: str, text: str = "", least_lines: int = 1) -> str:
    first, second = (subprocess.run([program, *arguments.split()], input=text, text=True, check=True,
                                    stdout=subprocess.PIPE).stdout for program in sys.argv[1:3])
    if first != second or first.count("\n") < max(text.count("\n"), least_lines):
        sys.exit(f"the builds differ on: tf24 {arguments}")
    return first


def main() -> None:
    solved = compare("--json --show --all --count", puzzles(3000, [2, 3, 4, 4, 5]))
    compare("check --json --field answer=solution", solved)
    compare("--all --style latex", puzzles(40, [6]))
    compare("--show --style steps", puzzles(12, [7]))
    compare("--closest --subset --show", puzzles(300, [3, 4]))
    compare("rate", puzzles(300, [3, 4]))
    compare("reach --ops +-*/^!r --show", bounded_hands(200))
    compare("reach --ops +-*/^!r --join --points --show 4 4 4 4", least_lines=15168)
    compare("deal -n 500 --seed 18446744073709551615 --from -2147483648..2147483647 --unsolvable", least_lines=500)
    compare("deal -n 500 --seed 5 --countdown --json", least_lines=500)
    compare("census --countdown --size 4 --json", least_lines=900)
    compare("census --from 1..3 --size 12 --ops + -t 20..21 --json", least_lines=3)


main()
