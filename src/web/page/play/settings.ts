// The choice of game and level, and the score.

import { button, fill, h } from "../shared/dom";
import { checkbox, field, select, ticked } from "../shared/fields";
import { save, scoreIn, stored } from "../shared/storage";
import { GAME_NAMES, type GameName, KINDS, LARGE_TILES } from "./games";

export class Settings {
  readonly games: HTMLElement;
  readonly element: HTMLElement;

  private readonly score = h("div", { class: "score" });
  private readonly largeField: HTMLElement;

  constructor(changed: () => void) {
    const choose = (choice: Partial<typeof stored>): void => {
      save(choice);
      this.show();
      changed();
    };
    this.games = h(
      "div",
      { class: "games", role: "radiogroup", "aria-label": (w) => w.game },
      GAME_NAMES.map((game) => {
        const radio = h("input", { type: "radio", name: "game", checked: game === stored.game });
        radio.addEventListener("change", () => choose({ game }));
        return h(
          "label",
          {},
          radio,
          h("span", {}, (w) => w.games[game]),
        );
      }),
    );
    const kind = select("level", KINDS, (value) => (w) => w.kinds[value]);
    const large = select("large", LARGE_TILES, (value) => value);
    const clock = checkbox("clock");
    [kind.value, large.value, clock.checked] = [stored.kind, stored.large, stored.hasClock];
    this.largeField = field((w) => w.largeTiles, large);
    const choices = h(
      "div",
      { class: "row" },
      field((w) => w.level, kind),
      this.largeField,
      ticked((w) => w.clock, clock),
    );
    choices.addEventListener("change", () => choose({ kind: kind.value, large: large.value, hasClock: clock.checked }));
    this.element = h("div", { class: "settings" }, choices, this.score);
    this.show();
  }

  record(game: GameName, isSolved: boolean, gained: number): void {
    const { played, solved, streak, points } = scoreIn(game);
    const score = {
      played: played + 1,
      solved: solved + Number(isSolved),
      streak: isSolved ? streak + 1 : 0,
      points: points + gained,
    };
    save({ scores: { ...stored.scores, [game]: score } });
    this.show();
  }

  private show(): void {
    const { played, solved, streak, points } = scoreIn(stored.game);
    const hasPoints = stored.game === "countdown";
    const figure = (value: string, label: "solved" | "streak" | "points"): HTMLElement =>
      h(
        "p",
        { class: label },
        h("b", {}, value),
        " ",
        h("span", {}, (w) => w.score[label]),
      );
    const reset = (): void => {
      save({ scores: { ...stored.scores, [stored.game]: undefined } });
      this.show();
    };
    this.largeField.hidden = !hasPoints;
    fill(
      this.score,
      figure(`${solved}/${played}`, "solved"),
      figure(`${streak}`, "streak"),
      hasPoints && figure(`${points}`, "points"),
      played > 0 && button((w) => w.score.reset, reset, { class: "quiet" }),
    );
  }
}
