// A range of targets on paper: a blank chart to fill in, and its key.

import type { Range, Rules, Solution } from "../../engine/types";
import { type Child, h, type Phrase } from "../shared/dom";
import { plain } from "../shared/math";
import { instructions, nameAndDate } from "../shared/paper";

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

export function chartOf(ways: Ways, numbers: string[], rules: Rules): Child {
  const title: Phrase = (w) => w.sheet.chart(numbers.map(plain));
  const cells = (content: (way?: Solution) => Child): HTMLElement =>
    h(
      "div",
      { class: "cells" },
      ways.map(({ target, way }) => h("p", {}, h("b", {}, plain(target)), " ", content(way))),
    );
  const mayBeImpossible = ways.some(({ way }) => !way);
  return [
    h(
      "section",
      { class: "paper" },
      h("h2", {}, title),
      nameAndDate(),
      h("p", {}, instructions(rules, mayBeImpossible)),
      cells(() => null),
    ),
    h(
      "section",
      { class: "paper key" },
      h("h2", {}, (w) => w.sheet.key),
      h("p", {}, title, " · ", (w) => w.sheet.otherAnswers),
      cells((way) => way?.pretty ?? ((w) => w.cannotBeMade)),
    ),
  ];
}
