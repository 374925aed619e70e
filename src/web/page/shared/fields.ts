// The parts of forms.

import { type Attributes, button, type Child, fill, h, type Phrase, say } from "./dom";

export function form(attributes: Attributes, submit: () => void, ...children: Child[]): HTMLFormElement {
  const element = h("form", attributes, children);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
  return element;
}

export function textInput(attributes: Attributes): HTMLInputElement {
  return h("input", { type: "text", autocomplete: "off", autocapitalize: "off", spellcheck: "false", ...attributes });
}

export function numberInput(name: string, min: number, max: number): HTMLInputElement {
  return h("input", { type: "number", name, min, max, required: true });
}

export function checkbox(name: string): HTMLInputElement {
  return h("input", { type: "checkbox", name });
}

export function select<Value extends string>(
  name: string,
  values: readonly Value[],
  label: (value: Value) => Phrase,
): HTMLSelectElement & { value: Value } {
  const options = values.map((value) => h("option", { value }, label(value)));
  return h("select", { name }, options) as HTMLSelectElement & { value: Value };
}

export function field(label: Child, control: HTMLElement, width: "narrow" | "wide" | "fitted" = "fitted"): HTMLElement {
  return h("label", { class: `field ${width}` }, h("span", {}, label), control);
}

export function ticked(label: Child, box: HTMLInputElement): HTMLElement {
  return h("label", { class: "ticked" }, box, h("span", {}, label));
}

/** Where the clipboard is refused, the text is shown to be copied by hand. */
export function copyButton(name: Phrase, text: () => string): HTMLElement {
  const label = h("span", { "aria-live": "polite" }, name);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text());
      fill(label, (w) => w.copied);
      setTimeout(() => fill(label, name), 3000);
    } catch {
      prompt(
        say((w) => w.copyByHand),
        text(),
      );
    }
  };
  return button(label, () => void copy());
}

export function copyLinkButton(): HTMLElement {
  return copyButton(
    (w) => w.copyLink,
    () => location.href,
  );
}
