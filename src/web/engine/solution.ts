// A tf24_solution as plain data.

import { type Pointer, Style } from "./exports";
import type { Solver } from "./solver";
import type { Solution, Tree } from "./types";

function treeOf(solver: Solver, node: Pointer): Tree {
  const { c, handle, outputs } = solver;
  const value = solver.text(c.tf24_node_text(handle, node));
  const operator = c.tf24_node_step(node, outputs[0], outputs[1]);
  if (!operator) return { value, operands: [] };
  const operands = [solver.word(outputs[0]), solver.word(outputs[1])].filter(Boolean);
  return {
    value,
    operator: solver.text(c.tf24_operator_symbol(operator)),
    operands: operands.map((operand) => treeOf(solver, operand)),
  };
}

export function solutionOf(solver: Solver, solution: Pointer): Solution {
  return {
    value: solver.number(solver.c.tf24_solution_value(solution)),
    latex: solver.format(solution, Style.Latex),
    pretty: solver.format(solution, Style.Pretty),
    tree: treeOf(solver, solver.c.tf24_solution_tree(solution)),
  };
}
