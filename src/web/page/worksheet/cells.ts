// The cells that a teacher pastes, and a first guess at which columns hold what. The teacher sees the guess.

import Papa from "papaparse";
import type { ColumnEvidence } from "../../engine/marking";
import type { Phrase } from "../shared/dom";

export const MOST_ROWS = 500;
export const MOST_COLUMNS = 400;
export const MOST_CHARACTERS = 1_000_000;

/** A quiz's export may put the points and the feedback after each answer. */
export const STRIDES = [1, 2, 3];

const HEADING_OF_NAMES = /name|pupil|student|姓名|名字|学生/i;
const HEADING_OF_OTHER_NAMES = /user|mail|\bid\b|number|号/i;

/** Counted from 0. */
export interface Columns {
  hasHeader: boolean;
  name: number;
  firstAnswer: number;
  stride: number;
}

/** Every row has the same length. Empty rows are left out. */
export function readCells(text: string): string[][] | { fault: Phrase } {
  const tooBig = { fault: ((w) => w.marking.tooBig(MOST_ROWS, MOST_COLUMNS)) satisfies Phrase };
  if (text.length > MOST_CHARACTERS) return tooBig;
  const { data, errors } = Papa.parse<string[]>(text, { delimiter: "\t" });
  const [error] = errors;
  if (error) return { fault: (w) => w.marking.openQuote((error.row ?? 0) + 1) };
  const rows = data.map((row) => row.map((cell) => cell.trim())).filter((row) => row.some(Boolean));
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
  const holdsWords = (column: number): boolean => {
    const cells = pupils.map((row) => row[column] ?? "").filter(Boolean);
    return cells.length > 0 && cells.every((cell) => /^\p{L}[^@]*$/u.test(cell));
  };
  const isHeadedName = (column: number): boolean =>
    hasHeader && HEADING_OF_NAMES.test(first[column] ?? "") && !HEADING_OF_OTHER_NAMES.test(first[column] ?? "");
  const name = others.find(isHeadedName) ?? others.find(holdsWords) ?? Math.max(firstAnswer - 1, 0);
  return { hasHeader, name, firstAnswer, stride };
}
