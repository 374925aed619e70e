// What passes between the page and the Worker. Numbers are the library's text, such as "-8/3".

/** The library's names of the rules that are on or off. */
export const FLAGS = [
  "no-fractions",
  "no-negatives",
  "subset",
  "closest",
  "ordered",
  "join",
  "points",
  "recurring",
  "zero-power",
  "lone-digits",
  "faces",
] as const;
export type Flag = (typeof FLAGS)[number];

export const ALL_OPS = "+-*/^!rdn";
export const USUAL_TARGET = "24";

/** Named as the program's options are. An empty `max` is none. */
export interface Rules {
  ops: string;
  flags: Flag[];
  max: string;
}

/** As the library has it. */
export interface NamedGame {
  name: string;
  rules: Rules;
  /** If it is not dealt from playing cards. */
  deck?: { size: number; targets: Range };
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
  /** The named game whose deck it is. Without it, playing cards. */
  game?: string;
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
  needsNoStep: boolean;
  /** The bound on steps that the search set itself, so that a miss is no proof. Empty if there is none. */
  searchBound: string;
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
  /** Countdown's points for coming so near. Null if the answer breaks a rule. */
  score: number | null;
}

/** A pupil's answer may be missing, or beyond what the library can work out. */
export interface Mark {
  reason: Reason | "blank" | "unknown";
  explanation: Message;
  /** It was accepted as saying that there is no solution. */
  isClaim?: boolean;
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
