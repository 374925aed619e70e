// The rules, folded away until they are wanted.

import { type Flag, FLAGS, type Rules } from "../../engine/types";
import { ALL_OPS, BOUND_PATTERN } from "./address";
import { fill, h } from "./dom";
import { checkbox, field, textInput, ticked } from "./fields";
import { signOf, signsOf } from "./math";

export class RulesForm {
  readonly element: HTMLElement;

  private readonly ops = Array.from(ALL_OPS, (op) => ({ op, box: checkbox(`op${op}`) }));
  private readonly flags: { flag: Flag; box: HTMLInputElement }[];
  private readonly max = textInput({ name: "max", inputmode: "numeric", pattern: BOUND_PATTERN });
  private readonly summary = h("span", { class: "muted" });

  constructor() {
    this.flags = FLAGS.map((flag) => ({ flag, box: checkbox(flag) }));
    const details = h(
      "details",
      { class: "rules" },
      h(
        "summary",
        {},
        h("b", {}, (w) => w.rules),
        " ",
        this.summary,
      ),
      h(
        "fieldset",
        { class: "signs" },
        h("legend", {}, (w) => w.operations),
        this.ops.map(({ op, box }) =>
          ticked([h("b", { "aria-hidden": "true" }, signOf(op)), " ", (w) => w.operators[op] ?? op], box),
        ),
      ),
      h(
        "div",
        { class: "flags" },
        this.flags.map(({ flag, box }) => ticked((w) => w.flags[flag], box)),
      ),
      field((w) => w.bound, this.max),
    );
    details.addEventListener("change", () => this.summarise());
    this.max.addEventListener("invalid", () => (details.open = true));
    this.element = details;
  }

  get value(): Rules {
    return {
      ops: this.ops
        .filter(({ box }) => box.checked)
        .map(({ op }) => op)
        .join(""),
      flags: this.flags.filter(({ box }) => box.checked).map(({ flag }) => flag),
      max: this.max.value,
    };
  }

  set value({ ops, flags, max }: Rules) {
    for (const { op, box } of this.ops) box.checked = ops.includes(op);
    for (const { flag, box } of this.flags) box.checked = flags.includes(flag);
    this.max.value = max;
    this.summarise();
  }

  private summarise(): void {
    const { ops, flags, max } = this.value;
    fill(this.summary, (w) =>
      [signsOf(ops), ...flags.map((it) => w.flags[it]), max && `≤ ${max}`].filter(Boolean).join(" · "),
    );
  }
}
