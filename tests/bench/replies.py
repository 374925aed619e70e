"""Makes long replies from a seed, in the style of a model that reasons in Markdown."""

import random
from collections.abc import Sequence

ENDINGS = {
    "tag": "So the equation is:\n\n<answer>{}</answer>",
    "box": "So the final expression is:\n\n\\[\n\\boxed{{{}}}\n\\]",
    "label": "Each number is used once.\n\nAnswer: {}",
}
REMARKS = [
    "That is too large, so let me try to make a smaller factor first.",
    "This does not reach the target. Perhaps a division would help here?",
    "Wait, I have to use every number exactly once, and one is still left.",
    "Close, but not quite. Let me go back and pair the numbers differently.",
]
# Python stores a text with only the first two kinds of sign in one byte a character, and the last in two.
SIGNS = [{}, {"*": "×", "/": "÷"}, {"*": "×", "/": "÷", "-": "−"}]


def long_reply(generator: random.Random, numbers: Sequence[int], answer: str, length: int, ending: str) -> str:
    """About `length` characters of tries, and then the answer."""
    parts = [f"We have the numbers {', '.join(map(str, numbers))}. Let me try some combinations.\n"]
    while sum(map(len, parts)) < length:
        a, b, c, d = generator.sample(numbers, 4)
        parts.append(f"Try **({a} + {b}) * {c} - {d}**:\n- {a} + {b} = {a + b}\n- {a + b} * {c} = {(a + b) * c}\n"
                     f"- {(a + b) * c} - {d} = {(a + b) * c - d}\n\n{generator.choice(REMARKS)}\n")
    reasoning = "\n".join(parts)
    if generator.random() < 0.5:
        reasoning = f"<think>\n{reasoning}</think>\n"
    reply = f"{reasoning}\n{ENDINGS[ending].format(answer)}"
    for plain, typeset in generator.choice(SIGNS).items():
        reply = reply.replace(f" {plain} ", f" {typeset} ")
    return reply


def long_records(records: Sequence[dict], length: int, ending: str) -> list[dict]:
    """Puts each record's answer at the end of a long reply."""
    generator = random.Random(length)
    spaced = str.maketrans({sign: f" {sign} " for sign in "+-*/"})
    return [{**record, "answer": long_reply(generator, record["numbers"], record["answer"].translate(spaced), length,
                                            ending)} for record in records]
