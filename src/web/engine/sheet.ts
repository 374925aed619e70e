// Which puzzles of a deal go on a worksheet. Links depend on it, so a change needs a new edition.

import { type Deal, Failure, type Finding, type Kind } from "./types";

/** Edition 1 takes the deal's first puzzles. Edition 2 leaves out those that need no step, and keeps a steady share. */
export type Edition = 1 | 2;

/** On a mixed sheet, one in so many has no solution. */
const RUN = 4;
const MOST_SKIPPED_IN_A_ROW = 1000;

/** The kind of puzzle that ran out. */
export interface Shortage {
  kind: Kind;
  found: number;
  needed: number;
}

type Draw<Puzzle> = (deal: Deal, place: number) => Puzzle;

/** Passes over a puzzle that needs no step, such as one of Countdown with its target on a tile. */
export function nextWithSteps<Puzzle extends Finding>(draw: (place: number) => Puzzle, from: number): [Puzzle, number] {
  for (let place = from; place < from + MOST_SKIPPED_IN_A_ROW; place++) {
    const puzzle = draw(place);
    if (!puzzle.needsNoStep) return [puzzle, place + 1];
  }
  throw new Failure("exhausted");
}

function take<Puzzle extends Finding>(
  draw: Draw<Puzzle>,
  deal: Deal,
  needed: number,
  edition: Edition,
): Puzzle[] | Shortage {
  const kept: Puzzle[] = [];
  try {
    for (let place = 0, puzzle; kept.length < needed; kept.push(puzzle))
      [puzzle, place] = edition === 1 ? [draw(deal, place), place + 1] : nextWithSteps((at) => draw(deal, at), place);
  } catch (error) {
    if (!(error instanceof Failure && error.kind === "exhausted")) throw error;
    return { kind: deal.kind, found: kept.length, needed };
  }
  return kept;
}

/** One place in each run of two or more, chosen by Knuth's linear congruential generator. */
function impossiblePlaces(seed: string, count: number): number[] {
  const places: number[] = [];
  let state = BigInt(seed);
  for (let first = 0; first < count - 1; first += RUN) {
    state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n);
    places.push(first + (Number(state >> 32n) % Math.min(RUN, count - first)));
  }
  return places;
}

export function choosePuzzles<Puzzle extends Finding>(
  draw: Draw<Puzzle>,
  deal: Deal,
  count: number,
  edition: Edition,
): Puzzle[] | Shortage {
  if (edition === 1 || deal.kind !== "mixed") return take(draw, deal, count, edition);
  const places = impossiblePlaces(deal.seed, count);
  const puzzles = take(draw, { ...deal, kind: "any" }, count - places.length, edition);
  if (!Array.isArray(puzzles)) return puzzles;
  const impossible = take(draw, { ...deal, kind: "impossible" }, places.length, edition);
  if (!Array.isArray(impossible)) return impossible;
  impossible.forEach((puzzle, i) => puzzles.splice(places[i] ?? 0, 0, puzzle));
  return puzzles;
}
