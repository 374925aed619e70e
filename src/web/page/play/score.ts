// The running score of one game.

import { button, fill, h } from "../shared/dom";
import { save, scoreIn, stored } from "../shared/storage";
import type { GameName } from "./games";

export function recordScore(game: GameName, isSolved: boolean, gained: number): void {
  const { played, solved, streak, points } = scoreIn(game);
  const score = {
    played: played + 1,
    solved: solved + Number(isSolved),
    streak: isSolved ? streak + 1 : 0,
    points: points + gained,
  };
  save({ scores: { ...stored.scores, [game]: score } });
}

export function showScore(place: HTMLElement, game: GameName): void {
  const { played, solved, streak, points } = scoreIn(game);
  const figure = (value: string, label: "solved" | "streak" | "points"): HTMLElement =>
    h(
      "p",
      { class: label },
      h("b", {}, value),
      " ",
      h("span", {}, (w) => w.score[label]),
    );
  const reset = (): void => {
    save({ scores: { ...stored.scores, [game]: undefined } });
    showScore(place, game);
  };
  const confirm = (): void => {
    const keep = button(
      (w) => w.score.keep,
      () => showScore(place, game),
    );
    fill(
      place,
      h("p", {}, (w) => w.score.confirm),
      button((w) => w.score.erase, reset),
      keep,
    );
    keep.focus();
  };
  fill(
    place,
    figure(`${solved}/${played}`, "solved"),
    figure(`${streak}`, "streak"),
    game === "countdown" && figure(`${points}`, "points"),
    played > 0 && button((w) => w.score.reset, confirm, { class: "quiet" }),
  );
}
