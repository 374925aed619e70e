// The choices and the scores. Where storage is refused, they last until the page is closed.

import type { Kind } from "../../engine/types";
import { GAME_NAMES, type GameName, KINDS, LARGE_TILES } from "../play/games";

const KEY = "tf24";
const VERSION = 1;

export interface Score {
  played: number;
  solved: number;
  streak: number;
  points: number;
}

interface Stored {
  language?: "en" | "zh";
  theme?: "light" | "dark";
  game: GameName;
  kind: Kind;
  large: (typeof LARGE_TILES)[number];
  hasClock: boolean;
  scores: Partial<Record<GameName, Score>>;
}

type Unchecked = Partial<Record<string, unknown>>;

function asRecord(value: unknown): Unchecked {
  return typeof value === "object" && value !== null ? value : {};
}

function among<Value>(values: readonly Value[], value: unknown): Value | undefined {
  return values.find((known) => known === value);
}

function scoreOf(value: unknown): Score {
  const count = (key: keyof Score): number => {
    const found = asRecord(value)[key];
    return typeof found === "number" && Number.isSafeInteger(found) && found > 0 ? found : 0;
  };
  return { played: count("played"), solved: count("solved"), streak: count("streak"), points: count("points") };
}

function fetchRecord(): Unchecked {
  try {
    return asRecord(JSON.parse(localStorage.getItem(KEY) ?? "{}"));
  } catch {
    return {};
  }
}

function checked(record: Unchecked): Stored {
  const known = record.version === VERSION ? record : {};
  return {
    language: among(["en", "zh"] as const, known.language),
    theme: among(["light", "dark"] as const, known.theme),
    game: among(GAME_NAMES, known.game) ?? "classic",
    kind: among(KINDS, known.kind) ?? "easy",
    large: among(LARGE_TILES, known.large) ?? "2",
    hasClock: known.hasClock === true,
    scores: Object.fromEntries(GAME_NAMES.map((game) => [game, scoreOf(asRecord(known.scores)[game])])),
  };
}

export const stored = checked(fetchRecord());

export function save(changes: Partial<Stored>): void {
  Object.assign(stored, changes);
  // What a later version wrote is left for that version.
  if (Number(fetchRecord().version) > VERSION) return;
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...stored }));
  } catch {
    // The page works on without it.
  }
}

export function scoreIn(game: GameName): Score {
  return scoreOf(stored.scores[game]);
}

// Otherwise two tabs would undo each other's scores.
addEventListener("storage", () => (stored.scores = checked(fetchRecord()).scores));
