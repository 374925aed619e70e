// One hand: the numbers on the table, and the moves that led there. Its fields are plain data, so it can be stored.

import type { Posed, Puzzle, Rules, Tree } from "../../engine/types";
import type { GameName } from "./games";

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

/** Where a hand comes from. A daily one has its date. */
export interface Origin {
  game: GameName;
  rules: Rules;
  mayBeImpossible: boolean;
  date?: string;
}

export class Round {
  readonly dealt: Table;
  readonly target: string;
  moves: Move[] = [];
  /** The moves as they stood after the last one made, whatever has been undone since. */
  attempt: Move[] = [];
  /** In Countdown, the nearest number made so far, and the moves up to it. */
  nearest?: { value: string; score: number; moves?: Move[] };
  seconds = 0;
  hints = 0;
  isOver = false;

  constructor(
    { numbers, target }: Posed,
    readonly origin: Origin,
  ) {
    this.dealt = numbers.map((value) => ({ value, expression: value }));
    this.target = target;
  }

  static restore(fields: Round): Round {
    return Object.assign(new Round({ numbers: [], target: fields.target }, fields.origin), fields);
  }

  /** The value must be whole. */
  distanceOf(value: string): bigint {
    const difference = BigInt(value) - BigInt(this.target);
    return difference < 0 ? -difference : difference;
  }

  keepIfNearest(value: string, score: number, moves: Move[]): void {
    if (!this.nearest || this.distanceOf(value) < this.distanceOf(this.nearest.value))
      this.nearest = { value, score, moves };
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
      rules: this.origin.rules,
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
