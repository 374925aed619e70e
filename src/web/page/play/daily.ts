// The result of the daily puzzle. Only the day's first attempt counts.
// A tab may have been left on an earlier day's puzzle, so an older date never replaces a newer one.

import { linkTo } from "../shared/address";
import { type Child, h, type Phrase, say } from "../shared/dom";
import { copyButton } from "../shared/fields";
import { type DailyResult, refresh, save, stored } from "../shared/storage";
import { minutesAndSeconds } from "./clock";
import type { Round } from "./round";

/** The time and the hints are shared with every tab, past or present, so that none starts afresh. */
export function syncDaily(round: Round): void {
  const { date } = round.origin;
  if (!date || round.isOver) return;
  refresh();
  const known = stored.dailyBegun.date === date ? stored.dailyBegun : { seconds: 0, hints: 0 };
  round.seconds = Math.max(round.seconds, known.seconds);
  round.hints = Math.max(round.hints, known.hints);
  round.isOver = stored.daily.date === date;
  if (date >= stored.dailyBegun.date) save({ dailyBegun: { date, seconds: round.seconds, hints: round.hints } });
}

export function recordDaily(date: string, { seconds, hints }: Round, isSolved: boolean): DailyResult {
  refresh();
  const daily = { date, seconds: isSolved ? Math.max(1, seconds) : 0, hints };
  const isBest = isSolved && hints === 0 && (stored.bestSeconds === 0 || daily.seconds < stored.bestSeconds);
  if (date > stored.daily.date) save({ daily, bestSeconds: isBest ? daily.seconds : stored.bestSeconds });
  return date === stored.daily.date ? stored.daily : daily;
}

/** What is copied holds neither the hand nor a step. */
export function dailyResult({ date, seconds, hints }: DailyResult): Child {
  const { bestSeconds } = stored;
  const result: Phrase = (w) =>
    seconds ? w.dailySolved(date, minutesAndSeconds(seconds), hints) : w.dailyMissed(date);
  const link = linkTo({ view: "play", path: "daily", keys: new Map() });
  return [
    h("p", {}, h("b", {}, result)),
    bestSeconds > 0 && h("p", {}, (w) => w.personalBest(minutesAndSeconds(bestSeconds))),
    h(
      "div",
      { class: "row" },
      copyButton(
        (w) => w.copyResult,
        () => `${say(result)}\n${link}`,
      ),
    ),
  ];
}
