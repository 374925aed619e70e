// Marks a class from pasted cells. Names and answers stay in this element: none goes into the address or storage.

import { Engine } from "../../engine/client";
import type { SheetPuzzle } from "../../engine/service";
import { type Puzzle, puzzleOf, type Rules } from "../../engine/types";
import { activityOf, explain, problem } from "../shared/activity";
import { button, type Child, fill, h } from "../shared/dom";
import { checkbox, copyButton, field, select, ticked } from "../shared/fields";
import { bringIntoView, printButton } from "../shared/taps";
import { type Columns, columnsOf, guessColumns, isEditOf, NO_COLUMN, readCells, STRIDES } from "./cells";
import { MarkSheet } from "./marks";
import { Register } from "./pupils";

const ROWS_FOR_GUESSING = 12;
const LONGEST_SAMPLE = 18;

/** As a spreadsheet names it: A to Z, then AA. */
function letterOf(column: number): string {
  return (column < 26 ? "" : letterOf(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));
}

export class Marking {
  readonly element: HTMLElement;

  private readonly engine = new Engine();
  private readonly pasted = h("textarea", {
    name: "cells",
    rows: 4,
    wrap: "off",
    autocomplete: "off",
    spellcheck: "false",
  });
  private readonly choices = h("div", { class: "row" });
  private readonly notes = h("div", { class: "notes", role: "status" });
  private readonly result = h("div");
  private readonly register = new Register();
  private sheet: SheetPuzzle[] = [];
  private puzzles: Puzzle[] = [];
  /** What the teacher has set in place of the guess, and the cells that it was last used for. */
  private chosen: Partial<Columns> = {};
  private rows: string[][] = [];
  private title = "";
  private turns = 0;

  constructor(close: () => void) {
    this.element = h(
      "div",
      { class: "marking", hidden: true },
      h(
        "section",
        { class: "panel" },
        h(
          "div",
          { class: "verdict" },
          h("h2", {}, (w) => w.marking.open),
          button((w) => w.marking.close, close),
        ),
        field((w) => w.marking.paste, this.pasted),
        h("p", { class: "muted" }, (w) => w.marking.privacy),
        this.choices,
        this.notes,
      ),
      activityOf(this.engine),
      this.result,
    );
    this.pasted.addEventListener("input", () => this.attempt(() => this.read()));
  }

  start(sheet: SheetPuzzle[], rules: Rules, title: string): void {
    [this.sheet, this.title] = [sheet, title];
    this.puzzles = sheet.map((posed) => puzzleOf(posed, rules));
    this.pasted.focus({ preventScroll: true });
    this.element.scrollIntoView();
    this.attempt(() => this.read());
  }

  /** Whatever is shown, or still being marked, was for other cells. */
  private attempt(work: () => Promise<void>): void {
    const turn = ++this.turns;
    this.engine.stop();
    fill(this.notes);
    fill(this.result);
    void work()
      .catch((error: unknown) => turn === this.turns && fill(this.notes, problem(explain(error))))
      .then(() => bringIntoView(this.notes.lastElementChild));
  }

  private async read(): Promise<void> {
    fill(this.choices);
    const rows = readCells(this.pasted.value);
    if ("fault" in rows) fill(this.notes, problem(rows.fault));
    if ("fault" in rows || rows.length === 0) return;
    const evidence = await this.engine.ask("weighColumns", this.puzzles, columnsOf(rows.slice(0, ROWS_FOR_GUESSING)));
    if (!isEditOf(this.rows, rows)) this.chosen = {};
    this.rows = rows;
    const columns = { ...guessColumns(rows, evidence, this.puzzles.length), ...this.chosen };
    fill(this.choices, this.choicesOf(rows, columns));
    await this.mark(rows, columns);
  }

  private choicesOf(rows: string[][], columns: Columns): Child {
    const [first = []] = rows;
    const follow = (control: HTMLElement, choice: () => Partial<Columns>): void =>
      control.addEventListener("change", () => {
        Object.assign(columns, Object.assign(this.chosen, choice()));
        this.attempt(() => this.mark(rows, columns));
      });
    const menuFor = (
      key: Exclude<keyof Columns, "hasHeader">,
      values: number[],
      label: (value: number) => string,
    ): Child => {
      const menu = select(key, values.map(String), (value) => label(Number(value)));
      menu.value = `${columns[key]}`;
      follow(menu, () => ({ [key]: Number(menu.value) }));
      return field((w) => w.marking.choices[key], menu);
    };
    const describe = (column: number): string =>
      column === NO_COLUMN ? "–" : `${letterOf(column)}: ${(first[column] ?? "").slice(0, LONGEST_SAMPLE)}`;
    const header = checkbox("header");
    header.checked = columns.hasHeader;
    follow(header, () => ({ hasHeader: header.checked }));
    return [
      menuFor("name", [...first.keys()], describe),
      menuFor("secondName", [NO_COLUMN, ...first.keys()], describe),
      menuFor("firstAnswer", [...first.keys()], describe),
      menuFor("stride", STRIDES, String),
      ticked((w) => w.marking.choices.hasHeader, header),
    ];
  }

  private async mark(all: string[][], { hasHeader, name, secondName, firstAnswer, stride }: Columns): Promise<void> {
    const rows = all.slice(Number(hasHeader));
    const taken = this.puzzles.map((_, i) => firstAnswer + i * stride);
    const present = taken.filter((column) => column < (all[0]?.length ?? 0));
    const answers = taken.map((column) => rows.map((row) => row[column] ?? ""));
    const marks = await this.engine.ask("mark", this.puzzles, answers);
    const names = secondName === NO_COLUMN ? [name] : [name, secondName];
    const pupils = this.register.enrol(
      rows.map((row, pupil) => ({
        name: names
          .map((column) => row[column])
          .join(" ")
          .trim(),
        answers: marks.flatMap((ofPuzzle, i) => {
          const text = answers[i]?.[pupil] ?? "";
          const key = JSON.stringify([this.sheet[i]?.numbers, this.sheet[i]?.target, text]);
          return ofPuzzle.slice(pupil, pupil + 1).map((mark) => ({ ...mark, text, key }));
        }),
      })),
    );
    const given = marks.flat().filter(({ reason }) => reason !== "blank");
    const isOtherSheet = given.filter(({ reason }) => reason === "numbers").length > given.length / 2;
    const markSheet = new MarkSheet(pupils, this.sheet, this.title || ((w) => w.sheet.title));
    fill(
      this.notes,
      h("p", {}, (w) =>
        w.marking.taken(pupils.length, names.map(letterOf), letterOf(firstAnswer), letterOf(present.at(-1) ?? 0)),
      ),
      present.length < taken.length && problem((w) => w.marking.tooNarrow(present.length, taken.length)),
      isOtherSheet && problem((w) => w.marking.otherSheet),
      h(
        "div",
        { class: "row" },
        printButton((w) => w.marking.print),
        copyButton(
          (w) => w.marking.copy,
          () => markSheet.asCells(),
        ),
      ),
    );
    fill(this.result, markSheet.element);
  }
}
