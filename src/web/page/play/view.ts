// Play: takes the player's actions to the library, one after another, and shows what it says.

import { Engine } from "../../engine/client";
import { type Deal, Failure, type Grade } from "../../engine/types";
import { activityOf, explain } from "../shared/activity";
import { newSeed, USUAL_OPS } from "../shared/address";
import { button, fill, h, type Phrase } from "../shared/dom";
import { form, textInput } from "../shared/fields";
import { plain, signOf, stepsOf } from "../shared/math";
import { stored } from "../shared/storage";
import { Board, type Choice, OPERATORS } from "./board";
import { Clock } from "./clock";
import { GAMES } from "./games";
import { isLive, reviewOf } from "./review";
import { type Piece, piecesOf, Round } from "./round";
import { Settings } from "./settings";

const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

type Tone = "plain" | "good" | "bad";
type Action = (round: Round) => Promise<void> | void;

export class PlayView {
  readonly element: HTMLElement;

  private readonly engine = new Engine();
  private readonly clock = new Clock();
  private readonly settings = new Settings(() => this.deal());
  private readonly board = new Board(
    (slot) => this.act((round) => this.pick(round, round.table[slot])),
    (operator) => this.pickOperator(operator),
  );
  private readonly goal = h("div", { class: "goal" });
  private readonly remark = h("p", { class: "remark", role: "status" });
  private readonly review = h("section", { class: "review panel" });
  private readonly answer = textInput({
    name: "answer",
    "aria-label": (w) => w.typeAnswer,
    placeholder: (w) => w.typeAnswer,
    required: true,
  });
  private readonly undoButton = button(
    (w) => w.undo,
    () => this.undo(),
  );
  private readonly noneButton = button(
    (w) => w.noSolution,
    () => this.act((round) => this.claimNone(round)),
  );
  private readonly endButton = button("", () => this.act((round) => this.end(round, false, (w) => w.roundOver)));
  private readonly nextButton = button(
    (w) => w.nextHand,
    () => this.deal(),
    { class: "primary next" },
  );

