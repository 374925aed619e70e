// Sets the library's numbers and its LaTeX as mathematics. MathML would need a font that phones lack.

import type { Solution, Tree } from "../../engine/types";
import { type Child, h, svg } from "./dom";

const SIGNS: Record<string, string> = { "-": "−", "*": "×", "/": "÷", n: "−", r: "√", sqrt: "√" };

/** The formatter's whole vocabulary. */
const TOKEN = /\\(?:frac|sqrt|overline)\{|\^\{|\\left\(|\\right\)|\\times|[\d.]+|\S/g;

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
      parts.push(h("span", { class: "power" }, h("span", {}, parts.pop()), h("span", {}, setGroup(tokens, true))));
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

function between(sign: string): HTMLElement {
  return h("span", { class: "between" }, sign);
}

export function setNumber(number: string): HTMLElement {
  const [, sign = "", above = "", below] = /^(-?)([^/]*)(?:\/(.*))?$/.exec(number) ?? [];
  return h("span", { class: "number" }, below ? [plain(sign), fraction(above, below)] : plain(number));
}

export function setSolution({ latex, pretty, value }: Solution, showsValue = false): HTMLElement {
  return math(
    showsValue ? `${pretty} = ${plain(value)}` : pretty,
    setGroup(latex.match(TOKEN) ?? []),
    showsValue && [between("="), setNumber(value)],
  );
}

/** The last step of a tree, as in 8 ÷ 3 = 8/3. */
export function setStep({ operator = "", operands, value }: Tree): HTMLElement {
  const sign = signOf(operator);
  const arrange = <Part>([left, right]: Part[], mark: Part): (Part | undefined)[] =>
    operands.length === 1 && !sign.startsWith("!") ? [mark, left] : [left, mark, right];
  const texts = operands.map((operand) => (/[-/]/.test(operand.value) ? `(${plain(operand.value)})` : operand.value));
  const numbers = operands.map(({ value: number }) =>
    number.startsWith("-") || (sign === "^" && number.includes("/")) ? bracketed(setNumber(number)) : setNumber(number),
  );
  return math(
    `${arrange(texts, sign).filter(Boolean).join(" ")} = ${plain(value)}`,
    arrange(numbers, operands.length > 1 ? between(sign) : h("span", {}, sign)),
    between("="),
    setNumber(value),
  );
}

/** In working order. */
export function stepsOf(tree: Tree): Tree[] {
  return tree.operator ? [...tree.operands.flatMap(stepsOf), tree] : [];
}
