// What each answer counts as: the library's verdict, unless the teacher has set a mark.

import type { Mark } from "../../engine/types";

/** An answer that could not be read is unmarked, which is neither right nor wrong. */
export type Verdict = "right" | "wrong" | "blank" | "unmarked";

export interface Answer extends Mark {
  text: string;
  /** Tells the puzzle and the text apart from all others. */
  key: string;
}

export interface Pupil {
  name: string;
  answers: Answer[];
  /** By the key of the answer. */
  teachersMarks: Map<string, Verdict>;
}

export function libraryVerdict({ reason }: Mark): Verdict {
  if (reason === "correct") return "right";
  if (reason === "blank") return "blank";
  return reason === "unknown" || reason === "syntax" || reason === "no-answer" ? "unmarked" : "wrong";
}

export function verdictOf({ teachersMarks }: Pupil, answer: Answer): Verdict {
  return teachersMarks.get(answer.key) ?? libraryVerdict(answer);
}

/** The marks come round in turn, and the last is the library's again. */
export function changeMark(pupil: Pupil, answer: Answer): void {
  const own = libraryVerdict(answer);
  const others = (["right", "wrong"] as const).filter((verdict) => verdict !== own);
  const next = others[others.findIndex((verdict) => verdict === verdictOf(pupil, answer)) + 1];
  if (next) pupil.teachersMarks.set(answer.key, next);
  else pupil.teachersMarks.delete(answer.key);
}

/** Of one puzzle, or else of all. */
export function countOf(verdict: Verdict, pupils: Pupil[], puzzle?: number): number {
  const counted = (pupil: Pupil): Answer[] =>
    puzzle === undefined ? pupil.answers : pupil.answers.slice(puzzle, puzzle + 1);
  return pupils.reduce((sum, pupil) => sum + counted(pupil).filter((it) => verdictOf(pupil, it) === verdict).length, 0);
}

/** Keeps the teacher's marks while the paste is edited. A pupil is known by name or, if that changes, by answers. */
export class Register {
  private readonly known = new Map<string, Pupil>();

  enrol(rows: Omit<Pupil, "teachersMarks">[]): Pupil[] {
    const namesakes = new Map<string, number>();
    const ids = rows.map(({ name }) => `${namesakes.set(name, (namesakes.get(name) ?? 0) + 1).get(name)} ${name}`);
    for (const [id, pupil] of this.known) if (pupil.teachersMarks.size === 0) this.known.delete(id);
    const absent = new Map(Array.from(this.known).filter(([id]) => !ids.includes(id)));
    return rows.map((row, i) => {
      const id = ids[i] ?? "";
      const hasSameAnswers = ({ answers }: Pupil): boolean =>
        answers.every(({ key }, k) => key === row.answers[k]?.key);
      const [earlierId = id] = this.known.has(id)
        ? []
        : (Array.from(absent).find(([, it]) => hasSameAnswers(it)) ?? []);
      const pupil = { ...row, teachersMarks: this.known.get(earlierId)?.teachersMarks ?? new Map<string, Verdict>() };
      absent.delete(earlierId);
      this.known.delete(earlierId);
      this.known.set(id, pupil);
      return pupil;
    });
  }
}
