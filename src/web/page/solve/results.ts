// What the library found, laid out.

import type { Finding, Grade, Rating } from "../../engine/types";
import type { Ways } from "../shared/chart";
import { button, type Child, h } from "../shared/dom";
import { plain, setLine, setSolution, setStep, stepsOf } from "../shared/math";
import { boundNote } from "../shared/paper";
import { treePicture } from "./tree";

export function findingOf({ isSolvable, solution, searchBound }: Finding, target: string, rating: HTMLElement): Child {
  const steps = solution ? stepsOf(solution.tree) : [];
  return [
    h(
      "div",
      { class: "verdict" },
      h("h2", { class: isSolvable ? "yes" : "no" }, (w) =>
        (isSolvable ? w.yes : searchBound ? w.notFound : w.no)(plain(target)),
      ),
      rating,
    ),
    !isSolvable && boundNote(searchBound),
    !isSolvable && (solution ?? !searchBound) && h("p", { class: "muted" }, (w) => (solution ? w.nearest : w.proved)),
    solution && h("p", { class: "simplest" }, setSolution(solution, true)),
    solution &&
      steps.length > 0 &&
      h(
        "div",
        { class: "working" },
        h(
          "div",
          {},
          h("h3", {}, (w) => w.steps),
          h(
            "ol",
            { class: "steps" },
            steps.map((it) => h("li", {}, setStep(it))),
          ),
        ),
        h(
          "div",
          {},
          h("h3", {}, (w) => w.tree),
          treePicture(solution),
        ),
      ),
  ];
}

export function ratingOf({ level, score, isClassic }: Rating): Child {
  return [
    level ? [h("b", { class: `level ${level}` }, (w) => w.kinds[level]), " "] : [],
    h("span", { class: "muted" }, (w) => (isClassic ? w.takesAbout(Math.round(score)) : level ? w.roughly : w.unrated)),
  ];
}

export function gradeOf({ reason, explanation }: Grade): Child {
  return h(
    "p",
    { class: reason === "correct" ? "yes" : "no" },
    h("b", {}, (w) => w.reasons[reason]),
    " ",
    explanation.template && ((w) => w.fromLibrary(explanation)),
  );
}

export function gridOf(ways: Ways, searchBound: string, open: (target: string) => void): Child {
  const missing = ways.filter(({ way }) => !way).map(({ target }) => plain(target));
  return [
    h("h2", {}, (w) => w.canBeMade(ways.length - missing.length, ways.length)),
    missing.length > 0 && [h("p", { class: "gaps" }, (w) => w.missing(missing)), boundNote(searchBound)],
    h(
      "ul",
      { class: "grid" },
      ways.map(({ target, way }) => {
        const number = h("b", {}, plain(target));
        return way
          ? h(
              "li",
              {},
              button([number, " ", h("span", {}, setLine(way.pretty))], () => open(target), { value: target }),
            )
          : h(
              "li",
              { class: "missing" },
              number,
              " ",
              h("span", {}, (w) => w.cannotBeMade),
            );
      }),
    ),
  ];
}
