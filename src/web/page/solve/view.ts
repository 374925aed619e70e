// Solve: a hand, a target or a range of them, and any rules.

import { Engine } from "../../engine/client";
import { TF24_MAX_RATED_NUMBERS } from "../../engine/exports";
import { type Posed, type Puzzle, type Range, USUAL_TARGET } from "../../engine/types";
import { activityOf, explain, problem } from "../shared/activity";
import {
  type Address,
  allowKeys,
  entryState,
  gameInAddress,
  rangeOf,
  readRules,
  RULE_KEYS,
  setEntryState,
  writeAddress,
} from "../shared/address";
import { chartOf, MOST_TARGETS_ON_CHART, waysOf } from "../shared/chart";
import { button, type Child, fill, h } from "../shared/dom";
import { copyLinkButton, field, form, textInput } from "../shared/fields";
import { plain } from "../shared/math";
import { gameOf, USUAL_GAME } from "../shared/named-games";
import { RulesForm } from "../shared/rules-form";
import { solutionList } from "../shared/solution-list";
import { bringIntoView, printButton } from "../shared/taps";
import { TargetFields } from "../shared/target-fields";
import { findingOf, gradeOf, gridOf, ratingOf } from "./results";

const MOST_SOLUTIONS_SHOWN = 500;
const MILLISECONDS_FOR_RATING = 15_000;
const MOST_TARGETS = 5000;

const EXAMPLES = {
  hardest: "#solve/3,3,8,8",
  fourFours: "#solve/4,4,4,4?target=1..100&game=four-fours",
  year: `#solve/${Array.from(`${new Date().getFullYear()}`).join()}?target=1..100&game=year`,
  countdown: "#solve/25,50,75,100,3,6?target=952&game=countdown",
};

export class SolveView {
  readonly element: HTMLElement;

  private readonly engine = new Engine();
  // These have their own, so that none waits for another.
  private readonly checker = new Engine();
  private readonly rater = new Engine();
  private readonly hand = textInput({ name: "hand", placeholder: "1 3 4 6", required: true });
  private readonly target = new TargetFields();
  private readonly rules = new RulesForm();
  private readonly result = h("section", { class: "result panel", "aria-live": "polite" });
  private readonly chart = h("div", { class: "chart" });
  private readonly answer = textInput({ name: "answer", placeholder: "(1+3)×(2+4)", required: true });
  private readonly grade = h("div", { class: "grade", role: "status" });
  private searches = 0;
  private checks = 0;

  constructor() {
    const examples = Object.entries(EXAMPLES).map(([name, href]) =>
      h("a", { href }, (w) => w.examples[name as keyof typeof EXAMPLES]),
    );
    const puzzleForm = form(
      { class: "panel" },
      () => void this.solve("pushState"),
      h(
        "div",
        { class: "row" },
        field((w) => w.numbers, this.hand, "wide"),
        this.target.fields,
        h("button", { class: "primary" }, (w) => w.solve),
      ),
      this.rules.element,
      h(
        "p",
        { class: "examples" },
        h("span", { class: "muted" }, (w) => w.tryThese),
        examples,
      ),
    );
    puzzleForm.addEventListener("input", () => this.clear());
    this.answer.addEventListener("input", () => this.clearGrade());
    this.element = h(
      "div",
      { class: "solve" },
      this.chart,
      puzzleForm,
      activityOf(this.engine),
      this.result,
      form(
        { class: "panel" },
        () => void this.check(),
        h(
          "div",
          { class: "row" },
          field((w) => w.checkAnswer, this.answer, "wide"),
          h("button", {}, (w) => w.check),
        ),
        activityOf(this.checker),
        this.grade,
      ),
    );
    this.rules.set(USUAL_GAME.rules, USUAL_GAME.name);
  }

  open(address: Address): void {
    allowKeys(address, ["target", ...RULE_KEYS]);
    this.rules.set(readRules(address), gameInAddress(address));
    this.target.value = address.keys.get("target") ?? USUAL_TARGET;
    // With spaces, 25,100 is not taken for one number; with commas too, nor is 1 1/2.
    this.hand.value = address.path.split(",").join(address.path.includes("/") ? ", " : " ");
    if (address.path) {
      void this.solve("replaceState").then(() => this.returnToGrid());
    } else {
      this.clear();
      writeAddress(address, "replaceState");
    }
  }

  private returnToGrid(): void {
    const { place } = entryState() ?? {};
    const cell = Array.from(this.result.querySelectorAll("button")).find(({ value }) => value === place?.target);
    if (!place || !cell) return;
    scrollTo({ top: place.scrolled });
    cell.focus();
  }

