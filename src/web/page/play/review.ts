// After a round: the player's steps, where the target slipped away, and the solutions.

import type { Engine } from "../../engine/client";
import { type Child, h } from "../shared/dom";
import { setStep } from "../shared/math";
import { solutionList } from "../shared/solution-list";
import { bestWay } from "./hints";
import { piecesOf, type Round, type Table } from "./round";

const MOST_SOLUTIONS_SHOWN = 12;

export async function isLive(engine: Engine, round: Round, table: Table): Promise<boolean> {
  const [first, second] = piecesOf(table);
  return second ? (await engine.ask("find", round.puzzleOf(table))).isSolvable : first?.value === round.target;
}

/** In Countdown, a table is live if it can still come as near as the hand could. */
async function staysNear(engine: Engine, round: Round, table: Table, best: string): Promise<boolean> {
  const { value } = (await bestWay(engine, round, table)) ?? piecesOf(table)[0] ?? {};
  return value !== undefined && round.distanceOf(value) <= round.distanceOf(best);
}

export async function reviewOf(engine: Engine, round: Round): Promise<Child> {
  const { nearest, attempt, target } = round;
  const moves = nearest?.moves && (nearest.score > 0 || nearest.moves.length > 0) ? nearest.moves : attempt;
  const aim = (await bestWay(engine, round, round.dealt))?.value ?? target;
  const tables = [round.dealt, ...moves.map(({ table }) => table)];
  const live = await Promise.all(
    tables.map((table) => (aim === target ? isLive(engine, round, table) : staysNear(engine, round, table, aim))),
  );
  const steps = moves.map(({ step }, i) =>
    h(
      "li",
      { class: live[i + 1] ? "live" : "dead" },
      setStep(step),
      live[i] && !live[i + 1] && h("em", {}, (w) => w.slipped(aim)),
    ),
  );
  const listing = await engine.ask("list", round.puzzleOf(round.dealt), MOST_SOLUTIONS_SHOWN);
  return [
    steps.length > 0 && [h("h3", {}, (w) => w.yourSteps), h("ol", { class: "steps" }, steps)],
    listing.count > 0 ? solutionList(listing, round.target) : h("h3", {}, (w) => w.handHasNoSolution),
  ];
}
