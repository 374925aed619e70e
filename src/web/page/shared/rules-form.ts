// The rules, folded away until they are wanted.

import { DIGIT_GAMES, type Flag, FLAG_GAMES, FLAGS, type Rules } from "../../engine/types";
import { ALL_OPS, BOUND_PATTERN, NAMED_GAMES, tidyBound, USUAL_OPS } from "./address";
import { fill, h } from "./dom";
import { checkbox, field, select, textInput, ticked } from "./fields";
import { signOf, signsOf } from "./math";

export class RulesForm {
  readonly element: HTMLElement;

  private readonly game = select("game", NAMED_GAMES, (name) => (w) => w.namedGames[name] ?? name);
  private readonly ops = Array.from(ALL_OPS, (op) => ({ op, box: checkbox(`op${op}`) }));
  private readonly signs = h(
    "fieldset",
    { class: "signs" },
    h("legend", {}, (w) => w.operations),
    this.ops.map(({ op, box }) =>
      ticked([h("b", { "aria-hidden": "true" }, signOf(op)), " ", (w) => w.operators[op] ?? op], box),
    ),
  );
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
      field((w) => w.game, this.game),
      this.signs,
      h(
        "div",
        { class: "flags" },
        this.flags.map(({ flag, box }) => ticked((w) => w.flags[flag], box)),
      ),
      field((w) => w.bound, this.max),
    );
    this.game.addEventListener("change", () => {
      this.value = { ...this.value, ops: USUAL_OPS, flags: FLAG_GAMES[this.game.value] ?? [] };
    });
    details.addEventListener("change", () => this.show());
    this.max.addEventListener("invalid", () => (details.open = true));
    this.element = details;
  }

  get value(): Rules {
    return {
      game: DIGIT_GAMES.find((game) => game === this.game.value),
      ops: this.ops
        .filter(({ box }) => box.checked)
        .map(({ op }) => op)
        .join(""),
      flags: this.flags.filter(({ box }) => box.checked).map(({ flag }) => flag),
      max: tidyBound(this.max.value),
    };
  }

  set value({ game, ops, flags, max }: Rules) {
    this.game.value = game ?? "24";
    for (const { op, box } of this.ops) box.checked = ops.includes(op);
    for (const { flag, box } of this.flags) box.checked = flags.includes(flag);
    this.max.value = max;
    this.show();
  }

  private show(): void {
    const { game, ops, flags, max } = this.value;
    const spelt = Object.keys(FLAG_GAMES).find((name) => FLAG_GAMES[name]?.join() === flags.join());
    this.game.value = game ?? spelt ?? "24";
    this.signs.hidden = Boolean(game);
    for (const { flag, box } of this.flags) box.disabled = flag === "countdown" && Boolean(game);
    fill(this.summary, (w) =>
      [game ? w.namedGames[game] : signsOf(ops), ...flags.map((it) => w.flags[it]), max && `≤ ${max}`]
        .filter(Boolean)
        .join(" · "),
    );
  }
}
