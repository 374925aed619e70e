// The running score of one game.

import { hashOf } from "../shared/address";
import { button, fill, h } from "../shared/dom";
import { save, scoreIn, stored } from "../shared/storage";
import type { GameName } from "./games";
import { addressOf } from "./hands";
import type { Round } from "./round";

/** A hand from a link scores only the first time. */
export function recordScore(round: Round, isSolved: boolean, isLinked: boolean): void {
  const { game } = round.origin;
  const hand = hashOf(addressOf(round));
  if (isLinked && stored.finished.includes(hand)) return;
  const { played, solved, streak, points } = scoreIn(game);
  const score = {
    played: played + 1,
    solved: solved + Number(isSolved),
    streak: isSolved ? streak + 1 : 0,
    points: points + (round.nearest?.score ?? 0),
  };
  save({ scores: { ...stored.scores, [game]: score }, finished: [...stored.finished, hand] });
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
