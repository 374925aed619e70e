// A solution's tree as a picture: the cards along the top, flowing down to the result.

import type { Solution, Tree } from "../../engine/types";
import { type Child, svg } from "../shared/dom";
import { plain, signOf } from "../shared/math";

const ROW = 84;
const BOX = 32;
const GAP = 16;
const CHARACTER = 11;
const LONGEST_LABEL = 13;

function labelOf({ value }: Tree): string {
  const shorten = (part: string): string =>
    part.length > LONGEST_LABEL ? `${part.slice(0, 5)}…${part.slice(-5)}` : part;
  return plain(value.split("/").map(shorten).join("/"));
}

function withBar(label: string): Child {
  return label.endsWith("~") ? [label.slice(0, -2), svg("tspan", { class: "recurring" }, label.at(-2))] : label;
}

function boxWidth(tree: Tree): number {
  return Math.max(BOX + 8, labelOf(tree).length * CHARACTER + 18);
}

function widthOf(tree: Tree): number {
  return Math.max(
    boxWidth(tree) + GAP,
    tree.operands.reduce((sum, operand) => sum + widthOf(operand), 0),
  );
}

function rowOf(tree: Tree): number {
  return Math.max(-1, ...tree.operands.map(rowOf)) + 1;
}

interface Layers {
  lines: SVGElement[];
  nodes: SVGElement[];
}

/** Draws a tree in the band that starts at `left`, and returns where its box ends below. */
function draw(tree: Tree, left: number, layers: Layers, isRoot = false): [number, number] {
  const [x, y, width] = [left + widthOf(tree) / 2, rowOf(tree) * ROW + BOX / 2, boxWidth(tree)];
  const signY = y - BOX;
  let next = x - tree.operands.reduce((sum, operand) => sum + widthOf(operand), 0) / 2;
  for (const operand of tree.operands) {
    const [fromX, fromY] = draw(operand, next, layers);
    layers.lines.push(svg("path", { d: `M${fromX} ${fromY}V${signY - 36}Q${fromX} ${signY} ${x} ${signY}V${y}` }));
    next += widthOf(operand);
  }
  layers.nodes.push(
    svg(
      "g",
      { class: isRoot ? "whole" : tree.operator ? "made" : "dealt" },
      svg("rect", { x: x - width / 2, y: y - BOX / 2, width, height: BOX, rx: 7 }),
      svg("text", { x, y }, withBar(labelOf(tree))),
    ),
  );
  if (tree.operator) {
    layers.nodes.push(
      svg(
        "g",
        { class: "sign" },
        svg("circle", { cx: x, cy: signY, r: 12 }),
        svg("text", { x, y: signY }, signOf(tree.operator)),
      ),
    );
  }
  return [x, y + BOX / 2];
}

export function treePicture({ tree, pretty }: Solution): SVGElement {
  const layers: Layers = { lines: [], nodes: [] };
  const [, bottom] = draw(tree, 0, layers, true);
  const picture = svg(
    "svg",
    {
      class: "tree",
      viewBox: `0 -2 ${widthOf(tree)} ${bottom + 4}`,
      role: "img",
      "aria-label": (w) => w.treeOf(pretty),
    },
    layers.lines,
    layers.nodes,
  );
  picture.style.width = `${widthOf(tree) / 16}rem`;
  return picture;
}
