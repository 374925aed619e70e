// The library's named games, and how a set of rules relates to them.

import { FLAGS, type NamedGame, type Rules } from "../../engine/types";

// The build fills this in.
declare const NAMED_GAMES_AS_JSON: string;

/** The usual game comes first. */
export const NAMED_GAMES = JSON.parse(NAMED_GAMES_AS_JSON) as [NamedGame, ...NamedGame[]];
export const [USUAL_GAME] = NAMED_GAMES;

export function gameNamed(name: string): NamedGame {
  return NAMED_GAMES.find((game) => game.name === name) ?? USUAL_GAME;
}

/** Of the games whose rules are all in force, the one that has the most. Given the name of the game that was chosen,
 * it is no other that has cards of its own: whole-number play alone is not Krypto. */
export function gameOf({ ops, flags }: Rules, chosen?: string): NamedGame {
  const [game = USUAL_GAME] = NAMED_GAMES.filter(
    ({ name, deck, rules }) =>
      (!deck || name === (chosen ?? name)) && rules.ops === ops && rules.flags.every((flag) => flags.includes(flag)),
  ).sort((a, b) => b.rules.flags.length - a.rules.flags.length);
  return game;
}

/** Whether it is played on the digits of one number, for many targets. */
export function isOnDigits({ rules }: NamedGame): boolean {
  return rules.flags.includes("lone-digits");
}

export function withFlags(rules: Rules, added: Rules["flags"], removed: Rules["flags"] = []): Rules {
  const kept = rules.flags.filter((flag) => !removed.includes(flag));
  return { ...rules, flags: FLAGS.filter((flag) => kept.includes(flag) || added.includes(flag)) };
}
