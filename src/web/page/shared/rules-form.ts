// The rules, folded away until they are wanted.

import { ALL_OPS, type Flag, FLAGS, type NamedGame, type Rules } from "../../engine/types";
import { BOUND_PATTERN, ruleKeys, tidyBound } from "./address";
import { fill, h } from "./dom";
import { checkbox, field, select, textInput, ticked } from "./fields";
import { signOf, signsOf } from "./math";
import { gameNamed, gameOf, NAMED_GAMES, USUAL_GAME, withFlags } from "./named-games";

export class RulesForm {
  readonly element: HTMLElement;

  private readonly menu = select(
    "game",
    NAMED_GAMES.map(({ name }) => name),
    (name) => (w) => w.namedGames[name] ?? name,
  );
  /** It stands among the rules, unless a view puts it elsewhere. */
  readonly gameField = field((w) => w.game, this.menu);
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
  private chosen = USUAL_GAME.name;

  constructor(chooseGame?: (game: NamedGame) => void) {
    // A field called "closest" would hide its form's method of that name.
    this.flags = FLAGS.map((flag) => ({
      flag,
      box: checkbox(flag in HTMLFormElement.prototype ? `${flag}-rule` : flag),
    }));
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
      this.gameField,
      this.signs,
      h(
        "div",
        { class: "flags" },
        this.flags.map(({ flag, box }) => ticked((w) => w.flags[flag], box)),
      ),
      field((w) => w.bound, this.max),
    );
    this.menu.addEventListener("change", () => {
      const game = gameNamed(this.menu.value);
      this.set(game.rules, game.name);
      chooseGame?.(game);
    });
    details.addEventListener("change", () => this.show());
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
      max: tidyBound(this.max.value),
    };
  }

  get game(): NamedGame {
    return gameOf(this.value, this.chosen);
  }

  get keys(): [string, string][] {
    return ruleKeys(this.value, this.game);
  }

  set({ ops, flags, max }: Rules, chosenGame: string): void {
    this.chosen = chosenGame;
    for (const { op, box } of this.ops) box.checked = ops.includes(op);
    for (const { flag, box } of this.flags) box.checked = flags.includes(flag);
    this.max.value = max;
    this.show();
  }

  private show(): void {
    const { ops, max } = this.value;
    const { game } = this;
    const { flags } = withFlags(this.value, [], game.rules.flags);
    this.menu.value = game.name;
    fill(this.summary, (w) =>
      [
        game === USUAL_GAME ? signsOf(ops) : w.namedGames[game.name],
        ...flags.map((it) => w.flags[it]),
        max && `≤ ${max}`,
      ]
        .filter(Boolean)
        .join(" · "),
    );
  }
}