  /** How far each deal has come, so that going back to a game repeats no hand. */
  private readonly places = new Map<string, number>();
  private seed = newSeed();
  private game = stored.game;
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
        this.remark,
        activityOf(this.engine),
        this.nextButton,
      ),
      h(
        "div",
        { class: "controls" },
        h(
          "div",
          { class: "row" },
          this.undoButton,
          button(
            (w) => w.hint,
            () => this.hint(),
          ),
          this.noneButton,
          this.endButton,
        ),
        form(
          { class: "row" },
          () => this.act((round) => this.takeAnswer(round, this.answer.value)),
          this.answer,
          h("button", {}, (w) => w.check),
        ),
      ),
      this.review,
      this.settings.element,
      h("p", { class: "keys muted" }, (w) => w.keys),
    );
    addEventListener("keydown", (event) => this.takeKey(event));
  }

  open(): void {
    if (this.deals === 0) this.deal();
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

  private tell(phrase: Phrase, tone: Tone = "plain"): void {
    this.remark.dataset.tone = tone;
    fill(this.remark, phrase);
  }

  private prompt(): void {
    const { piece, operator } = this.choice;
    this.tell((w) => (!piece ? w.pickNumber : operator ? w.pickAnother : w.pickOperator));
  }

  private show(): void {
    const { round } = this;
    if (!round) return;
    this.board.show(round.table, GAMES[this.game].look, this.choice);
    this.undoButton.disabled = round.moves.length === 0;
    this.noneButton.hidden = stored.kind !== "mixed";
    fill(this.endButton, (w) => (round.best.score > 0 ? w.settleFor(round.best.value, round.best.score) : w.giveUp));
  }

  private deal(): void {
    const wasAsked = document.activeElement === this.nextButton;
    this.deals++;
    this.engine.stop();
    this.clock.stop();
    this.round = undefined;
    this.element.dataset.state = "dealing";
    this.tell((w) => w.dealing);
    fill(this.review);
    this.enqueue(async () => {
      const game = (this.game = stored.game);
      const round = (this.round = await this.draw());
      this.choice = {};
      this.answer.value = "";
      this.element.dataset.state = "playing";
      fill(
        this.goal,
        h("h2", {}, (w) => w.make, " ", h("b", {}, round.target)),
        h("p", {}, (w) => w.gameRules[game]),
      );
      this.prompt();
      this.show();
      if (wasAsked) this.board.focus();
      if (!stored.hasClock) return;
      this.clock.start(GAMES[game].seconds, () => this.act(() => this.end(round, false, (w) => w.timeUp)));
    });
  }

  private async draw(mayShuffle = true): Promise<Round> {
    const { deck, flags } = GAMES[this.game];
    const deal: Deal = {
      deck: deck.isCountdown ? { ...deck, large: Number(stored.large) } : deck,
      rules: { ops: USUAL_OPS, flags, max: "" },
      kind: stored.kind,
      seed: this.seed,
    };
    const key = JSON.stringify(deal);
    const place = this.places.get(key) ?? 0;
    try {
      const posed = await this.engine.ask("deal", deal, place);
      this.places.set(key, place + 1);
      return new Round(posed, deal.rules);
    } catch (error) {
      if (!(mayShuffle && error instanceof Failure && error.kind === "exhausted")) throw error;
      this.seed = newSeed();
      return this.draw(false);
    }
  }

  private takeKey(event: KeyboardEvent): void {
    const { key, target } = event;
    const isTyping =
      target instanceof HTMLSelectElement || (target instanceof HTMLInputElement && target.type === "text");
    if (this.element.hidden || isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
    if (OPERATORS.includes(key)) this.pickOperator(key);
    else if (key === "Backspace" || key === "u") this.undo();
    else if (key === "h") this.hint();
    else if (key in ARROWS && !(target instanceof HTMLInputElement)) this.board.moveFocus(ARROWS[key] ?? 0);
    else return;
    event.preventDefault();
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
      if (picked.value === round.target) await this.grade(round, picked.expression);
      return;
    }
    const outcome = await this.engine.ask("combine", round.rules, piece.value, operator, picked.value);
    if ("refusal" in outcome) {
      this.tell((w) => w.fromLibrary(outcome.refusal), "bad");
      return;
    }
    const made = round.combine(piece, operator, picked, outcome.value);
    this.choice = { piece: made };
    await this.grade(round, made.expression);
    if (round.isOver) return;
    if (piecesOf(round.table).length === 1) this.tell((w) => w.missed(plain(made.value), round.target), "bad");
    else this.tell((w) => w.made(plain(made.value)));
  }

  /** Ends the round if the answer is right. */
  private async grade(round: Round, answer: string): Promise<Grade> {
    const grade = await this.engine.ask("check", round.puzzleOf(round.dealt), answer);
    if (this.game === "countdown" && grade.score > round.best.score) {
      round.best = { score: grade.score, value: grade.value ?? "" };
    }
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
    const { reason, explanation } = await this.grade(round, answer).finally(() => (round.attempt = attempt));
    if (reason === "solvable") await this.end(round, false, (w) => w.wronglyNone);
    else if (reason !== "correct") this.tell((w) => w.fromLibrary(explanation), "bad");
  }

  private async claimNone(round: Round): Promise<void> {
    const isRight = !(await isLive(this.engine, round, round.dealt));
    await this.end(round, isRight, (w) => (isRight ? w.rightlyNone : w.wronglyNone));
  }

  private undo(): void {
    this.act((round) => {
      round.undo();
      this.choice = {};
      this.prompt();
    });
  }

  /** First the two numbers, and when asked again the step. */
  private hint(): void {
    this.act(async (round) => {
      const pieces = piecesOf(round.table);
      const finding = pieces.length > 1 ? await this.engine.ask("find", round.puzzleOf(round.table)) : null;
      if (!finding?.isSolvable || !finding.solution) {
        this.tell((w) => (round.moves.length > 0 ? w.outOfReach(round.target) : w.handHasNoSolution), "bad");
        return;
      }
      const [step] = stepsOf(finding.solution.tree);
      const hinted = (step?.operands ?? [finding.solution.tree]).flatMap(({ value }) =>
        pieces.splice(
          pieces.findIndex((piece) => piece.value === value),
          1,
        ),
      );
      const texts = hinted.map(({ value }) => plain(value));
      const isAskedAgain = Boolean(this.choice.hinted);
      this.choice = { hinted };
      this.tell((w) =>
        isAskedAgain ? w.hintStep(texts.join(` ${signOf(step?.operator ?? "")} `)) : w.hintNumbers(texts),
      );
    });
  }

  private async end(round: Round, isSolved: boolean, outcome: Phrase): Promise<void> {
    const { score } = round.best;
    round.isOver = true;
    this.choice = {};
    this.clock.stop();
    this.settings.record(this.game, isSolved, score);
    this.element.dataset.state = "over";
    this.tell(outcome, isSolved ? "good" : "plain");
    if (score > 0)
      this.remark.append(
        " ",
        h("b", {}, (w) => w.gained(score)),
      );
    this.show();
    this.nextButton.focus({ preventScroll: true });
    fill(this.review, await reviewOf(this.engine, round));
  }
}
