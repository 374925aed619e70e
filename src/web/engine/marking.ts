// A class's answers. Each puzzle is set once, for all the cells that are held against it.

import { TextKind } from "./exports";
import type { Solver } from "./solver";
import { Failure, type Mark, type Puzzle, type Reason } from "./types";

/** What one column of a pasted table holds. */
export interface ColumnEvidence {
  startsWithArithmetic: boolean;
  /** For each puzzle, how many cells are arithmetic on its numbers. */
  onPuzzles: number[];
}

export function reasonOf(solver: Solver, answer: string): Reason {
  const { c, handle, outputs } = solver;
  solver.pass(answer, (text, length) => c.tf24_check_bytes(handle, text, length, outputs[0]));
  return solver.text(c.tf24_reason_name(solver.word(outputs[0]))) as Reason;
}

function markOf(solver: Solver, answer: string): Mark {
  if (!answer.trim()) return { reason: "blank", explanation: { template: "", given: [] } };
  try {
    const reason = reasonOf(solver, answer);
    const isClaim = reason === "correct" && !solver.c.tf24_answer_value(solver.handle);
    return { reason, explanation: solver.message(), isClaim };
  } catch (error) {
    if (!(error instanceof Failure && error.kind === "input")) throw error;
    return { reason: "unknown", explanation: error.said };
  }
}

export function markAnswers(solver: Solver, puzzle: Puzzle, answers: string[]): Mark[] {
  solver.setPuzzle(puzzle);
  return answers.map((answer) => markOf(solver, answer));
}

export function weighColumns(solver: Solver, puzzles: Puzzle[], columns: string[][]): ColumnEvidence[] {
  const { c, handle, outputs } = solver;
  const isAtLeast = (kind: TextKind, cell: string): boolean => {
    solver.pass(cell, (text, length) => c.tf24_classify(handle, text, length, outputs[0]));
    return solver.word(outputs[0]) >= kind.valueOf();
  };
  const counts = puzzles.map((puzzle) => {
    solver.setPuzzle(puzzle);
    return columns.map((cells) => cells.filter((cell) => isAtLeast(TextKind.OnHand, cell)).length);
  });
  return columns.map(([first = ""], column) => ({
    startsWithArithmetic: isAtLeast(TextKind.Arithmetic, first),
    onPuzzles: counts.map((ofPuzzle) => ofPuzzle[column] ?? 0),
  }));
}
