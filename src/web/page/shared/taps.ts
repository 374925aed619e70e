// What a tap does must be seen, and must be done only once.

import { button, type Child } from "./dom";

const MILLISECONDS_OF_DOUBLE_TAP = 500;
const PIXELS_OF_DOUBLE_TAP = 24;
const MILLISECONDS_BETWEEN_PRINTS = 1000;

/** Scrolls no further than it must. */
export function bringIntoView(element: Element | null | undefined): void {
  element?.scrollIntoView({ block: "nearest" });
}

/** The second tap of a pair was aimed at what the first one hit, so it may not land on what has taken its place. */
export function guardAgainstDoubleTaps(): void {
  let last = { control: null as Element | null, x: 0, y: 0, time: -Infinity };
  const guard = (event: MouseEvent): void => {
    const { target, detail, clientX: x, clientY: y, timeStamp: time } = event;
    if (detail === 0 || !(target instanceof Element)) return;
    const control = target.closest("button, a, summary, label");
    const isRepeat =
      time - last.time < MILLISECONDS_OF_DOUBLE_TAP && Math.hypot(x - last.x, y - last.y) < PIXELS_OF_DOUBLE_TAP;
    const isMisplaced =
      isRepeat &&
      last.control &&
      control !== last.control &&
      control?.contains(document.elementFromPoint(last.x, last.y));
    if (isMisplaced) {
      event.preventDefault();
      event.stopPropagation();
    }
    last = isMisplaced ? { ...last, time } : { control, x, y, time };
  };
  addEventListener("click", guard, { capture: true });
  addEventListener("keydown", () => (last.time = -Infinity));
}

/** Clicks that pile up, while the paper is made ready or the dialog is open, print nothing more. */
export function printButton(label: Child, prepare = (): Promise<boolean> => Promise.resolve(true)): HTMLButtonElement {
  let isBusy = false;
  const act = async (): Promise<void> => {
    if (isBusy) return;
    isBusy = true;
    const isReady = await prepare();
    if (isReady) print();
    setTimeout(() => (isBusy = false), isReady ? MILLISECONDS_BETWEEN_PRINTS : 0);
  };
  return button(label, () => void act(), { class: "primary" });
}
