// The choice of game and level, and the settings for a classroom.

import { h } from "../shared/dom";
import { checkbox, field, select, ticked } from "../shared/fields";
import { save, type Stored, stored } from "../shared/storage";
import { minutesAndSeconds } from "./clock";
import { CLOCK_LENGTHS, GAME_NAMES, type GameName, KINDS, LARGE_TILES } from "./games";
import { showScore } from "./score";

type Switch = "hasClock" | "hasSmallCards" | "hasNoFractions" | "hidesSolutions";
type Menu = "kind" | "large" | "clockLength";

export class Settings {
  readonly games: HTMLElement;
  readonly element: HTMLElement;

  private readonly radios = GAME_NAMES.map((game) => ({ game, radio: h("input", { type: "radio", name: "game" }) }));
  private readonly score = h("div", { class: "score" });
  private readonly largeField: HTMLElement;

  constructor(changed: (choice: Partial<Stored>) => void) {
    const choose = (choice: Partial<Stored>): void => {
      save(choice);
      changed(choice);
    };
    const switchFor = (key: Switch): HTMLElement => {
      const box = checkbox(key);
      box.checked = stored[key];
      box.addEventListener("change", () => choose({ [key]: box.checked }));
      return ticked((w) => w.settings[key], box);
    };
    const menuFor = (key: Menu, menu: HTMLSelectElement): HTMLElement => {
      menu.value = stored[key];
      menu.addEventListener("change", () => choose({ [key]: menu.value }));
      return field((w) => w.settings[key], menu);
    };
    this.games = h(
      "div",
      { class: "games", role: "radiogroup", "aria-label": (w) => w.game },
      this.radios.map(({ game, radio }) => {
        radio.addEventListener("change", () => choose({ game }));
        return h(
          "label",
          {},
          radio,
          h("span", {}, (w) => w.games[game]),
        );
      }),
    );
    const kinds = select("level", KINDS, (value) => (w) => w.kinds[value]);
    const lengths = select("seconds", CLOCK_LENGTHS, (value) =>
      value === "usual" ? (w) => w.usualTime : minutesAndSeconds(Number(value)),
    );
    this.largeField = menuFor(
      "large",
      select("large", LARGE_TILES, (value) => value),
    );
    this.element = h(
      "div",
      { class: "settings" },
      h("div", { class: "row" }, menuFor("kind", kinds), this.largeField, switchFor("hasClock")),
      this.score,
      h(
        "details",
        {},
        h("summary", {}, (w) => w.classroom),
        h(
          "div",
          { class: "row" },
          menuFor("clockLength", lengths),
          switchFor("hasSmallCards"),
          switchFor("hasNoFractions"),
          switchFor("hidesSolutions"),
        ),
      ),
    );
  }

  /** No game is marked while the hand is not one of its deal. */
  show(game: GameName, isDealt: boolean): void {
    for (const choice of this.radios) choice.radio.checked = isDealt && choice.game === game;
    this.largeField.hidden = game !== "countdown";
    showScore(this.score, game);
  }
}
