import type { Listing } from "../../engine/service";
import { type Child, h } from "./dom";
import { setSolution } from "./math";

export function solutionList({ count, solutions }: Listing, target: string): Child {
  const isNearest = solutions.some(({ value }) => value !== target);
  return (
    count > 0 && [
      h("h3", {}, (w) => (isNearest ? w.nearestWays(count) : w.solutions(count))),
      h(
        "ul",
        { class: "solutions" },
        solutions.map((solution) => h("li", {}, setSolution(solution, isNearest))),
      ),
      count > solutions.length && h("p", { class: "muted" }, (w) => w.simplestShown(solutions.length)),
    ]
  );
}
