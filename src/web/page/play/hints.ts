// A hint names two numbers and, when it is asked for again, the step.

import type { Engine } from "../../engine/client";
import type { Solution } from "../../engine/types";
import type { Phrase } from "../shared/dom";
import { plain, stepsOf, stepText } from "../shared/math";
import type { Words } from "../words/english";
import { type Piece, piecesOf, type Round, type Table } from "./round";

interface Hint {
  advice: Phrase;
  /** None if there is no good step. */
  pieces?: Piece[];
}

export async function bestWay(engine: Engine, round: Round, table: Table): Promise<Solution | null> {
  return piecesOf(table).length > 1 ? (await engine.ask("find", round.puzzleOf(table))).solution : null;
}

/** In Countdown, where the target may be out of reach, it leads to the nearest value. */
export async function hintFor(engine: Engine, round: Round, isAskedAgain: boolean): Promise<Hint> {
  const best = await bestWay(engine, round, round.dealt);
  if (!best) return { advice: (w) => w.hintNone };
  const aim = (w: Words, value: string): string =>
    best.value === round.target ? "" : w.hintNearest(round.target, value) + w.space;
  const way = await bestWay(engine, round, round.table);
  if (!way || round.distanceOf(way.value) > round.distanceOf(best.value))
    return { advice: (w) => aim(w, best.value) + w.outOfReach(best.value) };
  const [step] = stepsOf(way.tree);
  const free = piecesOf(round.table);
  const pieces = (step?.operands ?? [way.tree]).flatMap(({ value }) =>
    free.splice(
      free.findIndex((piece) => piece.value === value),
      1,
    ),
  );
  const texts = pieces.map(({ value }) => plain(value));
  const advice: Phrase = (w) =>
    aim(w, way.value) + (isAskedAgain && step ? w.hintStep(stepText(step)) : w.hintNumbers(texts));
  return { pieces, advice };
}
