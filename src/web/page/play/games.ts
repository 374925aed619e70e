// Each game is only a choice among the library's decks and rules.

import type { Deck, Rules } from "../../engine/types";
import { gameNamed, USUAL_GAME } from "../shared/named-games";

export const GAME_NAMES = ["classic", "krypto", "ten", "countdown"] as const;
export type GameName = (typeof GAME_NAMES)[number];

export const KINDS = ["easy", "medium", "hard", "any", "mixed"] as const;
export const LARGE_TILES = ["0", "1", "2", "3", "4"] as const;

export const CLOCK_LENGTHS = ["usual", "30", "60", "120", "180", "300"] as const;

export interface Game {
  deck: Deck;
  rules: Rules;
  look: "cards" | "numbers" | "tiles";
  seconds: number;
}

export const GAMES: Record<GameName, Game> = {
  classic: { deck: {}, rules: USUAL_GAME.rules, look: "cards", seconds: 60 },
  krypto: { deck: { game: "krypto" }, rules: gameNamed("krypto").rules, look: "numbers", seconds: 180 },
  ten: { deck: { numbers: [0, 9], target: "10" }, rules: USUAL_GAME.rules, look: "numbers", seconds: 60 },
  countdown: { deck: { game: "countdown" }, rules: gameNamed("countdown").rules, look: "tiles", seconds: 30 },
};
