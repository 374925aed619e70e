// A range of targets on paper: a blank chart to fill in, and its key.

import type { Range, Rules, Solution } from "../../engine/types";
import { type Child, h, type Phrase } from "./dom";
import { plain, setLine } from "./math";
import { boundNote, instructions, nameAndDate } from "./paper";

/** So many fit on one page. */
export const MOST_TARGETS_ON_CHART = 104;

export type Ways = { target: string; way?: Solution }[];

export function waysOf(solutions: Solution[], [first, last]: Range): Ways {
  const byValue = new Map(solutions.map((solution) => [solution.value, solution]));
  return Array.from({ length: last - first + 1 }, (_, i) => ({
    target: `${first + i}`,
    way: byValue.get(`${first + i}`),
  }));
}

export function chartOf(ways: Ways, rules: Rules, searchBound: string, title: Phrase): Child {
  const cells = (content: (way?: Solution) => Child): HTMLElement =>
    h(
      "div",
      { class: "cells" },
      ways.map(({ target, way }) => h("p", {}, h("b", {}, plain(target)), content(way))),
    );
  const mayBeImpossible = ways.some(({ way }) => !way);
  return [
    h(
      "section",
      { class: "paper" },
      h("h2", {}, title),
      nameAndDate(),
      instructions(rules, mayBeImpossible),
      cells(() => null),
    ),
    h(
      "section",
      { class: "paper key" },
      h("h2", {}, (w) => w.sheet.key),
      h("p", {}, title, " · ", (w) => w.sheet.otherAnswers),
      mayBeImpossible && boundNote(searchBound),
      cells((way) => (way ? [" = ", setLine(way.pretty)] : [" ", (w) => w.cannotBeMade])),
    ),
  ];
}
