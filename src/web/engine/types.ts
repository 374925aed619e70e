// What passes between the page and the Worker. Numbers are the library's text, such as "-8/3".

export const FLAGS = [
  "no-fractions",
  "no-negatives",
  "subset",
  "closest",
  "ordered",
  "join",
  "points",
  "faces",
  "countdown",
] as const;
export type Flag = (typeof FLAGS)[number];

/** The library's named games that flags can spell, so that a form can show their rules one by one. */
export const FLAG_GAMES: Record<"24" | "countdown" | "krypto", Flag[]> & Partial<Record<string, Flag[]>> = {
  "24": [],
  countdown: ["countdown"],
  krypto: ["no-fractions", "no-negatives"],
};

/** The library's named games that no flags can spell. Each brings its own operators. */
export const DIGIT_GAMES = ["four-fours", "year"] as const;
export type DigitGame = (typeof DIGIT_GAMES)[number];

/** Named as the program's options are. An empty `max` is none. */
export interface Rules {
  game?: DigitGame;
  ops: string;
  flags: Flag[];
  max: string;
}

/** As it was typed. */
export interface Puzzle {
  hand: string;
  target: string;
  rules: Rules;
}

/** As the library read it. */
export interface Posed {
  numbers: string[];
  target: string;
}

export function puzzleOf({ numbers, target }: Posed, rules: Rules): Puzzle {
  return { hand: numbers.join(", "), target, rules };
}

export type Range = [first: number, last: number];

export interface Deck {
  /** Without it, playing cards. */
  game?: "countdown" | "krypto";
  size?: number;
  large?: number;
  numbers?: Range;
  /** Without it, the deck's usual ones. */
  target?: string | Range;
}

export type Level = "easy" | "medium" | "hard";
export type Kind = Level | "any" | "mixed" | "impossible";

export interface Deal {
  deck: Deck;
  rules: Rules;
  kind: Kind;
  seed: string;
}

export interface Tree {
  value: string;
  operator?: string;
  operands: Tree[];
}

export interface Solution {
  value: string;
  latex: string;
  pretty: string;
  tree: Tree;
}

export interface Finding {
  isSolvable: boolean;
  /** The simplest or, if the rules ask for it, a way to the nearest value. */
  solution: Solution | null;
  /** On every step; "0" if there is none. */
  bound: string;
}

export function needsNoStep({ isSolvable, solution }: Finding): boolean {
  return isSolvable && !solution?.tree.operator;
}

export interface Rating {
  /** None if the usual deck could not deal the puzzle. */
  level: Level | null;
  score: number;
  isClassic: boolean;
}

export type Reason =
  "correct" | "no-answer" | "syntax" | "operator" | "numbers" | "division-by-zero" | "value" | "rule" | "solvable";

/** The library's English text with a %s for each argument, so that it can be looked up. */
export interface Message {
  template: string;
  given: string[];
}

export function fillIn({ template, given }: Message): string {
  let next = 0;
  return template.replaceAll("%s", () => given[next++] ?? "");
}

export interface Grade {
  reason: Reason;
  explanation: Message;
  value: string | null;
  /** Under Countdown's rules, what it awards for an answer that breaks none of them. Otherwise null. */
  score: number | null;
}

export type FailureKind = "input" | "memory" | "stopped" | "exhausted" | "broken";

export class Failure extends Error {
  constructor(
    readonly kind: FailureKind,
    readonly said: Message = { template: "", given: [] },
  ) {
    super(fillIn(said));
  }
}

/** A failure that is not the library's own. */
export function breakdown(cause: unknown): Failure {
  return new Failure("broken", { template: "%s", given: [String(cause)] });
}
