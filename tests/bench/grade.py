"""The usual Python grader, which `tf24 check` is timed against."""

import ast
import json
import operator
import sys
from fractions import Fraction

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


def is_correct(record: dict) -> bool:
    used: list[int] = []
    try:
        value = evaluate(ast.parse(record["answer"], mode="eval").body, used)
    except (SyntaxError, ValueError, ZeroDivisionError):
        return False
    return sorted(used) == sorted(record["numbers"]) and value == record["target"]


for line in sys.stdin:
    sys.stdout.write("correct\n" if is_correct(json.loads(line)) else "wrong\n")
