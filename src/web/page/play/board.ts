// The table as it is seen and touched: pieces, signs, and the step being put together.

import { button, fill, h } from "../shared/dom";
import { plain, setNumber, signOf } from "../shared/math";
import { faceOf } from "./faces";
import type { Game } from "./games";
import type { Piece, Table } from "./round";

export const OPERATORS = ["+", "-", "*", "/"];

export interface Choice {
  piece?: Piece;
  operator?: string;
  hinted?: Piece[];
}

export class Board {
  readonly element: HTMLElement;

  private readonly slots = h("div", { class: "slots", role: "group", "aria-label": (w) => w.numbersOnTable });
  private readonly draft = h("div", { class: "draft", "aria-hidden": "true" });
  private readonly signs: HTMLButtonElement[];
  private shown: Table = [];

  constructor(
    private readonly pickSlot: (slot: number) => void,
    pickOperator: (operator: string) => void,
  ) {
    this.signs = OPERATORS.map((operator) =>
      button(signOf(operator), () => pickOperator(operator), { "aria-label": (w) => w.operators[operator] ?? "" }),
    );
    this.element = h(
      "div",
      { class: "board" },
      this.slots,
      h("div", { class: "operators", role: "group", "aria-label": (w) => w.operations }, this.signs),
      this.draft,
    );
  }

  show(table: Table, look: Game["look"], { piece, operator, hinted }: Choice): void {
    const hadFocus = this.slots.contains(document.activeElement);
    if (table.length !== this.shown.length)
      fill(
        this.slots,
        table.map(() => h("div")),
      );
    this.slots.className = `slots ${look}`;
    table.forEach((there, slot) => {
      if (there !== this.shown[slot] || table.length !== this.shown.length) {
        this.slots.children[slot]?.replaceWith(this.slotOf(there, slot, look));
      }
      if (!there) return;
      this.slots.children[slot]?.setAttribute("aria-pressed", `${there === piece}`);
      this.slots.children[slot]?.classList.toggle("hinted", Boolean(hinted?.includes(there)));
    });
    this.shown = table;
    this.signs.forEach((sign, i) => sign.setAttribute("aria-pressed", `${OPERATORS[i] === operator}`));
    const blank = (isNext: boolean, shape: string): HTMLElement => h("i", { class: isNext ? `${shape} next` : shape });
    fill(
      this.draft,
      piece ? setNumber(piece.value) : blank(true, "piece"),
      operator ? h("span", {}, signOf(operator)) : blank(Boolean(piece), "sign"),
      blank(Boolean(piece && operator), "piece"),
    );
    if (hadFocus && !this.slots.contains(document.activeElement)) this.focus();
  }

  focus(): void {
    const piece = this.slots.querySelector<HTMLElement>("[aria-pressed=true]") ?? this.slots.querySelector("button");
    piece?.focus({ preventScroll: true });
  }

  moveFocus(by: number): void {
    const pieces = Array.from(this.slots.querySelectorAll("button"));
    const from = pieces.findIndex((piece) => piece === document.activeElement);
    pieces.at(from < 0 ? 0 : (from + by) % pieces.length)?.focus();
  }

  private slotOf(piece: Piece | null, slot: number, look: Game["look"]): HTMLElement {
    return piece
      ? button(faceOf(piece, slot, look), () => this.pickSlot(slot), {
          class: "slot",
          "aria-label": plain(piece.value),
        })
      : h("div", { class: "slot empty" });
  }
}
