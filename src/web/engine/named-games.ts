// What the library says of each named game. The build asks once, so that the forms need not wait for a Worker.

import { newDeck } from "./dealer";
import type { Solver } from "./solver";
import { ALL_OPS, FLAGS, type NamedGame } from "./types";

function usualDeckOf(solver: Solver, game: string): NamedGame["deck"] {
  const { c, outputs } = solver;
  const deck = newDeck(solver, { game });
  const size = c.tf24_deck_get_size(deck);
  const hasTargets = c.tf24_deck_get_targets(deck, outputs[0], outputs[1]);
  c.tf24_deck_free(deck);
  return hasTargets ? { size, targets: [solver.word(outputs[0]), solver.word(outputs[1])] } : undefined;
}

export function namedGames(solver: Solver): NamedGame[] {
  const { c, handle, presets } = solver;
  const bitOf = (op: string): bigint => {
    solver.setRules({ ops: op, flags: [], max: "" });
    return solver.option("ops");
  };
  return presets.map((name, preset) => {
    solver.must(c.tf24_set_preset(handle, preset));
    const flags = FLAGS.filter((flag) => solver.option(flag) > 0n);
    const bits = solver.option("ops");
    const ops = Array.from(ALL_OPS).filter((op) => bits & bitOf(op));
    return { name, rules: { ops: ops.join(""), flags, max: "" }, deck: usualDeckOf(solver, name) };
  });
}
