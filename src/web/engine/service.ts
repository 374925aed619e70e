// The questions that the page can ask. They run in the Worker, one at a time.

import { Dealer, newDeck } from "./dealer";
import { Reach, Status, TF24_YES } from "./exports";
import { type ColumnEvidence, markAnswers, reasonOf, weighColumns } from "./marking";
import { namedGames } from "./named-games";
import { choosePuzzles, type Edition, nextWithSteps, type Shortage } from "./sheet";
import { solutionOf } from "./solution";
import { Solver } from "./solver";
import {
  type Deal,
  type Deck,
  type Finding,
  type Grade,
  type Level,
  type Mark,
  type Message,
  type NamedGame,
  type Posed,
  type Puzzle,
  puzzleOf,
  type Range,
  type Rating,
  type Rules,
  type Solution,
} from "./types";

/** It deals no puzzle of the page, so rating against it gives a score without sampling a deck. */
const NO_DECK: Deck = { size: 12 };

export interface Listing {
  count: number;
  solutions: Solution[];
}

export interface SheetPuzzle extends Posed, Finding {
  score: number;
}

export class Service {
  private readonly dealer: Dealer;

  private constructor(private readonly solver: Solver) {
    this.dealer = new Dealer(solver);
  }

  static async load(wasm: BufferSource, progress: (share: number) => void): Promise<Service> {
    return new Service(await Solver.load(wasm, { progress }));
  }

  namedGames(): NamedGame[] {
    return namedGames(this.solver);
  }

  /** A target that is typed among the numbers is the hand's own, and counts before the puzzle's. */
  read(puzzle: Puzzle): Posed & { hasOwnTarget: boolean } {
    const { solver } = this;
    solver.setPuzzle(puzzle);
    return { ...solver.posed(), hasOwnTarget: Boolean(solver.c.tf24_has_own_target(solver.handle)) };
  }

  find(puzzle: Puzzle): Finding {
    const {
      solver,
      solver: { c, handle, outputs },
    } = this;
    solver.setPuzzle(puzzle);
    solver.must(c.tf24_find(handle, outputs[0], outputs[1]));
    const solution = solver.word(outputs[1]);
    const isSolvable = solver.word(outputs[0]) === TF24_YES;
    return {
      isSolvable,
      needsNoStep: isSolvable && c.tf24_solution_steps(solution) === 0,
      solution: solution ? solutionOf(solver, solution) : null,
      searchBound: this.searchBound(puzzle.rules),
    };
  }

  /** Counts them all, and gives the simplest. */
  list(puzzle: Puzzle, most: number): Listing {
    const {
      solver,
      solver: { c, handle },
    } = this;
    const listing: Listing = { count: 0, solutions: [] };
    solver.setPuzzle(puzzle);
    solver.listeners.solution = (solution) => {
      if (listing.count++ < most) listing.solutions.push(solutionOf(solver, solution));
      return true;
    };
    solver.must(c.tf24_list_closest(handle, c.solution_callback(), 0));
    return listing;
  }

  reach(puzzle: Puzzle, range: Range): { solutions: Solution[]; searchBound: string } {
    const {
      solver,
      solver: { c, handle },
    } = this;
    const solutions: Solution[] = [];
    solver.setPuzzle(puzzle);
    solver.listeners.value = (_, solution) => solutions.push(solutionOf(solver, solution)) > 0;
    solver.must(c.tf24_reach(handle, Reach.Range, ...range, c.value_callback(), 0));
    return { solutions, searchBound: this.searchBound(puzzle.rules) };
  }

  check(puzzle: Puzzle, answer: string): Grade {
    const {
      solver,
      solver: { c, handle },
    } = this;
    solver.setPuzzle(puzzle);
    const reason = reasonOf(solver, answer);
    const explanation = solver.message();
    const made = c.tf24_answer_value(handle);
    if (!made) return { reason, explanation, value: null, score: null };
    const score = c.tf24_answer_is_sound(handle) ? c.tf24_countdown_score(handle, made) : null;
    return { reason, explanation, value: solver.number(made), score };
  }

  weighColumns(puzzles: Puzzle[], columns: string[][]): ColumnEvidence[] {
    return weighColumns(this.solver, puzzles, columns);
  }

  /** Takes the answers to each puzzle, and gives their marks in the same order. */
  mark(puzzles: Puzzle[], answers: string[][]): Mark[][] {
    return puzzles.map((puzzle, i) => markAnswers(this.solver, puzzle, answers[i] ?? []));
  }

  /** What two numbers make, or why the rules forbid it. */
  combine(rules: Rules, left: string, operator: string, right: string): { value: string } | { refusal: Message } {
    const {
      solver,
      solver: { c, handle },
    } = this;
    let code = 1;
    while (solver.text(c.tf24_operator_symbol(code)) !== operator) code *= 2;
    solver.setPuzzle({ hand: `${left}, ${right}`, target: left, rules });
    const status = c.tf24_apply_step(handle, code, 0, 1);
    if (status === Status.IllegalStep) return { refusal: solver.message() };
    solver.must(status);
    return { value: solver.number(c.tf24_hand_number(handle, 0)) };
  }

  /** The level is the puzzle's third of the deck, as for `tf24 rate`. */
  rate(puzzle: Puzzle, deck: Deck): Rating | null {
    this.solver.setPuzzle(puzzle);
    return this.rateInDeck(deck);
  }

  deal(deal: Deal, place: number): Posed {
    return this.dealer.puzzleAt(deal, place);
  }

  /** The first puzzle from that place on that needs a step, and the place after it. */
  dealWithSteps(deal: Deal, place: number): [Posed, number] {
    return nextWithSteps((at) => this.dealAndFind(deal, at), place);
  }

  /** From easy to hard. Those with no solution keep their places. */
  sheet(deal: Deal, count: number, edition: Edition): SheetPuzzle[] | Shortage {
    const draw = (from: Deal, place: number): SheetPuzzle => ({
      ...this.dealAndFind(from, place),
      score: this.rateInDeck(NO_DECK)?.score ?? 0,
    });
    const dealt = choosePuzzles(draw, deal, count, edition);
    if (!Array.isArray(dealt)) return dealt;
    const rising = dealt.filter(({ isSolvable }) => isSolvable).sort((a, b) => a.score - b.score);
    return dealt.map((puzzle) => (puzzle.isSolvable ? (rising.shift() ?? puzzle) : puzzle));
  }

  private dealAndFind(deal: Deal, place: number): Posed & Finding {
    const posed = this.deal(deal, place);
    return { ...posed, ...this.find(puzzleOf(posed, deal.rules)) };
  }

  /** A bound that was given is a rule of the game, and no limit of the search. */
  private searchBound({ max }: Rules): string {
    const bound = this.solver.c.tf24_bound(this.solver.handle);
    return max || bound === 0n ? "" : `${bound}`;
  }

  private rateInDeck(described: Deck): Rating | null {
    const {
      solver,
      solver: { c, handle, outputs },
    } = this;
    const deck = newDeck(solver, described);
    const status = c.tf24_rate_in_deck(handle, deck, outputs[0], outputs[1]);
    c.tf24_deck_free(deck);
    solver.must(status);
    const score = solver.real(outputs[1]);
    const level = solver.text(c.tf24_level_name(solver.word(outputs[0])));
    const isClassic = Boolean(c.tf24_is_classic(handle));
    return score === 0 ? null : { level: level === "none" ? null : (level as Level), score, isClassic };
  }
}
