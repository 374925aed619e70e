// Play: takes the player's actions to the library, one after another, and shows what it says.

import { Engine } from "../../engine/client";
import type { Grade } from "../../engine/types";
import { activityOf, explain } from "../shared/activity";
import { type Address, linkTo, readAddress, writeAddress } from "../shared/address";
import { button, fill, h, type Phrase } from "../shared/dom";
import { copyButton, form, textInput } from "../shared/fields";
import { plain } from "../shared/math";
import { type Stored, stored } from "../shared/storage";
import { bringIntoView } from "../shared/taps";
import { Board, type Choice, OPERATORS } from "./board";
import { Clock, secondsAllowed } from "./clock";
import { dailyResult, recordDaily, syncDaily } from "./daily";
import { GAMES } from "./games";
import { addressOf, chosenDeal, Hands, hasExtraRule, sourceOf } from "./hands";
import { hintFor } from "./hints";
import { isLive, reviewOf } from "./review";
import { type Move, type Piece, piecesOf, type Round } from "./round";
import { recordScore } from "./score";
import { Settings } from "./settings";

const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

type Tone = "plain" | "good" | "bad";
type Action = (round: Round) => Promise<void> | void;

export class PlayView {
  readonly element: HTMLElement;

  private readonly engine = new Engine();
  private readonly hands = new Hands(this.engine);
  private readonly clock = new Clock(() => this.tick());
  private readonly settings = new Settings((choice) => this.applySetting(choice));
  private readonly board = new Board(
    (slot) => this.act((round) => this.pick(round, round.table[slot])),
    (operator) => this.pickOperator(operator),
  );
  private readonly goal = h("div", { class: "goal" });
  private readonly remark = h("p", { class: "remark", role: "status" });
  private readonly nearest = h("p", { class: "nearest" });
  private readonly daily = h("section", { class: "daily panel" });
  private readonly review = h("section", { class: "review panel" });
  private readonly answer = textInput({
    name: "answer",
    "aria-label": (w) => w.typeAnswer,
    placeholder: (w) => w.typeAnswer,
  });
  private readonly undoButton = button(
    (w) => w.undo,
    () => this.undo(),
  );
  private readonly noneButton = button(
    (w) => w.noSolution,
    () => this.act((round) => this.claimNone(round)),
  );
  private readonly endButton = button("", () =>
    this.act((round) => (round.origin.date ? this.askToGiveUp(true) : this.giveUp(round))),
  );
  private readonly actions = h(
    "div",
    { class: "row" },
    this.undoButton,
    button(
      (w) => w.hint,
      () => this.hint(),
    ),
    this.noneButton,
    this.endButton,
  );
  private readonly keepButton = button(
    (w) => w.keepPlaying,
    () => this.askToGiveUp(false),
  );
  private readonly confirmation = h(
    "div",
    { class: "row", hidden: true },
    button(
      (w) => w.reallyGiveUp,
      () => this.act((round) => this.giveUp(round)),
    ),
    this.keepButton,
  );
  private readonly nextButton = button(
    (w) => w.nextHand,
    () => {
      this.dealChosen();
      this.showTable();
    },
    { class: "primary next" },
  );

  private source = chosenDeal();
  private round?: Round;
  private choice: Choice = {};
  private deals = 0;
  private queue = Promise.resolve();

  constructor() {
    this.element = h(
      "div",
      { class: "play" },
      this.settings.games,
      h(
        "section",
        { class: "felt" },
        h("div", { class: "heading" }, this.goal, this.clock.element),
        this.board.element,
        this.nearest,
        this.remark,
        activityOf(this.engine),
        this.nextButton,
      ),
      h(
        "div",
        { class: "controls" },
        this.actions,
        this.confirmation,
        form(
          { class: "row" },
          () => this.act((round) => (this.answer.value.trim() ? this.takeAnswer(round, this.answer.value) : undefined)),
          this.answer,
          h("button", {}, (w) => w.check),
        ),
      ),
      this.daily,
      this.review,
      this.settings.element,
      h(
        "div",
        { class: "row sharing" },
        h("a", { href: "#play/daily" }, (w) => w.daily),
        copyButton(
          (w) => w.challenge,
          () => (this.round ? linkTo(addressOf(this.round)) : location.href),
        ),
      ),
      h("p", { class: "keys muted" }, (w) => w.keys),
    );
    addEventListener("keydown", (event) => this.takeKey(event));
  }

  open(address: Address): void {
    const source = sourceOf(address);
    writeAddress({ ...address, view: "play" }, "replaceState");
    scrollTo({ top: 0 });
    if (this.deals > 0 && JSON.stringify(source) === JSON.stringify(this.source)) return;
    this.source = source;
    this.deal(false);
  }

