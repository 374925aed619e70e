// How cards and tiles look. Suits are drawn, since as characters they may turn into emoji.

import { h, svg } from "../shared/dom";
import { setNumber, stepText } from "../shared/math";
import type { Game } from "./games";
import type { Piece } from "./round";

/** Black and red by turns, each about 20 wide round the origin. */
const SUITS = [
  "M0-11C3-5 10-2 10 3A5 5 0 0 1 1 5Q1 9 4 11H-4Q-1 9-1 5A5 5 0 0 1-10 3C-10-2-3-5 0-11Z",
  "M0 10C-3 4-10 1-10-4A5.1 5.1 0 0 1 0-5A5.1 5.1 0 0 1 10-4C10 1 3 4 0 10Z",
  "M-2.6-1.6A5 5 0 1 1 2.6-1.6A5 5 0 1 1 1 4.5Q1 9 4 11H-4Q-1 9-1 4.5A5 5 0 1 1-2.6-1.6Z",
  "M0-11Q4-5 9 0Q4 5 0 11Q-4 5-9 0Q-4-5 0-11Z",
];
const CROWN = "M-13 8L-15-7L-7-1L0-11L7-1L15-7L13 8Z";
const LETTERS: Record<string, string> = { 1: "A", 11: "J", 12: "Q", 13: "K" };

/** For each rank, the heights of the pips in the two outer columns, and in the middle one. */
const PIPS: Record<string, [number[], number[]]> = {
  2: [[], [-30, 30]],
  3: [[], [-30, 0, 30]],
  4: [[-30, 30], []],
  5: [[-30, 30], [0]],
  6: [[-30, 0, 30], []],
  7: [[-30, 0, 30], [-15]],
  8: [
    [-30, 0, 30],
    [-15, 15],
  ],
  9: [[-30, -10, 10, 30], [0]],
  10: [
    [-30, -10, 10, 30],
    [-20, 20],
  ],
};

function shape(path: string, x: number, y: number, scale: number): SVGElement {
  return svg("path", { d: path, transform: `translate(${x} ${y}) scale(${scale})` });
}

function middleOf(value: string, suit: string): SVGElement[] {
  const pips = PIPS[value];
  if (pips) {
    const column = (x: number, heights: number[]): SVGElement[] =>
      heights.map((y) => shape(suit, x, y, y > 0 ? -0.7 : 0.7));
    return [...column(-14, pips[0]), ...column(14, pips[0]), ...column(0, pips[1])];
  }
  const worth = svg("text", { y: value === "1" ? 8 : 22, class: value === "1" ? "on-suit" : "worth" }, value);
  return value === "1"
    ? [shape(suit, 0, 0, 2.4), worth]
    : [svg("rect", { x: -23, y: -36, width: 46, height: 72, rx: 4, class: "court" }), shape(CROWN, 0, -16, 1), worth];
}

/** Equal cards are neighbours, so going round the suits keeps them apart. */
function playingCard(value: string, slot: number): SVGElement {
  const suit = SUITS[slot % SUITS.length] ?? "";
  const corner = (turn: number): SVGElement =>
    svg(
      "g",
      { transform: `rotate(${turn})` },
      svg("text", { x: value === "10" ? -32 : -35, y: -44, class: "index" }, LETTERS[value] ?? value),
      shape(suit, -35, -32, 0.6),
    );
  return svg(
    "svg",
    { "aria-hidden": "true", viewBox: "-50 -70 100 140", class: `face card ${slot % 2 ? "red" : "black"}` },
    corner(0),
    corner(180),
    middleOf(value, suit),
  );
}

export function faceOf({ value, step }: Piece, slot: number, look: Game["look"]): Element {
  if (!step && look === "cards" && (value in PIPS || value in LETTERS)) return playingCard(value, slot);
  const digits = Math.max(...value.split("/").map((part) => part.length));
  const face = h(
    "span",
    { class: `face ${step ? "made" : look}` },
    setNumber(value),
    step && h("small", {}, stepText(step)),
  );
  face.style.setProperty("--digits", `${Math.max(digits, value.includes("/") ? 3 : 2)}`);
  return face;
}
