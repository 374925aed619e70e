// Which puzzles of a deal go on a worksheet. Links depend on it, so a change needs a new edition.

import { type Deal, Failure, type Finding, needsNoStep } from "./types";

/** Edition 1 takes the deal's first puzzles. Edition 2 leaves out those that need no step, and keeps a steady share. */
export type Edition = 1 | 2;

/** On a mixed sheet, one in so many has no solution. */
const RUN = 4;
const MOST_SKIPPED_IN_A_ROW = 1000;

type Draw<Puzzle> = (deal: Deal, place: number) => Puzzle;

function withSteps<Puzzle extends Finding>(draw: Draw<Puzzle>, deal: Deal, count: number): Puzzle[] {
  const kept: Puzzle[] = [];
  try {
    for (let place = 0, skipped = 0; kept.length < count && skipped < MOST_SKIPPED_IN_A_ROW; place++) {
      const puzzle = draw(deal, place);
      skipped = needsNoStep(puzzle) ? skipped + 1 : 0;
      if (skipped === 0) kept.push(puzzle);
    }
  } catch (error) {
    // The library's count would include the puzzles that were left out.
    if (!(error instanceof Failure && error.kind === "exhausted")) throw error;
  }
  if (kept.length === count) return kept;
  const template = ["there is no such puzzle", "there is only one such puzzle"][kept.length];
  throw new Failure("exhausted", { template: template ?? "there are only %s such puzzles", given: [`${kept.length}`] });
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
): Puzzle[] {
  if (edition === 1) return Array.from({ length: count }, (_, place) => draw(deal, place));
  if (deal.kind !== "mixed") return withSteps(draw, deal, count);
  const places = impossiblePlaces(deal.seed, count);
  const puzzles = withSteps(draw, { ...deal, kind: "any" }, count - places.length);
  places.forEach((place, i) => puzzles.splice(place, 0, draw({ ...deal, kind: "impossible" }, i)));
  return puzzles;
}
