// The printed pages: the puzzles, with room to work or as cards to cut out, and then the answer key.

import type { SheetPuzzle } from "../../engine/service";
import type { Deal } from "../../engine/types";
import { type Child, h, type Phrase } from "../shared/dom";
import { plain, setLine, setNumber } from "../shared/math";
import { boundNote, instructions, nameAndDate } from "../shared/paper";

export const LAYOUTS = ["sheet", "cards"] as const;
export type Layout = (typeof LAYOUTS)[number];

const PUZZLES_ON_PAGE = 8;

function puzzleOf({ numbers, target }: SheetPuzzle): HTMLElement {
  return h(
    "li",
    {},
    h(
      "div",
      { class: "posed" },
      h(
        "span",
        { class: `hand of-${numbers.length}` },
        numbers.map((number) => [h("span", { class: "tile" }, plain(number)), " "]),
      ),
      h("span", { class: "aim" }, "→ ", h("b", {}, setNumber(target))),
    ),
  );
}

/** The cards and the target, and then the answer. */
export function keyOf({ numbers, target, isSolvable, solution }: SheetPuzzle): Child {
  return [
    h("span", { class: "muted" }, (w) => w.sheet.posed(numbers.map(plain), plain(target))),
    h(
      "span",
      { class: "answer" },
      !isSolvable && ((w) => (solution ? w.sheet.nearest : w.noSolution)),
      solution && setLine(`${solution.pretty} = ${plain(solution.value)}`),
    ),
  ];
}

export function sheetOf(puzzles: SheetPuzzle[], deal: Deal, title: Phrase, layout: Layout, code: string): Child {
  const pages = Array.from({ length: Math.ceil(puzzles.length / PUZZLES_ON_PAGE) }, (_, i) => i * PUZZLES_ON_PAGE);
  return [
    pages.map((first) =>
      h(
        "section",
        { class: layout === "cards" ? "paper cut-out" : "paper" },
        h("h2", {}, title),
        layout === "sheet" && nameAndDate(),
        instructions(deal.rules, deal.kind === "mixed"),
        h("ol", { class: "puzzles", start: first + 1 }, puzzles.slice(first, first + PUZZLES_ON_PAGE).map(puzzleOf)),
      ),
    ),
    h(
      "section",
      { class: "paper key" },
      h("h2", {}, (w) => w.sheet.key),
      h("p", {}, title, " · ", (w) => w.sheet.otherAnswers),
      boundNote(puzzles.find(({ isSolvable }) => !isSolvable)?.searchBound ?? ""),
      h(
        "ol",
        { class: "answers" },
        puzzles.map((puzzle) => h("li", {}, keyOf(puzzle))),
      ),
      h("p", { class: "code" }, (w) => w.sheet.code, h("code", {}, code)),
    ),
  ];
}