  /** Actions wait their turn, so quick fingers lose nothing. A new deal voids those that are waiting. */
  private enqueue(work: () => Promise<void> | void): void {
    const { deals } = this;
    this.queue = this.queue.then(async () => {
      try {
        if (deals === this.deals) await work();
      } catch (error) {
        if (deals === this.deals) this.tell(explain(error), "bad");
        if (deals === this.deals && !this.round) this.element.dataset.state = "over";
      }
      this.show();
    });
  }

  private act(action: Action): void {
    this.enqueue(() => (this.round && !this.round.isOver ? action(this.round) : undefined));
  }

  /** Whatever is said next takes back the question whether to give up. */
  private tell(phrase: Phrase, tone: Tone = "plain"): void {
    [this.actions.hidden, this.confirmation.hidden] = [false, true];
    this.remark.dataset.tone = tone;
    fill(this.remark, phrase);
  }

  private prompt(): void {
    const { piece, operator } = this.choice;
    this.tell((w) => (!piece ? w.pickNumber : operator ? w.pickAnother : w.pickOperator));
  }

  /** Draws all that depends on the round. */
  private show(): void {
    const { round } = this;
    if (round) this.keepDaily(round);
    this.clock.show(round);
    if (!round) return;
    const { nearest, origin, isOver } = round;
    this.hands.save();
    this.element.dataset.state = isOver ? "over" : "playing";
    this.board.show(round.table, GAMES[origin.game].look, this.choice);
    this.undoButton.disabled = round.moves.length === 0;
    this.noneButton.hidden = !origin.mayBeImpossible;
    this.nearest.hidden = origin.game !== "countdown";
    fill(
      this.nearest,
      nearest && ((w) => w.yourNearest(nearest.value, round.distanceOf(nearest.value), nearest.score)),
    );
    fill(this.endButton, (w) => (nearest?.score ? w.settleFor(nearest.score) : w.giveUp));
  }

  /** The day's puzzle may have been finished before a reload, or in another tab. */
  private keepDaily(round: Round): void {
    const wasOver = round.isOver;
    syncDaily(round);
    if (!round.isOver || wasOver) return;
    fill(this.daily, dailyResult(stored.daily));
    this.enqueue(() => this.showEnd(round, stored.daily.seconds > 0, (w) => w.dailyDone));
  }

  /** A classroom setting is one of several, so the page stays where it is. */
  private applySetting(choice: Partial<Stored>): void {
    const isClock = "hasClock" in choice || "clockLength" in choice;
    if (!isClock && !("hidesSolutions" in choice)) {
      this.dealChosen();
      if ("kind" in choice || "large" in choice) this.showTable();
      return;
    }
    this.act((round) => {
      if (isClock && !round.origin.date) round.seconds = 0;
      this.board.focus();
    });
  }

  /** Once the hand has been dealt, as the page may be shorter until then. */
  private showTable(): void {
    this.enqueue(() => bringIntoView(this.goal.closest(".felt")));
  }

  private dealChosen(): void {
    writeAddress(readAddress("#play"), "pushState");
    this.source = chosenDeal();
    this.deal(true);
  }

  private deal(takesFocus: boolean): void {
    const {
      source,
      source: { game },
    } = this;
    this.deals++;
    this.engine.stop();
    this.round = undefined;
    this.element.dataset.state = "dealing";
    this.settings.show(game, source.from === "deal");
    this.tell((w) => w.dealing);
    fill(this.review);
    fill(this.daily);
    this.enqueue(async () => {
      const round = (this.round = await this.hands.take(source));
      this.choice = {};
      this.answer.value = "";
      fill(
        this.goal,
        h("h2", {}, (w) => w.make, " ", h("b", {}, round.target)),
        h("p", {}, (w) =>
          [round.origin.date && w.dailyOf(round.origin.date), w.gameRules[game], hasExtraRule(round) && w.wholeSteps]
            .filter(Boolean)
            .join(w.space),
        ),
      );
      this.prompt();
      this.show();
      if (takesFocus) this.board.focus();
    });
  }

  private tick(): void {
    const { round } = this;
    if (!round) return;
    round.seconds++;
    this.keepDaily(round);
    this.clock.show(round);
    this.hands.save();
    if (round.seconds >= secondsAllowed(round)) this.act(() => this.end(round, false, (w) => w.timeUp));
  }

