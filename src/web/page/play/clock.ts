import { fill, h } from "../shared/dom";
import { stored } from "../shared/storage";
import { GAMES } from "./games";
import type { Round } from "./round";

export function minutesAndSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}

/** Infinite if the round is not against the clock. */
export function secondsAllowed({ origin: { game, date } }: Round): number {
  if (!stored.hasClock || date) return Infinity;
  return stored.clockLength === "usual" ? GAMES[game].seconds : Number(stored.clockLength);
}

/** It shows the time left or, for the daily puzzle, the time taken. It ticks only while it can be seen. */
export class Clock {
  readonly element = h("div", { class: "clock", role: "timer", "aria-label": (w) => w.time, hidden: true });

  constructor(tick: () => void) {
    setInterval(() => {
      if (!document.hidden && this.element.offsetParent) tick();
    }, 1000);
  }

  show(round?: Round): void {
    this.element.hidden = !round || round.isOver || (secondsAllowed(round) === Infinity && !round.origin.date);
    if (!round || this.element.hidden) return;
    const allowed = secondsAllowed(round);
    const left = Math.max(0, allowed - round.seconds);
    fill(this.element, minutesAndSeconds(round.origin.date ? round.seconds : left));
    this.element.style.setProperty("--left", `${round.origin.date ? 1 : left / allowed}`);
  }
}
