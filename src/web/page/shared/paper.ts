// What worksheets and charts have in common.

import type { Rules } from "../../engine/types";
import { type Child, h, type Phrase } from "./dom";
import { setLine, signsOf } from "./math";
import { USUAL_GAME } from "./named-games";

export function nameAndDate(): HTMLElement {
  const blank = (label: Phrase): HTMLElement => h("span", { class: "blank" }, label);
  return h(
    "p",
    { class: "blanks" },
    blank((w) => w.sheet.name),
    blank((w) => w.sheet.date),
  );
}

export function instructions({ ops, flags, max }: Rules, mayBeImpossible: boolean): HTMLElement {
  const isUsual = (op: string): boolean => USUAL_GAME.rules.ops.includes(op);
  const signs = signsOf(Array.from(ops).filter(isUsual).join(""));
  const sentences: Child[] = [
    (w) => w.sheet.task(signs),
    (w) => (flags.includes("subset") ? w.sheet.someNumbers : w.sheet.everyNumber),
    ...Array.from(ops, (op): Child => !isUsual(op) && ((w) => w.sheet.operators[op] ?? "")),
    ...flags.map((flag): Child => [(w) => w.sheet.flags[flag], flag === "recurring" && setLine(" .4~ = .444… ")]),
    max && ((w) => w.sheet.bound(max)),
    mayBeImpossible && ((w) => w.sheet.mixed),
  ];
  return h(
    "p",
    { class: "instructions" },
    sentences.map((sentence): Child => sentence && [sentence, (w) => w.space]),
  );
}

/** Says that "no way" rests on the limits of the search, if it does. */
export function boundNote(searchBound: string): Child {
  return searchBound && h("p", { class: "muted" }, (w) => w.withinBound(searchBound.replace(/^10{18}$/, "10¹⁸")));
}
