// A class's marks: as a grid with the answers that need a look below it, and as cells for a spreadsheet.

import type { SheetPuzzle } from "../../engine/service";
import { button, type Child, fill, h, type Phrase, say } from "../shared/dom";
import { writeCells } from "./cells";
import { type Answer, changeMark, countOf, libraryVerdict, type Pupil, verdictOf } from "./pupils";
import { keyOf } from "./sheet";

/** So many fit across a page. */
const PUZZLES_IN_GRID = 24;
const LONGEST_SHOWN = 80;

const SIGNS = { right: "✓", wrong: "✗", blank: "–", unmarked: "?" };
const POINTS = { right: 1, wrong: 0, blank: "", unmarked: "" };
const ARROWS: Record<string, [rows: number, columns: number] | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

function shorten(text: string): string {
  return text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text;
}

function reasonOf({ reason, explanation, isClaim }: Answer): Phrase {
  if (isClaim) return (w) => w.marking.takenAsClaim;
  if (reason === "no-answer") return (w) => w.reasons.syntax;
  return (w) => [w.reasons[reason], explanation.template && w.fromLibrary(explanation)].filter(Boolean).join(w.space);
}

function needsLook(answer: Answer): boolean {
  return answer.reason !== "blank" && (libraryVerdict(answer) !== "right" || Boolean(answer.isClaim));
}

/** A grid is one stop for the Tab key, and the arrows move within it. */
function moveByArrows(table: HTMLTableElement): void {
  table.querySelectorAll("button").forEach((mark, i) => (mark.tabIndex = i === 0 ? 0 : -1));
  table.addEventListener("keydown", (event) => {
    const step = ARROWS[event.key];
    const cell = document.activeElement?.closest("td");
    if (!step || !cell) return;
    const row = table.rows[(cell.closest("tr")?.rowIndex ?? 0) + step[0]];
    row?.cells[cell.cellIndex + step[1]]?.querySelector("button")?.focus();
    event.preventDefault();
  });
}

export class MarkSheet {
  readonly element: HTMLElement;

  /** For each pupil, each puzzle's index and the whole class: what must be drawn again when a mark of it changes. */
  private readonly drawers = new Map<Pupil | number | Pupil[], (() => void)[]>();

  constructor(
    private readonly pupils: Pupil[],
    private readonly puzzles: SheetPuzzle[],
    title: Phrase,
  ) {
    const firsts = puzzles.map((_, i) => i).filter((i) => i % PUZZLES_IN_GRID === 0);
    this.element = h(
      "section",
      { class: "paper" },
      h("h2", {}, title),
      h("p", { class: "muted" }, (w) => w.marking.legend(pupils.length, puzzles.length)),
      firsts.map((first) => this.gridFrom(first)),
      puzzles.map((puzzle, i) => this.answersToLookAt(puzzle, i)),
    );
  }

  /** A mark is 1 or 0, so that it can be added up. It is empty for a blank answer, or one that is unmarked. */
  asCells(): string {
    const { pupils, puzzles } = this;
    const headings = (column: "puzzle" | "answer" | "reason"): string[] =>
      puzzles.map((_, i) => say((w) => `${w.marking.columns[column]} ${i + 1}`));
    const [total, unmarked] = [say((w) => w.marking.total), say((w) => w.marking.verdicts.unmarked)];
    const remarkOn = (pupil: Pupil, answer: Answer): Phrase =>
      pupil.teachersMarks.has(answer.key)
        ? (w) => w.marking.byTeacher
        : answer.reason === "correct"
          ? ""
          : reasonOf(answer);
    return writeCells([
      [say((w) => w.sheet.name), total, ...headings("puzzle"), unmarked, ...headings("answer"), ...headings("reason")],
      ...pupils.map((pupil) => [
        pupil.name,
        countOf("right", [pupil]),
        ...pupil.answers.map((answer) => POINTS[verdictOf(pupil, answer)]),
        countOf("unmarked", [pupil]),
        ...pupil.answers.map(({ text }) => text),
        ...pupil.answers.map((answer) => say(remarkOn(pupil, answer))),
      ]),
      [
        total,
        countOf("right", pupils),
        ...puzzles.map((_, i) => countOf("right", pupils, i)),
        countOf("unmarked", pupils),
      ],
    ]);
  }

  private keepDrawn(subject: Pupil | number | Pupil[], draw: () => void): void {
    this.drawers.set(subject, [...(this.drawers.get(subject) ?? []), draw]);
    draw();
  }

  private markButton(pupil: Pupil, answer: Answer, puzzle: number): HTMLElement {
    const change = (): void => {
      changeMark(pupil, answer);
      for (const subject of [pupil, puzzle, this.pupils]) this.drawers.get(subject)?.forEach((draw) => draw());
    };
    const mark = button(null, change, { title: () => `${shorten(answer.text)}\n${say(reasonOf(answer))}` });
    this.keepDrawn(pupil, () => {
      const verdict = verdictOf(pupil, answer);
      const label: Phrase = (w) => w.marking.mark(shorten(pupil.name), puzzle + 1, w.marking.verdicts[verdict]);
      mark.className = `mark is-${verdict}${pupil.teachersMarks.has(answer.key) ? " by-teacher" : ""}`;
      fill(mark, h("span", { role: "img", "aria-label": label }, SIGNS[verdict]));
    });
    return mark;
  }

  private totalCell(subject: Pupil | number | Pupil[]): HTMLElement {
    const cell = h("td", { class: "total" });
    const pupils = typeof subject === "number" ? this.pupils : [subject].flat();
    const puzzle = typeof subject === "number" ? subject : undefined;
    this.keepDrawn(subject, () => {
      const unmarked = countOf("unmarked", pupils, puzzle);
      fill(cell, `${countOf("right", pupils, puzzle)}`, unmarked > 0 && [" ", h("small", {}, `+${unmarked}?`)]);
    });
    return cell;
  }

  private gridFrom(first: number): HTMLElement {
    const shown = this.puzzles.map((_, i) => i).slice(first, first + PUZZLES_IN_GRID);
    const headings: Phrase[] = [(w) => w.sheet.name, (w) => w.marking.total, ...shown.map((i) => `${i + 1}`)];
    const row = (name: Phrase, ...cells: Child[]): HTMLElement => h("tr", {}, h("th", { scope: "row" }, name), cells);
    const marksOf = (pupil: Pupil): Child =>
      pupil.answers.map((answer, i) => shown.includes(i) && h("td", {}, this.markButton(pupil, answer, i)));
    const table = h(
      "table",
      {},
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          headings.map((heading) => h("th", { scope: "col" }, heading)),
        ),
      ),
      h(
        "tbody",
        {},
        this.pupils.map((pupil) => row(shorten(pupil.name), this.totalCell(pupil), marksOf(pupil))),
        row(
          (w) => w.marking.total,
          this.totalCell(this.pupils),
          shown.map((i) => this.totalCell(i)),
        ),
      ),
    );
    moveByArrows(table);
    return h("div", { class: "marks" }, table);
  }

  private answersToLookAt(puzzle: SheetPuzzle, index: number): Child {
    const lines = this.pupils.flatMap((pupil) => {
      const answer = pupil.answers[index];
      if (!answer || !needsLook(answer)) return [];
      const text = [h("b", {}, shorten(pupil.name)), " ", h("code", {}, shorten(answer.text)), " ", reasonOf(answer)];
      return h("p", {}, this.markButton(pupil, answer, index), h("span", {}, text));
    });
    return lines.length > 0 && h("div", { class: "faults" }, h("h3", {}, `${index + 1}. `, keyOf(puzzle)), lines);
  }
}
