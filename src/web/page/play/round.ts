// One hand: the numbers on the table, and the moves that led there.

import type { Posed, Puzzle, Rules, Tree } from "../../engine/types";

export interface Piece {
  value: string;
  /** In terms of the cards dealt, for the library to grade. */
  expression: string;
  /** The step that made it, unless it was dealt. */
  step?: Tree;
}

/** A piece keeps its slot, so that nothing moves under the player's finger. */
export type Table = (Piece | null)[];

export interface Move {
  step: Tree;
  table: Table;
}

export class Round {
  readonly dealt: Table;
  readonly target: string;
  moves: Move[] = [];
  /** The moves as they stood after the last one made, whatever has been undone since. */
  attempt: Move[] = [];
  best = { score: 0, value: "" };
  isOver = false;

  constructor(
    { numbers, target }: Posed,
    readonly rules: Rules,
  ) {
    this.dealt = numbers.map((value) => ({ value, expression: value }));
    this.target = target;
  }

  get table(): Table {
    return this.moves.at(-1)?.table ?? this.dealt;
  }

  puzzleOf(table: Table): Puzzle {
    return {
      hand: piecesOf(table)
        .map(({ value }) => value)
        .join(", "),
      target: this.target,
      rules: this.rules,
    };
  }

  /** The result takes the slot of the right-hand piece. */
  combine(left: Piece, operator: string, right: Piece, value: string): Piece {
    const step = { value, operator, operands: [left, right].map((piece) => ({ value: piece.value, operands: [] })) };
    const made = { value, expression: `(${left.expression}${operator}${right.expression})`, step };
    const table = this.table.map((piece) => (piece === left ? null : piece === right ? made : piece));
    this.attempt = this.moves = [...this.moves, { step, table }];
    return made;
  }

  undo(): void {
    this.moves = this.moves.slice(0, -1);
  }
}

export function piecesOf(table: Table): Piece[] {
  return table.filter((piece) => piece !== null);
}
