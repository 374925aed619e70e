// Sets the library's numbers and its LaTeX as mathematics. MathML would need a font that phones lack.

import type { Solution, Tree } from "../../engine/types";
import { type Child, h, svg } from "./dom";

const SIGNS: Record<string, string> = { "-": "−", "*": "×", "/": "÷", n: "−", r: "√", sqrt: "√", d: "!!", "^": "xⁿ" };

/** The formatter's whole vocabulary. */
const TOKEN = /\\(?:frac|sqrt|overline)\{|\^\{|\\left\(|\\right\)|\\times|[\d.]+|\S/g;

/** Of fractions, roots and powers within one another. */
const DEEPEST_NESTING = 3;

export function signOf(operator: string): string {
  return SIGNS[operator] ?? operator;
}

export function signsOf(ops: string): string {
  return Array.from(ops, signOf).join(" ");
}

export function plain(number: string): string {
  return number.replace("-", "−");
}

function fraction(above: Child, below: Child): HTMLElement {
  return h("span", { class: "fraction" }, h("span", {}, above), h("span", {}, below));
}

function stroke(path: string, name: string): SVGElement {
  return svg(
    "svg",
    { "aria-hidden": "true", class: name, viewBox: "0 0 10 10", preserveAspectRatio: "none" },
    svg("path", { d: path }),
  );
}

function bracketed(inside: Child): HTMLElement {
  return h(
    "span",
    { class: "bracketed" },
    stroke("M8 0Q-3 5 8 10", "opening"),
    inside,
    stroke("M2 0Q13 5 2 10", "closing"),
  );
}

function raised(base: Child, exponent: Child): HTMLElement {
  return h("span", { class: "power" }, h("span", {}, base), h("span", {}, exponent));
}

function enclosed(parts: Child[]): Child[] {
  return parts.length > 1 ? [bracketed(parts)] : parts;
}

/** In an exponent a fraction takes a slash: stacked, it would read as part of a mixed number. */
function setGroup(tokens: string[], isRaised = false): Child[] {
  const parts: Child[] = [];
  const next = (): Child[] => setGroup(tokens, isRaised);
  for (let token = tokens.shift(); token && token !== "}" && token !== "\\right)"; token = tokens.shift()) {
    if (token === "\\frac{") {
      const above = next();
      tokens.shift();
      parts.push(...(isRaised ? [...enclosed(above), "/", ...enclosed(next())] : [fraction(above, next())]));
    } else if (token === "\\sqrt{") {
      parts.push(h("span", { class: "root" }, stroke("M0 6L2 5.4L5 10L10 0", "opening"), h("span", {}, next())));
    } else if (token === "\\overline{") {
      parts.push(h("span", {}, parts.pop(), h("span", { class: "recurring" }, next())));
    } else if (token === "^{") {
      parts.push(raised(parts.pop(), setGroup(tokens, true)));
    } else if (token === "\\left(") {
      parts.push(bracketed(next()));
    } else {
      const isBetween = parts.length > 0 && /^([-+]|\\times)$/.test(token);
      parts.push(h("span", isBetween ? { class: "between" } : {}, token === "\\times" ? "×" : signOf(token)));
    }
  }
  return parts;
}

/** Brackets and bars are drawn, so what is selected and copied is unseen text that lies over them. */
function math(text: string, ...parts: Child[]): HTMLElement {
  return h("span", { class: "math", role: "img", "aria-label": text }, parts, h("span", { class: "as-text" }, text));
}

/** Shows which mathematics is selected. Once the pointer is let go, any that is touched is selected whole. */
export function selectMathWhole(): void {
  const touched = (): Element[] =>
    Array.from(document.querySelectorAll(".as-text")).filter((text) => getSelection()?.containsNode(text, true));
  document.addEventListener("selectionchange", () => {
    for (const element of document.querySelectorAll(".math.selected")) element.classList.remove("selected");
    for (const text of touched()) text.parentElement?.classList.add("selected");
  });
  addEventListener("click", ({ target }) => {
    const selection = getSelection();
    if (!selection?.rangeCount || (target instanceof Element && target.closest("button, input, textarea"))) return;
    const range = selection.getRangeAt(0);
    const textAt = (node: Node): Element | null | undefined => node.parentElement?.closest(".as-text");
    const [first, last] = [textAt(range.startContainer), textAt(range.endContainer)];
    if (first) range.setStart(first, 0);
    if (last) range.setEnd(last, last.childNodes.length);
  });
}

function between(sign: string): HTMLElement {
  return h("span", { class: "between" }, sign);
}

/** It takes no room, but is copied, so that 2³ does not become 23. */
function unseen(text: string): HTMLElement {
  return h("span", { class: "unseen" }, text);
}

/** An exponent ends at a space or a closing bracket that lies outside its own brackets. */
function lengthOfExponent(text: string): number {
  let length = 0;
  for (let depth = 0; length < text.length && (depth > 0 || !" )".includes(text.charAt(length))); length++)
    depth += Number(text[length] === "(") - Number(text[length] === ")");
  return length;
}

function setExponent(text: string): Child {
  const isBracketed = /^\(.*\)$/.test(text) && lengthOfExponent(text.slice(1).replaceAll(" ", "_")) === text.length - 2;
  return h(
    "sup",
    {},
    isBracketed ? [unseen("^("), setLine(text.slice(1, -1), true), unseen(")")] : [unseen("^"), setLine(text, true)],
  );
}

/** The library's pretty text, on one line and with ÷ as young pupils write it, but with raised powers and the bar.
 * Within an exponent, a power keeps its ^. */
export function setLine(text: string, isRaised = false): Child {
  const [, before = "", mark, rest = ""] = (isRaised ? /^(.*?)(\d~)(.*)$/ : /^(.*?)(\^|\d~)(.*)$/).exec(text) ?? [];
  if (!mark) return text;
  if (mark !== "^")
    return [before, h("span", { class: "recurring" }, mark.charAt(0)), unseen("~"), setLine(rest, isRaised)];
  const length = lengthOfExponent(rest);
  return [before, setExponent(rest.slice(0, length)), setLine(rest.slice(length))];
}

export function setNumber(number: string): HTMLElement {
  const [, sign = "", above = "", below] = /^(-?)([^/]*)(?:\/(.*))?$/.exec(number) ?? [];
  return h("span", { class: "number" }, below ? [plain(sign), fraction(above, below)] : setLine(plain(number)));
}

/** A tower of powers, or deep nesting, is easier to read on one line. */
function isTooDeep(tokens: string[]): boolean {
  const open: string[] = [];
  for (const token of tokens) {
    if (token === "^{" && open.includes(token)) return true;
    if (token === "}") open.pop();
    if (token.endsWith("{") && open.push(token) > DEEPEST_NESTING) return true;
  }
  return false;
}

export function setSolution({ latex, pretty, value }: Solution, showsValue = false): HTMLElement {
  const tokens = latex.match(TOKEN) ?? [];
  return math(
    showsValue ? `${pretty} = ${plain(value)}` : pretty,
    isTooDeep(tokens) ? h("span", { class: "one-line" }, setLine(pretty)) : setGroup(tokens),
    showsValue && [between("="), setNumber(value)],
  );
}

function isBefore({ operator = "", operands }: Tree): boolean {
  return operands.length === 1 && !operator.startsWith("!");
}

/** The last step of a tree, without its result. Brackets keep a sign or a fraction from being read as a step. */
export function stepText(step: Tree): string {
  const { operator = "", operands } = step;
  const [left = "", right] = operands.map(({ value }) => (/[-/]/.test(value) ? `(${plain(value)})` : value));
  if (right === undefined) return isBefore(step) ? signOf(operator) + left : left + operator;
  return operator === "^" ? `${left}^${right}` : `${left} ${signOf(operator)} ${right}`;
}

/** As in 8 ÷ 3 = 8/3, with stacked fractions. */
export function setStep(step: Tree): HTMLElement {
  const { operator = "", operands, value } = step;
  const [left, right] = operands.map(({ value: number }) =>
    number.startsWith("-") || (operator === "^" && number.includes("/"))
      ? bracketed(setNumber(number))
      : setNumber(number),
  );
  const sign = right ? between(signOf(operator)) : h("span", {}, signOf(operator));
  const exponent = setLine(plain(operands[1]?.value ?? ""));
  const parts = operator === "^" ? raised(left, exponent) : isBefore(step) ? [sign, left] : [left, sign, right];
  return math(`${stepText(step)} = ${plain(value)}`, parts, between("="), setNumber(value));
}

/** In working order. */
export function stepsOf(tree: Tree): Tree[] {
  return tree.operator ? [...tree.operands.flatMap(stepsOf), tree] : [];
}
