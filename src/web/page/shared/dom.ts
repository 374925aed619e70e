// Builds elements. Strings only ever become text, and a phrase follows the language wherever it stands.

import { english, type Words } from "../words/english";

export type Phrase = string | ((words: Words) => string);
export type Child = Node | Phrase | null | undefined | false | Child[];
export type Attributes = Record<string, Phrase | number | boolean>;

let words = english;
const rewriters = new WeakMap<Node, (() => void)[]>();

export function say(phrase: Phrase): string {
  return typeof phrase === "string" ? phrase : phrase(words);
}

export function speak(language: Words): void {
  if (language === words) return;
  words = language;
  const walker = document.createTreeWalker(document.body);
  while (walker.nextNode()) rewriters.get(walker.currentNode)?.forEach((rewrite) => rewrite());
}

function keepWritten(node: Node, phrase: Phrase, write: (text: string) => void): void {
  write(say(phrase));
  if (typeof phrase !== "string") rewriters.set(node, [...(rewriters.get(node) ?? []), () => write(say(phrase))]);
}

function append(parent: Element, child: Child): void {
  if (Array.isArray(child)) {
    for (const item of child) append(parent, item);
  } else if (child instanceof Node) {
    parent.append(child);
  } else if (child) {
    const node = parent.appendChild(new Text());
    keepWritten(node, child, (text) => (node.data = text));
  }
}

export function fill(parent: Element, ...children: Child[]): void {
  parent.replaceChildren();
  append(parent, children);
}

function furnish<E extends Element>(element: E, attributes: Attributes, children: Child[]): E {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "boolean") element.toggleAttribute(name, value);
    else keepWritten(element, typeof value === "number" ? `${value}` : value, (it) => element.setAttribute(name, it));
  }
  append(element, children);
  return element;
}

export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return furnish(document.createElement(tag), attributes, children);
}

export function svg(tag: string, attributes: Attributes = {}, ...children: Child[]): SVGElement {
  return furnish(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function button(label: Child, act: () => void, attributes: Attributes = {}): HTMLButtonElement {
  const element = h("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", act);
  return element;
}
