// What worksheets and charts have in common.

import type { Rules } from "../../engine/types";
import { h, type Phrase } from "./dom";
import { signsOf } from "./math";

export function nameAndDate(): HTMLElement {
  const blank = (label: Phrase): HTMLElement => h("span", { class: "blank" }, label);
  return h(
    "p",
    { class: "blanks" },
    blank((w) => w.sheet.name),
    blank((w) => w.sheet.date),
  );
}

export function instructions({ game, ops, flags, max }: Rules, mayBeImpossible: boolean): Phrase {
  const isPartial = flags.includes("subset") || flags.includes("countdown");
  return (w) =>
    [
      game ? w.sheet.games[game] : w.sheet.task(signsOf(ops)),
      isPartial ? w.sheet.someNumbers : w.sheet.everyNumber,
      ...flags.map((flag) => w.sheet.flags[flag]),
      max && w.sheet.bound(max),
      mayBeImpossible && w.sheet.mixed,
    ]
      .filter(Boolean)
      .join(w.space);
}
