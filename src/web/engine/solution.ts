// A tf24_solution as plain data.

import { type Pointer, Style } from "./exports";
import type { Solver } from "./solver";
import type { Solution, Tree } from "./types";

/** In the pretty style only a number has a slash, and only its minus sign has no space after it. */
const WRITTEN_NUMBER = /−?[\d.]+(\/\d+)?/g;

/** An operand that a step made is that step's result, at the same address. */
function treeOf(solver: Solver, solution: Pointer, pretty: string): Tree {
  const { c, outputs } = solver;
  const steps = new Map<Pointer, { operator: string; operands: Pointer[] }>();
  for (let i = 0; i < c.tf24_solution_steps(solution); i++) {
    const operator = solver.text(c.tf24_operator_symbol(c.tf24_solution_step(solution, i, ...outputs)));
    const operands = [solver.word(outputs[0]), solver.word(outputs[1])].filter(Boolean);
    steps.set(solver.word(outputs[2]), { operator, operands });
  }
  const leaves = Array.from(pretty.matchAll(WRITTEN_NUMBER), ([text]) => text.replace("−", "-"));
  const grow = (value: Pointer): Tree => {
    const step = steps.get(value);
    return step
      ? { value: solver.number(value), operator: step.operator, operands: step.operands.map(grow) }
      : { value: leaves.shift() ?? "", operands: [] };
  };
  return grow(c.tf24_solution_value(solution));
}

export function solutionOf(solver: Solver, solution: Pointer): Solution {
  const pretty = solver.format(solution, Style.Pretty);
  return {
    value: solver.number(solver.c.tf24_solution_value(solution)),
    latex: solver.format(solution, Style.Latex),
    pretty,
    tree: treeOf(solver, solution, pretty),
  };
}
