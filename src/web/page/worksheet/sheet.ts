// The printed pages: the puzzles with room to work, and then the answer key.

import type { SheetPuzzle } from "../../engine/service";
import type { Deal } from "../../engine/types";
import { type Child, h, type Phrase } from "../shared/dom";
import { plain, setNumber, setSolution, signsOf } from "../shared/math";

const PUZZLES_ON_PAGE = 8;

function instructions({ rules: { ops, flags, max }, kind }: Deal): Phrase {
  const isPartial = flags.includes("subset") || flags.includes("countdown");
  return (w) =>
    [
      w.sheet.task(signsOf(ops)),
      isPartial ? w.sheet.someNumbers : w.sheet.everyNumber,
      ...flags.map((flag) => w.sheet.flags[flag]),
      max && w.sheet.bound(max),
      kind === "mixed" && w.sheet.mixed,
    ]
      .filter(Boolean)
      .join(w.space);
}

function puzzleOf({ numbers, target }: SheetPuzzle): HTMLElement {
  return h(
    "li",
    {},
    h(
      "div",
      { class: "posed" },
      numbers.map((number) => [h("span", { class: "tile" }, plain(number)), " "]),
      h("span", { class: "aim" }, "→ ", h("b", {}, setNumber(target))),
    ),
  );
}

function answerOf({ numbers, solution }: SheetPuzzle): HTMLElement {
  return h(
    "li",
    {},
    h("span", { class: "muted" }, numbers.map(plain).join(", ")),
    solution ? setSolution(solution, true) : h("span", {}, (w) => w.noSolution),
  );
}

export function sheetOf(puzzles: SheetPuzzle[], deal: Deal, title: Phrase): Child {
  const pages = Array.from({ length: Math.ceil(puzzles.length / PUZZLES_ON_PAGE) }, (_, i) => i * PUZZLES_ON_PAGE);
  const blank = (label: Phrase): HTMLElement => h("span", { class: "blank" }, label);
  return [
    pages.map((first) =>
      h(
        "section",
        { class: "paper" },
        h("h2", {}, title),
        h(
          "p",
          { class: "blanks" },
          blank((w) => w.sheet.name),
          blank((w) => w.sheet.date),
        ),
        h("p", {}, instructions(deal)),
        h("ol", { class: "puzzles", start: first + 1 }, puzzles.slice(first, first + PUZZLES_ON_PAGE).map(puzzleOf)),
      ),
    ),
    h(
      "section",
      { class: "paper key" },
      h("h2", {}, (w) => w.sheet.key),
      h("p", {}, title, " · ", (w) => w.sheet.otherAnswers),
      h("ol", { class: "answers" }, puzzles.map(answerOf)),
    ),
  ];
}
