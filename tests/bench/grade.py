"""The usual Python grader, which tf24 is timed against."""

import ast
import json
import operator
import re
import sys
from fractions import Fraction

ANSWER = re.compile("<answer>(.*?)</answer>", re.DOTALL)
OPERATORS = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}


def evaluate(node: ast.AST, used: list[int]) -> Fraction:
    if isinstance(node, ast.Constant) and isinstance(node.value, int):
        used.append(node.value)
        return Fraction(node.value)
    if isinstance(node, ast.BinOp) and type(node.op) in OPERATORS:
        return OPERATORS[type(node.op)](evaluate(node.left, used), evaluate(node.right, used))
    raise ValueError("not arithmetic")


def is_correct(answer: str, numbers: list[int], target: int) -> bool:
    used: list[int] = []
    try:
        value = evaluate(ast.parse(answer, mode="eval").body, used)
    except (SyntaxError, ValueError, ZeroDivisionError):
        return False
    return sorted(used) == sorted(numbers) and value == target


def reward(reply: str, numbers: list[int], target: int) -> float:
    answers = ANSWER.findall(reply)
    return float(bool(answers) and is_correct(answers[-1].strip(), numbers, target))


if __name__ == "__main__":
    for record in map(json.loads, sys.stdin):
        correct = is_correct(record["answer"], record["numbers"], record["target"])
        sys.stdout.write("correct\n" if correct else "wrong\n")
