// Marks a class from pasted cells. Names and answers stay in this element: none goes into the address or storage.

import { Engine } from "../../engine/client";
import type { Puzzle } from "../../engine/types";
import { activityOf, explain, problem } from "../shared/activity";
import { button, type Child, fill, h, type Phrase } from "../shared/dom";
import { checkbox, copyButton, field, select, ticked } from "../shared/fields";
import { bringIntoView, printButton } from "../shared/taps";
import { type Columns, columnsOf, guessColumns, readCells, STRIDES } from "./cells";
import { marksAsCells, marksOf, type Pupil } from "./marks";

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
  private puzzles: Puzzle[] = [];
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

  start(puzzles: Puzzle[], title: string): void {
    [this.puzzles, this.title] = [puzzles, title];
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
    const columns = guessColumns(rows, evidence, this.puzzles.length);
    fill(this.choices, this.choicesOf(rows, columns));
    await this.mark(rows, columns);
  }

  private choicesOf(rows: string[][], columns: Columns): Child {
    const [first = []] = rows;
    const follow = (control: HTMLElement, change: () => void): void =>
      control.addEventListener("change", () => {
        change();
        this.attempt(() => this.mark(rows, columns));
      });
    const menuFor = (
      key: "name" | "firstAnswer" | "stride",
      values: number[],
      label: (value: number) => string,
    ): Child => {
      const menu = select(key, values.map(String), (value) => label(Number(value)));
      menu.value = `${columns[key]}`;
      follow(menu, () => (columns[key] = Number(menu.value)));
      return field((w) => w.marking.choices[key], menu);
    };
    const describe = (column: number): string =>
      `${letterOf(column)}: ${(first[column] ?? "").slice(0, LONGEST_SAMPLE)}`;
    const header = checkbox("header");
    header.checked = columns.hasHeader;
    follow(header, () => (columns.hasHeader = header.checked));
    return [
      menuFor("name", [...first.keys()], describe),
      menuFor("firstAnswer", [...first.keys()], describe),
      menuFor("stride", STRIDES, String),
      ticked((w) => w.marking.choices.hasHeader, header),
    ];
  }

  private async mark(all: string[][], { hasHeader, name, firstAnswer, stride }: Columns): Promise<void> {
    const rows = all.slice(Number(hasHeader));
    const taken = this.puzzles.map((_, i) => firstAnswer + i * stride);
    const present = taken.filter((column) => column < (all[0]?.length ?? 0));
    const answers = taken.map((column) => rows.map((row) => row[column] ?? ""));
    const marks = await this.engine.ask("mark", this.puzzles, answers);
    const pupils = rows.map((row, pupil): Pupil => ({
      name: row[name] ?? "",
      answers: marks.flatMap((ofPuzzle, i) =>
        ofPuzzle.slice(pupil, pupil + 1).map((mark) => ({ ...mark, text: answers[i]?.[pupil] ?? "" })),
      ),
    }));
    const given = marks.flat().filter(({ reason }) => reason !== "blank");
    const isOtherSheet = given.filter(({ reason }) => reason === "numbers").length > given.length / 2;
    const title: Phrase = this.title || ((w) => w.sheet.title);
    fill(
      this.notes,
      h("p", {}, (w) => w.marking.taken(letterOf(name), letterOf(firstAnswer), letterOf(present.at(-1) ?? 0))),
      present.length < taken.length && problem((w) => w.marking.tooNarrow(present.length, taken.length)),
      isOtherSheet && problem((w) => w.marking.otherSheet),
      h(
        "div",
        { class: "row" },
        printButton((w) => w.marking.print),
        copyButton(
          (w) => w.marking.copy,
          () => marksAsCells(pupils),
        ),
      ),
    );
    fill(this.result, marksOf(pupils, title));
  }
}
