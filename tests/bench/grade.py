"""The usual Python grader and the usual reward, which tf24 is timed against."""

import ast
import json
import operator
import re
import sys
from fractions import Fraction

ANSWER = re.compile("<answer>(.*?)</answer>", re.DOTALL)
ARITHMETIC = re.compile(r"[\d+\-*/() ]+")
NUMBER = re.compile(r"\d+")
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
    """As trainers write it: a regular expression for the last tag, another for its numbers, and eval."""
    answers = ANSWER.findall(reply)
    answer = answers[-1].strip().replace("×", "*").replace("÷", "/").replace("−", "-") if answers else ""
    if not ARITHMETIC.fullmatch(answer) or sorted(map(int, NUMBER.findall(answer))) != sorted(numbers):
        return 0.0
    try:
        return float(abs(eval(answer, {"__builtins__": None}, {}) - target) < 1e-9)
    except (SyntaxError, ZeroDivisionError):
        return 0.0


if __name__ == "__main__":
    for record in map(json.loads, sys.stdin):
        correct = is_correct(record["answer"], record["numbers"], record["target"])
        sys.stdout.write("correct\n" if correct else "wrong\n")
