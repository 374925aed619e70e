// Each game is only a choice among the library's decks and rules.

import { type Deck, type Flag, FLAG_GAMES } from "../../engine/types";

export const GAME_NAMES = ["classic", "krypto", "ten", "countdown"] as const;
export type GameName = (typeof GAME_NAMES)[number];

export const KINDS = ["easy", "medium", "hard", "any", "mixed"] as const;
export const LARGE_TILES = ["0", "1", "2", "3", "4"] as const;

export const CLOCK_LENGTHS = ["usual", "30", "60", "120", "180", "300"] as const;

export interface Game {
  deck: Deck;
  flags: Flag[];
  look: "cards" | "numbers" | "tiles";
  seconds: number;
}

export const GAMES: Record<GameName, Game> = {
  classic: { deck: {}, flags: [], look: "cards", seconds: 60 },
  krypto: { deck: { game: "krypto" }, flags: FLAG_GAMES.krypto, look: "numbers", seconds: 180 },
  ten: { deck: { numbers: [0, 9], target: "10" }, flags: [], look: "numbers", seconds: 60 },
  countdown: { deck: { game: "countdown" }, flags: FLAG_GAMES.countdown, look: "tiles", seconds: 30 },
};
