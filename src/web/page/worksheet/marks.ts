// A class's marks: as a grid with the reasons below it, and as cells for a spreadsheet.

import type { Mark } from "../../engine/types";
import { type Child, h, type Phrase, say } from "../shared/dom";
import { writeCells } from "./cells";

/** So many fit across a page. */
const PUZZLES_IN_GRID = 24;
const LONGEST_SHOWN = 80;

export interface Pupil {
  name: string;
  answers: (Mark & { text: string })[];
}

function isRight({ reason }: Mark): boolean {
  return reason === "correct";
}

function isFaulty({ reason }: Mark): boolean {
  return reason !== "correct" && reason !== "blank";
}

function totalOf(marks: (Mark | undefined)[]): number {
  return marks.filter((mark) => mark && isRight(mark)).length;
}

function totalsOfPuzzles(pupils: Pupil[]): number[] {
  return (pupils[0]?.answers ?? []).map((_, i) => totalOf(pupils.map(({ answers }) => answers[i])));
}

function shorten(text: string): string {
  return text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text;
}

function reasonOf({ reason, explanation }: Mark): Phrase {
  return (w) => [w.reasons[reason], explanation.template && w.fromLibrary(explanation)].filter(Boolean).join(w.space);
}

function cellOf(mark: Mark): HTMLElement {
  const [kind, sign] = isRight(mark)
    ? ["right", "✓"]
    : mark.reason === "blank"
      ? ["blank-answer", "–"]
      : mark.reason === "unknown"
        ? ["unknown", "?"]
        : ["wrong", "✗"];
  return h("td", { class: kind, title: reasonOf(mark) }, sign);
}

function gridOf(pupils: Pupil[], totals: number[], first: number): HTMLElement {
  const part = <Item>(items: Item[]): Item[] => items.slice(first, first + PUZZLES_IN_GRID);
  const row = (name: Phrase, total: number, cells: Child): HTMLElement =>
    h("tr", {}, h("th", { scope: "row" }, name), h("td", { class: "total" }, `${total}`), cells);
  const headings: Phrase[] = [(w) => w.sheet.name, (w) => w.marking.total, ...part(totals.map((_, i) => `${i + 1}`))];
  const sum = totals.reduce((all, total) => all + total, 0);
  return h(
    "div",
    { class: "marks", tabindex: 0 },
    h(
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
        pupils.map(({ name, answers }) => row(shorten(name), totalOf(answers), part(answers).map(cellOf))),
        row(
          (w) => w.marking.total,
          sum,
          part(totals).map((total) => h("td", { class: "total" }, `${total}`)),
        ),
      ),
    ),
  );
}

function faultsOf({ name, answers }: Pupil): Child {
  const lines = answers.map(
    (answer, i) =>
      isFaulty(answer) &&
      h("p", {}, h("b", {}, `${i + 1}. `), h("code", {}, shorten(answer.text)), " ", reasonOf(answer)),
  );
  return answers.some(isFaulty) && h("div", { class: "faults" }, h("h3", {}, shorten(name)), lines);
}

export function marksOf(pupils: Pupil[], title: Phrase): HTMLElement {
  const totals = totalsOfPuzzles(pupils);
  const grids = Array.from({ length: Math.ceil(totals.length / PUZZLES_IN_GRID) }, (_, i) => i * PUZZLES_IN_GRID);
  return h(
    "section",
    { class: "paper" },
    h("h2", {}, title),
    h("p", { class: "muted" }, (w) => w.marking.legend(pupils.length, totals.length)),
    grids.map((first) => gridOf(pupils, totals, first)),
    pupils.map(faultsOf),
  );
}

/** A mark is 1 or 0, so that it can be added up. It is empty for a blank answer, or one that could not be marked. */
export function marksAsCells(pupils: Pupil[]): string {
  const totals = totalsOfPuzzles(pupils);
  const headings = (["puzzle", "answer", "reason"] as const).flatMap((column) =>
    totals.map((_, i) => say((w) => `${w.marking.columns[column]} ${i + 1}`)),
  );
  const total = say((w) => w.marking.total);
  return writeCells([
    [say((w) => w.sheet.name), total, ...headings],
    ...pupils.map(({ name, answers }) => [
      name,
      totalOf(answers),
      ...answers.map((mark) => (mark.reason === "blank" || mark.reason === "unknown" ? "" : Number(isRight(mark)))),
      ...answers.map(({ text }) => text),
      ...answers.map((mark) => (isRight(mark) ? "" : say(reasonOf(mark)))),
    ]),
    [total, totals.reduce((all, one) => all + one, 0), ...totals],
  ]);
}