  private get puzzle(): Puzzle {
    return { hand: this.hand.value, target: this.target.first, rules: this.rules.value };
  }

  /** A failure is shown in `place`, unless a later search has taken over. */
  private async showIn(place: HTMLElement, find: () => Promise<Child>): Promise<void> {
    const { searches } = this;
    const shown = await find().catch((error: unknown) => problem(explain(error)));
    if (searches !== this.searches) return;
    fill(place, shown);
    bringIntoView(place.firstElementChild);
  }

  /** Whatever is shown, or still being worked on, was for another puzzle. */
  private clear(): void {
    this.searches++;
    this.engine.stop();
    this.rater.stop();
    fill(this.result);
    fill(this.chart);
    this.clearGrade();
  }

  private clearGrade(): void {
    this.checks++;
    this.checker.stop();
    fill(this.grade);
  }

  /** A target that was typed among the numbers moves to its own field. */
  private async readPuzzle(): Promise<Posed> {
    const posed = await this.engine.ask("read", this.puzzle);
    if (posed.hasOwnTarget) [this.hand.value, this.target.value] = [posed.numbers.join(", "), posed.target];
    return posed;
  }

  private async solve(how: "pushState" | "replaceState"): Promise<void> {
    this.clear();
    await this.showIn(this.result, async () => {
      const posed = await this.readPuzzle();
      const {
        puzzle,
        target: { isRange, value },
      } = this;
      const range = rangeOf(value);
      if (isRange && (!range || range[1] - range[0] >= MOST_TARGETS)) return problem((w) => w.badRange(MOST_TARGETS));
      const target: [string, string][] =
        isRange || posed.target !== USUAL_TARGET ? [["target", isRange ? value : posed.target]] : [];
      const keys = new Map([...target, ...this.rules.keys]);
      writeAddress({ view: "solve", path: posed.numbers.join(), keys }, how);
      return range ? this.reach(puzzle, posed, range) : this.find(puzzle, posed);
    });
  }

  private async reach(puzzle: Puzzle, { numbers }: Posed, range: Range): Promise<Child> {
    const { solutions, searchBound } = await this.engine.ask("reach", puzzle, range);
    const ways = waysOf(solutions, range);
    const open = (target: string): void => {
      setEntryState({ place: { target, scrolled: scrollY } });
      this.target.value = target;
      void this.solve("pushState");
    };
    const hasChart = ways.length <= MOST_TARGETS_ON_CHART;
    fill(this.chart, hasChart && chartOf(ways, puzzle.rules, searchBound, (w) => w.sheet.chart(numbers.map(plain))));
    return [
      gridOf(ways, searchBound, open),
      h("div", { class: "row" }, hasChart && printButton((w) => w.printChart), copyLinkButton()),
    ];
  }

  private async find(puzzle: Puzzle, { numbers, target }: Posed): Promise<Child> {
    const finding = await this.engine.ask("find", puzzle);
    const rating = h("p", { class: "rating" });
    if (finding.isSolvable && numbers.length <= TF24_MAX_RATED_NUMBERS) void this.rate(puzzle, numbers.length, rating);
    const listing = h("div");
    const list = (): void =>
      void this.showIn(listing, async () =>
        solutionList(await this.engine.ask("list", puzzle, MOST_SOLUTIONS_SHOWN), target),
      );
    return [
      findingOf(finding, target, rating),
      h("div", { class: "row" }, finding.solution && button((w) => w.allSolutions, list), copyLinkButton()),
      listing,
    ];
  }

  /** Nobody asked for it, so it shows no progress and soon gives up. */
  private async rate(puzzle: Puzzle, size: number, place: HTMLElement): Promise<void> {
    const timer = setTimeout(() => this.rater.stop(), MILLISECONDS_FOR_RATING);
    const { name, deck } = gameOf(puzzle.rules);
    const rating = await this.rater.ask("rate", puzzle, deck?.size === size ? { game: name } : {}).catch(() => null);
    clearTimeout(timer);
    fill(place, rating ? ratingOf(rating) : (w) => w.unrated);
  }

  private async check(): Promise<void> {
    this.clearGrade();
    const turn = this.checks;
    const shown = this.target.isRange
      ? problem((w) => w.checkNeedsOneTarget)
      : await this.checker
          .ask("check", this.puzzle, this.answer.value)
          .then(gradeOf, (error: unknown) => problem(explain(error)));
    if (turn !== this.checks) return;
    fill(this.grade, shown);
    bringIntoView(this.grade);
  }
}
