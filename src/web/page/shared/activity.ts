// What an engine is doing: progress and a way to stop, once it takes a while, and why it failed.

import type { Engine } from "../../engine/client";
import { breakdown, Failure } from "../../engine/types";
import { button, h, type Phrase } from "./dom";

const MILLISECONDS_BEFORE_SHOWING = 300;

export function activityOf(engine: Engine): HTMLElement {
  const bar = h("progress", { "aria-label": (w) => w.working });
  const element = h(
    "div",
    { class: "activity", hidden: true },
    h("span", { role: "status" }, (w) => w.working),
    bar,
    button(
      (w) => w.stop,
      () => engine.stop(),
    ),
  );
  let timer = 0;
  engine.onProgress = (share) => {
    if (share) bar.value = share;
    else bar.removeAttribute("value");
    if (share === null) {
      clearTimeout(timer);
      timer = 0;
      element.hidden = true;
    } else {
      timer ||= window.setTimeout(() => (element.hidden = false), MILLISECONDS_BEFORE_SHOWING);
    }
  };
  return element;
}

export function explain(error: unknown): Phrase {
  const { kind, message, said } = error instanceof Failure ? error : breakdown(error);
  if (kind === "input") return (w) => w.fromLibrary(said);
  return (w) => w.failures[kind] + (kind === "broken" ? ` (${message})` : "");
}

export function problem(phrase: Phrase): HTMLElement {
  return h("p", { class: "problem", role: "alert" }, phrase);
}
