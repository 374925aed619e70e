// The choices and the scores. Where storage is refused, they last until the page is closed.

import { CLOCK_LENGTHS, GAME_NAMES, type GameName, KINDS, LARGE_TILES } from "../play/games";

const KEY = "tf24";
const VERSION = 1;

export interface Score {
  played: number;
  solved: number;
  streak: number;
  points: number;
}

export interface DailyResult {
  date: string;
  /** 0 if it was given up. */
  seconds: number;
  hints: number;
}

export interface PrintedSheet {
  link: string;
  date: string;
}

const MOST_FINISHED_HANDS = 100;
export const MOST_PRINTED_SHEETS = 8;

export interface Stored {
  language?: "en" | "zh";
  theme?: "light" | "dark";
  game: GameName;
  kind: (typeof KINDS)[number];
  large: (typeof LARGE_TILES)[number];
  hasClock: boolean;
  clockLength: (typeof CLOCK_LENGTHS)[number];
  hasSmallCards: boolean;
  hasNoFractions: boolean;
  hidesSolutions: boolean;
  /** Of the last daily puzzle that was finished. */
  daily: DailyResult;
  /** Of the last one that was begun: the time and the hints so far. */
  dailyBegun: DailyResult;
  /** The last hands that were scored, so that a link to one does not score again. */
  finished: string[];
  /** The fastest daily puzzle without hints; 0 if there is none. */
  bestSeconds: number;
  scores: Partial<Record<GameName, Score>>;
  /** The latest first. */
  printedSheets: PrintedSheet[];
}

type Unchecked = Partial<Record<string, unknown>>;

function asRecord(value: unknown): Unchecked {
  return typeof value === "object" && value !== null ? value : {};
}

function choiceOf<Value>(values: readonly Value[], value: unknown): Value | undefined {
  return values.find((known) => known === value);
}

function countOf(value: unknown): number {
  return typeof value === "number" && Number.isSafeInteger(value) && value > 0 ? value : 0;
}

function scoreOf(value: unknown): Score {
  const { played, solved, streak, points } = asRecord(value);
  return { played: countOf(played), solved: countOf(solved), streak: countOf(streak), points: countOf(points) };
}

function dailyOf(value: unknown): DailyResult {
  const { date, seconds, hints } = asRecord(value);
  return { date: typeof date === "string" ? date : "", seconds: countOf(seconds), hints: countOf(hints) };
}

function printedSheetsOf(value: unknown): PrintedSheet[] {
  const sheets = Array.isArray(value) ? value.slice(0, MOST_PRINTED_SHEETS).map(asRecord) : [];
  return sheets.flatMap(({ link, date }) =>
    typeof link === "string" && /^#worksheet\?([^%]|%[\dA-F]{2})*$/.test(link) ? { link, date: String(date) } : [],
  );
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
    language: choiceOf(["en", "zh"] as const, known.language),
    theme: choiceOf(["light", "dark"] as const, known.theme),
    game: choiceOf(GAME_NAMES, known.game) ?? "classic",
    kind: choiceOf(KINDS, known.kind) ?? "easy",
    large: choiceOf(LARGE_TILES, known.large) ?? "2",
    hasClock: known.hasClock === true,
    clockLength: choiceOf(CLOCK_LENGTHS, known.clockLength) ?? "usual",
    hasSmallCards: known.hasSmallCards === true,
    hasNoFractions: known.hasNoFractions === true,
    hidesSolutions: known.hidesSolutions === true,
    daily: dailyOf(known.daily),
    dailyBegun: dailyOf(known.dailyBegun),
    finished: Array.isArray(known.finished) ? known.finished.slice(-MOST_FINISHED_HANDS).map(String) : [],
    bestSeconds: countOf(known.bestSeconds),
    scores: Object.fromEntries(GAME_NAMES.map((game) => [game, scoreOf(asRecord(known.scores)[game])])),
    printedSheets: printedSheetsOf(known.printedSheets),
  };
}

export const stored = checked(fetchRecord());

export function save(changes: Partial<Stored>): void {
  Object.assign(stored, changes);
  const record = fetchRecord();
  // What a later version wrote is left for that version.
  if (Number(record.version) > VERSION) return;
  try {
    // Only the changes are written, so that the choices made in another tab stand.
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...checked(record), ...changes }));
  } catch {
    // The page works on without it.
  }
}

export function scoreIn(game: GameName): Score {
  return scoreOf(stored.scores[game]);
}

/** Takes over what other tabs have recorded, as otherwise they would undo each other's scores. */
export function refresh(): void {
  const record = fetchRecord();
  const { scores, daily, dailyBegun, finished, bestSeconds, printedSheets } = checked(record);
  if (record.version === VERSION)
    Object.assign(stored, { scores, daily, dailyBegun, finished, bestSeconds, printedSheets });
}

addEventListener("storage", refresh);

/** By the user's own calendar, as 2027-01-31, so that later dates compare greater. */
export function today(): string {
  const now = new Date();
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) => `${part}`.padStart(2, "0")).join("-");
}