  /** A menu or a tab that has kept the focus gives it back, or else the key would change that setting. */
  private takeKey(event: KeyboardEvent): void {
    const { key, target } = event;
    const isTyping = target instanceof HTMLInputElement && target.type === "text";
    if (this.element.hidden || isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
    if (OPERATORS.includes(key)) this.pickOperator(key);
    else if (["Backspace", "u", "U"].includes(key)) this.undo();
    else if (["h", "H"].includes(key)) this.hint();
    else if (key in ARROWS) this.board.moveFocus(ARROWS[key] ?? 0);
    else return;
    event.preventDefault();
    if (document.activeElement?.matches("select, input")) this.board.focus();
  }

  private pickOperator(operator: string): void {
    this.act(() => {
      if (this.choice.piece) this.choice.operator = operator === this.choice.operator ? undefined : operator;
      this.prompt();
    });
  }

  private async pick(round: Round, picked?: Piece | null): Promise<void> {
    const { piece, operator, hinted } = this.choice;
    if (!picked) return;
    if (!piece || !operator || piece === picked) {
      this.choice = { piece: piece === picked ? undefined : picked, hinted };
      this.prompt();
      if (picked.value === round.target || round.origin.game === "countdown")
        await this.grade(round, picked.expression);
      return;
    }
    const outcome = await this.engine.ask("combine", round.origin.rules, piece.value, operator, picked.value);
    if ("refusal" in outcome) {
      this.tell((w) => w.fromLibrary(outcome.refusal), "bad");
      return;
    }
    const made = round.combine(piece, operator, picked, outcome.value);
    this.choice = { piece: made };
    await this.grade(round, made.expression, round.moves);
    if (round.isOver) return;
    if (piecesOf(round.table).length > 1) this.tell((w) => w.made(plain(made.value)));
    else if (round.nearest) this.tell((w) => w.away(made.value, round.distanceOf(made.value)));
    else this.tell((w) => w.missed(plain(made.value), round.target), "bad");
  }

  /** Ends the round if the answer is right. The moves are those that have just made it. */
  private async grade(round: Round, answer: string, moves: Move[] = []): Promise<Grade> {
    const grade = await this.engine.ask("check", round.puzzleOf(round.dealt), answer);
    if (grade.value && grade.score !== null && round.origin.game === "countdown")
      round.keepIfNearest(grade.value, grade.score, moves);
    if (grade.reason === "correct") {
      await this.end(round, true, (w) =>
        grade.value === round.target ? w.solved : grade.value ? w.nearestPossible : w.rightlyNone,
      );
    }
    return grade;
  }

  /** If it is right, the review leaves out whatever was tried on the table. */
  private async takeAnswer(round: Round, answer: string): Promise<void> {
    const { attempt } = round;
    round.attempt = [];
    const { reason, explanation, value, score } = await this.grade(round, answer).finally(
      () => (round.attempt = attempt),
    );
    if (reason === "correct") return;
    if (reason === "solvable") await this.end(round, false, (w) => w.wronglyNone);
    else if (value && score !== null && round.nearest) this.tell((w) => w.away(value, round.distanceOf(value)));
    else this.tell((w) => w.fromLibrary(explanation), "bad");
  }

  private async claimNone(round: Round): Promise<void> {
    const isRight = !(await isLive(this.engine, round, round.dealt));
    await this.end(round, isRight, (w) => (isRight ? w.rightlyNone : w.wronglyNone));
  }

  /** The daily puzzle can be played only once. */
  private askToGiveUp(isAsked: boolean): void {
    if (isAsked) this.tell((w) => w.giveUpDaily);
    else this.prompt();
    [this.actions.hidden, this.confirmation.hidden] = [isAsked, !isAsked];
    (isAsked ? this.keepButton : this.endButton).focus();
  }

  private giveUp(round: Round): Promise<void> {
    return this.end(round, false, (w) => w.roundOver);
  }

  private undo(): void {
    this.act((round) => {
      round.undo();
      this.choice = {};
      this.prompt();
    });
  }

  private hint(): void {
    this.act(async (round) => {
      const { advice, pieces } = await hintFor(this.engine, round, Boolean(this.choice.hinted));
      round.hints++;
      if (pieces) this.choice = { hinted: pieces };
      this.tell(advice);
    });
  }

  private async end(round: Round, isSolved: boolean, outcome: Phrase): Promise<void> {
    round.isOver = true;
    if (round.origin.date) fill(this.daily, dailyResult(recordDaily(round.origin.date, round, isSolved)));
    else recordScore(round, isSolved, this.source.from === "link");
    await this.showEnd(round, isSolved, outcome);
  }

  private async showEnd(round: Round, isSolved: boolean, outcome: Phrase): Promise<void> {
    const { game } = round.origin;
    this.choice = {};
    this.settings.show(game, this.source.from === "deal");
    this.tell(outcome, isSolved ? "good" : "plain");
    this.show();
    this.nextButton.focus({ preventScroll: true });
    const reveal = async (): Promise<void> => fill(this.review, await reviewOf(this.engine, round));
    if (!stored.hidesSolutions) await reveal();
    else
      fill(
        this.review,
        button(
          (w) => w.showSolutions,
          () => this.enqueue(() => reveal().then(() => bringIntoView(this.review))),
        ),
      );
  }
}
