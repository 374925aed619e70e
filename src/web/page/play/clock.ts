import { fill, h } from "../shared/dom";

/** Counts down only while it can be seen. */
export class Clock {
  readonly element = h("div", { class: "clock", role: "timer", "aria-label": (w) => w.secondsLeft, hidden: true });

  private timer = 0;

  start(seconds: number, ring: () => void): void {
    this.stop();
    let left = seconds;
    const draw = (): void => {
      fill(this.element, `${left}`);
      this.element.style.setProperty("--left", `${left / seconds}`);
    };
    draw();
    this.element.hidden = false;
    this.timer = window.setInterval(() => {
      if (document.hidden || !this.element.offsetParent) return;
      left--;
      draw();
      if (left > 0) return;
      clearInterval(this.timer);
      ring();
    }, 1000);
  }

  stop(): void {
    clearInterval(this.timer);
    this.element.hidden = true;
  }
}
