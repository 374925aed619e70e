// The cells that a teacher pastes, and a first guess at which columns hold what. The teacher sees the guess.

import Papa from "papaparse";
import type { ColumnEvidence } from "../../engine/marking";
import type { Phrase } from "../shared/dom";

export const MOST_ROWS = 500;
export const MOST_COLUMNS = 400;
export const MOST_CHARACTERS = 1_000_000;

/** A quiz's export may put the points and the feedback after each answer. */
export const STRIDES = [1, 2, 3];

const HEADING_OF_NAMES = /name|pupil|student|姓名|名字|学生|^姓$|^名$/i;
const HEADING_OF_PART_OF_NAME = /first|given|fore|last|family|surname|^姓$|^名$/i;
const HEADING_OF_OTHER_NAMES = /user|mail|\bid\b|number|号/i;

/** What may lie between the quotation marks of a cell. Under "never", the marks are only text. */
const QUOTED = { withoutTabs: /[^"\t]*(?:""[^"\t]*)*/, never: /(?!)/, anything: /[^"]*(?:""[^"]*)*/ };

export const NO_COLUMN = -1;

/** Counted from 0. */
export interface Columns {
  hasHeader: boolean;
  name: number;
  /** The rest of the name, or NO_COLUMN. */
  secondName: number;
  firstAnswer: number;
  stride: number;
}

function split(text: string, quoted: RegExp): string[][] {
  const cell = new RegExp(`(?:"(?!"[\\t\\n])(${quoted.source})"|([^\\t\\n]*))([\\t\\n])`, "gy");
  const rows: string[][] = [[]];
  for (const [, inside, bare = "", end] of `${text.replace(/\r\n?/g, "\n")}\n`.matchAll(cell)) {
    rows.at(-1)?.push((inside?.replaceAll('""', '"') ?? bare).trim());
    if (end === "\n") rows.push([]);
  }
  return rows.filter((row) => row.some(Boolean));
}

/**
 * Takes the likeliest reading that gives all rows one width. Spreadsheets quote a cell that has several lines, but
 * leave a pupil's own marks as they are, and two ditto marks would swallow the rows between.
 */
function splitEvenly(text: string): string[][] {
  let likeliest: string[][] | undefined;
  for (const quoted of [QUOTED.withoutTabs, QUOTED.never, QUOTED.anything]) {
    const rows = split(text, quoted);
    if (rows.every((row) => row.length === rows[0]?.length)) return rows;
    likeliest ??= rows;
  }
  return likeliest ?? [];
}

/** Every row has the same length. Empty rows are left out. */
export function readCells(text: string): string[][] | { fault: Phrase } {
  const tooBig = { fault: ((w) => w.marking.tooBig(MOST_ROWS, MOST_COLUMNS)) satisfies Phrase };
  if (text.length > MOST_CHARACTERS) return tooBig;
  const rows = splitEvenly(text);
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  if (rows.length > MOST_ROWS || width > MOST_COLUMNS) return tooBig;
  if (width === 1) return { fault: (w) => w.marking.notCells };
  return rows.map((row) => Array.from({ length: width }, (_, column) => row[column] ?? ""));
}

/** A spreadsheet would run a formula, and make a date of 8-3. An apostrophe keeps all but words as text. */
export function writeCells(rows: (string | number)[][]): string {
  return Papa.unparse(rows, { delimiter: "\t", newline: "\n", escapeFormulae: /^\P{L}/u });
}

export function columnsOf(rows: string[][]): string[][] {
  return (rows[0] ?? []).map((_, column) => rows.map((row) => row[column] ?? ""));
}

/** Where the most answers are on their own puzzle's numbers, or else the last columns. */
function placeAnswers(evidence: ColumnEvidence[], puzzles: number): Pick<Columns, "firstAnswer" | "stride"> {
  let best = { firstAnswer: Math.max(evidence.length - puzzles, 1), stride: 1, fitting: 0 };
  for (const stride of STRIDES) {
    for (let firstAnswer = 0; firstAnswer < evidence.length; firstAnswer++) {
      let fitting = 0;
      for (let i = 0; i < puzzles; i++) fitting += evidence[firstAnswer + i * stride]?.onPuzzles[i] ?? 0;
      if (fitting > best.fitting) best = { firstAnswer, stride, fitting };
    }
  }
  return best;
}

export function guessColumns(rows: string[][], evidence: ColumnEvidence[], puzzles: number): Columns {
  const { firstAnswer, stride } = placeAnswers(evidence, puzzles);
  const [first = []] = rows;
  const isAnswer = (column: number): boolean =>
    column >= firstAnswer && column < firstAnswer + puzzles * stride && (column - firstAnswer) % stride === 0;
  const headings = first.filter((_, column) => isAnswer(column));
  const hasHeader =
    rows.length > 1 &&
    headings.every(Boolean) &&
    new Set(headings).size === headings.length &&
    !evidence.some(({ startsWithArithmetic }, column) => isAnswer(column) && startsWithArithmetic);

  const pupils = rows.slice(Number(hasHeader));
  const others = Array.from(first.keys()).filter((column) => !isAnswer(column));
  const cellsOf = (column: number): string[] => pupils.map((row) => row[column] ?? "").filter(Boolean);
  const isHeaded = (column: number, heading: RegExp): boolean => hasHeader && heading.test(first[column] ?? "");
  const candidates = others.filter((column) => cellsOf(column).length > 0 && !isHeaded(column, HEADING_OF_OTHER_NAMES));
  const headed = candidates.filter((column) => isHeaded(column, HEADING_OF_NAMES));
  const parts = headed.filter((column) => isHeaded(column, HEADING_OF_PART_OF_NAME));
  const inWords = candidates.find((column) => cellsOf(column).every((cell) => /^\p{L}[^@]*$/u.test(cell)));
  const [name = inWords ?? candidates.filter((column) => column < firstAnswer).at(-1) ?? 0, secondName = NO_COLUMN] =
    parts.length > 1 ? parts : headed.slice(0, 1);
  return { hasHeader, name, secondName, firstAnswer, stride };
}

/** Whether the rows are an edit of the earlier ones, and not another table. */
export function isEditOf(earlier: string[][], rows: string[][]): boolean {
  const known = new Set(earlier.flat());
  const cells = rows.flat().filter(Boolean);
  return cells.filter((cell) => known.has(cell)).length > cells.length / 2;
}
